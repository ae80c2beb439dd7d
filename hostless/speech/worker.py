"""The server's handle on the render process, which is replaced when it dies or hangs."""

import asyncio
import contextlib
import logging
from collections.abc import Mapping
from itertools import count
from typing import Any, TypeVar

from msgspec import Raw, msgpack

from hostless.child import Child, ChildGone
from hostless.speech.values import Request

log = logging.getLogger(__name__)

_T = TypeVar("_T")

# Both are many times what a busy machine needs. To replace a worker that is merely slow would
# silence the voices for as long as the models take to load.
LOAD_SECONDS = 90.0
PIECE_SECONDS = 12.0

_PROGRAM = "hostless.speech.worker_main"
_LOADED: Any = dict[str, str] | str  # Each damaged model's fault, or why none can be loaded.


class WorkerFailed(Exception):
    """The worker died, hung or met an error, and its line is lost."""


class Worker:
    """The render process. Several requests may be with it at once."""

    def __init__(self) -> None:
        self.damaged: set[str] = set()
        """The models that the latest process could not load."""
        self._files: Mapping[str, str] = {}
        self._connection: _Connection | None = None
        self._replacing = asyncio.Lock()  # Two processes at once would take twice the memory.

    async def open(self, files: Mapping[str, str]) -> set[str]:
        """Start the worker on these models' files, and return the models that it can speak with."""
        await self.close()
        self._files, self.damaged = files, set()
        return set(files) - self.damaged if files and await self.ensure_running() else set()

    async def ask(self, request: Request, kind: type[_T]) -> _T:
        try:
            try:
                result = await self._ask(request)
            except ChildGone:  # It may have died long before, through no fault of this line.
                result = await self._ask(request)
        except (ChildGone, TimeoutError) as error:
            raise WorkerFailed(f"the worker gave no answer ({str(error) or 'it hung'})") from error
        return msgpack.decode(result, type=kind)

    async def ensure_running(self) -> bool:
        """Replace a lost worker now, so that the next line need not wait for the models to load."""
        try:
            await self._connect()
        except (ChildGone, TimeoutError) as error:
            log.warning("The voices could not be loaded: %s", str(error) or "it took too long")
            return False
        return True

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.close()

    async def _ask(self, request: Request) -> Raw:
        connection = await self._connect()
        try:
            async with asyncio.timeout(PIECE_SECONDS):
                return await connection.ask(request)
        except (ChildGone, TimeoutError):
            async with self._replacing:
                if connection is self._connection:
                    await self.close()
            raise

    async def _connect(self) -> "_Connection":
        async with self._replacing:
            if not self._connection:
                child = await Child.spawn(_PROGRAM, background=False)
                try:
                    await self._load(child)
                except BaseException:
                    await child.aclose()
                    raise
                self._connection = _Connection(child)
            return self._connection

    async def _load(self, child: Child) -> None:
        child.send(self._files)
        async with asyncio.timeout(LOAD_SECONDS):
            errors = await child.receive(_LOADED)
        if isinstance(errors, str):
            raise ChildGone(errors)
        for model, problem in errors.items():
            log.warning("The voice %s is damaged. %s", model, problem)
        self.damaged = set(errors)


class _Connection:
    """Matches one process's replies, which come in any order, to its requests."""

    def __init__(self, child: Child) -> None:
        self._child = child
        self._numbers = count()
        self._waiting: dict[int, asyncio.Future[tuple[Raw, str]]] = {}
        """By its request's number, each reply: a result, or else a fault."""
        self._reader = asyncio.create_task(self._read())

    async def ask(self, request: Request) -> Raw:
        number = next(self._numbers)
        reply = self._waiting[number] = asyncio.Future[tuple[Raw, str]]()
        if not self._reader.done():
            self._child.send((number, request))
        either: list[asyncio.Future[Any]] = [reply, self._reader]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        if not reply.done():
            raise ChildGone("the process ended")
        result, fault = reply.result()
        if fault:
            raise WorkerFailed(fault)
        return result

    async def close(self) -> None:
        self._reader.cancel()
        try:
            await asyncio.wait([self._reader])
        finally:
            await self._child.aclose()

    async def _read(self) -> None:
        with contextlib.suppress(ChildGone):
            while True:
                number, result, fault = await self._child.receive(tuple[int, Raw, str])
                self._waiting.pop(number).set_result((result, fault))

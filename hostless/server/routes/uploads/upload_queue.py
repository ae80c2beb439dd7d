"""Receiving a file and having it read in another process, so that no room waits on it."""

import asyncio
import logging
import secrets
import shutil
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple, cast

from aiohttp import web

from hostless.child import Child, ChildGone
from hostless.errors import Refused
from hostless.server import refusals
from hostless.server.routes.uploads.jobs import Job, Progress, Reply, WorkerMessage

_log = logging.getLogger(__name__)

_CHUNK = 2**18
_ZIP = b"PK"


class UploadLimits(NamedTuple):
    largest: int
    """The largest file, in bytes."""
    queue: int
    """The most files at once, whether arriving, waiting or being read."""
    sending_seconds: float
    reading_seconds: float
    advice: str
    """What to do with a file that is over a limit."""
    largest_zip: int = 0
    """The largest zip or workbook, if more is allowed for the pictures and sounds in one."""


class UploadQueue:
    """A queue of uploaded files, which are read one at a time."""

    def __init__(self, folder: Path, limits: UploadLimits) -> None:
        self.limits = limits
        self._folder = folder
        self._callers: set[asyncio.Task[Any] | None] = set()
        self._turn = asyncio.Lock()
        shutil.rmtree(folder, ignore_errors=True)  # What a server that was killed left behind.

    @asynccontextmanager
    async def receive(self, request: web.Request) -> AsyncIterator[Path]:
        """Save the request's body to a file that lasts as long as the block."""
        self._check_size(request.content_length or 0, _ZIP)
        if len(self._callers) >= self.limits.queue:
            raise Refused("unavailable", "Other files are being read. Try again in a moment.")
        caller, path = asyncio.current_task(), self._folder / secrets.token_hex(8)
        self._callers.add(caller)
        try:
            await self._save(request, path)
            yield path
        finally:
            self._callers.remove(caller)
            if path.exists():
                path.unlink()

    async def read(self, job: Job, tell: Callable[[float], Awaitable[None]]) -> Reply:
        """Run a job in a worker. `tell` is called with the share that is done."""
        try:
            async with (
                self._turn,
                asyncio.timeout(self.limits.reading_seconds),
                aclosing(await Child.spawn("hostless.server.routes.uploads.worker")) as worker,
            ):
                worker.send(job)
                while isinstance(message := await worker.receive(WorkerMessage), Progress):
                    await tell(message.share)
                return cast(Reply, message)
        except TimeoutError:
            limit = f"{self.limits.reading_seconds:g} seconds"
            raise self._too_much(f"That file took over {limit} to read.") from None
        except ChildGone as error:
            raise Refused("unavailable", "The server failed while reading that file.") from error

    async def close(self) -> None:
        callers = list(filter(None, self._callers))
        for caller in callers:
            caller.cancel()
        await asyncio.gather(*callers, return_exceptions=True)

    async def _save(self, request: web.Request, path: Path) -> None:
        try:
            for folder in (self._folder.parent, self._folder):
                folder.mkdir(0o700, exist_ok=True)
            await asyncio.to_thread(path.touch, 0o600)
            opening = b""
            with path.open("wb") as file:
                async with refusals.arriving(self.limits.sending_seconds):
                    async for chunk in request.content.iter_chunked(_CHUNK):
                        opening += chunk[: len(_ZIP) - len(opening)]
                        size = max(request.content_length or 0, file.tell() + len(chunk))
                        self._check_size(size, opening)
                        await asyncio.to_thread(file.write, chunk)
        except OSError as error:
            _log.error("Cannot keep an upload: %s", error)
            why = f"The server cannot hold that file: {error.strerror}."
            raise Refused("unavailable", why) from None

    def _check_size(self, size: int, opening: bytes) -> None:
        largest, zipped = self.limits.largest, self.limits.largest_zip
        if size > max(largest, zipped if _ZIP.startswith(opening) else 0):
            more = f", or {zipped / 1e6:g} MB for a zip or a workbook" if zipped > largest else ""
            raise self._too_much(f"That file is over the limit of {largest / 1e6:g} MB{more}.")

    def _too_much(self, why: str) -> Refused:
        return Refused("too_large", f"{why} {self.limits.advice}")

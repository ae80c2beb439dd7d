"""The server's hold on the worker process, which is replaced when it dies or hangs."""

import asyncio
import logging
import time
from collections.abc import Mapping
from typing import Any

from hostless.child import Child, ChildGone
from hostless.speech.timeout import Timeout
from hostless.speech.values import Line, Recording

log = logging.getLogger(__name__)

LOAD_SECONDS = 90.0  # Many times what a busy machine needs.

_REPLY: Any = Recording | None


class WorkerFailed(Exception):
    """This line is lost. The next one gets a new worker."""


class Worker:
    """Records one line at a time."""

    def __init__(self) -> None:
        self._files: Mapping[str, str] = {}
        self._child: Child | None = None
        self._timeout = Timeout()

    async def open(self, files: Mapping[str, str]) -> set[str]:
        """Start the worker on these models' files, and return the models that it can speak with."""
        self._files = files
        try:
            return set(files) - (await self._spawn())[1] if files else set()
        except (ChildGone, TimeoutError) as error:
            log.warning("The voices could not be loaded: %r", error)
            await self.close()
            return set()

    async def record(self, line: Line) -> Recording | None:
        """None if the line makes no sound."""
        try:
            try:
                return await self._ask(line)
            except ChildGone:  # It may have died long before, through no fault of this line.
                await self.close()
                return await self._ask(line)
        except (ChildGone, TimeoutError) as error:
            self._timeout.ran_out()
            await self.close()
            raise WorkerFailed(f"the worker gave no answer ({str(error) or 'it hung'})") from error

    async def ensure_running(self) -> None:
        """Replace a lost worker now, so that the next line need not wait for the models to load."""
        if not self._child:
            await self.open(self._files)

    async def close(self) -> None:
        child, self._child = self._child, None
        if child:
            await child.stop()

    async def _spawn(self) -> tuple[Child, set[str]]:
        """A new worker, and the models that it found damaged."""
        child = self._child = await Child.spawn("hostless.speech.worker_main")
        child.send(self._files)
        async with asyncio.timeout(LOAD_SECONDS):
            errors = await child.receive(dict[str, str])
        for model, problem in errors.items():
            log.warning("The voice %s is damaged; delete it to fetch it again. %s", model, problem)
        return child, set(errors)

    async def _ask(self, line: Line) -> Recording | None:
        child = self._child or (await self._spawn())[0]
        child.send(line)
        letters, began = len(line.words) / line.pace, time.monotonic()
        async with asyncio.timeout(self._timeout.seconds(letters)):
            recording: Recording | None = await child.receive(_REPLY)
        self._timeout.took(letters, time.monotonic() - began)
        return recording

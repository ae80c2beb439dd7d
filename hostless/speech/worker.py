"""The server's hold on the worker process, which is replaced when it dies or hangs."""

import asyncio
import logging
import time
from collections.abc import Mapping
from typing import Any

from hostless.child import Child, ChildGone
from hostless.speech.timeout import Patience
from hostless.speech.values import Line, Take

log = logging.getLogger(__name__)

LOAD_SECONDS = 90.0  # Many times what a busy machine needs.

_REPLY: Any = Take | None


class WorkerFailed(Exception):
    """This line is lost. The next one gets a new worker."""


class Booth:
    """Records one line at a time."""

    def __init__(self) -> None:
        self._files: Mapping[str, str] = {}
        self._worker: Child | None = None
        self._patience = Patience()

    async def open(self, files: Mapping[str, str]) -> set[str]:
        """Start the worker on these models' files, and return the models that it can speak with."""
        self._files = files
        try:
            return set(files) - (await self._hire())[1] if files else set()
        except (ChildGone, TimeoutError) as error:
            log.warning("The voices could not be loaded: %r", error)
            await self.close()
            return set()

    async def record(self, line: Line) -> Take | None:
        """None if the line makes no sound."""
        try:
            try:
                return await self._ask(line)
            except ChildGone:  # It may have died long before, through no fault of this line.
                await self.close()
                return await self._ask(line)
        except (ChildGone, TimeoutError) as error:
            self._patience.ran_out()
            await self.close()
            raise WorkerFailed(f"the worker gave no answer ({str(error) or 'it hung'})") from error

    async def staff(self) -> None:
        """Replace a lost worker now, so that the next line need not wait for the models to load."""
        if not self._worker:
            await self.open(self._files)

    async def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            await worker.stop()

    async def _hire(self) -> tuple[Child, set[str]]:
        """A new worker, and the models that it found damaged."""
        worker = self._worker = await Child.spawn("hostless.speech.worker_main")
        worker.send(self._files)
        async with asyncio.timeout(LOAD_SECONDS):
            troubles = await worker.receive(dict[str, str])
        for model, trouble in troubles.items():
            log.warning("The voice %s is damaged; delete it to fetch it again. %s", model, trouble)
        return worker, set(troubles)

    async def _ask(self, line: Line) -> Take | None:
        worker = self._worker or (await self._hire())[0]
        worker.send(line)
        letters, began = len(line.words) / line.pace, time.monotonic()
        async with asyncio.timeout(self._patience.seconds(letters)):
            take: Take | None = await worker.receive(_REPLY)
        self._patience.took(letters, time.monotonic() - began)
        return take

"""The server's handle on the render process, which is replaced when it dies or hangs."""

import asyncio
import logging
import time
from collections.abc import Mapping
from typing import Any

from hostless.child import Child, ChildGone
from hostless.speech.values import Line, Recording

log = logging.getLogger(__name__)

LOAD_SECONDS = 90.0  # Many times what a busy machine needs.

LINE_SECONDS = 2.0
LETTER_SECONDS = 0.01

_MOST_SLACK = 4.0
_MARGIN = 5.0  # A line may be this many times slower than the slowest of late.

_LOADED: Any = dict[str, str] | str  # Each damaged model's fault, or why none can be loaded.
_REPLY: Any = Recording | None


class WorkerFailed(Exception):
    """The worker died or hung, and its line is lost. The next line gets a new worker."""


class Worker:
    """A render process, which records one line at a time."""

    def __init__(self) -> None:
        self.damaged: set[str] = set()
        """The models that the latest process could not load."""
        self._files: Mapping[str, str] = {}
        self._child: Child | None = None
        self._timeout = Timeout()

    async def open(self, files: Mapping[str, str]) -> set[str]:
        """Start the worker on these models' files, and return the models that it can speak with."""
        await self.close()
        self._files, self.damaged = files, set()
        try:
            if files:
                await self._spawn()
            return set(files) - self.damaged
        except (ChildGone, TimeoutError) as error:
            log.warning("The voices could not be loaded: %s", str(error) or "it took too long")
            await self.close()
            return set()

    async def record(self, line: Line) -> Recording | None:
        """Record a line. None if it makes no sound."""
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
            await child.aclose()

    async def _spawn(self) -> Child:
        child = self._child = await Child.spawn("hostless.speech.worker_main")
        child.send(self._files)
        async with asyncio.timeout(LOAD_SECONDS):
            errors = await child.receive(_LOADED)
        if isinstance(errors, str):
            raise ChildGone(errors)
        for model, problem in errors.items():
            log.warning("The voice %s is damaged. %s", model, problem)
        self.damaged = set(errors)
        return child

    async def _ask(self, line: Line) -> Recording | None:
        child = self._child or await self._spawn()
        child.send(line)
        letters, began = len(line.words) / line.pace, time.monotonic()
        async with asyncio.timeout(self._timeout.seconds(letters)):
            recording: Recording | None = await child.receive(_REPLY)
        self._timeout.took(letters, time.monotonic() - began)
        return recording


_FORGETTING = 0.9


class Timeout:
    """A time limit that adapts: long at first and after any hang, shorter on a quick machine.

    A line that takes longer has hung. One short limit for all would have a slow machine
    replace its worker for ever.
    """

    def __init__(self) -> None:
        self._slack = _MOST_SLACK

    def seconds(self, letters: float) -> float:
        return self._slack * _least(letters)

    def took(self, letters: float, seconds: float) -> None:
        wanted = max(1, self._slack * _FORGETTING, _MARGIN * seconds / _least(letters))
        self._slack = min(wanted, _MOST_SLACK)

    def ran_out(self) -> None:
        self._slack = _MOST_SLACK


def _least(letters: float) -> float:
    return LINE_SECONDS + LETTER_SECONDS * letters

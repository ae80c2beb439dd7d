"""Noticing time in which the server did not run: it was busy, stopped, swapped out or asleep."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

DELAY_MS = 60
"""The shortest gap that is made up for. A race allows for less than this as jitter."""
OUTAGE_MS = 3000
"""The shortest gap that a room is told of. Pages give a connection up soon after this."""

_CHECK_SECONDS = 0.02


class Watchdog:
    def __init__(self, now: Callable[[], float]) -> None:
        self.listeners: set[Callable[[float], None]] = set()
        """Each is called with the length of each gap, in milliseconds."""
        self._now = now
        self._checked: float | None = None

    @contextmanager
    def running(self) -> Iterator[None]:
        self._checked, checking = self._now(), asyncio.create_task(self._keep_checking())
        try:
            yield
        finally:
            checking.cancel()
            self._checked = None

    def check(self) -> None:
        """Report any gap since the last check. Call this before acting on the time."""
        if self._checked is None:
            return
        before, self._checked = self._checked, self._now()
        if (gap := self._checked - before) >= DELAY_MS:
            for listener in list(self.listeners):
                listener(gap)

    async def _keep_checking(self) -> None:
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            self.check()

"""The server's time, in milliseconds since 1970."""

import asyncio
import time
from collections.abc import Callable


class Clock:
    """A monotonic clock, set once from the calendar, so a time correction cannot spoil a race."""

    def __init__(self) -> None:
        self._epoch = time.time() - time.perf_counter()

    def now(self) -> float:
        return (self._epoch + time.perf_counter()) * 1000

    def call_at(self, when: float, wake: Callable[[], None]) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later((when - self.now()) / 1000, wake)

"""The server's time, in milliseconds since 1970."""

import asyncio
import sys
import time
from collections.abc import Callable

from hostless.room.watchdog import Watchdog


def _uptime() -> float:
    """Seconds on a monotonic clock that goes on while the machine sleeps, as the players' do.

    `time.perf_counter` does so on Windows, but stops on Linux and macOS.
    """
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC_RAW)
    return time.perf_counter()


class Clock:
    """A monotonic clock, set once from the calendar, so a time correction cannot spoil a race."""

    def __init__(self) -> None:
        self._epoch = time.time() - _uptime()
        self.watchdog = Watchdog(self.now)

    def now(self) -> float:
        return (self._epoch + _uptime()) * 1000

    def call_at(self, when: float, wake: Callable[[], None]) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later((when - self.now()) / 1000, wake)

"""One connection's round trip and message rate, both in real time."""

from collections import deque
from time import perf_counter

from hostless.errors import Refused

_MESSAGES_A_SECOND = 40
_BURST = 200
_WORTH_REPORTING_MS = 10


class Link:
    def __init__(self) -> None:
        self._credit = float(_BURST)
        self._credited = perf_counter()
        self._echo_sent: float | None = None
        self._trips: deque[float] = deque(maxlen=6)
        self._reported: float | None = None

    def count_message(self) -> None:
        now = perf_counter()
        self._credit = min(_BURST, self._credit + (now - self._credited) * _MESSAGES_A_SECOND)
        self._credited = now
        if self._credit < 1:
            raise Refused("unavailable", "Too many messages at once. Wait a moment.")
        self._credit -= 1

    def start_echo(self) -> bool:
        """False while one is still out, so that a client that never answers costs nothing."""
        if self._echo_sent is not None:
            return False
        self._echo_sent = perf_counter()
        return True

    def echo_returned(self) -> float | None:
        """The round trip in milliseconds, if it has changed enough to matter.

        It is the second slowest of late: jitter is allowed for, and one hiccup is not.
        """
        if self._echo_sent is None:
            return None
        self._trips.append((perf_counter() - self._echo_sent) * 1000)
        self._echo_sent = None
        trip = round(sorted(self._trips)[-2:][0])
        if self._reported is not None and abs(trip - self._reported) < _WORTH_REPORTING_MS:
            return None
        self._reported = trip
        return trip

"""Measuring one connection's round trip and message rate, in real time."""

from collections import deque
from time import perf_counter

from hostless.server import limits
from hostless.server.limits.rates import TokenBucket

_WORTH_REPORTING_MS = 10


class RoundTrips:
    """Recent round trips. The second slowest is reported, which allows for jitter but no spike."""

    def __init__(self) -> None:
        self.reported: float | None = None
        self._latest: deque[float] = deque(maxlen=8)

    def add(self, ms: float) -> bool:
        """Record a round trip, and return whether `reported` has changed."""
        self._latest.append(ms)
        trip = round(sorted(self._latest)[-2:][0])
        if self.reported is not None and abs(trip - self.reported) < _WORTH_REPORTING_MS:
            return False
        self.reported = trip
        return True


class Link:
    def __init__(self) -> None:
        self.messages = TokenBucket(limits.MESSAGES)
        self._echo_sent: float | None = None
        self._trips = RoundTrips()

    def start_echo(self) -> bool:
        """Note that an echo is being sent. False if the last one has not been answered."""
        if self._echo_sent is not None:
            return False
        self._echo_sent = perf_counter()
        return True

    def echo_returned(self) -> float | None:
        """The round trip in milliseconds, if it has changed enough to matter."""
        sent, self._echo_sent = self._echo_sent, None
        changed = sent is not None and self._trips.add((perf_counter() - sent) * 1000)
        return self._trips.reported if changed else None

"""Rate limits: a burst of so many at once, and then so many a minute."""

import math
from collections import OrderedDict
from collections.abc import Hashable
from time import monotonic
from typing import NamedTuple

from hostless.server.refusals import TooMany

MOST_REMEMBERED = 10_000


class Rate(NamedTuple):
    burst: int
    a_minute: float
    what: str
    """The words that complete "Too many ..."."""


class TokenBucket:
    __slots__ = ("_credit", "_credited", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._credit = float(rate.burst)
        self._credited = monotonic()

    def check(self) -> None:
        """Add the tokens that are due, and raise `TooMany` if there are none."""
        burst, a_minute, what = self._rate
        now = monotonic()
        self._credit = min(burst, self._credit + (now - self._credited) * a_minute / 60)
        self._credited = now
        if self._credit < 1:
            wait = math.ceil((1 - self._credit) * 60 / a_minute)
            when = "a moment" if wait == 1 else f"{wait} seconds"
            raise TooMany(f"Too many {what}. Try again in {when}.", wait)

    def spend(self) -> None:
        self.check()
        self._credit -= 1


class RateLimiter:
    """A token bucket for each spender. Past a fixed number, the longest unused is dropped."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: OrderedDict[Hashable, TokenBucket] = OrderedDict()

    def check(self, spender: Hashable) -> None:
        if bucket := self._buckets.get(spender):
            bucket.check()

    def spend(self, spender: Hashable) -> None:
        bucket = self._buckets.setdefault(spender, TokenBucket(self._rate))
        self._buckets.move_to_end(spender)
        if len(self._buckets) > MOST_REMEMBERED:
            self._buckets.popitem(last=False)
        bucket.spend()

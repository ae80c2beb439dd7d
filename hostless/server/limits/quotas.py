"""Quotas: how many of a thing may be held at once."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from hostless.errors import Refused
from hostless.server.refusals import TooMany

_RETRY_SECONDS = 5


class Capacity(NamedTuple):
    each: int
    what: str
    """The words that complete "Too many ..."."""
    in_all: float = float("inf")


class Quota:
    """A count of what each holder has taken. A holder with nothing is forgotten."""

    def __init__(self, capacity: Capacity) -> None:
        self._capacity = capacity
        self._held: Counter[Hashable] = Counter()
        self._taken = 0

    def check(self, holder: Hashable) -> None:
        each, what, in_all = self._capacity
        if self._held[holder] >= each:
            raise TooMany(f"Too many {what}. The limit is {each:,}.", _RETRY_SECONDS)
        if self._taken >= in_all:
            raise Refused("unavailable", "This server is full. Try again in a few minutes.")

    def take(self, holder: Hashable) -> None:
        self.check(holder)
        self._held[holder] += 1
        self._taken += 1

    def free(self, holder: Hashable) -> None:
        self._taken -= 1
        self._held[holder] -= 1
        if not self._held[holder]:
            del self._held[holder]

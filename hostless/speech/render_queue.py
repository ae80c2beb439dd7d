"""The queue of lines to record ahead: the most urgent first, and within that each room in turn."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import TypeVar

_T = TypeVar("_T")

RenderRequest = tuple[str, str]
"""A speaker, and their text."""


class RenderQueue:
    def __init__(self) -> None:
        # In each tier, the room whose turn it is comes first.
        self._tiers: list[dict[str, deque[RenderRequest]]] = []

    def __len__(self) -> int:
        return sum(len(requests) for tier in self._tiers for requests in tier.values())

    @property
    def rooms(self) -> int:
        return len({room for tier in self._tiers for room in tier})

    def replace(self, room: str, tiers: Sequence[Sequence[RenderRequest]]) -> None:
        self._tiers += [{} for _ in tiers[len(self._tiers) :]]
        for number, tier in enumerate(self._tiers):
            if number < len(tiers) and tiers[number]:
                tier[room] = deque(tiers[number])
            else:
                tier.pop(room, None)

    def pop_next(self, wanted: Callable[[RenderRequest], _T | None]) -> _T | None:
        """Take the next room's first request that is still wanted. None if it had no more."""
        tier = next(filter(None, self._tiers), None)
        if tier is None:
            return None
        room = next(iter(tier))
        requests = tier.pop(room)
        while requests:
            if found := wanted(requests.popleft()):
                tier |= {room: requests} if requests else {}
                return found
        return None

"""What rooms want recorded ahead: the most urgent first, and within that each room in turn."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import TypeVar

_T = TypeVar("_T")

Wish = tuple[str, str]
"""A speaker, and their text."""


class Rota:
    def __init__(self) -> None:
        # In each tier, the room whose turn it is comes first.
        self._tiers: list[dict[str, deque[Wish]]] = []

    def __len__(self) -> int:
        return sum(len(wishes) for tier in self._tiers for wishes in tier.values())

    @property
    def rooms(self) -> int:
        return len({room for tier in self._tiers for room in tier})

    def replace(self, room: str, tiers: Sequence[Sequence[Wish]]) -> None:
        self._tiers += [{} for _ in tiers[len(self._tiers) :]]
        for number, tier in enumerate(self._tiers):
            if number < len(tiers) and tiers[number]:
                tier[room] = deque(tiers[number])
            else:
                tier.pop(room, None)

    def take_turn(self, wanted: Callable[[Wish], _T | None]) -> _T | None:
        """One room's first wish that is still wanted. None if that room had no more."""
        tier = next(filter(None, self._tiers), None)
        if tier is None:
            return None
        room = next(iter(tier))
        wishes = tier.pop(room)
        while wishes:
            if found := wanted(wishes.popleft()):
                tier |= {room: wishes} if wishes else {}
                return found
        return None

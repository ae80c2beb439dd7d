"""The queue of lines to record ahead: the most urgent first, and within that each room in turn."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

_T = TypeVar("_T")

RenderRequest = tuple[str, str]
"""A speaker, and their text."""


class Turn(NamedTuple):
    """A request, and where in the queue it was."""

    tier: int
    room: str
    request: RenderRequest


class RenderQueue:
    def __init__(self) -> None:
        # In each tier, the room whose turn it is comes first.
        self._tiers: list[dict[str, deque[RenderRequest]]] = []
        self._begun: set[Turn] = set()

    def __len__(self) -> int:
        return sum(len(requests) for tier in self._tiers for requests in tier.values())

    @property
    def first_tier(self) -> int | None:
        """The number of the most urgent tier that has any request."""
        return next((number for number, tier in enumerate(self._tiers) if tier), None)

    def replace(self, room: str, tiers: Sequence[Sequence[RenderRequest]]) -> None:
        """Replace a room's requests, except those that have been begun."""
        self._tiers += [{} for _ in tiers[len(self._tiers) :]]
        for number, tier in enumerate(self._tiers):
            begun = [turn.request for turn in self._begun if turn[:2] == (number, room)]
            if requests := [*begun, *(tiers[number] if number < len(tiers) else ())]:
                tier[room] = deque(requests)
            else:
                tier.pop(room, None)

    def pop_next(self, wanted: Callable[[RenderRequest], _T | None]) -> tuple[_T, Turn] | None:
        """Take the next room's first request that is still wanted. None if it had no more."""
        if (number := self.first_tier) is None:
            return None
        tier = self._tiers[number]
        room = next(iter(tier))
        requests = tier.pop(room)
        while requests:
            turn = Turn(number, room, requests.popleft())
            self._begun.discard(turn)
            if found := wanted(turn.request):
                tier |= {room: requests} if requests else {}
                return found, turn
        return None

    def put_back(self, turn: Turn) -> None:
        """Have a request that has been begun go on at its room's next turn."""
        self._begun.add(turn)
        self._tiers[turn.tier].setdefault(turn.room, deque()).appendleft(turn.request)

"""What a handler can return, to say what happens next. `flow.follow` carries it out."""

from collections.abc import Callable

from msgspec import Struct

from hostless.games.moves import Move
from hostless.protocol.events import Event
from hostless.show.draft import Draft
from hostless.show.state.stages import Stage


class Then(Struct, frozen=True):
    """A move that has more to it than calling its events. `finish` is given them instead."""

    move: Move
    finish: Callable[[Draft, list[Event]], "Stage | Next"]


class Proceed(Struct, frozen=True):
    """Open the stage that the rules need now."""


class GiveRules(Struct, frozen=True):
    pass


class CallOn(Struct, frozen=True):
    seat_id: str


class Reveal(Struct, frozen=True):
    pass


class HoldBallot(Struct, frozen=True):
    pass


class EndMatch(Struct, frozen=True):
    winners: tuple[str, ...]


Request = GiveRules | CallOn | Reveal | HoldBallot | EndMatch
"""A request for a stage that the rules know nothing of."""

Next = Move | Then | Proceed | Request | None
"""A plain move is made and called, and the show proceeds. With None, the stage goes on."""

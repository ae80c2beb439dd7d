"""What a handler can return, to say what happens next. `flow.follow` carries it out."""

from collections.abc import Callable

from msgspec import Struct

from hostless.games.moves import Move
from hostless.protocol.events import Event
from hostless.show.draft import Draft
from hostless.show.state.stages import Stage


class Then(Struct, frozen=True):
    """Make a move, and pass its events to `finish` instead of calling them."""

    move: Move
    finish: Callable[[Draft, list[Event]], "Stage | Next"]


class Proceed(Struct, frozen=True):
    """Open the stage that the rules need now."""


class GiveRules(Struct, frozen=True):
    """Start the match, with the opening."""


class CallOn(Struct, frozen=True):
    seat_id: str


class TakeWagers(Struct, frozen=True):
    """Open a write-in's wagers, now that the ruling before it has stood."""


class Reveal(Struct, frozen=True):
    """Read out the next response to a write-in."""


class HoldBallot(Struct, frozen=True):
    """Have the room vote on who takes the last clue."""


class EndMatch(Struct, frozen=True):
    winners: tuple[str, ...]
    early: bool = False


Request = GiveRules | CallOn | TakeWagers | Reveal | HoldBallot | EndMatch
"""A request for a stage that the rules know nothing of."""

Next = Move | Then | Proceed | Request | None
"""A plain move is made and called, and the show proceeds. With None, the stage goes on."""

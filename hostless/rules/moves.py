"""The moves. Mike, a console, a walk-back and a script all make these and no others."""

from msgspec import Struct


class _Move(Struct, frozen=True, tag=str.lower, tag_field="move"):
    pass


class Join(_Move, frozen=True):
    """A latecomer goes to the back of the queue."""

    player: str


class Choose(_Move, frozen=True):
    column: int
    row: int


class Miss(_Move, frozen=True):
    """A wrong answer. The clue stays live for the others."""

    player: str


class Take(_Move, frozen=True):
    """A right answer, which settles the clue."""

    player: str


class Stump(_Move, frozen=True):
    """Nobody got it."""


class Close(_Move, frozen=True):
    """Settle the clue on its misses alone: its response is out, so nobody else can try."""


class Withdraw(_Move, frozen=True):
    """Put the live clue's cell back, as if it had never been called."""


class Declare(_Move, frozen=True):
    """Use an extra, on the terms of its offer."""

    player: str
    extra: str
    target: str | None = None
    amount: int = 0
    withdraw: bool = False


class Adjust(_Move, frozen=True):
    player: str
    amount: int


class Remove(_Move, frozen=True):
    player: str


class End(_Move, frozen=True):
    """Stop the match where it stands."""


ClueMove = Choose | Miss | Take | Stump | Close | Withdraw
Move = ClueMove | Join | Declare | Adjust | Remove | End

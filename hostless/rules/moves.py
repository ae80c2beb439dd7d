"""The moves. Mike, a console, a walk-back and a script all make these and no others."""

from msgspec import Struct


class _Move(Struct, frozen=True, tag=str.lower, tag_field="move"):
    pass


class Join(_Move, frozen=True):
    """A latecomer."""

    player: str


class Choose(_Move, frozen=True):
    column: int
    row: int


class Stake(_Move, frozen=True):
    """Every wager on the live clue, at once."""

    wagers: dict[str, int]


class Miss(_Move, frozen=True):
    """A wrong answer. The clue stays live for the others."""

    player: str


class Take(_Move, frozen=True):
    """A right answer, which settles the clue unless it is a write-in."""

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


class MoveOn(_Move, frozen=True):
    """End this player's moment in the spotlight."""

    player: str
    occasion: str


class CallTime(_Move, frozen=True):
    """End a round with clues unplayed."""

    round: int


class Adjust(_Move, frozen=True):
    player: str
    amount: int


class Remove(_Move, frozen=True):
    player: str


class End(_Move, frozen=True):
    """Stop the match where it stands."""


ClueMove = Choose | Stake | Miss | Take | Stump | Close | Withdraw
Move = ClueMove | Join | Declare | MoveOn | CallTime | Adjust | Remove | End

"""The moves. Mike, a console, a walk-back and a script all make these and no others.

A `player` in a move is a contestant, never a seat.
"""

from collections.abc import Container, Mapping

from msgspec import Struct, field

from hostless.errors import Refused
from hostless.protocol.section import Section


class _Move(Struct, frozen=True, tag_field="move"):
    """A stored move. Each spells out its tag, so that the class can be renamed."""


class Join(_Move, frozen=True, tag="join"):
    """A latecomer."""

    player: str


class Choose(_Move, frozen=True, tag="choose", omit_defaults=True):
    column: int
    row: int
    seen: bool = False
    """The room has seen this clue, so nobody can wager on it."""


class Stake(_Move, frozen=True, tag="stake"):
    """Every wager on the live clue, at once."""

    wagers: dict[str, int]


class Miss(_Move, frozen=True, tag="miss"):
    """A wrong answer. The clue stays live for the others."""

    player: str


class Take(_Move, frozen=True, tag="take"):
    """A right answer, which settles the clue unless it is a write-in."""

    player: str


class Stump(_Move, frozen=True, tag="stump"):
    """Nobody got it."""


class Close(_Move, frozen=True, tag="close"):
    """Settle the clue on its misses alone: its response is out, so nobody else can try."""


class Withdraw(_Move, frozen=True, tag="withdraw"):
    """Put the live clue's cell back, as if it had never been called."""


class Discard(_Move, frozen=True, tag="discard"):
    """Take the live clue's cell off the board. It pays nothing, and is not counted."""


class Declare(_Move, frozen=True, tag="declare"):
    """Use an extra, on the terms of its offer."""

    player: str
    extra: str
    target: str | None = None
    amount: int = 0
    withdraw: bool = False


class MoveOn(_Move, frozen=True, tag="moveon"):
    """End this player's moment in the spotlight."""

    player: str
    occasion: str


class CallTime(_Move, frozen=True, tag="calltime"):
    """End a round with clues unplayed."""

    round: int


class Adjust(_Move, frozen=True, tag="adjust"):
    player: str
    amount: int


class Remove(_Move, frozen=True, tag="remove"):
    player: str


class MarkJunior(_Move, frozen=True, tag="junior"):
    """From now on a contestant's misses cost nothing but a wager, or they cost again."""

    player: str
    junior: bool

    def applied_to(self, juniors: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(sorted({*juniors, self.player} if self.junior else {*juniors} - {self.player}))


class End(_Move, frozen=True, tag="end"):
    """Stop the match where it stands."""


ClueMove = Choose | Stake | Miss | Take | Stump | Close | Withdraw | Discard
Move = ClueMove | Join | Declare | MoveOn | CallTime | Adjust | Remove | MarkJunior | End


def check_timely(move: Move, contestants: Container[str], over: bool) -> None:
    """Refuse a second `Join`, and any move after the end but that, `Adjust` or `MarkJunior`.

    A latecomer is taken even then, since a walk-back may yet reopen the match.
    """
    if isinstance(move, Join):
        if move.player in contestants:
            raise Refused("illegal", f"{move.player} is already in the match.")
    elif over and not isinstance(move, Adjust | MarkJunior):
        raise Refused("illegal", "The match has been decided.")


class Offer(Section):
    """The terms on which an extra can be declared, for buzzers, robots and the rules alike."""

    targets: tuple[str, ...] = ()
    """Who can be named, if the extra names a player."""
    most: int = 0
    """The most that can be put up, if the extra takes a sum."""
    can_withdraw: bool = False
    most_for: dict[str, int] = field(default_factory=dict)
    """The most for each target who has room for less than `most`."""

    @classmethod
    def within(cls, purse: int, room: Mapping[str, int]) -> "Offer | None":
        """An offer of what a player can pay, to each target as far as they have room for it."""
        limits = {target: most for target, fits in room.items() if (most := min(purse, fits)) > 0}
        if not limits:
            return None
        most = max(limits.values())
        return cls(tuple(limits), most, most_for={p: n for p, n in limits.items() if n < most})

    def check(self, move: Declare) -> None:
        most = self.most_for.get(move.target or "", self.most)
        if move.withdraw:
            if not self.can_withdraw:
                raise Refused("illegal", "There is nothing to take back.")
        elif move.target not in (self.targets or (None,)):
            raise Refused("illegal", "That player cannot be chosen for this.")
        elif not min(1, most) <= move.amount <= most:
            raise Refused("illegal", f"Name a sum from ${min(1, most)} to ${most:,}.")

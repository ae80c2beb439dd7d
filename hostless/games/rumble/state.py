"""A Rumble at one moment, and the working copy in which a move is worked out."""

from msgspec import Struct

from hostless.games.board import Board, LiveClue
from hostless.games.lineup import Lineup
from hostless.games.moves import Declare
from hostless.games.rumble.settings import RumbleSettings
from hostless.protocol.events import Event
from hostless.structs import replace

LONG_STAY = 25
"""Clues in the ring that are worth a mention."""


class Contender(Struct, frozen=True, omit_defaults=True):
    """What the rules remember about a player, apart from their score in the ring."""

    draw: int
    """The entry number, which a revival changes."""
    first_draw: int
    entered: int | None = None
    """How many clues had settled at their latest entrance."""
    survived: int = 0
    """Clues in the ring, up to when they last left it."""
    left: int | None = None
    last_score: int = 0
    """The score at going out."""
    grace: bool = False
    """The contender arrived above the falling ceiling and has not touched it yet."""
    came_back: bool = False
    edge: int = 0
    """Races left on a comeback's band."""
    correct: int = 0
    missed: int = 0
    toss_outs: int = 0
    drained: int = 0
    peak: int = 0
    rode: int | None = None
    """The last clue that they rode on the top rope."""
    spent: int = 0
    """How much of the coming entry has gone on gifts and bounties."""
    bounties_placed: int = 0
    revivals: int = 0
    removed: bool = False
    late: bool = False
    """They joined once the match was decided."""

    def stay(self, clues: int) -> int:
        """Clues since their latest entrance, for one who is in the ring."""
        return clues - (self.entered or 0)


class Pledge(Struct, frozen=True):
    """Money put up by one player, on or for another."""

    giver: str
    target: str
    amount: int

    @classmethod
    def of(cls, move: Declare) -> "Pledge":
        return cls(move.player, move.target or "", move.amount)

    def added_to(self, pledges: tuple["Pledge", ...]) -> tuple["Pledge", ...]:
        same = [p for p in pledges if (p.giver, p.target) == (self.giver, self.target)]
        total = Pledge(self.giver, self.target, self.amount + sum(p.amount for p in same))
        return (*(p for p in pledges if p not in same), total)


class Rumble(Struct, frozen=True, kw_only=True, tag="rumble", tag_field="game"):
    settings: RumbleSettings
    lineup: Lineup
    contenders: dict[str, Contender]
    ring: dict[str, int]
    """Scores, in draw order."""
    queue: tuple[str, ...]
    board: Board
    holder: str
    live: LiveClue | None = None
    clues: int = 0
    """How many clues have settled."""
    interval: int
    next_entry: int
    """The count of clues at which the next entrance is due."""
    last_entrance: int = 0
    full_ceiling: int
    ceiling: int
    quiet: int | None = None
    """Overtime's count of clues with nobody out. None until overtime opens."""
    winner: str | None = None
    """The first of the `leaders`, once the match is decided."""
    riders: tuple[str, ...] = ()
    """The contestants on the top rope."""
    climbers: tuple[str, ...] = ()
    """Those who asked for it during a clue, and go up when that clue is over."""
    aims: dict[str, str] = {}
    bounties: tuple[Pledge, ...] = ()
    pledges: tuple[Pledge, ...] = ()
    """Money put up toward saves. Like a bounty, it has already been paid."""
    juniors: tuple[str, ...] = ()

    @property
    def in_overtime(self) -> bool:
        return self.quiet is not None

    @property
    def out_of_clues(self) -> bool:
        """Whether the host's clues have all been played, with no library to fill in."""
        return self.board.is_empty and self.lineup.place(self.board.dealt) is None

    @property
    def leader(self) -> str:
        """The highest score. A tie goes to the longest stay, and then to the earlier draw."""
        return max(self.ring, key=lambda p: (self.ring[p], self.contenders[p].stay(self.clues)))

    @property
    def leaders(self) -> tuple[str, ...]:
        """Who would win now. Equal scores share a match that is stopped, not one that runs out."""
        if self.out_of_clues:
            return (self.leader,)
        highest = max(self.ring.values())
        return tuple(contestant for contestant, score in self.ring.items() if score == highest)

    @property
    def next_draw(self) -> int:
        return max(contender.draw for contender in self.contenders.values()) + 1

    def entry_stake(self, contestant: str) -> int:
        """What a player in the queue is due to walk in with, before any overtime."""
        share = self.settings.revival_share if self.contenders[contestant].revivals else 1
        return round(self.settings.stake * share)

    def entry_left(self, contestant: str) -> int:
        """A queued player's stake, after their gifts and bounties."""
        return self.entry_stake(contestant) - self.contenders[contestant].spent


class Draft:
    """A Rumble as one move changes it. The game that it began from is never touched.

    Change `ring` and `contenders` in place, and the rest by `draft.game = replace(draft.game, …)`.
    """

    def __init__(self, game: Rumble) -> None:
        self.ring = dict(game.ring)
        self.contenders = dict(game.contenders)
        self.settings = game.settings
        self.game = replace(game, ring=self.ring, contenders=self.contenders)
        self.events: list[Event] = []
        self.spared: dict[str, int] = {}
        """The score that a clue taken from the top rope has reached, ceiling or no ceiling."""

    def spend_entry(self, contestant: str, amount: int) -> None:
        contender = self.contenders[contestant]
        self.contenders[contestant] = replace(contender, spent=contender.spent + amount)

    def refund(self, pledge: Pledge) -> None:
        """Add a pledge back to the score of its giver, who may have gone out since."""
        if pledge.giver in self.ring:
            self.ring[pledge.giver] += pledge.amount
        else:
            out = self.contenders[pledge.giver]
            self.contenders[pledge.giver] = replace(out, last_score=out.last_score + pledge.amount)

    def done(self) -> tuple[Rumble, list[Event]]:
        for contestant, score in self.ring.items():
            if score > self.contenders[contestant].peak:
                self.contenders[contestant] = replace(self.contenders[contestant], peak=score)
        return self.game, self.events

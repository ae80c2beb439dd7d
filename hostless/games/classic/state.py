"""A classic game at one moment."""

from msgspec import Struct

from hostless.games.board import Board, LiveClue
from hostless.games.classic.settings import ClassicSettings
from hostless.games.lineup import Lineup
from hostless.layout import FINAL_ROUND
from hostless.structs import replace


class Contestant(Struct, frozen=True, omit_defaults=True):
    draw: int
    """The draw number. Number 1 has the first pick."""
    score: int = 0
    unwagered: int = 0
    """The score, had each Daily Double been worth its face, and free to miss, with no Final."""
    correct: int = 0
    missed: int = 0
    daily_doubles: int = 0
    peak: int = 0
    final_wager: int | None = None
    """The Final's wager, once it has been revealed."""
    removed: bool = False
    late: bool = False
    """They joined when only the Final was left, or not even that, and have no money to play it."""


class Classic(Struct, frozen=True, kw_only=True, tag="classic", tag_field="game"):
    settings: ClassicSettings
    seed: str
    lineup: Lineup
    contestants: dict[str, Contestant]
    """The contestants, in order of joining."""
    round: int = 0
    """The last round to have opened: none yet, during the introductions."""
    board: Board
    doubles: tuple[tuple[int, int], ...] = ()
    """The cells of this board that hide a Daily Double."""
    holder: str
    spotlit: tuple[str, ...] = ()
    """The contestants still to be introduced, or to tell an anecdote, before the next round."""
    live: LiveClue | None = None
    wagers: dict[str, int] | None = None
    """The live clue's wagers, once they are in. The Final's are in the order of reveal."""
    clues: int = 0
    """How many clues have settled."""
    winners: tuple[str, ...] | None = None
    juniors: tuple[str, ...] = ()

    @property
    def ring(self) -> dict[str, int]:
        return {p: each.score for p, each in self.contestants.items() if not each.removed}

    @property
    def in_final(self) -> bool:
        return self.round == FINAL_ROUND

    @property
    def on_a_double(self) -> bool:
        return self.live is not None and (self.live.column, self.live.row) in self.doubles

    def with_contestant(self, contestant: str, record: Contestant) -> "Classic":
        return replace(self, contestants=self.contestants | {contestant: record})

"""A Rumble at one moment."""

from msgspec import Struct

from hostless.rules.board import Board, LiveClue
from hostless.rules.rumble.settings import RumbleSettings

FACE_VALUES = (100, 200, 300, 400, 500)


class Contender(Struct, frozen=True, omit_defaults=True):
    """What the rules remember about a player, apart from their score in the ring."""

    draw: int
    entered: int | None = None
    """How many clues had settled at their entrance."""
    left: int | None = None
    last_score: int = 0
    """What they went out on."""
    grace: bool = False
    """They arrived above the falling ceiling and have not touched it yet."""
    came_back: bool = False
    edge: int = 0
    """Races left on a comeback's band."""
    correct: int = 0
    missed: int = 0
    toss_outs: int = 0
    drained: int = 0
    peak: int = 0


class Rumble(Struct, frozen=True, kw_only=True, tag="rumble", tag_field="game"):
    settings: RumbleSettings
    contenders: dict[str, Contender]
    ring: dict[str, int]
    """Scores, in draw order."""
    queue: tuple[str, ...]
    board: Board
    holder: str
    live: LiveClue | None = None
    clues: int = 0
    """How many have settled."""
    interval: int
    next_entry: int
    """The count of clues at which the next entrance is due."""
    last_entrance: int = 0
    full_ceiling: int
    ceiling: int
    quiet: int | None = None
    """Overtime's count of clues with nobody out. None until overtime opens."""
    winner: str | None = None

    @property
    def in_overtime(self) -> bool:
        return self.quiet is not None

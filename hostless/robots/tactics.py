"""What a robot chooses in any game: its clue, its wager, and when to think of an extra."""

from collections.abc import Iterable
from random import Random

from hostless import games
from hostless.errors import Refused
from hostless.games.board import Board
from hostless.games.moves import Declare
from hostless.games.needs import Wager

_NEW_COLUMN_CHANCE = 0.4
_EXTRA_CHANCE = 0.06


def cell(board: Board, last_column: int | None, luck: Random) -> tuple[int, int]:
    """The cheapest clue of a category, more often than not the one that was played last."""
    # The last column may be of a wider board than this round's.
    column = last_column if (last_column or 0) < len(board.columns) else None
    if column is None or not board.columns[column].open or luck.random() < _NEW_COLUMN_CHANCE:
        column, _ = luck.choice(board.open_cells)
    return column, board.columns[column].open[0]


def wager(need: Wager, contestant: str, ring: dict[str, int], luck: Random) -> int:
    """A wager that goes by the scores alone, as a person's must."""
    limits = need.limits[contestant]
    rival = max((score for other, score in ring.items() if other != contestant), default=0)
    if need.secret and limits.has > rival > 0:
        # Enough to stay ahead of a rival who doubles, and no more.
        return limits.nearest(2 * rival - limits.has + limits.step)
    return limits.nearest(round(limits.most * luck.uniform(0.3, 1.2) / 100) * 100)


def tempted(players: Iterable[str], luck: Random) -> list[str]:
    """The players who think of the extras between these two clues."""
    return [contestant for contestant in players if luck.random() < _EXTRA_CHANCE]


def declaration(state: games.State, contestant: str, luck: Random) -> Declare | None:
    """What a tempted robot declares, if its game's choice is legal."""
    if move := games.of(state).robot_declaration(state, contestant, luck):
        try:
            games.apply(state, move)
        except Refused:
            return None
    return move

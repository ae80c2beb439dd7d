"""Which clue a robot calls."""

from random import Random

from hostless.games.board import Board

_RESTLESSNESS = 0.4


def cell(board: Board, last_column: int | None, luck: Random) -> tuple[int, int]:
    """The cheapest clue of a category, more often than not the one that was played last."""
    column = last_column
    if column is None or not board.columns[column].open or luck.random() < _RESTLESSNESS:
        column, _ = luck.choice(board.open_cells)
    return column, board.columns[column].open[0]

"""Laying out the classic game's boards, and what each cell is worth."""

from collections.abc import Sequence
from itertools import groupby, islice
from operator import attrgetter

from hostless.games.lineup import Lineup, Place, Shape
from hostless.layout import COLUMNS, FINAL_ROUND

_FINAL = Shape((0,))


def as_brought(brought: Sequence[Place], first_value: int) -> Lineup:
    """The host's boards and Final, and nothing else."""
    columns, finals = _parted(brought)
    boards = [list(board) for _, board in groupby(columns, key=attrgetter("round"))]
    return Lineup.of(_priced(boards, first_value) + finals)


def mixed(brought: Sequence[Place], first_value: int, rounds: int) -> Lineup:
    """Full boards. A brought category has its own round if there is room, or else any."""
    columns, finals = _parted(brought)
    boards = [[c for c in columns if c.round == n + 1][:COLUMNS] for n in range(rounds)]
    placed = {column.own for board in boards for column in board}
    others = (column for column in columns if column.own not in placed)
    for board in boards:
        board += islice(others, COLUMNS - len(board))
        board += [Place(0, Shape())] * (COLUMNS - len(board))
    return Lineup.of(_priced(boards, first_value) + (finals or [Place(FINAL_ROUND, _FINAL)]))


def _parted(brought: Sequence[Place]) -> tuple[list[Place], list[Place]]:
    finals = [Place(FINAL_ROUND, _FINAL, p.own) for p in brought if p.round == FINAL_ROUND]
    return [place for place in brought if place.round != FINAL_ROUND], finals[:1]


def _priced(boards: list[list[Place]], first_value: int) -> list[Place]:
    return [
        Place(number, _with_values(column.shape, first_value * min(number, 2)), column.own)
        for number, board in enumerate(boards, 1)
        for column in board
    ]


def _with_values(shape: Shape, usual_step: int) -> Shape:
    """Price the cells that have no value, in step with any in their column that have.

    A file often gives none for a Daily Double, and an odd one out would show where it is.
    """
    steps = (max(1, value // nth) for nth, value in enumerate(shape.values, 1) if value)
    usual = shape.priced(next(steps, usual_step)).values
    values = tuple(given or value for given, value in zip(shape.values, usual, strict=True))
    return Shape(values, shape.doubles)

"""The board: which cells are open. A category is only a number here; the show knows its text."""

from msgspec import Struct

from hostless.errors import Refused
from hostless.layout import COLUMNS, ROWS
from hostless.structs import replace


class Lineup(Struct, frozen=True):
    """The categories that a game needs, each given as the round that it must suit, or 0 for any."""

    opening: tuple[int, ...]
    """Categories 0, 1, 2 and so on, which are dealt before it starts."""
    reserve: tuple[int, ...]
    """Categories to keep ready, for new columns and stand-ins."""


class Column(Struct, frozen=True):
    category: int
    """Categories are numbered in the order that the match deals them."""
    open: tuple[int, ...] = tuple(range(ROWS))
    run: str | None = None
    """The player who has taken every clue played here so far."""


class Board(Struct, frozen=True):
    values: tuple[int, ...]
    """Face values, by row."""
    columns: tuple[Column, ...]
    multiplier: int = 1

    @classmethod
    def deal(cls, values: tuple[int, ...], first: int = 0, multiplier: int = 1) -> "Board":
        return cls(values, tuple(Column(first + n) for n in range(COLUMNS)), multiplier)

    @property
    def dealt(self) -> int:
        """How many categories have been on the board, which is the number of the next one."""
        return max(column.category for column in self.columns) + 1

    @property
    def open_cells(self) -> list[tuple[int, int]]:
        return [(n, row) for n, column in enumerate(self.columns) for row in column.open]

    def call(self, column: int, row: int) -> "LiveClue":
        if not (0 <= column < len(self.columns) and row in self.columns[column].open):
            raise Refused("illegal", "That clue is not on the board. Pick another.")
        return LiveClue(column, row)

    def value(self, row: int) -> int:
        return self.values[row] * self.multiplier

    def played(self, column: int, row: int, taker: str | None) -> "Board":
        old = self.columns[column]
        unbroken = len(old.open) == ROWS or old.run == taker
        rows = tuple(r for r in old.open if r != row)
        return self._with(column, Column(old.category, rows, taker if unbroken else None))

    def refilled(self, column: int) -> "Board":
        return self._with(column, Column(self.dealt))

    def _with(self, index: int, column: Column) -> "Board":
        return replace(self, columns=(*self.columns[:index], column, *self.columns[index + 1 :]))


class LiveClue(Struct, frozen=True):
    """The cell being played. It stays open, and nobody is charged, until the clue settles."""

    column: int
    row: int
    missed: tuple[str, ...] = ()

    def missed_by(self, contestant: str) -> "LiveClue":
        return replace(self, missed=(*self.missed, contestant))


def check_live(clue: LiveClue | None) -> LiveClue:
    if clue is None:
        raise Refused("illegal", "No clue is live.")
    return clue

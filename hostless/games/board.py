"""The board: which cells are open. A category is only a number here; the show knows its text."""

from collections.abc import Iterable

from msgspec import Struct

from hostless.errors import Refused
from hostless.games.lineup import Lineup
from hostless.structs import replace


class Column(Struct, frozen=True, omit_defaults=True):
    category: int
    """Its number in the lineup."""
    values: tuple[int | None, ...]
    """Face values by row, with None for an empty cell."""
    open: tuple[int, ...]
    played: int = 0
    """How many of its clues have settled."""
    run: str | None = None
    """The player who has taken every one of them."""

    @classmethod
    def deal(cls, lineup: Lineup, category: int) -> "Column | None":
        place = lineup.place(category)
        return cls(category, place.shape.values, place.shape.rows) if place else None


class Board(Struct, frozen=True):
    columns: tuple[Column, ...]
    multiplier: int = 1

    @classmethod
    def deal(cls, lineup: Lineup, categories: Iterable[int]) -> "Board":
        """A board of as many of these categories as the lineup has."""
        return cls(tuple(filter(None, (Column.deal(lineup, number) for number in categories))))

    @property
    def dealt(self) -> int:
        """How many categories have been on the board, which is the number of the next one."""
        return max(column.category for column in self.columns) + 1

    @property
    def open_cells(self) -> list[tuple[int, int]]:
        return [(n, row) for n, column in enumerate(self.columns) for row in column.open]

    @property
    def is_empty(self) -> bool:
        return not any(column.open for column in self.columns)

    @property
    def face_values(self) -> list[int]:
        """Every face value that the board has had, once, from the least."""
        return sorted({v for column in self.columns for v in column.values if v is not None})

    @property
    def top_value(self) -> int:
        """What the dearest open cell is worth."""
        return max((self.face(*cell) for cell in self.open_cells), default=0) * self.multiplier

    def call(self, column: int, row: int) -> "LiveClue":
        if not (0 <= column < len(self.columns) and row in self.columns[column].open):
            raise Refused("illegal", "That clue is not on the board. Pick another.")
        return LiveClue(column, row)

    def face(self, column: int, row: int) -> int:
        return self.columns[column].values[row] or 0

    def value(self, clue: "LiveClue") -> int:
        return self.face(clue.column, clue.row) * self.multiplier

    def is_dearest(self, clue: "LiveClue") -> bool:
        """Whether a clue has the board's top value, on a board that has lesser ones."""
        return self.face(clue.column, clue.row) in self.face_values[1:][-1:]

    def played(self, clue: "LiveClue", taker: str | None) -> "Board":
        old = self.without(clue).columns[clue.column]
        run = taker if not old.played or old.run == taker else None
        return self._with(clue.column, replace(old, played=old.played + 1, run=run))

    def without(self, clue: "LiveClue") -> "Board":
        old = self.columns[clue.column]
        rows = tuple(row for row in old.open if row != clue.row)
        return self._with(clue.column, replace(old, open=rows))

    def refilled(self, column: int, lineup: Lineup) -> "Board":
        """With the next category in a column, if there is one."""
        new = Column.deal(lineup, self.dealt)
        return self._with(column, new) if new else self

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

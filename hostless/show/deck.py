"""The text behind the board's category numbers, and which clues the room has already seen.

None of this is in a walk-back's checkpoint: a clue that has been read cannot be unread.
"""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from hostless.clues import Category
from hostless.rules.board import COLUMNS

STOCK = COLUMNS + 2
"""Dealt ahead, so that even a field clear with a stand-in never waits on the library."""
FIRST_DEAL = COLUMNS + STOCK


class Deck(Struct, frozen=True, omit_defaults=True):
    placed: dict[int, Category]
    stock: tuple[Category, ...]
    drawn: int
    """How far into the library's order this match has got."""
    announced: tuple[int, ...] = ()
    """Categories that have been read out."""
    exposed: tuple[tuple[int, int], ...] = ()
    """Category numbers and rows."""
    spare: Category | None = None
    spare_rows_used: tuple[int, ...] = ()

    @classmethod
    def of(cls, categories: tuple[Category, ...]) -> "Deck":
        return cls(dict(enumerate(categories[:COLUMNS])), categories[COLUMNS:], len(categories))

    def restocked(self, categories: tuple[Category, ...]) -> "Deck":
        return replace(self, stock=self.stock + categories, drawn=self.drawn + len(categories))

    def placing(self, number: int) -> "Deck":
        if number in self.placed:
            return self
        deck, category = self._next()
        return replace(deck, placed=self.placed | {number: category})

    def expose(self, number: int, row: int) -> tuple["Deck", Category, bool]:
        """The category that a cell's clue comes from, and whether it is a stand-in."""
        if (number, row) not in self.exposed:
            return replace(self, exposed=(*self.exposed, (number, row))), self.placed[number], False
        if self.spare and row not in self.spare_rows_used:
            return replace(self, spare_rows_used=(*self.spare_rows_used, row)), self.spare, True
        deck, spare = self._next()
        return replace(deck, spare=spare, spare_rows_used=(row,)), spare, True

    def without(self, numbers: Collection[int]) -> "Deck":
        placed = {n: category for n, category in self.placed.items() if n not in numbers}
        exposed = tuple(cell for cell in self.exposed if cell[0] in placed)
        announced = tuple(number for number in self.announced if number in placed)
        return replace(self, placed=placed, exposed=exposed, announced=announced)

    def _next(self) -> tuple["Deck", Category]:
        """Once the library has gone round, it can deal a category that is still on the board."""
        if not self.stock:  # The library has stopped answering. A repeat is better than a freeze.
            return self, self.placed[min(self.placed)]
        fresh = (n for n, category in enumerate(self.stock) if category not in self.placed.values())
        at = next(fresh, 0)
        return replace(self, stock=self.stock[at + 1 :]), self.stock[at]

"""The text behind the board's category numbers, and which clues the room has already seen.

None of this is in a walk-back's checkpoint: a clue that has been read cannot be unread.
"""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec import Struct, field

from hostless.clues import Category, Order, Selection
from hostless.games.board import Lineup
from hostless.layout import ANY_ROUND
from hostless.structs import replace

_MOST_REMEMBERED = 120


class Deck(Struct, frozen=True, omit_defaults=True):
    placed: dict[int, Category] = {}
    reserve: tuple[Category, ...] = field(default=(), name="stock")
    """Categories dealt ahead, so that play never waits on the library."""
    drawn: int = 0
    """How many categories this room has been dealt."""
    seen: tuple[str, ...] = ()
    """The keys of the latest categories dealt."""
    struck: tuple[str, ...] = ()
    """Titles that the host does not want."""
    announced: tuple[int, ...] = ()
    """Categories that have been read out."""
    exposed: tuple[tuple[int, int], ...] = ()
    """The clues that the room has seen, by category number and row."""
    spare: Category | None = None
    spare_rows_used: tuple[int, ...] = ()

    @property
    def held(self) -> tuple[Category, ...]:
        return (*self.placed.values(), *self.reserve)

    def order(self, seed: str, wanted: Sequence[int], selection: Selection) -> Order | None:
        """What to ask for, so as to have a category in reserve for each of these rounds."""
        short = Counter(wanted) - Counter(category.round for category in self.reserve)
        if not short:
            return None
        titles = (*self.struck, *(category.title for category in self.held))
        return Order(seed, self.drawn, tuple(short.elements()), selection, self.seen, titles)

    def receiving(self, categories: Sequence[Category]) -> "Deck":
        return replace(
            self,
            reserve=(*self.reserve, *(c for c in categories if c.title not in self.struck)),
            drawn=self.drawn + len(categories),
            seen=(*self.seen, *(category.key for category in categories))[-_MOST_REMEMBERED:],
        )

    def laid_out(self, lineup: Lineup) -> "Deck":
        deck = self
        for number, wanted in enumerate(lineup.opening):
            deck = deck.placing(number, wanted)
        return deck

    def placing(self, number: int, wanted: int = ANY_ROUND) -> "Deck":
        if number in self.placed:
            return self
        deck, category = self._next(wanted)
        return replace(deck, placed=dict(sorted((self.placed | {number: category}).items())))

    def expose(self, number: int, row: int) -> tuple["Deck", Category, bool]:
        """The category that a cell's clue comes from, and whether it is a stand-in."""
        called = self.placed[number]
        if (number, row) not in self.exposed:
            return replace(self, exposed=(*self.exposed, (number, row))), called, False
        if self.spare and self.spare.round == called.round and row not in self.spare_rows_used:
            return replace(self, spare_rows_used=(*self.spare_rows_used, row)), self.spare, True
        deck, spare = self._next(called.round)
        return replace(deck, spare=spare, spare_rows_used=(row,)), spare, True

    def without(self, numbers: Collection[int]) -> "Deck":
        placed = {n: category for n, category in self.placed.items() if n not in numbers}
        exposed = tuple(cell for cell in self.exposed if cell[0] in placed)
        announced = tuple(number for number in self.announced if number in placed)
        return replace(self, placed=placed, exposed=exposed, announced=announced)

    def _next(self, wanted: int) -> tuple["Deck", Category]:
        for at, category in enumerate(self.reserve):
            if category.round == wanted:
                return replace(self, reserve=self.reserve[:at] + self.reserve[at + 1 :]), category
        # The library has stopped answering. A repeat is better than a freeze.
        return self, next(c for c in self.placed.values() if c.round == wanted)

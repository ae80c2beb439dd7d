"""The text behind the board's category numbers, and which clues the room has already seen.

None of this is in a walk-back's checkpoint: a clue that has been read cannot be unread.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct, field

from hostless.clues import Category, Clue, Order, Selection
from hostless.games.board import Board
from hostless.games.lineup import Lineup, Place
from hostless.layout import MOST_COLUMNS, ROWS
from hostless.show.state.own_clues import OwnClues
from hostless.structs import replace

_MOST_REMEMBERED = 120


class CellText(Struct, frozen=True):
    """The clue that is read for a cell, and the category that it comes from."""

    category: Category
    clue: Clue
    stand_in: bool = False


class Deck(Struct, frozen=True, omit_defaults=True):
    placed: dict[int, Category] = {}
    """The categories on the board or soon to be, by their numbers in the lineup."""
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
    own: OwnClues = OwnClues()
    peeked: tuple[str | None, ...] = ()
    """The operators who saw the response of a clue that was cut short, and will be read again."""

    @property
    def held(self) -> tuple[Category, ...]:
        return (*self.placed.values(), *self.reserve)

    @property
    def titles(self) -> tuple[str, ...]:
        """The titles that the library should not deal."""
        return (*self.struck, *(category.title for category in (*self.held, *self.own.categories)))

    def order(self, seed: str, wanted: Sequence[int], selection: Selection) -> Order | None:
        """What to ask for, so as to have a category in reserve for each of these rounds."""
        short = Counter(wanted) - Counter(category.round for category in self.reserve)
        if not short:
            return None
        return Order(seed, self.drawn, tuple(short.elements()), selection, self.seen, self.titles)

    def receiving(self, categories: Sequence[Category]) -> "Deck":
        return replace(
            self,
            reserve=(*self.reserve, *(c for c in categories if c.title not in self.struck)),
            drawn=self.drawn + len(categories),
            seen=(*self.seen, *(category.key for category in categories))[-_MOST_REMEMBERED:],
        )

    def laid_out(self, lineup: Lineup) -> "Deck":
        return self.placing(lineup, lineup.from_library).looking_ahead(lineup, 0)

    def looking_ahead(self, lineup: Lineup, dealt: int) -> "Deck":
        """With the host's next categories in place, so that their clues can be rendered ahead."""
        return self.placing(lineup, filter(lineup.is_own, range(dealt, dealt + MOST_COLUMNS)))

    def placing(self, lineup: Lineup, numbers: Iterable[int]) -> "Deck":
        deck = self
        for number in numbers:
            if number not in deck.placed and (place := lineup.place(number)):
                deck, category = deck._for(place)
                deck = replace(
                    deck, placed=dict(sorted((deck.placed | {number: category}).items()))
                )
        return deck

    def expose(self, number: int, row: int) -> tuple["Deck", CellText]:
        """A cell's text: its own the first time, and then a stand-in's, if it can have one."""
        called = self.placed[number]
        text = CellText(called, called.by_row[row])
        if (number, row) not in self.exposed:
            return replace(self, exposed=(*self.exposed, (number, row)), peeked=()), text
        return (self, text) if self.own.only else self._stand_in(called.round, row)

    def cut_short(self, board: Board) -> tuple[int, int] | None:
        """An open cell whose clue the room has seen, and that has no stand-in."""
        cells = board.open_cells if self.own.only else ()
        return next(
            (c for c in cells if (board.columns[c[0]].category, c[1]) in self.exposed), None
        )

    def without(self, numbers: Collection[int]) -> "Deck":
        placed = {n: category for n, category in self.placed.items() if n not in numbers}
        exposed = tuple(cell for cell in self.exposed if cell[0] in placed)
        announced = tuple(number for number in self.announced if number in placed)
        return replace(self, placed=placed, exposed=exposed, announced=announced)

    def _stand_in(self, played_in: int, row: int) -> tuple["Deck", CellText]:
        row = min(row, ROWS - 1)  # A host's column can be longer than any of the library's.
        deck, spare, used = self, self.spare, self.spare_rows_used
        if not spare or spare.round != played_in or row in used:
            (deck, spare), used = self._next(played_in), ()
        deck = replace(deck, spare=spare, spare_rows_used=(*used, row))
        return deck, CellText(spare, spare.clues[row], stand_in=True)

    def _for(self, place: Place) -> tuple["Deck", Category]:
        if place.own is not None:
            return self, replace(self.own.categories[place.own], round=place.round)
        return self._next(place.round)

    def _next(self, wanted: int) -> tuple["Deck", Category]:
        for at, category in enumerate(self.reserve):
            if category.round == wanted:
                return replace(self, reserve=self.reserve[:at] + self.reserve[at + 1 :]), category
        # The library has stopped answering. A repeat is better than a freeze.
        had = filter(None, (*self.placed.values(), self.spare))
        return self, next(c for c in had if c.round == wanted and _is_whole(c))


def _is_whole(category: Category) -> bool:
    return category.is_final or list(category.by_row) == list(range(ROWS))

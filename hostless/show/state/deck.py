"""The text behind the board's category numbers, and which clues the room has already seen.

None of this is in a walk-back's checkpoint: a clue that has been read cannot be unread.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct, field

from hostless.clues import Category, Clue, Order, Quiz, Selection
from hostless.games.board import Board
from hostless.games.lineup import Lineup, Place, Shape
from hostless.games.settings import GameSettings
from hostless.layout import FINAL_ROUND, MOST_COLUMNS, ROWS
from hostless.structs import replace

_MOST_REMEMBERED = 120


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
    quiz: Quiz | None = None
    """What the host brought. It can be large, so the store keeps it apart from the snapshot."""
    only_own: bool = False
    """Whether the quiz is played alone, with no library to fill in and so no stand-ins."""
    own_struck: tuple[int, ...] = ()
    """Which of the quiz's categories the host has struck."""
    own_played: tuple[int, ...] = ()
    """Which of them an earlier match in this room has had."""
    peeked: tuple[str | None, ...] = ()
    """The operators who saw the response of a clue that was cut short, and will be read again."""

    @property
    def held(self) -> tuple[Category, ...]:
        return (*self.placed.values(), *self.reserve)

    @property
    def own(self) -> dict[int, Category]:
        """The quiz's categories that are still to be played, by their places in it."""
        gone = {*self.own_struck, *self.own_played}
        return {
            n: c for n, c in enumerate(self.quiz.categories if self.quiz else ()) if n not in gone
        }

    @property
    def titles(self) -> tuple[str, ...]:
        """The titles that the library should not deal."""
        own = self.quiz.categories if self.quiz else ()
        return (*self.struck, *(category.title for category in (*self.held, *own)))

    def lineup(self, rules: GameSettings) -> Lineup:
        """Where the rules put the quiz's categories, and which places they leave to the library."""
        boards = enumerate(self.quiz.rounds if self.quiz else (), 1)
        # Among the library's, a category goes in the round that it was written for.
        rounds = [n if self.only_own else c.round or n for n, board in boards for c in board]
        rounds.append(FINAL_ROUND)
        brought = [Place(rounds[n], _shape(category), n) for n, category in self.own.items()]
        return rules.lineup(brought, self.only_own)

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

    def expose(self, number: int, row: int) -> tuple["Deck", Category, Clue, bool]:
        """A cell's clue, the category that it comes from, and whether it is a stand-in."""
        called = self.placed[number]
        if (number, row) not in self.exposed:
            deck = replace(self, exposed=(*self.exposed, (number, row)), peeked=())
            return deck, called, called.by_row[row], False
        if self.only_own:
            return self, called, called.by_row[row], False
        row = min(row, ROWS - 1)  # A host's column can be longer than any of the library's.
        deck, spare, used = self, self.spare, self.spare_rows_used
        if not spare or spare.round != called.round or row in used:
            (deck, spare), used = self._next(called.round), ()
        return (
            replace(deck, spare=spare, spare_rows_used=(*used, row)),
            spare,
            spare.clues[row],
            True,
        )

    def cut_short(self, board: Board) -> tuple[int, int] | None:
        """An open cell whose clue the room has seen, and that has no stand-in."""
        cells = board.open_cells if self.only_own else ()
        return next(
            (c for c in cells if (board.columns[c[0]].category, c[1]) in self.exposed), None
        )

    def without(self, numbers: Collection[int]) -> "Deck":
        placed = {n: category for n, category in self.placed.items() if n not in numbers}
        exposed = tuple(cell for cell in self.exposed if cell[0] in placed)
        announced = tuple(number for number in self.announced if number in placed)
        return replace(self, placed=placed, exposed=exposed, announced=announced)

    def _for(self, place: Place) -> tuple["Deck", Category]:
        if self.quiz and place.own is not None:
            return self, replace(self.quiz.categories[place.own], round=place.round)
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


def _shape(category: Category) -> Shape:
    cells = category.by_row
    values = (max(0, cells[n].value or 0) if n in cells else None for n in range(max(cells) + 1))
    return Shape(tuple(values), tuple(sorted(n for n, clue in cells.items() if clue.daily_double)))

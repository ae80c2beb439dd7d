"""The quiz that a host brought, and which of it the room has yet to play."""

from functools import cached_property

from msgspec import Struct

from hostless.clues import Category, Quiz
from hostless.games.chance import chance
from hostless.games.lineup import Lineup, Place, Shape
from hostless.games.settings import GameSettings
from hostless.layout import FINAL_ROUND


class OwnClues(Struct, frozen=True, omit_defaults=True, dict=True):
    """A category of the quiz is known by its place in `Quiz.categories`."""

    quiz: Quiz | None = None
    """It can be large, so the store keeps it apart from the snapshot."""
    only: bool = False
    """Whether the quiz is played alone, with no library to fill in and so no stand-ins."""
    lot: str = ""
    """The seed by which a large pool is drawn."""
    struck: tuple[int, ...] = ()
    """The categories that the host has struck."""
    played: tuple[int, ...] = ()
    """Those that an earlier match in this room has had."""

    @property
    def categories(self) -> tuple[Category, ...]:
        return self.quiz.categories if self.quiz else ()

    @property
    def remaining(self) -> dict[int, Category]:
        gone = {*self.struck, *self.played}
        return {n: category for n, category in enumerate(self.categories) if n not in gone}

    def lineup(self, rules: GameSettings) -> Lineup:
        """Where the rules put these categories, and which places they leave to the library."""
        if not self.quiz:
            return rules.lineup((), self.only)
        if rules not in self._lineups:
            self._lineups[rules] = rules.lineup(self._places(rules), self.only)
        return self._lineups[rules]

    @cached_property
    def _lineups(self) -> dict[GameSettings, Lineup]:
        """A lobby asks at every input, and laying a long quiz out would hold up other rooms."""
        return {}

    @property
    def _is_drawn(self) -> bool:
        return bool(self.quiz and self.quiz.pool and not self.only)

    def _rounds(self) -> dict[int, int]:
        """Each column's round. One drawn from a pool keeps the round that it was written for."""
        boards = enumerate(self.quiz.rounds if self.quiz else (), 1)
        return dict(
            enumerate(c.round if self._is_drawn else n for n, board in boards for c in board)
        )

    def _places(self, rules: GameSettings) -> list[Place]:
        """In the quiz's order, or by lot for a pool that is larger than the opening boards."""
        rounds, shapes = self._rounds(), {n: _shape(each) for n, each in self.remaining.items()}
        order = list(range(len(self.categories)))
        places = sum(n != FINAL_ROUND for n in rules.lineup().from_library.values())
        if self._is_drawn and sum(not category.is_final for category in self.categories) > places:
            chance(self.lot, "own clues").shuffle(order)
            # They were not written as one board, so the match gives values and Daily Doubles.
            shapes = {n: shape.priced(0) for n, shape in shapes.items()}
        return [Place(rounds.get(n, FINAL_ROUND), shapes[n], n) for n in order if n in shapes]


def _shape(category: Category) -> Shape:
    cells = category.by_row
    values = (max(0, cells[n].value or 0) if n in cells else None for n in range(max(cells) + 1))
    return Shape(tuple(values), tuple(sorted(n for n, clue in cells.items() if clue.daily_double)))

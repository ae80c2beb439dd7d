"""Tidying a board that a host has edited, and finding all that stops it from being played."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from hostless.clues import Category, Clue, Quiz
from hostless.errors import Refused
from hostless.layout import FINAL_ROUND, MOST_COLUMNS, MOST_ROUNDS, MOST_ROWS
from hostless.library import PackError
from hostless.library.packs.editing import as_read
from hostless.media import MediaStore

Place = tuple[int, int]
"""A column's round and its place there, each from 0, in the board as it was sent."""

FINAL: Place = (-1, 0)

_FAULTLESS = Clue("-", "-")


class Problem(Struct, frozen=True, omit_defaults=True):
    """Something to mend. With no row it is a column's, and with no round the whole board's."""

    where: str
    why: str
    round: int | None = None
    column: int | None = None
    row: int | None = None


class Checked:
    """A board as it will be played: its text tidied, and its blank cells and columns gone."""

    def __init__(self, sent: Quiz, media: MediaStore) -> None:
        _check_size(sent)
        self._media = media
        self.problems: list[Problem] = []
        self.places: list[Place] = []
        """Where each of the quiz's categories was."""
        named = Category(sent.title.strip() or "My board", (_FAULTLESS,))
        title = self._read(named, Problem("The board's name", "")).title
        rounds: list[tuple[Category, ...]] = []
        for number, columns in enumerate(sent.rounds):
            if kept := tuple(self._round(columns, number, played_in=len(rounds) + 1)):
                rounds.append(kept)
        final = sent.final and self._column(replace(sent.final, round=FINAL_ROUND), FINAL)
        if not rounds:
            self.problems.append(Problem("The board", "It has no clues yet."))
        self.quiz = Quiz(title, tuple(rounds), final)

    def playable(self) -> Quiz:
        """The quiz, or a refusal that names the first thing to mend."""
        if not self.problems:
            return self.quiz
        first, *rest = self.problems
        more = f" The preview shows {len(rest):,} more to mend." if rest else ""
        raise Refused("malformed", f"{first.where}: {first.why}{more}")

    def _round(self, sent: tuple[Category, ...], number: int, played_in: int) -> Iterator[Category]:
        titles: set[str] = set()
        for place, each in enumerate(sent):
            if not (column := self._column(replace(each, round=played_in), (number, place))):
                continue
            if column.title and column.title.casefold() in titles:
                why = "Another column of this round has that title, so a pick could mean either."
                self.problems.append(Problem(_name(each, (number, place)), why, number, place))
            titles.add(column.title.casefold())
            yield column

    def _column(self, sent: Category, place: Place) -> Category | None:
        written = {row: clue for row, clue in sent.by_row.items() if not _is_blank(clue)}
        if not written:
            return None
        self.places.append(place)
        name = _name(sent, place)
        clues: list[Clue] = []
        for row, clue in sorted(written.items()):
            where = name if place == FINAL else f"{name}, row {row + 1}"
            read = self._clue(clue, Problem(where, "", *place, row))
            clues.append(replace(read, row=None if row - 1 in written or not row else row))
        heading = self._read(replace(sent, clues=(_FAULTLESS,)), Problem(name, "", *place))
        return replace(heading, clues=tuple(clues), respellings=self._respellings(sent, clues))

    def _clue(self, sent: Clue, at: Problem) -> Clue:
        media = sent.media and self._media.get(sent.media.name)
        if sent.media and not media:
            why = f"This server does not have its {sent.media.kind}. Add it again, or remove it."
            self.problems.append(replace(at, why=why))
        return self._read(Category("-", (replace(sent, media=media, row=None),)), at).clues[0]

    def _respellings(self, sent: Category, clues: list[Clue]) -> dict[str, str]:
        """Those that its words still need. A fault in the column has been noted already."""
        try:
            return sent.respellings and as_read(replace(sent, clues=tuple(clues))).respellings
        except PackError:
            return {}

    def _read(self, category: Category, at: Problem) -> Category:
        """Read a category by the rules of packs, and note any fault as being `at` a place."""
        try:
            return as_read(category)
        except PackError as error:
            why = str(error).partition(": ")[2]
            self.problems.append(replace(at, why=why[:1].upper() + why[1:]))
            return category


def _check_size(quiz: Quiz) -> None:
    if len(quiz.rounds) > MOST_ROUNDS:
        raise Refused("malformed", f"A board has {MOST_ROUNDS} rounds at most.")
    if any(len(columns) > MOST_COLUMNS for columns in quiz.rounds):
        raise Refused("malformed", f"A round has {MOST_COLUMNS} columns at most.")
    for column in quiz.categories:
        rows = column.by_row.keys()
        if len(rows) < len(column.clues) or not rows <= set(range(MOST_ROWS)):
            why = f"A column has rows 0 to {MOST_ROWS - 1}, with one clue at most in each."
            raise Refused("malformed", why)
    if quiz.final and quiz.final.by_row.keys() - {0}:
        raise Refused("malformed", "The Final has one clue, in row 0.")


def _is_blank(clue: Clue) -> bool:
    return not (clue.media or "".join((clue.text, clue.response, *clue.choices)).strip())


def _name(column: Category, place: Place) -> str:
    number, across = place
    title = column.title.strip()[:30] or f"column {across + 1}"
    return "The Final" if place == FINAL else f"Round {number + 1}, {title}"

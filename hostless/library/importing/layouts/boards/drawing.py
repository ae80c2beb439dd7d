"""What the readers of boards share: labels, cells, and the boards that they find."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from hostless.layout import ANY_ROUND
from hostless.library.importing import cells
from hostless.library.importing.headers import is_header, role_of
from hostless.library.importing.layouts import playable
from hostless.library.importing.layouts.choice import letter
from hostless.library.importing.layouts.columns import clue_comes_first, question_is_clue
from hostless.library.importing.reading import Entry, Row, Skipped

OPENING = 10
"""How many of a sheet's first rows may hold the heading of its first board."""

_CLUE = "questions?|clues?|preguntas?|fragen?|perguntas?|domanda|vraag"
_RESPONSE = (
    "answers?|responses?|solutions?|ans|key|respuestas?|réponses?|antwort(?:en)?|respostas?"
    "|risposta|antwoord"
)
_SIDE = rf"(?:correct )?({_CLUE}|{_RESPONSE})(?: key| sheet)?"
_IS_CLUE = re.compile(f"q|{_CLUE}").fullmatch
_LONGEST_LABEL = 100
_LABELS = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"(?P<rest>.*?)[\W_]*(?<![^\W\d_]){_SIDE}\W*",
        rf"\W*{_SIDE}(?![^\W\d_])[\s_:.#-]*(?:for )?(?P<rest>.*)",
        r"(?P<rest>.*?)[\s_(-]*(?<![^\W\d_])([qa])[.:)]?",
        r"([qa])(?:[:.] ?|[ _-]?(?=[$\d]))(?P<rest>.*)",
    )
]
_MARK = re.compile(r"^(?:Q|A|Question|Answer|Clue|Response): ")


class Table(NamedTuple):
    name: str
    rows: Sequence[Row]


class Board(NamedTuple):
    round: int
    entries: list[Entry]


class Drawing(NamedTuple):
    """What one sheet holds."""

    boards: list[Board]
    skipped: list[Skipped]


class Label(NamedTuple):
    """A heading such as "Rivers", "Answer", "Q200" or "Round 2 clues"."""

    text: str
    word: str
    """The word in it that says which side of a clue it heads, if there is one."""
    rest: str

    @property
    def side(self) -> Literal["", "clue", "response"]:
        return "" if not self.word else "clue" if _IS_CLUE(self.word) else "response"

    @property
    def number(self) -> float | None:
        return cells.number(self.rest.strip("()"))

    @property
    def is_bare(self) -> bool:
        """Whether it names no category."""
        return not self.rest or self.number is not None

    @property
    def is_numbered(self) -> bool:
        return bool(self.side) and self.number is not None

    @property
    def round(self) -> int:
        return max(cells.round_named(self.rest), ANY_ROUND) if len(self.rest) > 2 else ANY_ROUND


class Cell(NamedTuple):
    """A clue and its response, as they are written."""

    row: Row
    column: int
    title: str
    clue: str
    response: str
    value: float | None
    place: int
    """How far down its category it is."""
    round: int = ANY_ROUND


@lru_cache(maxsize=1024)
def label(cell: str) -> Label:
    text = cells.clean(cell[:300])
    for pattern in _LABELS if len(text) <= _LONGEST_LABEL else ():
        if match := pattern.fullmatch(text):
            word = match[2] if pattern.groupindex["rest"] == 1 else match[1]
            return Label(text, word.casefold(), match["rest"])
    return Label(text, "", text)


def board(found: Sequence[Cell], labels: tuple[Label, Label], played_in: int) -> Board:
    """Make a board of cells. `labels` are the headings of their clues and their responses."""
    written = [cell for cell in found if cell.clue.strip() or cell.response.strip()]
    # A row with neither a whole clue nor a value is a remark, and leaves no gap.
    depths = sorted({c.place for c in found if c.value or (c.clue.strip() and c.response.strip())})
    places = {place: row for row, place in enumerate(depths)}
    found = [cell for cell in found if cell.place in places]
    swapped = _is_swapped(written, *labels)
    values = {cell.value for cell in found}
    counted = values == set(range(1, len(values) + 1))  # Rows numbered 1, 2, 3 are not worth $1.
    rows = _rows(found)
    entries = []
    for cell in written:
        where = f"{cell.row.where}, column {letter(cell.column)}"
        clue, response = (cell.response, cell.clue) if swapped else (cell.clue, cell.response)
        made = entry(where, cell.title, clue, response)
        made.value, made.round = None if counted else cell.value, cell.round
        made.row, made.untitled = (
            rows.get((cell.place, cell.value), places.get(cell.place)),
            not made.title,
        )
        entries.append(made)
    return Board(played_in, entries)


def round_named(captions: Iterable[str]) -> int:
    return next(filter(None, (label(each).round for each in captions)), ANY_ROUND)


def _rows(found: Sequence[Cell]) -> dict[tuple[int, float | None], int]:
    """The row of each place, cheapest first. Empty unless each place has one value throughout."""
    places = {(cell.place, cell.value) for cell in found}
    if len(dict(places)) < len(places) or not all(value for _, value in places):
        return {}
    return {place: row for row, place in enumerate(sorted(places, key=lambda each: each[::-1]))}


def _is_swapped(found: Sequence[Cell], first: Label, second: Label) -> bool:
    one = [cells.clean(cell.clue) for cell in found]
    other = [cells.clean(cell.response) for cell in found]
    backwards = first.side == "response" or second.side == "clue"
    if not first.side and not second.side:
        return clue_comes_first(one, other, presumed=False) is False
    # On television a "question" is a response, but a "clue" is always a clue.
    if any(each.word.startswith(("clue", "response")) for each in (first, second)):
        return backwards
    questions, answers = (other, one) if backwards else (one, other)
    return bool(question_is_clue(questions, answers, answer_first=backwards)) == backwards


def entry(where: str, title: str, clue: str, response: str) -> Entry:
    text, response = (_MARK.sub("", cells.clean(cell)) for cell in (clue, response))
    made = Entry(where, cells.clean(title), text, cells.unphrase(response, always=True))
    playable.complete(made, clue)
    return made


def are_clues(found: Iterable[Cell]) -> bool:
    """Whether cells that no label vouches for read as clues, each with its response."""
    asked = [asks(c.clue, c.response) for c in found if c.clue.strip() or c.response.strip()]
    return len(asked) >= 4 and sum(asked) >= 0.75 * len(asked)


def asks(clue: str, response: str) -> bool:
    clue, response = cells.clean(clue), cells.unphrase(cells.clean(response), always=True)
    if not response or response.endswith("?"):
        return False
    return clue.endswith("?") or (" " in clue and len(clue) > 1.8 * len(response))


def is_value(cell: str) -> bool:
    return cells.number(cell) is not None and not cells.is_year(cell)


def is_list(rows: Sequence[Row]) -> bool:
    return any(is_header(row.cells) for row in rows[:OPENING])


def role(heading: Label) -> str:
    """What a column is for, whatever its number, as in "Points 2"."""
    return role_of(heading.text.rstrip("0123456789"))


def stray(row: Row) -> list[Skipped]:
    """Report a row that is part of no board, unless it is a caption or a starred remark."""
    said = filled(row)
    if len(said) < 3 or said[0].startswith("*"):
        return []
    return [Skipped(row.where, "it is neither part of a board nor marked as a final")]


def at(row: Row | None, column: int | None) -> str:
    return row.cells[column] if row and column is not None and 0 <= column < len(row.cells) else ""


def filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell.strip()]


def first_filled(row: Row) -> int:
    return next((n for n, cell in enumerate(row.cells) if cell.strip()), 0)

"""Boards drawn as they are played: a block of clues, and a like block of responses.

JParty's sheets and JeopardyLabs' exports are both like this.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from hostless.layout import FINAL_ROUND
from hostless.library.importing import cells
from hostless.library.importing.headers import is_header, role_of
from hostless.library.importing.layouts import playable
from hostless.library.importing.layouts.choice import letter
from hostless.library.importing.layouts.columns import clue_comes_first
from hostless.library.importing.reading import Entry, Row, Skipped

_SIDE = re.compile(r"\b(questions?|clues?|answers?|responses?)\b", re.I)
_REMARK = re.compile(r"\s*\*[^*]*$")


@dataclass
class _Block:
    heading: Row
    margin: int
    """The column that holds the block's values."""
    rows: list[Row] = field(default_factory=list)

    @property
    def label(self) -> str:
        return _cell(self.heading, self.margin)[:200]

    @property
    def titles(self) -> list[str]:
        columns = takewhile(self._is_played, range(self.margin + 1, len(self.heading.cells)))
        return "\n".join(cells.clean(self.heading.cells[n]) for n in columns).rstrip().split("\n")

    @property
    def values(self) -> list[float | None]:
        return [cells.number(_cell(row, self.margin)) for row in self.rows]

    @property
    def side(self) -> str:
        word = _SIDE.search(self.label)
        return "" if not word else "answers" if word[0][0] in "AaRr" else "questions"

    def _is_played(self, column: int) -> bool:
        """Whether a column is part of the board. JParty puts starred remarks to its right."""
        return not _REMARK.match(self.heading.cells[column]) or all(
            _cell(row, column).strip() for row in self.rows
        )

    @property
    def texts(self) -> list[str]:
        span = slice(self.margin + 1, self.margin + 1 + len(self.titles))
        return [cells.clean(cell) for row in self.rows for cell in row.cells[span]]

    def mirrors(self, other: "_Block") -> bool:
        return self.titles == [""] or set(_folded(self.titles)) == set(_folded(other.titles))


def is_grid(sample: Sequence[Row]) -> bool:
    blocks, _ = _blocks(sample)
    # This holds even if the categories are called what a list's columns are.
    if {"questions", "answers"} <= {block.side for block in blocks if len(block.rows) > 1}:
        return True
    if any(is_header(row.cells[1:]) for row in sample[:50]):
        return False
    if not blocks or is_header(blocks[0].heading.cells):
        return False
    first, *rest = blocks
    return first.titles != [""] and (
        bool(first.side) or any(b.titles == first.titles for b in rest)
    )


def entries(rows: Sequence[Row]) -> Iterator[Entry | Skipped]:
    blocks, others = _blocks(rows)
    waiting: list[_Block] = []
    for number, block in enumerate(blocks):
        partner = next((each for each in waiting[::-1][:4] if block.mirrors(each)), None)
        if partner is None and waiting and block.side == "answers":
            partner = waiting[-1]
        if partner:
            waiting.remove(partner)
            yield from _board(partner, block, str(number))
        else:
            waiting.append(block)
    for block in waiting:
        yield Skipped(block.heading.where, "this board has no block of responses to go with it")
    yield from _finals(others)


def _finals(rows: Sequence[Row]) -> Iterator[Entry | Skipped]:
    """Read finals, whose category, clue and response follow a label: beside it, or below it."""
    begun: Row | None = None
    parts: list[str] = []
    for row in rows:
        label, *rest = [cell for cell in row.cells if cell.strip()]
        said = list(takewhile(lambda cell: not _REMARK.match(cell), rest))
        if cells.round_named(_SIDE.sub("", label[:200])) == FINAL_ROUND:
            begun, parts = row, [] if is_header(said) else said
        elif not begun:
            if len(rest) >= 2 and not label.startswith("*"):
                yield Skipped(row.where, "it is neither part of a board nor marked as a final")
        elif not is_header(row.cells) and not _REMARK.match(label):
            parts += said if role_of(label) and len(said) == 1 else [label, *said]
        if begun and len(parts) >= 3:
            yield _entry(begun.where, parts[0], parts[1], parts[2], None, FINAL_ROUND, "")
            begun = None
    if begun and parts:
        yield Skipped(begun.where, "a final needs a category, a clue and a response")


def _blocks(rows: Sequence[Row]) -> tuple[list[_Block], list[Row]]:
    """Separate the blocks, rows that begin with a value under a heading, from the other rows."""
    blocks: list[_Block] = []
    others: list[Row] = []
    heading = None
    for row in rows:
        margin = next(n for n, cell in enumerate(row.cells) if cell.strip())
        if cells.number(row.cells[margin]) is None or (blocks and margin > blocks[0].margin):
            others.append(heading := row)
            continue
        if heading:
            blocks.append(_Block(others.pop(), margin))
            heading = None
        if blocks:
            blocks[-1].rows.append(row)
    return blocks, others


def _board(first: _Block, second: _Block, game: str) -> Iterator[Entry]:
    presumed = first.side != "answers"
    if clue_comes_first(first.texts, second.texts, presumed=presumed) is False:
        first, second = second, first
    titles = second.titles if first.titles == [""] else first.titles
    played_in = cells.round_named(_SIDE.sub("", first.label))
    # Responses go by their title and value, in case only one of the blocks was rearranged.
    across = _matched(_folded(titles), _folded(second.titles))
    down = _matched(first.values, second.values)
    answers = [None if n is None or n >= len(second.rows) else second.rows[n] for n in down]
    for column, (title, place) in enumerate(zip(titles, across, strict=True), 1):
        for asked, answered in zip(first.rows, answers, strict=True):
            clue = _cell(asked, first.margin + column)
            response = "" if place is None else _cell(answered, second.margin + 1 + place)
            if title and (clue.strip() or response.strip()):
                where = f"{asked.where}, column {letter(first.margin + column)}"
                value = cells.number(_cell(asked, first.margin))
                yield _entry(where, title, clue, response, value, played_in, game)


def _matched(ours: Sequence[object], theirs: Sequence[object]) -> Sequence[int | None]:
    """Where each of ours is among theirs: by name if the names allow it, or else by place."""
    places = {each: place for place, each in enumerate(theirs)}
    names = set(ours)
    distinct = (len(names), len(places)) == (len(ours), len(theirs))
    if distinct and "" not in places and (names <= places.keys() or names >= places.keys()):
        return [places.get(each) for each in ours]
    return range(len(ours))


def _entry(
    where: str, title: str, clue: str, response: str, value: float | None, round: int, game: str
) -> Entry:
    text, response = cells.clean(clue), cells.unphrase(cells.clean(response), always=True)
    entry = Entry(where, cells.clean(title), text, response, value, round=round, game=game)
    playable.complete(entry, clue)
    return entry


def _cell(row: Row | None, column: int) -> str:
    return row.cells[column] if row and column < len(row.cells) else ""


def _folded(titles: list[str]) -> list[str]:
    return [cells.folded(title) for title in titles]

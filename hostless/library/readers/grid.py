"""Boards drawn as they are played: a block of clues, and a like block of responses.

JParty's sheets and JeopardyLabs' exports are both like this.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile, zip_longest

from hostless.clues import FINAL_ROUND
from hostless.library.readers import cells, playable
from hostless.library.readers.choice import letter
from hostless.library.readers.columns import clue_comes_first
from hostless.library.readers.headers import is_header
from hostless.library.readers.reading import Entry, Row, Skipped

_SIDE = re.compile(r"\b(questions?|clues?|answers?|responses?)\b", re.I)


@dataclass
class _Block:
    heading: Row
    margin: int
    """The column of its values."""
    rows: list[Row] = field(default_factory=list)

    @property
    def label(self) -> str:
        return _cell(self.heading, self.margin)[:200]

    @property
    def titles(self) -> list[str]:
        titles = map(cells.clean, self.heading.cells[self.margin + 1 :])
        # JParty keeps its remarks to the right of the board, after a star.
        kept = takewhile(lambda title: not re.match(r"\*[^*]*$", title), titles)
        return "\n".join(kept).rstrip().split("\n")

    @property
    def texts(self) -> list[str]:
        span = slice(self.margin + 1, self.margin + 1 + len(self.titles))
        return [cells.clean(cell) for row in self.rows for cell in row.cells[span]]

    def mirrors(self, other: "_Block") -> bool:
        return self.titles == [""] or _folded(self.titles) == _folded(other.titles)


def is_grid(sample: Sequence[Row]) -> bool:
    if any(is_header(row.cells[1:]) for row in sample[:50]):
        return False
    blocks, _ = _blocks(sample)
    if not blocks or is_header(blocks[0].heading.cells):
        return False
    first, *rest = blocks
    return first.titles != [""] and (
        bool(_SIDE.search(first.label)) or any(b.titles == first.titles for b in rest)
    )


def entries(rows: Sequence[Row]) -> Iterator[Entry | Skipped]:
    blocks, others = _blocks(rows)
    waiting: list[_Block] = []
    for number, block in enumerate(blocks):
        partner = next((each for each in waiting[::-1][:4] if block.mirrors(each)), None)
        if partner is None and waiting and re.search("answer|response", block.label, re.I):
            partner = waiting[-1]
        if partner:
            waiting.remove(partner)
            yield from _board(partner, block, str(number))
        else:
            waiting.append(block)
    for block in waiting:
        yield Skipped(block.heading.where, "this board has no block of responses to go with it")
    for row in others:
        label, *rest = [cell for cell in row.cells if cell.strip()]
        if cells.round_named(_SIDE.sub("", label[:200])) == FINAL_ROUND and len(rest) >= 3:
            yield _entry(row.where, rest[0], rest[1], rest[2], None, FINAL_ROUND, "")
        elif len(rest) >= 2 and not label.startswith("*"):
            yield Skipped(row.where, "it is neither part of a board nor marked as a final")


def _blocks(rows: Sequence[Row]) -> tuple[list[_Block], list[Row]]:
    """A block is rows that begin with a value, and the row above them."""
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
    titles = first.titles
    presumed = not re.search("answer|response", first.label, re.I)
    if clue_comes_first(first.texts, second.texts, presumed=presumed) is False:
        first, second = second, first
    played_in = cells.round_named(_SIDE.sub("", first.label))
    for column, title in enumerate(titles, 1):
        for asked, answered in zip_longest(first.rows, second.rows):
            clue = _cell(asked, first.margin + column)
            response = _cell(answered, second.margin + column)
            if title and (clue.strip() or response.strip()):
                where = f"{(asked or answered).where}, column {letter(first.margin + column)}"
                value = cells.number(_cell(asked, first.margin))
                yield _entry(where, title, clue, response, value, played_in, game)


def _entry(
    where: str, title: str, clue: str, response: str, value: float | None, round: int, game: str
) -> Entry:
    text, response = cells.clean(clue), cells.unphrase(cells.clean(response), always=True)
    flaw = playable.flaw(clue, text, response)
    return Entry(
        where, cells.clean(title), text, response, value, round=round, game=game, flaw=flaw
    )


def _cell(row: Row | None, column: int) -> str:
    return row.cells[column] if row and column < len(row.cells) else ""


def _folded(titles: list[str]) -> list[str]:
    return [cells.folded(title) for title in titles]

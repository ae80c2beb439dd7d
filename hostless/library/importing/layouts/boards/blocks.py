"""Boards drawn twice: a block of clues, and a like block of responses below it or on another sheet.

JParty's sheets and JeopardyLabs' exports are both like this.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from hostless.library.importing import cells
from hostless.library.importing.headers import is_header
from hostless.library.importing.layouts.boards import drawing
from hostless.library.importing.layouts.boards.drawing import (
    Board,
    Cell,
    Drawing,
    Label,
    Table,
    at,
    label,
)
from hostless.library.importing.layouts.boards.finals import REMARK
from hostless.library.importing.reading import Row, Unreadable

_LOOK_BACK = 20
"""How many blocks may come between a block of clues and its responses."""
_WITHIN = re.compile(r"(.+?)\s+[(\[]?(?:A|Ans|Answer|Response) ?:\s*(.+?)[)\]]?\s*", re.S | re.I)
_PLAINLY = label("Clue"), label("Response")
_DOUBLES = re.compile(r"\W*daily doubles?\b", re.I)
_ADDRESS = re.compile(r"\b([A-Z])(\d{1,5})\b")


@dataclass(eq=False)
class _Block:
    captions: list[str]
    """What is written above it, the nearest first, and then the name of its sheet."""
    heading: Row
    margin: int
    """The column that holds its values. If it has none, the one before its first category."""
    rows: list[Row] = field(default_factory=list)
    valued: bool = True

    @cached_property
    def label(self) -> Label:
        labels = map(label, [at(self.heading, self.margin), *self.captions])
        return next((each for each in labels if each.side), label(""))

    @cached_property
    def round(self) -> int:
        return drawing.round_named([at(self.heading, self.margin), *self.captions])

    @cached_property
    def titles(self) -> list[str]:
        columns = takewhile(self._is_played, range(self.margin + 1, len(self.heading.cells)))
        return "\n".join(cells.clean(self.heading.cells[n]) for n in columns).rstrip().split("\n")

    @cached_property
    def names(self) -> list[str]:
        """Its titles as they are compared, so that "Rivers answers" is "Rivers"."""
        return [cells.folded(label(title).rest or title) for title in self.titles]

    @property
    def margins(self) -> list[object]:
        written = (at(row, self.margin) for row in self.rows)
        return [cells.number(cell) if self.valued else cells.folded(cell) for cell in written]

    def _is_played(self, column: int) -> bool:
        """Whether a column is part of the board. JParty puts starred remarks to its right."""
        return not REMARK.match(self.heading.cells[column]) or all(
            at(row, column).strip() for row in self.rows
        )

    def mirrors(self, other: "_Block") -> bool:
        if self.label.side and self.label.side == other.label.side:
            return False
        if self.round and other.round and self.round != other.round:
            return False
        return self.titles == [""] or set(self.names) == set(other.names)


def is_labelled(table: Table) -> bool:
    """Whether a sheet has blocks with values, and says so by their labels or by repeating one."""
    blocks, _ = _valued(table._replace(name=""))
    # This holds even if the categories are called what a list's columns are.
    if {"clue", "response"} <= {block.label.side for block in blocks if len(block.rows) > 1}:
        return True
    if not blocks or any(is_header(row.cells[1:]) for row in table.rows[:50]):
        return False
    first, *rest = blocks
    if is_header(first.heading.cells) or len(first.rows) < 2 or first.titles == [""]:
        return False
    corner = label(at(first.heading, first.margin))
    return bool(corner.side) or any(block.titles == first.titles for block in rest)


def read(tables: Mapping[int, Table]) -> dict[int, Drawing]:
    """Read the sheets that hold blocks, each of which may have its partner on another."""
    sure = {n for n, table in tables.items() if is_labelled(table)}
    found = {n: Drawing([], []) for n in tables}
    waiting: dict[_Block, int] = {}
    for n, table in tables.items():
        if n not in sure and drawing.is_list(table.rows):
            continue
        blocks, others = _valued(table)
        if n not in sure and sum(len(block.rows) for block in blocks) <= len(others) / 2:
            blocks, others = list(_unvalued(table)), []
        found[n].skipped.extend(each for row in others for each in drawing.stray(row))
        for block in blocks:
            if whole := _self_contained(block):
                sure.add(n)
                found[n].boards.append(whole)
                continue
            partner = _partner(block, list(waiting)[-_LOOK_BACK:])
            made = list(_cells(partner, block)) if partner else []
            if partner and (n in sure or _are_sides(partner, block) or drawing.are_clues(made)):
                sure |= {n, home := waiting.pop(partner)}
                found[home].boards.append(_board(made, partner, block, tables[home]))
            else:
                waiting[block] = n
    for block, n in waiting.items():  # So that each clue is reported as having no response.
        made = [cell._replace(response="") for cell in _cells(block, block)]
        found[n].boards.append(drawing.board(made, _PLAINLY, block.round))
    return {n: found[n] for n in sure}


def _valued(table: Table) -> tuple[list[_Block], list[Row]]:
    """Separate the blocks, rows that begin with a value under a heading, from the other rows."""
    starts = [(row, drawing.first_filled(row)) for row in table.rows]
    margins = Counter(n for row, n in starts if cells.number(at(row, n)) is not None)
    margin = max(margins, key=margins.__getitem__, default=0)
    blocks: list[_Block] = []
    others: list[Row] = []
    above: list[Row] = []
    for row, start in starts:
        if start != margin or cells.number(at(row, margin)) is None:
            above.append(row)
            continue
        if above:
            heading = above.pop()
            captions = [drawing.filled(row)[0] for row in above[::-1] if drawing.filled(row)]
            blocks.append(_Block([*captions, table.name], heading, margin))
            others, above = others + above, []
        if blocks:
            blocks[-1].rows.append(row)
    return blocks, others + above


def _unvalued(table: Table) -> Iterator[_Block]:
    """Find blocks that have no values. Each begins under a caption, or repeats a heading."""
    blocks: list[_Block] = []
    captions: list[str] = []
    for row in table.rows:
        first, *rest = drawing.filled(row) or [""]
        caption = label(first)
        # "Answers" and "Answer key" are captions, but "key" is a response.
        is_side = not caption.rest and (caption.word.endswith("s") or " " in caption.text)
        if not rest and (not blocks or caption.round or is_side):
            captions.insert(0, first)
        elif not blocks or captions or row.cells[1:] == blocks[-1].heading.cells[1:]:
            start = drawing.first_filled(row)
            # Values across the top mean that the categories run down the side.
            turned = len(rest) > 1 and all(map(drawing.is_value, rest))
            margin = start if turned and not drawing.is_value(first) else start - 1
            blocks.append(_Block([*captions, table.name], row, margin, valued=False))
            captions = []
        else:
            blocks[-1].rows.append(row)
    return (block for block in blocks if block.rows and len(block.titles) > 1)


def _partner(block: _Block, waiting: Sequence[_Block]) -> _Block | None:
    """The earlier block that goes with this one."""
    alike = [each for each in waiting if each.valued == block.valued and block.mirrors(each)]
    if alike or block.label.side != "response" or len(block.rows) < 2:
        return alike[0 if block.label.side else -1] if alike else None
    partner = next((each for each in waiting if _are_sides(each, block)), None)
    if partner and not block.valued and len(block.rows) + 1 == len(partner.rows):
        block.rows.insert(0, block.heading)  # It does not repeat the titles.
        block.margin, block.titles, block.names = partner.margin, [""], [""]
    return partner


def _are_sides(first: _Block, second: _Block) -> bool:
    sides = first.label.side, second.label.side
    return first.valued == second.valued and "response" in sides and sides[0] != sides[1]


def _cells(first: _Block, second: _Block) -> Iterator[Cell]:
    titles = second.titles if first.titles == [""] else first.titles
    turned = not first.valued and all(map(drawing.is_value, titles))
    # Responses go by their title and value, in case only one of the blocks was rearranged.
    across = _matched(second.names if first.titles == [""] else first.names, second.names)
    down = _matched(first.margins, second.margins)
    answers = [None if n is None or n >= len(second.rows) else second.rows[n] for n in down]
    for column, (title, place) in enumerate(zip(titles, across, strict=True)):
        for depth, (row, answered) in enumerate(zip(first.rows, answers, strict=True)):
            side, n = at(row, first.margin), first.margin + 1 + column
            response = "" if place is None else at(answered, second.margin + 1 + place)
            if turned:
                yield Cell(row, n, side, at(row, n), response, cells.number(title), column)
            else:
                yield Cell(row, n, title, at(row, n), response, cells.number(side), depth)


def _board(made: Sequence[Cell], first: _Block, second: _Block, table: Table) -> Board:
    if not any(first.margins) and len(first.rows) != len(second.rows):
        raise Unreadable(
            f"{first.heading.where}: this board has {len(first.rows)} rows and its other block has"
            f" {len(second.rows)}, so which response is whose is not known; add a column of values"
        )
    board = drawing.board(made, (first.label, second.label), first.round or second.round)
    doubles = set(_daily_doubles(first.heading, table))
    for entry in board.entries:
        entry.daily_double |= entry.where in doubles
    return board


def _daily_doubles(heading: Row, table: Table) -> Iterator[str]:
    """The places that JParty's remark names by their addresses, as in "Daily Double cells: E3"."""
    start = next((n for n, cell in enumerate(heading.cells) if _DOUBLES.match(cell)), None)
    if start is None:
        return
    places, breaks = {}, 0
    for row in table.rows:
        places[int(cells.number(row.where.rpartition(" ")[2]) or 0) - breaks] = row.where
        if not table.name:  # In a file of text, a row is known by its line.
            breaks += sum(cell.count("\n") for cell in row.cells)
    for column, number in _ADDRESS.findall(" ".join(heading.cells[start:])[:1000].upper()):
        yield f"{places.get(int(number))}, column {column}"


def _self_contained(block: _Block) -> Board | None:
    """Read a block whose cells each hold a clue and then, after "Answer:", its response."""
    made = []
    for cell in _cells(block, block):
        both = ":" in cell.clue and _WITHIN.fullmatch(" ".join(cell.clue[:2000].split()))
        clue, response = both.groups() if both else (cell.clue, "")
        made.append(cell._replace(clue=clue, response=response))
    if sum(bool(cell.response) for cell in made) <= 0.6 * sum(bool(cell.clue) for cell in made):
        return None
    return drawing.board(made, _PLAINLY, block.round)


def _matched(ours: Sequence[object], theirs: Sequence[object]) -> Sequence[int | None]:
    """Where each of ours is among theirs: by name if the names allow it, or else by place."""
    places = {each: place for place, each in enumerate(theirs)}
    names = set(ours)
    distinct = (len(names), len(places)) == (len(ours), len(theirs))
    if distinct and "" not in places and (names <= places.keys() or names >= places.keys()):
        return [places.get(each) for each in ours]
    return range(len(ours))

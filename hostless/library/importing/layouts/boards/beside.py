"""Boards whose responses are in columns beside their clues.

Either each pair of columns is a category ("Rivers, Answer, Lakes, Answer"), or each row is one
("Topic, Q100, A100, Q200, A200").
"""

from collections.abc import Iterator, Sequence, Set
from itertools import pairwise, product
from typing import NamedTuple

from hostless.library.importing import cells
from hostless.library.importing.layouts.boards import drawing
from hostless.library.importing.layouts.boards.drawing import Cell, Drawing, Label, Table, at, label
from hostless.library.importing.layouts.choice import letter
from hostless.library.importing.layouts.columns import mostly
from hostless.library.importing.reading import Row, Skipped

_MARGINS = ("category", "value", "round", "difficulty", "level")
_SAMPLE = 30


class _Heading(NamedTuple):
    labels: list[Label]
    pairs: list[tuple[int, int]]
    """Each column of clues, with its column of responses."""

    @property
    def sides(self) -> tuple[Label, Label]:
        clue, response = self.pairs[0]
        return self.labels[clue], self.labels[response]

    @property
    def is_sure(self) -> bool:
        return any(each.side for each in self.sides)


def read(table: Table) -> Drawing | None:
    rows = table.rows
    width = max((len(row.cells) for row in rows), default=0)
    used = [n for n in range(width) if any(at(row, n).strip() for row in rows)]
    numeric = {n for n in used if mostly([at(row, n) for row in rows[:_SAMPLE]], drawing.is_value)}
    opening = enumerate(rows[: drawing.OPENING])
    headings = {n: heading for n, row in opening if (heading := _heading(row, used, numeric))}
    if not headings:
        return _headless(table, used)
    start = min(headings, key=lambda n: not headings[n].is_sure)
    first = headings[start]
    if drawing.is_list(rows[:start] if first.is_sure else [*rows[:start], *rows[start + 1 :]]):
        return None
    headings = {start: first}
    for n in range(start + 1, len(rows)):
        later = _heading(rows[n], used, numeric)
        if later and [each.word for each in later.sides] == [each.word for each in first.sides]:
            # Titles with empty cells between them look like a row that lacks its responses.
            valued = drawing.is_value(at(rows[n], drawing.first_filled(rows[n])))
            if later.is_sure or (not valued and (used[0] in numeric or _is_caption(rows[n - 1]))):
                headings[n] = later
    found = Drawing([], [])
    begins = [_begins(rows, n, heading) for n, heading in headings.items()]
    found.skipped.extend(each for row in rows[: begins[0]] for each in drawing.stray(row))
    for (n, heading), top, end in zip(headings.items(), begins, [*begins[1:], None], strict=True):
        found.skipped.extend(_unpaired(rows[n], heading))
        above = [cell for row in rows[top:n] for cell in drawing.filled(row)[:1]]
        for captions, body in _sections([*above, heading.labels[0].text], rows[n + 1 : end]):
            made = list(_cells(heading, rows[n - 1] if top < n else None, body))
            if not heading.is_sure and not found.boards and not drawing.are_clues(made):
                return None
            played_in = drawing.round_named([*captions, table.name])
            found.boards.append(drawing.board(made, heading.sides, played_in))
    return found if found.boards else None


def _headless(table: Table, used: Sequence[int]) -> Drawing | None:
    """Read rows that each have a title of their own, and then three or more clues and responses."""
    rows = [row for row in table.rows if len(drawing.filled(row)) > 1]
    if len(used) < 7 or len(used) % 2 == 0 or drawing.is_list(rows):
        return None
    heading = _Heading([label("")] * (used[-1] + 1), list(zip(used[1::2], used[2::2], strict=True)))
    if len({at(row, used[0]) for row in rows}) < len(rows):
        return None
    if not drawing.are_clues(made := list(_cells(heading, None, rows))):
        return None
    return Drawing([drawing.board(made, heading.sides, drawing.round_named([table.name]))], [])


def _heading(row: Row, used: Sequence[int], numeric: Set[int]) -> _Heading | None:
    if len(drawing.filled(row)) < 2 or len(used) < 4:
        return None
    labels = [label(at(row, n)) for n in range(used[-1] + 1)]
    # A category can be called Money, so a column of values must also hold them.
    roles = {n: drawing.role(labels[n]) for n in used}
    margins = {n for n in used if roles[n] == "round" or (roles[n] in _MARGINS and n in numeric)}
    leftwards = [pair for pair in _adjacent(labels, used[::-1], margins) if labels[pair[1]].side]
    ways = (_adjacent(labels, used, margins), _by_name(labels, used), leftwards[::-1])
    for pairs in sorted(ways, key=len, reverse=True):
        clues = [labels[clue] for clue, _ in pairs]
        paired = {n for pair in pairs for n in pair}
        between = (n for n in used if pairs and min(paired) < n < max(paired) and n not in paired)
        if (
            len(pairs) >= 2
            and len({labels[response].word for _, response in pairs}) == 1
            and (all(each.rest for each in clues) or all(each.is_bare for each in clues))
            and all(
                roles[n] in _MARGINS or labels[n].is_numbered or not labels[n].text for n in between
            )
        ):
            return _Heading(labels, pairs)
    return None


def _adjacent(
    labels: Sequence[Label], used: Sequence[int], margins: Set[int]
) -> list[tuple[int, int]]:
    pairs: list[tuple[int, int]] = []
    for place, (left, right) in enumerate(pairwise(used)):
        clue, response = labels[left], labels[right]
        if (pairs and pairs[-1][1] == left) or not clue.text or left in margins:
            continue
        following = labels[used[place + 2]] if place + 2 < len(used) else label("")
        if response.side and following.side and following.is_bare and not clue.side:
            continue  # This is the margin, before "Question, Answer".
        if clue.is_bare and response.number not in (None, clue.number):
            continue
        if not response.text or (response.side and response.is_bare and response.word != clue.word):
            pairs.append((left, right))
    return pairs


def _by_name(labels: Sequence[Label], used: Sequence[int]) -> list[tuple[int, int]]:
    """Pair the columns that name the same thing, as "Q1" and "A1" do, wherever they are."""
    named: dict[object, list[int]] = {}
    for n in used:
        if labels[n].rest and drawing.role(labels[n]) not in _MARGINS:
            named.setdefault(labels[n].number or cells.folded(labels[n].rest), []).append(n)
    return [(each[0], each[1]) for each in named.values() if len(each) == 2]


def _unpaired(row: Row, heading: _Heading) -> Iterator[Skipped]:
    paired = {n for pair in heading.pairs for n in pair}
    for n, each in enumerate(heading.labels):
        if n not in paired and each.side and each.is_bare:
            lacking = "responses" if each.side == "clue" else "clues"
            why = f"it has no column of {lacking} to go with it"
            yield Skipped(f"{row.where}, column {letter(n)}", why)


def _begins(rows: Sequence[Row], start: int, heading: _Heading) -> int:
    """Where a board begins, with the captions and any row of titles that are above its heading."""
    if start and not any(heading.labels[n].rest for n, _ in heading.pairs):
        responses = (at(rows[start - 1], n).strip() for _, n in heading.pairs)
        start -= not any(responses) and len(drawing.filled(rows[start - 1])) >= len(heading.pairs)
    while start and _is_caption(rows[start - 1]):
        start -= 1
    return start


def _is_caption(row: Row) -> bool:
    first, *rest = drawing.filled(row) or [""]
    return not rest and bool(label(first).round)


def _sections(captions: list[str], rows: Sequence[Row]) -> Iterator[tuple[list[str], list[Row]]]:
    """Split the rows under one heading at any that names a round."""
    body: list[Row] = []
    for row in rows:
        if not _is_caption(row):
            body.append(row)
            continue
        if body:
            yield captions, body
        captions, body = drawing.filled(row), []
    if body:
        yield captions, body


def _cells(heading: _Heading, above: Row | None, body: Sequence[Row]) -> Iterator[Cell]:
    labels, pairs = heading
    paired = {n for pair in pairs for n in pair}
    margins = {n: _margin(labels[n], n, body) for n in range(len(labels)) if n not in paired}

    def nearest(role: str, clue: int) -> int | None:
        columns = [n for n in margins if margins[n] == role]
        return max((n for n in columns if n < clue), default=min(columns, default=None))

    def cell(row: Row, pair: tuple[int, int], title: str, place: int) -> Cell:
        clue, response = pair
        value = cells.number(at(row, nearest("value", clue)))
        played_in = cells.round_of(at(row, nearest("round", clue)))
        return Cell(row, clue, title, at(row, clue), at(row, response), value, place, played_in)

    clues = [labels[clue] for clue, _ in pairs]
    side = nearest("category", pairs[0][0])
    bare = all(each.is_bare for each in clues)
    if side is not None and (
        drawing.role(labels[side]) == "category" or (bare and side < pairs[0][0])
    ):
        titles = [""] * len(pairs)
        priced = not {None, 1} & {each.number for each in clues}  # Q100 is a value, and Q1 a place.
        for row, (place, pair) in product(body, enumerate(pairs)):
            titles[place] = at(row, nearest("category", pair[0])).strip() or titles[place]
            made = cell(row, pair, titles[place], place)
            yield made._replace(value=clues[place].number) if priced else made
        return
    for pair, clue in zip(pairs, clues, strict=True):
        title = clue.rest if all(each.side for each in clues) else clue.text
        if not title and above and len(drawing.filled(above)) > 1:
            title = at(above, pair[0]).strip() or at(above, pair[0] - 1)
        yield from (cell(row, pair, title, place) for place, row in enumerate(body))


def _margin(heading: Label, column: int, body: Sequence[Row]) -> str:
    """What a column that holds neither clues nor responses is for."""
    written = [at(row, column).strip() for row in body]
    role = drawing.role(heading)
    if heading.side and heading.is_bare:
        return ""
    if role == "category" and not mostly(written, drawing.is_value):
        return role
    if role == "round" and mostly(written, cells.round_of):
        return role
    return "value" if mostly(written, drawing.is_value) else "category" if any(written) else ""

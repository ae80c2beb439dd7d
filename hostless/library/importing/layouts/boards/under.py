"""Boards in which each row of clues has a row of responses under it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from hostless.library.importing.layouts.boards import drawing
from hostless.library.importing.layouts.boards.drawing import Cell, Drawing, Label, Table, at, label
from hostless.library.importing.layouts.columns import mostly
from hostless.library.importing.reading import Row


@dataclass
class _Board:
    round: int
    heading: Row
    margin: Sequence[int]
    """The columns that hold labels and values."""
    clues: list[Row] = field(default_factory=list)
    responses: dict[int, Row] = field(default_factory=dict)
    """Each by the place of its clues."""

    @property
    def sides(self) -> tuple[Label, Label]:
        place = min(self.responses, default=None)
        rows = (None, None) if place is None else (self.clues[place], self.responses[place])
        return _label(rows[0], self.margin), _label(rows[1], self.margin)

    def takes(self, row: Row) -> bool:
        """Add a row of clues or of responses. False if it is neither."""
        own, waiting = _label(row, self.margin), len(self.clues) - 1
        if self.clues and waiting not in self.responses:
            above = _label(self.clues[waiting], self.margin)
            # Under a value, any word will do for "Answer", unless it heads another board.
            is_label = own.is_bare or (above.number and own != _label(self.heading, self.margin))
            is_next = own.number not in (None, above.number) or (
                own.word and own.word == above.word
            )
            if is_label and not is_next:
                self.responses[waiting] = row
                return True
        if not own.is_bare or (not own.text and self.sides[0].text):
            return False
        self.clues.append(row)
        return True

    def cells(self) -> Iterator[Cell]:
        width = max(len(row.cells) for row in self.clues)
        for column in (n for n in range(width) if n not in self.margin):
            for place, row in enumerate(self.clues):
                written = at(row, column), at(self.responses.get(place), column)
                value = _label(row, self.margin).number
                yield Cell(row, column, at(self.heading, column), *written, value, place)


def read(table: Table) -> Drawing | None:
    rows = table.rows
    opening = range(min(drawing.OPENING, len(rows) - 2))
    widest = 1
    for start in opening:
        if len(drawing.filled(rows[start])) <= widest:  # A heading is wider than what is above it.
            continue
        widest = len(drawing.filled(rows[start]))
        margin = _margin(rows[start + 1 : start + 1 + drawing.OPENING])
        boards = _boards(table, start, margin)
        if boards and _is_sure(boards[0], rows):
            made = [drawing.board(list(b.cells()), b.sides, b.round) for b in boards if b.clues]
            strays = [each for b in boards if not b.clues for each in drawing.stray(b.heading)]
            return Drawing(made, strays)
    return None


def _is_sure(board: _Board, rows: Sequence[Row]) -> bool:
    titles = [c for n, c in enumerate(board.heading.cells) if c.strip() and n not in board.margin]
    if len(board.responses) < max(2, 0.75 * len(board.clues)):
        return False
    corner = _label(board.heading, board.margin)
    if corner.number is not None or (corner.side and corner.word == board.sides[1].word):
        return False  # This is a row of the board, and not its heading.
    if any(each.side == "response" for each in board.sides):
        return len(titles) > 1
    return not drawing.is_list(rows) and len(titles) > 1 and drawing.are_clues(board.cells())


def _boards(table: Table, start: int, margin: Sequence[int]) -> list[_Board]:
    boards: list[_Board] = []
    captions = [cell for row in table.rows[:start] for cell in drawing.filled(row)[:1]]
    begun = False
    for row in table.rows[start:]:
        first, *rest = drawing.filled(row) or [""]
        if not rest and label(first).round:
            captions, begun = [first], False
        elif begun and boards[-1].takes(row):
            continue
        elif boards and not begun and _label(row, margin).number is not None:
            boards.append(_Board(drawing.round_named(captions), boards[-1].heading, margin, [row]))
            captions, begun = [], True
        elif rest:
            played_in = drawing.round_named([*captions, _label(row, margin).text, table.name])
            boards.append(_Board(played_in, row, margin))
            captions, begun = [], True
    return boards


def _margin(rows: Sequence[Row]) -> list[int]:
    """The columns, at either edge, that hold only labels and values."""

    def is_margin(column: int) -> bool:
        written = [at(row, column).strip() for row in rows]
        # A word that comes again and again is a label, even if it is not one that we know.
        rare = [cell for cell in written if written.count(cell) <= 2]
        return not any(rare) or mostly(rare, lambda cell: label(cell).is_bare)

    columns = range(max(len(row.cells) for row in rows))
    left = list(takewhile(is_margin, columns))
    right = takewhile(is_margin, reversed(columns))
    return sorted({*left, *(n for n in right if any(label(at(row, n)).side for row in rows))})


def _label(row: Row | None, margin: Sequence[int]) -> Label:
    return label(" ".join(at(row, n) for n in margin))

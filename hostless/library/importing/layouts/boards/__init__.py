"""Sheets that draw a board as it is played, where a list has a row for each clue."""

from collections.abc import Iterator, Sequence

from hostless.layout import ANY_ROUND, MOST_ROUNDS
from hostless.library.importing.layouts.boards import beside, blocks, finals, under
from hostless.library.importing.layouts.boards.drawing import Drawing, Table
from hostless.library.importing.reading import Entry, Row, Skipped


def is_board(name: str, sample: Sequence[Row]) -> bool:
    """Whether a sheet is surely a board, going by its first rows alone."""
    table = Table(name, finals.part(sample)[0])
    return blocks.is_labelled(table) or bool(beside.read(table) or under.read(table))


def read(tables: Sequence[Table], stem: str) -> tuple[list[Entry | Skipped], list[Table]]:
    """Read the tables that are boards, and give back the others."""
    parted = [finals.part(table.rows) for table in tables]
    bodies = [Table(table.name, rows) for table, (rows, _) in zip(tables, parted, strict=True)]
    drawn = {
        n: drawing
        for n, body in enumerate(bodies)
        if (drawing := beside.read(body) or under.read(body))
    }
    drawn |= blocks.read({n: body for n, body in enumerate(bodies) if n not in drawn})
    sheets = sorted(drawn)
    found: list[Entry | Skipped] = list(_numbered([drawn[n] for n in sheets], stem))
    alone = {n: f for n, table in enumerate(tables) if drawn and (f := finals.on_a_sheet(*table))}
    found += finals.read([*(final for n in sheets for final in parted[n][1]), *alone.values()])
    found += (each for n in sheets for each in drawn[n].skipped)
    return found, [table for n, table in enumerate(tables) if n not in drawn.keys() | alone]


def _numbered(drawings: Sequence[Drawing], stem: str) -> Iterator[Entry]:
    """Yield the boards' entries. Each of several boards is a round, whether or not it says so."""
    boards = [board for drawing in drawings for board in drawing.boards]
    played_in = ANY_ROUND
    for number, board in enumerate(boards):
        played_in = board.round or min(played_in + (len(boards) > 1), MOST_ROUNDS)
        for entry in board.entries:
            entry.round, entry.game = entry.round or played_in, f"board {number}"
            if entry.untitled:
                entry.title = stem
            yield entry

"""A file's sheets as entries, whether each is laid out as a list or as a board."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from hostless.library.importing.formats import delimited
from hostless.library.importing.layouts import boards, listing
from hostless.library.importing.layouts.boards.drawing import Table
from hostless.library.importing.layouts.choice import Choice
from hostless.library.importing.limits import MAX_GRID_ROWS
from hostless.library.importing.reading import ColumnRoles, Entry, Sheet, Skipped, Unreadable

_SAMPLE = 300


def entries(
    sheets: Iterable[Sheet], stem: str, choice: Choice, tables: list[ColumnRoles]
) -> Iterator[Entry | Skipped]:
    """Read entries, skipping a sheet of scores. `stem` titles clues that have no category.

    `tables` gains the roles of each sheet that is a list.
    """
    faults: list[tuple[int, str, Unreadable]] = []
    any_read = False
    for item in _sorted(sheets, stem, may_be_boards=not choice):
        if not isinstance(item, Sheet):
            any_read = True
            yield item
            continue
        sample = list(islice(item.rows, _SAMPLE))
        try:
            table = listing.Listing(item, sample, stem, choice)
        except Unreadable as fault:
            faults.append((len(sample), item.name, fault))
            continue
        any_read = True
        tables.append(table.table)
        yield from table.entries()
    if faults and not any_read:
        raise max(faults, key=lambda each: each[0])[2]
    yield from (Skipped(f"sheet {name[:40]!r}", str(fault)) for _, name, fault in faults)


def _sorted(
    sheets: Iterable[Sheet], stem: str, *, may_be_boards: bool
) -> Iterator[Sheet | Entry | Skipped]:
    """Yield the sheets that are lists, and the entries of those that are boards."""
    held: list[Table] = []
    for sheet in sheets:
        sample, rest = list(islice(sheet.rows, _SAMPLE)), sheet.rows
        if not sheet.keyed:
            sample, rest = delimited.unfolded(sample, rest)
        if not sample:
            continue
        sheet = sheet._replace(rows=chain(sample, rest))
        room = MAX_GRID_ROWS - sum(len(table.rows) for table in held)
        if not may_be_boards or sheet.keyed:
            yield sheet
        elif len(sample) < min(_SAMPLE, room) or boards.is_board(sheet.name, sample):
            # Held, since a board's responses may be on a later sheet.
            held.append(Table(sheet.name, list(islice(sheet.rows, room + 1))))
            if len(held[-1].rows) > room:
                raise Unreadable(f"is over the limit of {MAX_GRID_ROWS:,} rows of boards")
        else:
            yield from _released(held, stem)
            yield sheet
            held = []
    yield from _released(held, stem)


def _released(held: list[Table], stem: str) -> Iterator[Sheet | Entry | Skipped]:
    found, lists = boards.read(held, stem)
    yield from found
    yield from (Sheet(table.name, iter(table.rows)) for table in lists)

"""A file's sheets as entries, whether each is laid out as a list or as a board."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from hostless.library.importing.formats import delimited
from hostless.library.importing.layouts import grid, listing
from hostless.library.importing.layouts.choice import Choice
from hostless.library.importing.limits import MAX_GRID_ROWS
from hostless.library.importing.reading import Entry, Row, Sheet, Skipped, Unreadable

_SAMPLE = 300


def entries(sheets: Iterable[Sheet], stem: str, choice: Choice) -> Iterator[Entry | Skipped]:
    """Read entries, skipping a sheet of scores. `stem` titles clues that have no category."""
    boards: list[Row] = []
    faults: list[tuple[int, str, Unreadable]] = []
    unread: list[Row] = []
    listed = False
    for sheet in sheets:
        sample = list(islice(sheet.rows, _SAMPLE))
        if not sheet.keyed:
            sample, rest = delimited.unfolded(sample, sheet.rows)
            sheet = sheet._replace(rows=rest)
        if not sample:
            continue
        if not choice and not sheet.keyed and grid.is_grid(sample):
            # Kept until the end, since the responses may be on a sheet of their own.
            boards += islice(chain(sample, sheet.rows), MAX_GRID_ROWS + 1)
            if len(boards) > MAX_GRID_ROWS:
                raise Unreadable(f"is over the limit of {MAX_GRID_ROWS:,} rows of boards")
            continue
        try:
            table = listing.Listing(sheet, sample, stem, choice)
        except Unreadable as fault:
            faults.append((len(sample), sheet.name, fault))
            unread += sample if sheet.name and len(unread) < _SAMPLE else []
            continue
        listed = True
        yield from table.entries()
    # An unlabelled board makes no sense until the sheet with its responses is seen.
    if len(faults) == 2 and not choice and grid.is_grid(unread):
        boards, faults = boards + unread, []
    if faults and not listed and not boards:
        raise max(faults, key=lambda each: each[0])[2]
    yield from grid.entries(boards)
    yield from (Skipped(f"sheet {name[:40]!r}", str(fault)) for _, name, fault in faults)

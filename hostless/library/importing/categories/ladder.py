"""The order of five clues, one of which may show a player's wager in place of its value."""

from collections.abc import Sequence
from math import inf

from hostless.library.importing.reading import Entry


def easiest_first(entries: Sequence[Entry]) -> Sequence[Entry]:
    """`entries` is in the file's order."""
    values = [entry.value or 0 for entry in entries]
    steps = sorted({value / rung for value in values if value for rung in (1, 2)})
    for step in steps:
        misplaced = [entry for n, entry in enumerate(entries, 1) if entry.value != step * n]
        if len(misplaced) <= 1 and not any(_displaces(entry, misplaced) for entry in entries):
            return entries
    # Elsewhere an odd value is only an uneven ladder, such as 100, 200, 300, 500, 1000.
    if entries[0].year or not all(values):
        for step in steps:
            if ladder := _with_one_wager(entries, step):
                return ladder
    return sorted(
        entries, key=lambda e: (e.value or inf, inf if e.difficulty is None else e.difficulty)
    )


def _displaces(entry: Entry, misplaced: Sequence[Entry]) -> bool:
    """It is marked as the wager, and stands on the rung of one that is not."""
    return entry.wager and any(not other.wager and other.value == entry.value for other in misplaced)


def _with_one_wager(entries: Sequence[Entry], step: float) -> list[Entry] | None:
    rungs: dict[float, Entry | None] = {step * n: None for n in range(1, len(entries) + 1)}
    odd = []
    for entry in sorted(entries, key=lambda entry: entry.wager):
        if entry.value in rungs and rungs[entry.value] is None:
            rungs[entry.value] = entry
        else:
            odd.append(entry)
    return [entry or odd[0] for entry in rungs.values()] if len(odd) <= 1 else None

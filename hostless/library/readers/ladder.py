"""The order of five clues, one of which may show a player's wager in place of its value."""

from collections.abc import Sequence
from math import inf

from hostless.library.readers.reading import Entry


def easiest_first(hand: Sequence[Entry]) -> Sequence[Entry]:
    """`hand` is in the file's order."""
    values = [entry.value for entry in hand]
    steps = sorted({value / rung for rung, value in enumerate(sorted(filter(None, values)), 1)})
    for step in steps:
        if sum(value == step * rung for rung, value in enumerate(values, 1)) >= len(hand) - 1:
            return hand
    # Elsewhere an odd value is only an uneven ladder, such as 100, 200, 300, 500, 1000.
    if hand[0].year or not all(values):
        for step in sorted({value / rung for value in values if value for rung in (1, 2)}):
            if ladder := _with_one_wager(hand, step):
                return ladder
    return sorted(
        hand, key=lambda e: (e.value or inf, inf if e.difficulty is None else e.difficulty)
    )


def _with_one_wager(hand: Sequence[Entry], step: float) -> list[Entry] | None:
    rungs: dict[float, Entry | None] = {step * n: None for n in range(1, len(hand) + 1)}
    odd = []
    for entry in sorted(hand, key=lambda entry: entry.wager):
        if entry.value in rungs and rungs[entry.value] is None:
            rungs[entry.value] = entry
        else:
            odd.append(entry)
    return [entry or odd[0] for entry in rungs.values()] if len(odd) <= 1 else None

"""Which row of its column each clue is in, and what it is worth, going by a file's values."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from math import inf
from typing import NamedTuple

from hostless.layout import MOST_ROWS, ROWS
from hostless.library.importing.reading import Entry

Ladder = Sequence[float]
"""The values of a board's rows, from the top."""

_VALUES_DOUBLED = "2001-11-26"


class Board(NamedTuple):
    """The values in one round of one game."""

    values: Counter[float]
    """How many clues have each."""
    longest: Ladder
    """Those of the category that has the most."""


def columns(entries: Sequence[Entry], board: Callable[[], Board]) -> list[dict[int, Entry]]:
    """Arrange one title's clues, given in the file's order, as columns of clues by row."""
    height = ROWS if entries[0].untitled else MOST_ROWS
    drawn = {entry.row: entry for entry in entries if entry.row is not None}
    if len(drawn) == len(entries):
        parts: dict[int, dict[int, Entry]] = {}
        for row in sorted(drawn):
            parts.setdefault(row // MOST_ROWS, {})[row % MOST_ROWS] = drawn[row]
        return list(parts.values())
    found = []
    for run in _runs(entries):
        if rows := _on_a_ladder(run, board):
            found.append(rows)
            continue
        ordered = _easiest_first(run)
        found += [dict(enumerate(ordered[n : n + height])) for n in range(0, len(run), height)]
    return found


def _runs(entries: Sequence[Entry]) -> Sequence[Sequence[Entry]]:
    """Separate a title's ladders, if it has several, as when it is on two boards."""
    if len(entries) <= ROWS:
        return [entries]
    values = Counter(entry.value for entry in entries)
    if len(values) < 3 or len(values) == len(entries) or None in values:
        return [entries]
    runs = _rising(entries)
    if all(len(run) >= 3 for run in runs):
        return runs
    if len(entries) <= MOST_ROWS or len(values) < ROWS:
        return [entries]
    # In any order, a value that comes again belongs to the next ladder.
    ladders: dict[int, list[Entry]] = {}
    for entry in reversed(entries):
        values[entry.value] -= 1
        ladders.setdefault(values[entry.value], []).append(entry)
    return [_easiest_first(ladders[n]) for n in range(len(ladders))]


def _rising(entries: Sequence[Entry]) -> list[list[Entry]]:
    runs = [[entries[0]]]
    for above, entry in pairwise(entries):
        if (entry.value or 0) <= (above.value or 0):
            runs.append([])
        runs[-1].append(entry)
    return runs


def _on_a_ladder(entries: Sequence[Entry], board: Callable[[], Board]) -> dict[int, Entry] | None:
    """Give each clue the row that its value has on the rest of the board, which shows the gaps."""
    values = [entry.value or 0 for entry in entries]
    if len(entries) > MOST_ROWS or (not any(values) and not entries[0].daily_double):
        return None
    if values[0] and tuple(values) == _steps(values[0], ROWS):
        return dict(enumerate(entries))
    if entries[0].year and len(entries) == ROWS and values != sorted(values):
        # A full column on television shows its own ladder, which saves reading its board. One
        # whose values rise may have no wager, and only uneven steps.
        lowest, second, *_ = ascending = sorted(values)
        if lowest and tuple(ascending) == _steps(lowest, ROWS):
            return {row: entries[values.index(value)] for row, value in enumerate(ascending)}
        for step in filter(None, (second / 2, lowest, second, lowest / 2, second / 3)):
            if rows := _fitted(entries, _steps(step, ROWS)):
                return rows
    counts, longest = board()
    is_apart = all(counts[value] < 2 or value > longest[-1] for value in values)
    if is_apart and not entries[0].year:
        return None  # Its values are its own, and say nothing of the other columns' rows.
    ladders = [_even_ladder(board(), entries[0]), longest]
    shared = min(3, max(2, *counts.values(), 0))
    if len(longest) >= ROWS and all(counts[value] >= shared for value in longest):
        ladders.reverse()  # However uneven, these are no wagers.
    return next(filter(None, (_fitted(entries, ladder) for ladder in ladders)), None)


def _even_ladder(board: Board, first: Entry) -> Ladder:
    """The ladder of equal steps that holds most of a board's clues."""
    usual = first.round * (200 if first.aired >= _VALUES_DOUBLED else 100)
    height = ROWS if first.year else min(max(ROWS, len(board.longest)), MOST_ROWS)
    steps = {value / n for value, _ in board.values.most_common(ROWS) for n in range(1, height + 1)}

    def merit(step: float) -> tuple[int, bool, float]:
        return sum(board.values[value] for value in _steps(step, height)), step == usual, step

    ladder = _steps(max(steps, key=merit, default=0), height)
    # Only on television is a whole row left empty.
    return ladder if first.year else list(takewhile(board.values.__contains__, ladder))


def _fitted(entries: Sequence[Entry], ladder: Ladder) -> dict[int, Entry] | None:
    """Put clues on a ladder. One may show a wager, or nothing, in place of its value."""
    if not len(entries) <= len(ladder) <= MOST_ROWS:
        return None
    rungs = {value: row for row, value in enumerate(ladder)}
    places: dict[int, int] = {}
    odd = []

    def doubt(place: int) -> tuple[bool, bool]:
        entry = entries[place]
        return entry.wager or entry.daily_double, rungs.get(entry.value or 0) != place

    for place in sorted(range(len(entries)), key=doubt):
        row = rungs.get(entries[place].value or 0)
        if row is None or row in places:
            odd.append(place)
        else:
            places[row] = place
    if len(odd) > 1:
        return None
    for place in odd:
        entry = entries[place]
        if entry.value and not (entry.year or entry.daily_double):
            return None
        free = [row for row in range(len(ladder)) if row not in places]
        above = max((row for row, other in places.items() if other < place), default=-1)
        row = next((row for row in free if row > above), free[0])
        places[row] = place
        entry.daily_double |= bool(entry.value)
        entry.value = ladder[row]
    return {row: entries[places[row]] for row in sorted(places)}


def _easiest_first(entries: Sequence[Entry]) -> Sequence[Entry]:
    # One odd value in a ladder, as in 100, 200, 1000, 400, 500, is where its author put it.
    for step in {(entry.value or 0) / n for n, entry in enumerate(entries[:2], 1)} - {0}:
        if (
            sum(entry.value != step * n for n, entry in enumerate(entries, 1))
            <= 1
            < len(entries) - 1
        ):
            return entries
    # Points that repeat, as in 1, 1, 2, 1, do not say which comes first.
    if len({entry.value for entry in entries} - {None}) == len(entries):
        return sorted(entries, key=lambda entry: entry.value or 0)
    if len({entry.value for entry in entries}) > 1:
        return entries
    return sorted(entries, key=lambda entry: inf if entry.difficulty is None else entry.difficulty)


@lru_cache(maxsize=256)
def _steps(step: float, height: int) -> tuple[float, ...]:
    return tuple(step * n for n in range(1, height + 1))

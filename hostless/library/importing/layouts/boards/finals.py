"""A board's Final: its category, clue and response follow a label, beside it or below it."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from hostless.layout import FINAL_ROUND
from hostless.library.importing import cells
from hostless.library.importing.headers import is_header, role_of
from hostless.library.importing.layouts.boards.drawing import asks, entry, filled, label
from hostless.library.importing.reading import Entry, Row, Skipped

REMARK = re.compile(r"\s*\*[^*]*$")
"""How JParty marks a cell that is no part of the game."""

_WHOLE = 3


class Final(NamedTuple):
    where: str
    parts: list[str]


def part(rows: Sequence[Row]) -> tuple[list[Row], list[Final]]:
    """Separate a sheet's finals from its other rows."""
    others: list[Row] = []
    finals: list[Final] = []
    parts: list[str] | None = None
    for row in rows:
        first, *rest = filled(row) or [""]
        said = list(takewhile(lambda cell: not REMARK.match(cell), rest))
        if len(others) > 1 and len(said) <= _WHOLE and _is_final(first):
            finals.append(Final(row.where, parts := [] if is_header(said) else said))
        elif parts is None or len(parts) >= _WHOLE or _begins_a_board(first, said):
            others.append(row)
            parts = None
        elif not is_header(row.cells) and not REMARK.match(first):
            parts += said if role_of(first) and len(said) == 1 else [first, *said]
    return others, [final for final in finals if final.parts]


def on_a_sheet(name: str, rows: Sequence[Row]) -> Final | None:
    """The Final that is the one row of a sheet of that name."""
    return Final(rows[0].where, filled(rows[0])) if len(rows) == 1 and _is_final(name) else None


def _is_final(cell: str) -> bool:
    words = label(cell).rest
    return len(words) > 1 and cells.round_named(words) == FINAL_ROUND


def _begins_a_board(first: str, said: Sequence[str]) -> bool:
    heading = label(first)
    names_a_block = bool(heading.side) and heading.word.endswith("s") and heading.word != "ans"
    return len(said) >= _WHOLE or bool(heading.round) or names_a_block


def read(finals: Sequence[Final]) -> Iterator[Entry | Skipped]:
    unfinished = [final for final in finals if not _is_whole(final.parts)]
    halves = [final for final in finals if len(final.parts) < _WHOLE]
    if len(halves) == 2 and unfinished:  # Its clue is among the clues, and its response is not.
        joined = Final(halves[0].where, [*halves[0].parts, halves[1].parts[-1]])
        finals = [joined, *(final for final in finals if final not in halves)]
    for where, parts in finals:
        if _is_whole(parts):
            made = entry(where, *(["Final", *parts] if len(parts) < _WHOLE else parts[:_WHOLE]))
            made.round = FINAL_ROUND
            yield made
        else:
            why = "a final needs a clue and a response"
            yield Skipped(where, why, text=cells.clean(parts[-1]))


def _is_whole(parts: Sequence[str]) -> bool:
    return len(parts) >= _WHOLE or (len(parts) == 2 and asks(*parts))

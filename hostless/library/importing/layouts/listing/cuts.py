"""Spotting a row in which a separator has cut a cell in two."""

import re
from statistics import mode
from typing import NamedTuple

from hostless.library.importing import cells
from hostless.library.importing.layouts.columns import (
    mostly,
)
from hostless.library.importing.layouts.listing.rows import filled
from hostless.library.importing.reading import Entry, Row, Sheet

_IN_A_NUMBER = re.compile(r"\d,(?:000\b|\d{3} \w+ \w)")


class Cuts(NamedTuple):
    """Where the rest of a cell lands when a separator has cut it in two."""

    last: int
    """How many cells a row should have."""
    later: slice | None
    """The cells after the response, if a clue's question mark would move into that."""
    clue: int
    spare: int | None
    """The column after both texts, which a cut row fills if it left that column out."""
    is_valued: bool
    """Whether that column holds numbers, so that one there is in its place."""

    @classmethod
    def of(
        cls,
        sheet: Sheet,
        header: list[str] | None,
        body: list[Row],
        columns: list[list[str]],
        used: dict[str, int],
    ) -> "Cuts":
        lengths = [len(row.cells) for row in body if filled(row) > 1]
        last = len(header) if header else mode(lengths or [len(columns)])
        is_ragged = sum(not filled(row, last) for row in body) <= 0.6 * len(body)
        if sheet.name or is_ragged or max(used.values()) >= last:
            last = len(columns)
        asks = mostly(columns[used["clue"]], lambda cell: cell.endswith("?"))
        follows = used["response"] == used["clue"] + 1 and not sheet.keyed
        later = slice(used["response"] + 1, None) if asks and follows else None
        clue, spare = used["clue"], max(used["clue"], used["response"]) + 1
        is_tight = sum(_runs_on(row, clue) for row in body) <= len(body) / 3
        if not is_tight or spare >= last:
            return cls(last, later, clue, None, is_valued=False)
        return cls(last, later, clue, spare, mostly(columns[spare], cells.number))

    def is_cut(self, entry: Entry, row: Row) -> bool:
        if len(row.cells) > self.last and filled(row, self.last):
            return True
        if self.spare and _runs_on(row, self.clue) and filled(row, self.spare):
            return not (self.is_valued and cells.number(row.cells[self.spare]))
        if not (self.later and entry.response.endswith("?")):
            return False
        return entry.text[-1:].isalnum() and any(row.cells[self.later])


def _runs_on(row: Row, column: int) -> bool:
    """Whether the separator after a cell is written as punctuation is: "In 1990, this"."""
    if not row.line or len(row.cells) < column + 2:
        return False
    cell, rest = row.cells[column : column + 2]
    if not cell or not rest or cell[-1] in ".?! ":
        return False
    joints = [f"{cell}{mark} {rest}" for mark in ",;"]
    return any(j in row.line for j in joints) or bool(_IN_A_NUMBER.match(f"{cell[-1]},{rest}"))

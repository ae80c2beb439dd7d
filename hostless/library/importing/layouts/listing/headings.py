"""Rows that name a category or a round, and hold no clue."""

import re
from collections.abc import Mapping

from hostless.layout import ANY_ROUND, FINAL_ROUND
from hostless.library.importing import cells
from hostless.library.importing.layouts.listing.entries import Given
from hostless.library.importing.layouts.listing.rows import filled
from hostless.library.importing.reading import Row

_LABEL = re.compile(r"^(?:category|topic) ?\d* ?: *(?=.)", re.I)
_CLUE_LIKE = re.compile(r"\?$| [a-z]+\.$|___|\b(?:this|these)\b|^Th(?:is|ese) [a-z]+ [a-z]")


def is_marked(words: str) -> bool:
    """Whether words say that they are a heading, as "Round 2" and "Topic: Rivers" do."""
    is_round = cells.ROUND_TITLE.match(words) or round_of_heading(words)
    return bool(is_round or _LABEL.match(words)) and words[-1] != "?"


def heading(row: Row) -> str:
    return _LABEL.sub("", cells.clean("".join(row.cells)))


def round_of_heading(words: str) -> int:
    """The round that a heading names. "Final" may mean a last draft, so only a lone clue is one."""
    played_in = cells.round_named(words) if len(words) > 2 else ANY_ROUND
    return cells.LATER_ROUND if played_in == FINAL_ROUND else played_in


def is_heading(row: Row, given: Given, columns: Mapping[str, int], is_expected: bool) -> bool:
    """Whether a row is a name on its own, and not a clue that lacks its response."""
    if filled(row) != 1 or given.response:
        return False
    words = "".join(row.cells).strip()
    if "category" in columns:
        return bool(given.category or round_of_heading(words))
    if given.clue:
        is_name = words.isupper() or (len(words.split()) <= 4 and not _CLUE_LIKE.search(words))
        return is_marked(words) or (is_expected and is_name)
    is_title = cells.number(words) is None or (cells.is_year(words) and not given.value)
    return is_title and not filled(row, columns["clue"])

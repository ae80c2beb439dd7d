"""Making an entry from one row's cells."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from hostless.layout import ANY_ROUND, FINAL_ROUND
from hostless.library.importing import cells
from hostless.library.importing.layouts.columns import (
    Column,
    mostly,
)
from hostless.library.importing.reading import Entry, Row
from hostless.library.packs.pack import MAX_FORMS, MAX_RESPONSE

NOTHING = ("", "0", "0.0", "$0", "n", "false", "no", "none", "null", "n/a", "-")
_DITTO = ('"', '""', "''", "\u3003", "ditto")

_Game = tuple[str, int | None, str, str]
"""What tells a game from others, and its year, date and number."""


class Given(NamedTuple):
    """A row's cells by their roles, as the file has them."""

    category: str
    clue: str
    response: str
    value: str
    difficulty: str
    level: str
    wager: str
    round: str
    date: str
    show: str
    note: str
    accept: str
    exact: str
    type: str


class Habits(NamedTuple):
    """How a table writes things, where one row could not show it."""

    wrapped: bool
    """Whether its clues are between apostrophes."""
    phrased: bool
    """Whether its responses begin "What is"."""
    true_or_false: bool
    day_first: bool | None
    commas_in_stakes: bool
    """Whether it writes a value as $1000 and a wager as $1,000, as the common dump does."""

    @classmethod
    def of(cls, columns: Mapping[str, Column]) -> "Habits":
        responses, dates = columns["response"], columns.get("date", ())
        values = columns.get("value", ()) if dates else ()
        return cls(
            mostly(columns["clue"], cells.is_wrapped),
            mostly(responses, cells.is_phrased),
            all(cell.casefold() in ("true", "false", "t", "f", "") for cell in responses),
            cells.is_day_first(dates),
            any(re.fullmatch(r"\$\d{4}", value) for value in values),
        )


def entry_of(row: Row, given: Given, above: Entry, habits: Habits, sheet: str) -> Entry:
    """A row's entry, which takes what the row leaves out from the one above."""
    text = cells.clean(given.clue)
    if habits.wrapped and cells.is_wrapped(text):
        text = text[1:-1].strip()
    response, _, others = given.response.partition(cells.LIST)
    response = cells.clean(response)
    # In an archive that phrases no others, a question is the response itself.
    if habits.phrased or not (given.date and response.endswith("?")):
        response = cells.unphrase(response, always=habits.phrased)
    title = _title(given.category[:1000]) or above.title
    entry = Entry(row.where, title, text, response, note=given.note.strip())
    # A level such as "easy" or 3 is not one of a category's, but still puts its clues in order.
    entry.level, difficulty = cells.level(given.level[:60]), given.difficulty or given.level
    entry.value, entry.difficulty, entry.wager, entry.daily_double = _worth(
        given.value[:60], difficulty[:60], given.wager[:60], habits.commas_in_stakes
    )
    is_as_above = title == above.title
    if is_as_above and above.where and not (given.date.strip() or given.show.strip()):
        game = above.game, above.year, above.aired, above.show
    else:
        game = _game(sheet, given.show[:60], given.date[:60], habits.day_first)
    entry.game, entry.year, entry.aired, entry.show = game
    entry.untitled = above.untitled and is_as_above
    if others or given.accept:
        entry.accept = _forms(f"{others}|{given.accept}")
    exact = cells.flag(given.exact)
    entry.exact = bool(exact) or (above.exact and not above.where and is_as_above)
    if exact is None:
        entry.flaw = f"its exact spelling must be yes or no, and is {given.exact[:40]!r}"
    entry.round = cells.round_of(given.round) or _implied_round(title, given, above)
    return entry


@lru_cache(maxsize=16384)
def _title(cell: str) -> str:
    return "" if (title := cells.clean(cell)) in _DITTO else title


@lru_cache(maxsize=1024)
def _worth(
    value: str, difficulty: str, wager: str, commas_in_stakes: bool
) -> tuple[float | None, float | None, bool, bool]:
    """A clue's value and difficulty, whether it may be a wager, and whether it surely is one."""
    if "DD" in value or (commas_in_stakes and "," in value):
        return None, None, True, True
    is_double = wager.strip().casefold() not in NOTHING
    level = cells.difficulty(difficulty.strip() or value)
    return cells.number(value), level, is_double or "," in value, is_double


@lru_cache(maxsize=16384)
def _game(sheet: str, show: str, date: str, day_first: bool | None) -> _Game:
    show, date = show.strip().lstrip("#"), date.strip()
    name = f"{sheet}/{show}/{re.sub(r'T[0-9].*', '', date)}"
    return name, cells.year(date), cells.day(date, day_first), show


def _implied_round(title: str, given: Given, above: Entry) -> int:
    """The round of a row whose own cell names none."""
    marked = title if "jeopardy" in title.casefold() else given.value
    if cells.round_named(marked) == FINAL_ROUND:
        return FINAL_ROUND
    goes_on = title == above.title or above.round != FINAL_ROUND
    return above.round if goes_on and not given.round.strip() else ANY_ROUND


def _forms(cell: str) -> tuple[str, ...]:
    listed = cells.clean(cell.replace(cells.LIST, "|"))
    forms = filter(None, map(str.strip, re.split("[|;]", listed)))
    return tuple(form for form in forms if len(form) <= MAX_RESPONSE)[:MAX_FORMS]

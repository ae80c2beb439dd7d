"""A table with a row for each clue."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from hostless.clues import ANY_ROUND, FINAL_ROUND
from hostless.library.pack import MAX_FORMS, MAX_RESPONSE
from hostless.library.readers import cells, playable
from hostless.library.readers.choice import Choice, names_a_column
from hostless.library.readers.columns import find_columns, mostly
from hostless.library.readers.headers import is_header, role_of
from hostless.library.readers.reading import Entry, Row, Sheet, Unreadable

_UNNAMED_SHEET = re.compile(
    r"(sheet|tabelle|feuille?|hoja|foglio|blad|clues|questions|data)? ?\d*", re.I
)
_NOTHING = ("", "0", "false", "no", "none", "null", "n/a", "-")


class Listing:
    def __init__(self, sheet: Sheet, sample: list[Row], stem: str, choice: Choice) -> None:
        """`sample` has been taken from the start of the sheet's rows."""
        start, headed = (0, True) if sheet.keyed else _start(sample, choice)
        body = sample[start + headed :]
        if not body:
            raise Unreadable("has a header and no clues")
        self._width = width = max(len(row.cells) for row in sample[start:])
        first = _padded(sample[start].cells, width)
        self._header = sample[start].cells if headed else None
        table = [_padded(row.cells, width) for row in body if _filled(row) > 1]
        columns = [[cells.clean(row[n]) for row in table] for n in range(width)]
        self._columns = find_columns(list(map(cells.clean, first)), columns, choice, headed=headed)
        self._media = {n for n, name in enumerate(first) if headed and role_of(name) == "media"}
        self._media |= {self._columns.get("media", -1)} - {-1}
        self._media -= {n for role, n in self._columns.items() if role != "media"}
        self._wrapped = mostly(columns[self._columns["clue"]], cells.is_wrapped)
        self._phrased = mostly(columns[self._columns["response"]], cells.is_phrased)
        # A cell beyond the last header is most likely the rest of one that held a separator.
        self._last = len(self._header) if self._header and not sheet.name else width
        if not mostly([str(_filled(row, self._last)) for row in body], "0".__eq__):
            self._last = width
        self._keyed, self._rows = sheet.keyed, chain(body, sheet.rows)
        self._title = stem if _UNNAMED_SHEET.fullmatch(sheet.name) else cells.clean(sheet.name)
        self._sheet = sheet.name
        if "category" in self._columns:
            self._title = ""
        elif start and _filled(sample[start - 1]) == 1 and not headed:
            self._title = cells.clean("".join(sample[start - 1].cells))
        if not headed and start:
            self._rows = chain([sample[start - 1]], self._rows)

    def entries(self) -> Iterator[Entry]:
        above = Entry("", self._title, "", "")
        for row in self._rows:
            if row.cells == self._header:
                continue
            line = _padded(row.cells, self._width)
            given = {role: line[column].strip() for role, column in self._columns.items()}
            entry = self._entry(row, given, above)
            if self._media and any(line[n].strip().casefold() not in _NOTHING for n in self._media):
                entry.flaw = playable.NEEDS_MEDIA
            if len(row.cells) > self._last and _filled(row, self._last):
                entry.flaw = (
                    "it has more cells than the header; put text with a separator in quotes"
                )
            if self._keyed:
                yield entry
            elif "category" not in self._columns and _is_heading(row):
                above = Entry("", cells.clean("".join(row.cells)), "", "")
            else:
                above = entry
                if given["clue"] or given["response"] or entry.flaw:
                    yield entry

    def _entry(self, row: Row, given: dict[str, str], above: Entry) -> Entry:
        text = cells.clean(given["clue"])
        if self._wrapped and cells.is_wrapped(text):
            text = text[1:-1].strip()
        response = cells.unphrase(cells.clean(given["response"]), always=self._phrased)
        title = cells.clean(given.get("category", "")) or above.title
        value, date, show = given.get("value", ""), given.get("date", ""), given.get("show", "")
        entry = Entry(
            row.where,
            title,
            text,
            response,
            value=cells.number(value),
            difficulty=cells.difficulty(given.get("difficulty") or value),
            round=cells.round_of(given.get("round", "")),
            year=cells.year(date[:60]),
            game=f"{self._sheet}/{show[:60]}/{date[:60].partition('T')[0]}",
            note=given.get("note", ""),
            accept=_forms(given["accept"]) if given.get("accept") else (),
            # The common dump writes a thousand as $1000, and a wager of it as $1,000.
            wager="," in value or given.get("wager", "").casefold() not in _NOTHING,
            flaw=playable.flaw(given["clue"], text, response, given.get("type", "")),
        )
        marked = title if "jeopardy" in title.casefold() else value
        if not entry.round and cells.round_named(marked) == FINAL_ROUND:
            entry.round = FINAL_ROUND
        if title == above.title and above.where and not date and not show:
            entry.game, entry.year = above.game, above.year
        if not entry.round and (title == above.title or above.round != FINAL_ROUND):
            entry.round = ANY_ROUND if given.get("round") else above.round
        return entry


def _start(sample: list[Row], choice: Choice) -> tuple[int, bool]:
    """Where the table begins, below any title, and whether it begins with a header."""
    for number, row in enumerate(sample[:50]):
        if is_header(row.cells) or (_filled(row) > 1 and names_a_column(choice, row.cells)):
            return number, True
    usual = Counter(map(_filled, sample)).most_common(1)[0][0]
    start = next(n for n, row in enumerate(sample) if _filled(row) >= usual)
    # Headers that we do not know still show: they are words above a column of numbers.
    first, *rest = (row.cells for row in sample[start:])
    numbers = [cells.number(cell) is not None for cell in first]
    return start, len(rest) > 2 and not any(numbers) and any(
        cell and all(cells.number("".join(row[n : n + 1])) is not None for row in rest)
        for n, cell in enumerate(first)
    )


def _is_heading(row: Row) -> bool:
    """A category's name on a row of its own, as against a clue that lacks its response."""
    words = "".join(row.cells).strip()
    return _filled(row) == 1 and bool(row.cells[0]) and len(words.split()) <= 4 and words[-1] != "?"


def _forms(cell: str) -> tuple[str, ...]:
    forms = filter(None, (form.strip() for form in re.split("[|;]", cells.clean(cell))))
    return tuple(form for form in forms if len(form) <= MAX_RESPONSE)[:MAX_FORMS]


def _filled(row: Row, start: int = 0) -> int:
    return sum(map(bool, map(str.strip, row.cells[start:])))


def _padded(line: list[str], width: int) -> list[str]:
    return line + [""] * (width - len(line))

"""A table with a row for each clue."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from hostless.layout import ANY_ROUND, FINAL_ROUND
from hostless.library.importing import cells
from hostless.library.importing.headers import is_header, role_of, text_keys
from hostless.library.importing.layouts import options, playable
from hostless.library.importing.layouts.choice import Choice, names_a_column
from hostless.library.importing.layouts.columns import find_columns, mostly
from hostless.library.importing.reading import Entry, Row, Sheet, Unreadable
from hostless.library.packs.pack import MAX_FORMS, MAX_RESPONSE

_UNNAMED_SHEET = re.compile(
    r"(sheet|tabelle|feuille?|hoja|foglio|blad|clues|questions|data)? ?\d*", re.I
)
_NOTHING = ("", "0", "false", "no", "none", "null", "n/a", "-")
_DITTO = ('"', '""', "''", "\u3003", "ditto")
_LABEL = re.compile(r"^(?:category|topic) ?\d* ?: *(?=.)", re.I)
_SPLIT_VALUE = re.compile(r" ?[$£€]?\d\d?,\d00")


class Listing:
    def __init__(self, sheet: Sheet, sample: list[Row], stem: str, choice: Choice) -> None:
        """Work out a table's layout from `sample`, taken from the start of the sheet's rows."""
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
        response = self._columns["response"]
        self._options = options.pointed_to(first, columns, response) if headed else None
        self._wrapped = mostly(columns[self._columns["clue"]], cells.is_wrapped)
        self._phrased = mostly(columns[self._columns["response"]], cells.is_phrased)
        # A cell beyond the last header is most likely the rest of one that held a separator.
        self._last = len(self._header) if self._header and not sheet.name else width
        if not mostly([str(_filled(row, self._last)) for row in body], "0".__eq__):
            self._last = width
        self._keyed, self._rows = sheet.keyed, chain(body, sheet.rows)
        self._title = stem if _UNNAMED_SHEET.fullmatch(sheet.name) else cells.clean(sheet.name)
        self._sheet = sheet.name
        # A line above a header that stands only once is the title of the whole quiz.
        in_sections = not headed or any(row.cells == self._header for row in body)
        if "category" in self._columns:
            self._title = ""
        elif start and _filled(sample[start - 1]) == 1 and in_sections:
            self._title = _heading(sample[start - 1])
        self._round = _round_of_heading(sheet.name)
        if not headed and start:
            self._rows = chain([sample[start - 1]], self._rows)

    def entries(self) -> Iterator[Entry]:
        above = Entry("", self._title, "", "", round=self._round)
        for row in self._rows:
            if row.cells == self._header:
                continue
            if len(row.cells) > self._last:
                row = self._rejoined(row)
            line = _padded(row.cells, self._width)
            given = {role: line[column].strip() for role, column in self._columns.items()}
            row = self._without_exact(row)
            chosen = self._options and self._options.get(options.pointer(given["response"]))
            if isinstance(chosen, int):
                given["response"] = line[chosen].strip()
            entry = self._entry(row, given, above)
            if self._options == {}:
                entry.flaw = playable.NEEDS_CHOICES
            if self._media and any(line[n].strip().casefold() not in _NOTHING for n in self._media):
                entry.flaw = playable.NEEDS_MEDIA
            if len(row.cells) > self._last and _filled(row, self._last):
                entry.flaw = (
                    "it has more cells than the header; put text with a separator in quotes"
                )
            if self._keyed:
                yield entry
            elif not _filled(row):  # Tick boxes run on below the last clue.
                continue
            elif entry.flaw and self._is_heading(row, given):
                played_in = _round_of_heading(title := _heading(row)) or entry.round
                above = Entry("", title, "", "", round=played_in, exact=entry.exact)
                above.game, above.year = entry.game, entry.year
            else:
                above = entry
                if given["clue"] or given["response"] or entry.flaw:
                    yield entry

    def _rejoined(self, row: Row) -> Row:
        """Rejoin a value such as $1,000 that was split because it had no quotes."""
        at = self._columns.get("value", len(row.cells))
        if not _SPLIT_VALUE.fullmatch(value := ",".join(row.cells[at : at + 2])):
            return row
        return Row(row.where, [*row.cells[:at], value, *row.cells[at + 2 :]])

    def _without_exact(self, row: Row) -> Row:
        """A row less its mark for exact spelling, so that a heading can have one."""
        if (at := self._columns.get("exact")) is None:
            return row
        return Row(row.where, [*row.cells[:at], "", *row.cells[at + 1 :]])

    def _is_heading(self, row: Row, given: dict[str, str]) -> bool:
        """Whether a row is a name on its own, and not a clue that lacks its response."""
        if _filled(row) != 1 or given["response"]:
            return False
        words = "".join(row.cells).strip()
        if "category" in self._columns:
            return bool(given["category"] or _round_of_heading(words))
        if given["clue"]:
            return (len(words.split()) <= 4 and words[-1] != "?") or words.isupper()
        return cells.number(words) is None and not _filled(row, self._columns["clue"])

    def _entry(self, row: Row, given: dict[str, str], above: Entry) -> Entry:
        text = cells.clean(given["clue"])
        if self._wrapped and cells.is_wrapped(text):
            text = text[1:-1].strip()
        response = cells.unphrase(cells.clean(given["response"]), always=self._phrased)
        title = cells.clean(given.get("category", ""))
        if not title or title in _DITTO:
            title = above.title
        value, date, show = given.get("value", ""), given.get("date", ""), given.get("show", "")
        exact = cells.flag(given.get("exact", ""))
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
            exact=bool(exact) or (above.exact and not above.where and title == above.title),
            # The common dump writes a thousand as $1000, and a wager of it as $1,000.
            wager="," in value
            or "DD" in value
            or given.get("wager", "").casefold() not in _NOTHING,
            flaw=playable.flaw(given["clue"], text, response, given.get("type", "")),
        )
        if exact is None:
            entry.flaw = f"its exact spelling must be yes or no, and is {given['exact'][:40]!r}"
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
    headers = [
        number
        for number, row in enumerate(sample[:50])
        if is_header(row.cells) or (_filled(row) > 1 and names_a_column(choice, row.cells))
    ]
    if headers:  # A title such as "Topic:, Films, Points:, 900" names no column of text.
        return min(headers, key=lambda n: not text_keys(tuple(sample[n].cells))), True
    usual = Counter(map(_filled, sample)).most_common(1)[0][0]
    start = next(n for n, row in enumerate(sample) if _filled(row) >= usual)
    # Headers that we do not know still show: they are words above a column of numbers.
    first, *rest = (row.cells for row in sample[start:])
    numbers = [cells.number(cell) is not None for cell in first]
    return start, len(rest) > 2 and not any(numbers) and any(
        cell and all(cells.number("".join(row[n : n + 1])) is not None for row in rest)
        for n, cell in enumerate(first)
    )


def _heading(row: Row) -> str:
    return _LABEL.sub("", cells.clean("".join(row.cells)))


def _round_of_heading(words: str) -> int:
    """The round that a heading names. "Final" may mean a last draft, so only a lone clue is one."""
    played_in = cells.round_named(words) if len(words) > 2 else ANY_ROUND
    return cells.LATER_ROUND if played_in == FINAL_ROUND else played_in


def _forms(cell: str) -> tuple[str, ...]:
    forms = filter(None, (form.strip() for form in re.split("[|;]", cells.clean(cell))))
    return tuple(form for form in forms if len(form) <= MAX_RESPONSE)[:MAX_FORMS]


def _filled(row: Row, start: int = 0) -> int:
    return sum(map(bool, map(str.strip, row.cells[start:])))


def _padded(line: list[str], width: int) -> list[str]:
    return line + [""] * (width - len(line))

"""A table with a row for each clue."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from statistics import mode
from typing import NamedTuple

from hostless.layout import ANY_ROUND, FINAL_ROUND, MOST_ROWS
from hostless.library.importing import cells, markup
from hostless.library.importing.headers import is_header, role_of, text_keys
from hostless.library.importing.layouts import options, playable
from hostless.library.importing.layouts.boards.drawing import label
from hostless.library.importing.layouts.choice import (
    Choice,
    chosen_options,
    is_declined,
    names_a_column,
)
from hostless.library.importing.layouts.columns import (
    NO_RIGHT_CHOICE,
    Column,
    find_columns,
    is_ended,
    mostly,
    unsure,
)
from hostless.library.importing.reading import ColumnRoles, Entry, Row, Sheet, Unreadable
from hostless.library.packs.pack import MAX_FORMS, MAX_RESPONSE

_UNNAMED_SHEET = re.compile(
    r"(sheet|tabelle|feuille?|hoja|foglio|blad|clues|questions|data)? ?\d{0,3}", re.I
)
_NOTHING = ("", "0", "0.0", "$0", "n", "false", "no", "none", "null", "n/a", "-")
_DITTO = ('"', '""', "''", "\u3003", "ditto")
_LABEL = re.compile(r"^(?:category|topic) ?\d* ?: *(?=.)", re.I)
_CLUE_LIKE = re.compile(r"\?$| [a-z]+\.$|___|\b(?:this|these)\b|^Th(?:is|ese) [a-z]+ [a-z]")
_IN_A_NUMBER = re.compile(r"\d,(?:000\b|\d{3} \w+ \w)")
_REVEALING = re.compile("answer|response|solution|explanation|reveal", re.I)
_OVERFLOW = "it has more cells than it should; put text that has a separator in quotes"
_UNKNOWN_HEADER = "it looks like a header"
_UNPAIRED = (
    "has no response beside most of its lines; put each after its clue, with a tab or a dash"
    ' between them, or on the next line after "Answer:"'
)

_Game = tuple[str, int | None, str, str]
"""What tells a game from others, and its year, date and number."""


class _Given(NamedTuple):
    """A row's cells by their roles, as the file has them."""

    category: str
    clue: str
    response: str
    value: str
    difficulty: str
    wager: str
    round: str
    date: str
    show: str
    note: str
    accept: str
    exact: str
    type: str


class _Habits(NamedTuple):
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
    def of(cls, columns: Mapping[str, Column]) -> "_Habits":
        responses, dates = columns["response"], columns.get("date", ())
        values = columns.get("value", ()) if dates else ()
        return cls(
            mostly(columns["clue"], cells.is_wrapped),
            mostly(responses, cells.is_phrased),
            all(cell.casefold() in ("true", "false", "t", "f", "") for cell in responses),
            cells.is_day_first(dates),
            any(re.fullmatch(r"\$\d{4}", value) for value in values),
        )


class _Cuts(NamedTuple):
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
    ) -> "_Cuts":
        lengths = [len(row.cells) for row in body if _filled(row) > 1]
        last = len(header) if header else mode(lengths or [len(columns)])
        is_ragged = sum(not _filled(row, last) for row in body) <= 0.6 * len(body)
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
        if len(row.cells) > self.last and _filled(row, self.last):
            return True
        if self.spare and _runs_on(row, self.clue) and _filled(row, self.spare):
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
        is_table = sheet.name or choice or (headed and _filled(sample[start]) > 1)
        if not is_table and len(table) < len(body) / 4:
            raise Unreadable(_UNPAIRED)
        raw = [[row[n] for row in table] for n in range(width)]
        columns = [[cells.clean(cell) or markup.media_in(cell) for cell in each] for each in raw]
        names = list(map(cells.clean, first))
        self._columns = used = find_columns(names, columns, choice, headed=headed)
        self.table = ColumnRoles(names, used)
        chosen = chosen_options(choice, names)
        names = names if headed else [""] * width
        if "response" not in choice and options.are_unmarked(raw[used["response"]]):
            raise unsure(NO_RIGHT_CHOICE, names)
        is_open = is_declined(choice, "choices")
        self._options = None if is_open else options.find_options(names, raw, used, chosen)
        if not self._options and "response" not in choice and options.are_unnamed(columns, used):
            raise unsure("gives its responses as letters or numbers, but names no choices", names)
        may_be_header = not headed and _stands_out(columns, used["clue"])
        self._doubted = body[0] if may_be_header else None
        spare = [n for n in range(width) if n not in used.values()]
        self._media = [used["media"]] if "media" in used else []
        self._media += [n for n in spare if role_of(names[n]) == "media"]
        # A workbook's picture floats over whichever cell is free, but may show the response.
        self._floating = [n for n in spare if sheet.name and not _REVEALING.search(names[n])]
        self._habits = _Habits.of({role: columns[n] for role, n in used.items()})
        self._cuts = _Cuts.of(sheet, self._header, body, columns, used)
        self._keyed, self._rows = sheet.keyed, chain(body, sheet.rows)
        self._untitled = bool(_UNNAMED_SHEET.fullmatch(sheet.name))
        self._title = stem if self._untitled else cells.clean(sheet.name)
        self._sheet = sheet.name
        self._in_sections = headed and any(row.cells == self._header for row in body)
        if "category" not in used:
            # A line above a header that stands only once is the title of the whole quiz.
            is_one_column = start == 1 and self._untitled and len(body) <= MOST_ROWS
            is_titled = start and (not headed or self._in_sections or is_one_column)
            title = _title_in_header(names, used)
            if not title and is_titled and _filled(sample[start - 1]) == 1:
                title = _heading(sample[start - 1])
            if title:
                self._title, self._untitled = title, False
        self._round = _round_of_heading(sheet.name)
        if not headed:
            self._rows = chain(sample[:start], self._rows)

    def entries(self) -> Iterator[Entry]:
        above = Entry("", self._title, "", "", round=self._round, untitled=self._untitled)
        # A role that has no column reads the empty cell that ends each line.
        pick = itemgetter(*(self._columns.get(role, -1) for role in _Given._fields))
        # A few words alone may be a clue with no response, unless the table began with a heading.
        has_headings, has_clues = self._in_sections, False
        unused: Entry | None = None  # A heading that no clue has yet followed.
        blanks = [""] * self._width
        for row in self._rows:
            if row.cells == self._header:
                continue
            line = row.cells + blanks
            given = _Given._make(pick(line))
            entry = self._entry(row, given, above)
            if self._options:
                self._options.fill(entry, line)
            if self._media or self._floating:
                self._add_media(entry, line)
            kind = "boolean" if self._habits.true_or_false else given.type
            playable.complete(entry, given.clue, kind)
            if self._cuts.is_cut(entry, row):
                entry.flaw = _OVERFLOW
            if row is self._doubted:
                entry.flaw = _UNKNOWN_HEADER
            if self._keyed:
                yield entry
            elif not entry.flaw:
                has_clues, unused = True, None
                yield (above := entry)
            elif not _filled(row := self._without_exact(row)):
                continue  # Tick boxes run on below the last clue.
            elif self._is_heading(
                row, given := _Given._make(map(str.strip, given)), has_headings or not has_clues
            ):
                if unused:
                    yield unused
                is_doubtful = has_clues and given.clue and not _is_marked(given.clue)
                has_headings, unused = True, entry if is_doubtful else None
                played_in = _round_of_heading(title := _heading(row)) or entry.round
                above = Entry("", title, "", "", round=played_in, exact=entry.exact)
                above.game, above.year = entry.game, entry.year
                above.aired, above.show = entry.aired, entry.show
            else:
                above = entry
                if given.clue or given.response or _has_more(row, given):
                    unused = None
                    yield entry
        if unused:
            yield unused

    def _add_media(self, entry: Entry, line: list[str]) -> None:
        named = [cell for n in self._media if (cell := line[n].strip()).casefold() not in _NOTHING]
        pictures = (markup.media_in(line[n]) for n in self._floating if "<img" in line[n])
        files = (markup.media_in(cell) or cell for cell in named if not cells.flag(cell))
        entry.media = next(chain(files, pictures), "")[:2000]
        entry.lacks_media = bool(named)

    def _without_exact(self, row: Row) -> Row:
        """A row less its mark for exact spelling, so that a heading can have one."""
        if (at := self._columns.get("exact")) is None:
            return row
        return Row(row.where, [*row.cells[:at], "", *row.cells[at + 1 :]])

    def _is_heading(self, row: Row, given: _Given, is_expected: bool) -> bool:
        """Whether a row is a name on its own, and not a clue that lacks its response."""
        if _filled(row) != 1 or given.response:
            return False
        words = "".join(row.cells).strip()
        if "category" in self._columns:
            return bool(given.category or _round_of_heading(words))
        if given.clue:
            is_name = words.isupper() or (len(words.split()) <= 4 and not _CLUE_LIKE.search(words))
            return _is_marked(words) or (is_expected and is_name)
        is_title = cells.number(words) is None or (cells.is_year(words) and not given.value)
        return is_title and not _filled(row, self._columns["clue"])

    def _entry(self, row: Row, given: _Given, above: Entry) -> Entry:
        habits = self._habits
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
        entry.value, entry.difficulty, entry.wager, entry.daily_double = _worth(
            given.value[:60], given.difficulty[:60], given.wager[:60], habits.commas_in_stakes
        )
        is_as_above = title == above.title
        if is_as_above and above.where and not (given.date.strip() or given.show.strip()):
            game = above.game, above.year, above.aired, above.show
        else:
            game = _game(self._sheet, given.show[:60], given.date[:60], habits.day_first)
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
    is_double = wager.strip().casefold() not in _NOTHING
    level = cells.difficulty(difficulty.strip() or value)
    return cells.number(value), level, is_double or "," in value, is_double


@lru_cache(maxsize=16384)
def _game(sheet: str, show: str, date: str, day_first: bool | None) -> _Game:
    show, date = show.strip().lstrip("#"), date.strip()
    name = f"{sheet}/{show}/{re.sub(r'T[0-9].*', '', date)}"
    return name, cells.year(date), cells.day(date, day_first), show


def _implied_round(title: str, given: _Given, above: Entry) -> int:
    """The round of a row whose own cell names none."""
    marked = title if "jeopardy" in title.casefold() else given.value
    if cells.round_named(marked) == FINAL_ROUND:
        return FINAL_ROUND
    goes_on = title == above.title or above.round != FINAL_ROUND
    return above.round if goes_on and not given.round.strip() else ANY_ROUND


def _start(sample: list[Row], choice: Choice) -> tuple[int, bool]:
    """Where the table begins, below any title, and whether it begins with a header."""
    headers = [
        number
        for number, row in enumerate(sample[:50])
        if is_header(row.cells) or (_filled(row) > 1 and names_a_column(choice, row.cells))
    ]
    if headers:  # A title such as "Topic:, Films, Points:, 900" names no column of text.
        return min(headers, key=lambda n: not text_keys(tuple(sample[n].cells))), True
    usual = mode(map(_filled, sample))
    start = next(n for n, row in enumerate(sample) if _filled(row) >= usual)
    first, *rest = (row.cells for row in sample[start:])
    for n, row in enumerate(sample[: start + 1]):  # A header may leave its corner empty.
        is_full = n == start or _filled(row) >= max(usual - 1, 2)
        if is_full and any(len(c) > 5 and role_of(c) in ("question", "answer") for c in row.cells):
            return n, True
    if "category" in choice and any(role_of(cell) == "category" for cell in first):
        return start, True
    if len(rest) < 3 or any(cells.number(cell) is not None for cell in first):
        return start, False
    # Headers that we do not know still show: words above numbers, or one word above questions.
    below = [(cell, ["".join(row[n : n + 1]) for row in rest]) for n, cell in enumerate(first)]
    return start, any(
        (name and all(cells.number(cell) is not None for cell in column))
        or (name.isalpha() and all(map(is_ended, column)))
        for name, column in below
    )


def _stands_out(columns: list[list[str]], clue: int) -> bool:
    """Whether the first row is a few words above sentences, as a header in any language is."""
    if len(columns[clue]) < 4 or any(re.search(r"\d", column[0]) for column in columns):
        return False
    name, *clues = columns[clue]
    words = len(name.split())
    is_name = words <= 3 and name[-1:].isalpha()
    return is_name and all(is_ended(each) or (words == 1 < each.count(" ")) for each in clues)


def _has_more(row: Row, given: _Given) -> bool:
    """Whether a row with no clue has words astray, and is not just a template's unused row."""
    words = (cell.strip() for cell in row.cells if cells.number(cell) is None)
    return any(cell and cell not in given for cell in words)


def _is_marked(words: str) -> bool:
    """Whether words say that they are a heading, as "Round 2" and "Topic: Rivers" do."""
    is_round = cells.ROUND_TITLE.match(words) or _round_of_heading(words)
    return bool(is_round or _LABEL.match(words)) and words[-1] != "?"


def _title_in_header(names: list[str], used: dict[str, int]) -> str:
    """The category that heads the clues, as in "Points, Rivers, Answer"."""
    clue, response = names[used["clue"]], label(names[used["response"]])
    if response.side != "response" or role_of(clue) or label(clue).is_bare:
        return ""
    return label(clue).rest if label(clue).side == "clue" else clue


def _heading(row: Row) -> str:
    return _LABEL.sub("", cells.clean("".join(row.cells)))


def _round_of_heading(words: str) -> int:
    """The round that a heading names. "Final" may mean a last draft, so only a lone clue is one."""
    played_in = cells.round_named(words) if len(words) > 2 else ANY_ROUND
    return cells.LATER_ROUND if played_in == FINAL_ROUND else played_in


def _forms(cell: str) -> tuple[str, ...]:
    listed = cells.clean(cell.replace(cells.LIST, "|"))
    forms = filter(None, map(str.strip, re.split("[|;]", listed)))
    return tuple(form for form in forms if len(form) <= MAX_RESPONSE)[:MAX_FORMS]


def _filled(row: Row, start: int = 0) -> int:
    return sum(map(bool, map(str.strip, row.cells[start:])))


def _padded(line: list[str], width: int) -> list[str]:
    return line + [""] * (width - len(line))

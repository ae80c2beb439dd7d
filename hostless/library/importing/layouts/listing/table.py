"""Working out a table's layout, and reading it row by row."""

import re
from collections.abc import Iterator
from itertools import chain
from operator import itemgetter

from hostless.layout import MOST_ROWS
from hostless.library.importing import cells, markup
from hostless.library.importing.headers import role_of
from hostless.library.importing.layouts import options, playable
from hostless.library.importing.layouts.choice import (
    Choice,
    chosen_options,
    is_declined,
)
from hostless.library.importing.layouts.columns import (
    NO_RIGHT_CHOICE,
    find_columns,
    unsure,
)
from hostless.library.importing.layouts.listing.cuts import Cuts
from hostless.library.importing.layouts.listing.entries import NOTHING, Given, Habits, entry_of
from hostless.library.importing.layouts.listing.header import (
    find_start,
    stands_out,
    title_in_header,
)
from hostless.library.importing.layouts.listing.headings import (
    heading,
    is_heading,
    is_marked,
    round_of_heading,
)
from hostless.library.importing.layouts.listing.rows import filled, padded
from hostless.library.importing.reading import ColumnRoles, Entry, Row, Sheet, Unreadable

_UNNAMED_SHEET = re.compile(
    r"(sheet|tabelle|feuille?|hoja|foglio|blad|clues|questions|data)? ?\d{0,3}", re.I
)
_REVEALING = re.compile("answer|response|solution|explanation|reveal", re.I)
_OVERFLOW = "it has more cells than it should; put text that has a separator in quotes"
_UNKNOWN_HEADER = "it looks like a header"
_UNPAIRED = (
    "has no response beside most of its lines; put each after its clue, with a tab or a dash"
    ' between them, or on the next line after "Answer:"'
)


class Listing:
    def __init__(self, sheet: Sheet, sample: list[Row], stem: str, choice: Choice) -> None:
        """Work out a table's layout from `sample`, taken from the start of the sheet's rows."""
        start, headed = (0, True) if sheet.keyed else find_start(sample, choice)
        body = sample[start + headed :]
        if not body:
            raise Unreadable("has a header and no clues")
        self._width = width = max(len(row.cells) for row in sample[start:])
        first = padded(sample[start].cells, width)
        self._header = sample[start].cells if headed else None
        table = [padded(row.cells, width) for row in body if filled(row) > 1]
        is_table = sheet.name or choice or (headed and filled(sample[start]) > 1)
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
        may_be_header = not headed and stands_out(columns, used["clue"])
        self._doubted = body[0] if may_be_header else None
        spare = [n for n in range(width) if n not in used.values()]
        self._media = [used["media"]] if "media" in used else []
        self._media += [n for n in spare if role_of(names[n]) == "media"]
        # A workbook's picture floats over whichever cell is free, but may show the response.
        self._floating = [n for n in spare if sheet.name and not _REVEALING.search(names[n])]
        self._habits = Habits.of({role: columns[n] for role, n in used.items()})
        self._cuts = Cuts.of(sheet, self._header, body, columns, used)
        self._keyed, self._rows = sheet.keyed, chain(body, sheet.rows)
        self._untitled = bool(_UNNAMED_SHEET.fullmatch(sheet.name))
        self._title = stem if self._untitled else cells.clean(sheet.name)
        self._sheet = sheet.name
        self._in_sections = headed and any(row.cells == self._header for row in body)
        if "category" not in used:
            # A line above a header that stands only once is the title of the whole quiz.
            is_one_column = start == 1 and self._untitled and len(body) <= MOST_ROWS
            is_titled = start and (not headed or self._in_sections or is_one_column)
            title = title_in_header(names, used)
            if not title and is_titled and filled(sample[start - 1]) == 1:
                title = heading(sample[start - 1])
            if title:
                self._title, self._untitled = title, False
        self._round = round_of_heading(sheet.name)
        if not headed:
            self._rows = chain(sample[:start], self._rows)

    def entries(self) -> Iterator[Entry]:
        above = Entry("", self._title, "", "", round=self._round, untitled=self._untitled)
        # A role that has no column reads the empty cell that ends each line.
        pick = itemgetter(*(self._columns.get(role, -1) for role in Given._fields))
        # A few words alone may be a clue with no response, unless the table began with a heading.
        has_headings, has_clues = self._in_sections, False
        unused: Entry | None = None  # A heading that no clue has yet followed.
        blanks = [""] * self._width
        for row in self._rows:
            if row.cells == self._header:
                continue
            line = row.cells + blanks
            given = Given._make(pick(line))
            entry = entry_of(row, given, above, self._habits, self._sheet)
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
            elif not filled(row := self._without_exact(row)):
                continue  # Tick boxes run on below the last clue.
            elif is_heading(
                row,
                given := Given._make(map(str.strip, given)),
                self._columns,
                has_headings or not has_clues,
            ):
                if unused:
                    yield unused
                is_doubtful = has_clues and given.clue and not is_marked(given.clue)
                has_headings, unused = True, entry if is_doubtful else None
                played_in = round_of_heading(title := heading(row)) or entry.round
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
        named = [cell for n in self._media if (cell := line[n].strip()).casefold() not in NOTHING]
        pictures = (markup.media_in(line[n]) for n in self._floating if "<img" in line[n])
        files = (markup.media_in(cell) or cell for cell in named if not cells.flag(cell))
        entry.media = next(chain(files, pictures), "")[:2000]
        entry.lacks_media = bool(named)

    def _without_exact(self, row: Row) -> Row:
        """A row less its mark for exact spelling, so that a heading can have one."""
        if (at := self._columns.get("exact")) is None:
            return row
        return Row(row.where, [*row.cells[:at], "", *row.cells[at + 1 :]])


def _has_more(row: Row, given: Given) -> bool:
    """Whether a row with no clue has words astray, and is not just a template's unused row."""
    words = (cell.strip() for cell in row.cells if cells.number(cell) is None)
    return any(cell and cell not in given for cell in words)

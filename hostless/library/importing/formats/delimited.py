"""CSV and its kin, with any usual separator and any usual way of quoting."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator

from hostless.library.importing.formats.text import Text
from hostless.library.importing.limits import MAX_COLUMNS, MAX_LINE
from hostless.library.importing.reading import Row

_SEPARATORS = "\t,;|"
_DECLARED = re.compile(r'"?sep=([\t,;|:^~])"?[\t,;]*\n', re.I)
_SINGLY_QUOTED = re.compile(r"'[^'\n]+'([\t,;|]) ?'[^'\n]+'(?:\1|\n)")
_LINES_IN_A_ROW = 50
_ESCAPE = "\x1b"


def rows(source: Text) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
    declared = _DECLARED.match(source.opening)
    separator = declared[1] if declared else _separator(source.opening)
    quote = "'" if _SINGLY_QUOTED.match(source.opening) else '"'
    for number, cells in _split(source.lines(), separator, quote):
        if "".join(cells).strip() and not (declared and number == 1):
            yield Row(f"line {number}", cells[:MAX_COLUMNS])


def unfolded(sample: list[Row], rest: Iterator[Row]) -> tuple[list[Row], Iterator[Row]]:
    """Split rows again if each is all in one cell, as a spreadsheet saves an unknown separator."""
    if any("".join(row.cells[1:]).strip() for row in sample):
        return sample, rest
    separator = _separator("\n".join(row.cells[0] for row in sample))

    def split(rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            line = row.cells[0].replace("\n", " ")
            for _, cells in _split(iter([line]), separator):
                if "".join(cells).strip():
                    yield Row(row.where, cells[:MAX_COLUMNS])

    return list(split(sample)), split(rest)


def _separator(opening: str) -> str:
    """Choose the separator that gives the most lines the same number of cells."""
    lines = [f"{line}\n" for line in opening.split("\n") if line.strip()][:200]

    def regularity(separator: str) -> tuple[int, int]:
        widths = Counter(len(cells) for _, cells in _split(iter(lines), separator))
        return max(((n, width) for width, n in widths.items() if width > 1), default=(0, 0))

    # Tabs are never punctuation, and a table whose empty last cells were dropped is ragged.
    if sum("\t" in line.strip() for line in lines) > 0.6 * len(lines):
        return "\t"
    return max(_SEPARATORS, key=regularity)


def _split(
    lines: Iterator[str], separator: str, quote: str = '"'
) -> Iterator[tuple[int, list[str]]]:
    """Split lines into numbered rows. A badly quoted row is read alone, not with the next."""
    again: deque[str] = deque()
    taken: list[str] = []

    def take() -> str | None:
        if len(taken) == _LINES_IN_A_ROW:
            return None
        line = again.popleft() if again else next(lines, None)
        if line is not None:
            taken.append(line)
        return line

    number, width = 1, MAX_COLUMNS
    while True:
        feed = iter(take, None)
        try:
            for cells in csv.reader(
                feed, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True
            ):
                yield number, cells
                number, width = number + len(taken), len(cells) or width
                taken.clear()
            return
        except csv.Error:
            yield number, _loosely(taken[0].rstrip("\n"), separator, quote, width)
            number += 1
            again.extendleft(reversed(taken[1:]))
            taken.clear()


def _loosely(line: str, separator: str, quote: str, width: int) -> list[str]:
    """Split a line that breaks the rules of quoting. `width` is that of the row before it."""

    def read(text: str, *, strict: bool) -> list[str]:
        # A quote after a backslash, or an apostrophe within a word, ends no cell.
        escaped = re.sub(rf"\\(?={quote})|(?<=\w)(?='\w)", _ESCAPE, text)
        reader = csv.reader(
            [escaped],
            delimiter=separator,
            quotechar=quote,
            escapechar=_ESCAPE,
            skipinitialspace=True,
            strict=strict,
        )
        try:
            return next(reader)
        except csv.Error:
            return []

    if cells := read(line, strict=True):
        return cells
    pieces = line.split(separator)
    if len(pieces) > width:  # So some of its separators are within quotes.
        return read(line, strict=False)
    # Quotes enclose a cell only if they stand at both of its ends.
    return [(read(piece.strip(), strict=True) or [piece])[0] for piece in pieces]

"""CSV and its kin, with any usual separator and any usual way of quoting."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import islice

from hostless.library.importing.formats.text import FENCE, Text
from hostless.library.importing.limits import MAX_COLUMNS, MAX_LINE
from hostless.library.importing.reading import Row

SEPARATORS = "\t,;|"
_DECLARED = re.compile(r'"?sep=([\t,;|:^~])"?[\t,;]*\n', re.I)
_SINGLY_QUOTED = re.compile(r"'[^'\n]+'([\t,;|]) ?'[^'\n]+'(?:\1|\n)")
_CLOSED_EARLY = re.compile(r'"[^"]*[^"\s]"[\s,]')
_LONGEST_MENDED = 5000
_THOUSANDS = r"(?:(?<=[$£€]\d)|(?<=[$£€]\d\d)),(?=\d{3}\b)|(?<=\d),(?=000\b|\d{3}(?:,\d{3})*$)"
_STAND_INS = {",": "\x01", ";": "\x02"}
_RESTORED = str.maketrans({stand_in: mark for mark, stand_in in _STAND_INS.items()})
_LINES_IN_A_ROW = 50
_ESCAPE = "\x1b"


def rows(source: Text) -> Iterator[Row]:
    declared = _DECLARED.match(source.opening)
    separator = declared[1] if declared else separator_of(source.opening)
    quote = "'" if _SINGLY_QUOTED.match(source.opening) else '"'
    lines = sample_lines(source.opening)
    width = regularity(lines, separator, quote)[1]
    for number, cells, line in split(source.lines(), separator, quote, width):
        text = "".join(cells).strip()
        is_rule = separator == "|" and not text.strip("-: ")  # As under a header in Markdown.
        if text and not is_rule and not (declared and number == 1):
            yield Row(f"line {number}", cells[:MAX_COLUMNS], line if separator in ",;" else "")


def unfolded(sample: list[Row], rest: Iterator[Row]) -> tuple[list[Row], Iterator[Row]]:
    """Split rows again if each is all in one cell, as a spreadsheet saves an unknown separator."""
    if any("".join(row.cells[1:]).strip() for row in sample):
        return sample, rest
    separator = separator_of("\n".join(row.cells[0] for row in sample))

    def unfold(rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            line = row.cells[0].replace("\n", " ")
            for _, cells, _ in split(iter([line]), separator):
                if "".join(cells).strip():
                    yield Row(row.where, cells[:MAX_COLUMNS])

    return list(unfold(sample)), unfold(rest)


def sample_lines(opening: str) -> list[str]:
    lines = (line for line in opening.split("\n") if line.strip() and not line.startswith(FENCE))
    return [f"{line}\n" for line in islice(lines, 200)]


def count_separated(lines: Iterable[str]) -> int:
    """How many lines have a separator that is no punctuation, as it has no space after it."""
    return sum(bool(re.search(r"[\t|]|[,;](?! )", line.strip())) for line in lines)


def is_tabbed(lines: list[str]) -> bool:
    """Tabs are never punctuation, and a table whose empty last cells were dropped is ragged."""
    return sum("\t" in line.strip() for line in lines) > 0.6 * len(lines)


def regularity(lines: list[str], separator: str, quote: str = '"') -> tuple[int, int]:
    """How many lines have the usual number of cells, and that number."""
    counts = [
        Counter(len(cells) for _, cells, _ in split(iter(each), separator, quote))
        for each in (lines, [line.replace(f"{separator} ", " ") for line in lines])
    ]
    widths = ((n, -width) for each in counts for width, n in each.items() if width > 1)
    count, width = max(widths, default=(0, 0))
    return count, -width


def separator_of(opening: str) -> str:
    """Choose the separator that gives the most lines the same number of cells."""
    lines = sample_lines(opening)
    return "\t" if is_tabbed(lines) else max(SEPARATORS, key=lambda s: regularity(lines, s))


def split(
    lines: Iterator[str], separator: str, quote: str = '"', usual: int = 0
) -> Iterator[tuple[int, list[str], str]]:
    """Yield each row's number, cells and first line.

    A badly quoted row is read alone, not with the next. A row with more cells than is `usual` is
    mended if it shows where.
    """
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
    mends = usual and separator in ",;"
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
                # Two stray quotes, lines apart, would make one cell of the rows between them.
                if len(taken) > 1 and len(cells) < usual and _are_rows(taken, separator, usual):
                    raise csv.Error
                too_wide = mends and len(cells) > usual and len(taken) == 1
                mended = too_wide and _mended(taken[0], separator, quote, usual)
                yield number, mended or cells, taken[0]
                number, width = number + len(taken), len(cells) or width
                taken.clear()
            return
        except csv.Error:
            yield number, _loosely(taken[0].rstrip("\n"), separator, quote, usual or width), ""
            number += 1
            again.extendleft(reversed(taken[1:]))
            taken.clear()


def _are_rows(lines: list[str], separator: str, width: int) -> bool:
    return all(line.count(separator) == width - 1 for line in lines)


def _mended(line: str, separator: str, quote: str, width: int) -> list[str]:
    """Split a line at all but the separators that are punctuation, if that leaves `width` cells."""
    spaced = rf"{separator}(?= +[^ {quote}])"
    tries = [_THOUSANDS, spaced, f"{_THOUSANDS}|{spaced}"]
    if width == 2:  # The question mark shows where the clue ends.
        tries.append(rf"(?<!\?){separator}(?= )")
    for punctuation in tries if len(line) < _LONGEST_MENDED else ():
        hidden = re.sub(punctuation, lambda mark: _STAND_INS[mark[0]], line)
        _, cells, _ = next(split(iter([hidden]), separator, quote))
        if len(cells) == width:
            return [cell.translate(_RESTORED) for cell in cells]
    return []


def _loosely(line: str, separator: str, quote: str, width: int) -> list[str]:
    """Split a line that breaks the rules of quoting. `width` is that of the other rows."""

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
    if len(cells := _with_inner_quotes(line, separator)) == width:
        return cells
    pieces = line.split(separator)
    if len(pieces) > width:  # So some of its separators are within quotes.
        return read(line, strict=False)
    return [(read(piece.strip(), strict=True) or [_unquoted(piece)])[0] for piece in pieces]


def _unquoted(piece: str) -> str:
    """A cell without the quotes around it, which '"Help" or "Taxman"' does not have."""
    cell = piece.strip()
    is_enclosed = len(cell) > 1 and cell[0] == cell[-1] == '"'
    is_several = cell.count('"') % 2 == 0 and _CLOSED_EARLY.match(cell)
    return cell[1:-1] if is_enclosed and not is_several else cell


def _with_inner_quotes(line: str, separator: str) -> list[str]:
    """Split a line whose quoted cells hold pairs of quotes that were not doubled."""
    cells: list[str] = []
    begun: list[str] = []
    quotes = 0
    for piece in line.split(separator):
        begun.append(piece)
        quotes += piece.count('"')
        if not begun[0].lstrip().startswith('"') or (
            quotes % 2 == 0 and piece.rstrip()[-1:] == '"'
        ):
            cells.append(_unquoted(separator.join(begun)))
            begun, quotes = [], 0
    return [] if begun else cells

"""Cards with a separator of their author's own, as from Quizlet or typed "question - answer"."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from hostless.library.importing.formats import delimited
from hostless.library.importing.formats.text import Text
from hostless.library.importing.limits import MAX_COLUMNS
from hostless.library.importing.reading import Row, Sheet

_MARK = re.compile(r" [-\u2013\u2014=:/~>] |[-=:;~#*>|/@$%^&+]{2,10}|[\u2014\u2192=]")
_WEAK = (": ", "? ")
"""Marks that are also punctuation, and so are tried last."""
_DASH = re.compile(r"\s[-\u2013\u2014]\s|(?<=\?)\s?[-\u2013\u2014](?!\d)")
"""A dash as it may be typed, or as a word processor may have changed it."""
_NUMBERING = re.compile(r"\s*(?:\d{1,4}[.)]|[-*•]) +")


def sheet(source: Text) -> Sheet | None:
    """Read the text as cards, or give None if it is more like a table."""
    lines = delimited.sample_lines(source.opening.replace("\xa0", " "))
    if len(lines) == 1 and (marks := _marks_in_one_line(lines[0].strip())):
        between, within = marks
        cards = next(filter(str.strip, source.lines()), "").split(between)
        filled = enumerate(filter(str.strip, cards), 1)
        return Sheet("", (Row(f"card {n}", card.split(within, 1)) for n, card in filled))
    if delimited.is_tabbed(lines) or not (mark := _mark(lines)):
        return None
    marked = [line for line in lines if mark in line]
    is_numbered = sum(bool(_NUMBERING.match(line)) for line in marked) > len(marked) / 2
    widths = Counter(line.count(mark) + 1 for line in marked)
    width = 2 if mark in _WEAK else max(widths, key=lambda each: (widths[each], -each))
    return Sheet("", _rows(source.lines(), mark, width, is_numbered=is_numbered))


def _mark(lines: list[str]) -> str:
    """The mark that parts many of the lines, and more of them than CSV's separators do."""
    bare = [line.strip() for line in lines]
    regular = max(delimited.regularity(lines, each)[0] for each in delimited.SEPARATORS)
    inner = [{m[0] for m in _MARK.finditer(line, 1, len(line) - 1)} for line in bare]
    strong = Counter(mark for marks in inner for mark in sorted(marks))
    weak = Counter(mark for line in bare for mark in _WEAK if mark in line)
    for mark, count in strong.most_common(1) + weak.most_common(1):
        separated = delimited.count_separated(line.replace(mark, " ") for line in bare)
        if count > max(len(lines) * 0.4, separated) and count >= regular + (mark in _WEAK):
            return mark
    return ""


def _marks_in_one_line(line: str) -> tuple[str, str] | None:
    """The marks between cards and within each, if all the cards are on this one line."""
    counts = Counter(_MARK.findall(line) + re.findall(r"[\t,;|]", line))
    marks = sorted((mark for mark, _ in counts.most_common(6)), key=len, reverse=True)
    for between in marks:
        # The last card may be cut short, as only the file's opening is here.
        cards = line.split(between)[:-1]
        within = [mark for mark in marks if all(mark in card for card in cards)]
        if len(cards) > 1 and within:
            return between, min(within, key=lambda mark: mark in ",;")
    return None


def _rows(lines: Iterable[str], mark: str, width: int, *, is_numbered: bool) -> Iterator[Row]:
    for number, whole in enumerate(lines, 1):
        line = whole.replace("\xa0", " ").strip()
        if is_numbered and (numbering := _NUMBERING.match(line)):
            line = line[numbering.end() :]
        if not any(map(str.isalnum, line)):
            continue
        if mark not in line and _DASH.fullmatch(mark):
            line = _DASH.sub(mark, line)
        question, ends, rest = line.rpartition(f"?{mark}" if mark != "? " else mark)
        if width == 2 and ends:
            cells = [f"{question}?", rest]
        else:
            cells = f"{line} ".split(mark, MAX_COLUMNS - 1)
        yield Row(f"line {number}", [cell.strip() for cell in cells])

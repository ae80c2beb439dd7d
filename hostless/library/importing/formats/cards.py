"""Cards with a separator of their author's own, as from Quizlet or typed "question - answer"."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from hostless.library.importing.cells import ROUND_TITLE
from hostless.library.importing.formats import delimited
from hostless.library.importing.formats.text import Text, as_typed
from hostless.library.importing.limits import MAX_COLUMNS
from hostless.library.importing.reading import Row, Sheet

_MARK = re.compile(r" [-\u2013\u2014=:/~>] |[-=:;~#*>|/@$%^&+]{2,10}|[\u2014\u2192=]")
_WEAK = (": ", "? ")
"""Marks that are also punctuation, and so are tried last."""
_DASH = re.compile(r"\s[-\u2013\u2014]\s|(?<=\?)\s?[-\u2013\u2014](?!\d)")
"""A dash as it may be typed, or as a word processor may have changed it."""
_NUMBERING = re.compile(r"(?:(?:Q ?)?\d{1,4}[.)]|(?:Q|Question) ?\d{0,4}:|[-*•]) +")
_LABEL = re.compile(r"(?: [-\u2013\u2014])? ([(\[]?)(?:Answer|answer|ANSWER|Ans|A) ?: ")
_BRACKETED = re.compile(r"\((?![-\d.]+(?:, [-\d.]+|,[-\d.]{1,2})+\))[^()]+\)|\[[^\[\]]+\]")
"""Words in brackets, which a point such as (3, 4) is not."""
_DOTS = re.compile(r"^[._…]{3,}+ ?(?=.)")


def sheet(source: Text) -> Sheet | None:
    """Read the text as cards, or give None if it is more like a table."""
    lines = list(map(as_typed, delimited.sample_lines(source.opening)))
    if len(lines) == 1 and (marks := _marks_in_one_line(lines[0])):
        between, within = marks
        cards = next(filter(str.strip, source.lines()), "").split(between)
        filled = enumerate(filter(str.strip, cards), 1)
        return Sheet("", (Row(f"card {n}", card.split(within, 1)) for n, card in filled))
    if delimited.is_tabbed(lines) or not (mark := _mark(lines)):
        return None
    typed: Iterable[str] = map(as_typed, source.lines())
    if sum(bool(_LABEL.search(line)) for line in lines) > len(lines) * 0.4:
        mark, lines, typed = "\t", list(map(_tabbed, lines)), map(_tabbed, typed)
    marked = [line for line in lines if mark in line]
    is_numbered = sum(bool(_NUMBERING.match(line)) for line in marked) > len(marked) / 2
    widths = Counter(line.count(mark) + 1 for line in marked)
    width = 2 if mark in _WEAK else max(widths, key=lambda each: (widths[each], -each))
    rows = _rows(typed, mark, width, is_numbered=is_numbered)
    # Brackets set a response off only where that is the habit, and nothing else does it.
    bracketed = sum(bool(_BRACKETED.fullmatch(_cells(line, mark)[-1])) for line in marked)
    is_set_off = mark == "? " and bracketed > len(marked) / 2
    return Sheet("", map(_unbracketed, rows) if is_set_off else rows)


def _unbracketed(row: Row) -> Row:
    *clue, response = row.cells
    is_set_off = clue and _BRACKETED.fullmatch(response)
    return Row(row.where, [*clue, response[1:-1]]) if is_set_off else row


def _tabbed(line: str) -> str:
    """A line with a tab in place of its "Answer:", and without any brackets around that."""
    line = line.replace("\t", " ")
    if not (label := _LABEL.search(line)):
        return line
    closing = {"(": ")", "[": "]"}.get(label[1], "")
    return f"{line[: label.start()]}\t{line[label.end() :].removesuffix(closing)}"


def _mark(lines: list[str]) -> str:
    """The mark that parts many of the lines, and more of them than CSV's separators do."""
    regular = max(delimited.regularity(lines, each)[0] for each in delimited.SEPARATORS)
    inner = [{m[0] for m in _MARK.finditer(line, 1, len(line) - 1)} for line in lines]
    strong = Counter(mark for marks in inner for mark in sorted(marks))
    weak = Counter(mark for line in lines for mark in _WEAK if mark in line)
    for mark, count in strong.most_common(1) + weak.most_common(1):
        separated = delimited.count_separated(line.replace(mark, " ") for line in lines)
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
    filled = ((n, line) for n, line in enumerate(lines, 1) if any(map(str.isalnum, line)))
    is_above = is_numbered
    for number, line in _unwrapped(filled, mark) if is_numbered else filled:
        numbering = _NUMBERING.match(line) if is_numbered else None
        cells = _cells(line[numbering.end() :] if numbering else line, mark, width)
        # A title may have a dash too, above the first number or at the start of a round.
        is_above = is_above and not numbering and "?" not in line
        is_title = is_above or ROUND_TITLE.fullmatch(cells[0])
        yield Row(f"line {number}", [line] if is_title else cells)


def _unwrapped(lines: Iterable[tuple[int, str]], mark: str) -> Iterator[tuple[int, str]]:
    """Join a numbered line that stops in mid-sentence to the line that finishes it."""
    start, held = 0, ""
    for number, line in lines:
        is_open = _NUMBERING.match(held) and held[-1] not in ".?!" and len(_cells(held, mark)) == 1
        if is_open and mark in line and not (_NUMBERING.match(line) or ROUND_TITLE.match(line)):
            held = f"{held} {line}"
            continue
        if held:
            yield start, held
        start, held = number, line
    if held:
        yield start, held


def _cells(line: str, mark: str, width: int = 2) -> list[str]:
    is_dash = bool(_DASH.fullmatch(mark))
    between = r"[-\u2013\u2014](?!\d)" if is_dash else re.escape(mark.strip("? "))
    # A question mark shows which of several marks ends the clue, unless it comes twice or may
    # end a title in the response. Then the row has too many cells, and is skipped.
    unclear = rf"(?>.*?\? *+{between}).*\? *+{between}|[^?]* {between} \W?[A-Z]"
    asked = rf"(?!{unclear})(.*\?) *+{between}(.*)" if between else r"(.*\?) (.*)"
    if width == 2 and (sides := re.fullmatch(asked, line)):
        cells = [cell.strip() for cell in sides.groups()]
    else:
        whole = _DASH.sub(mark, line) if is_dash and mark not in line else line
        cells = [cell.strip() for cell in f"{whole} ".split(mark, MAX_COLUMNS - 1)]
    if mark == "? ":
        cells[-1] = _DOTS.sub("", cells[-1])
    return cells

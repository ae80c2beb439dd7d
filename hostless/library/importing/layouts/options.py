"""A clue's multiple choices, and the response that is only the letter or the number of one."""

import re
from collections.abc import Sequence
from math import inf
from string import ascii_lowercase

from hostless.library.importing import cells
from hostless.library.importing.headers import offering, plain
from hostless.library.importing.layouts.columns import Column
from hostless.library.importing.reading import Entry

TRUE_OR_FALSE = ("True", "False")

_POINTER = re.compile(r"(?:option|choice|answer)?([a-h0-8])")
_LABEL = re.compile(r"\(?([A-Ha-h])(?:[.):]| [-\u2013]) +(?=\S)")
_LABELS = re.compile(r"(?:^|[,;]? )\(?([A-Ha-h])[.)] ")
_SEVERAL = re.compile(rf"[,;{cells.LIST}]| and | or ")
_OF_THE_REST = re.compile(
    r"(?:all|none|both|neither) of (?:the above|these|them|the options)", re.I
)


class Options:
    """Where a table keeps its choices, and how it says which is right."""

    def __init__(
        self, kinds: dict[int, str], headers: Sequence[str], sample: Sequence[Column], response: int
    ) -> None:
        """`kinds` has what each column `offers`. `sample` is as the file has it, not cleaned."""
        self._kinds = kinds
        rows = [
            (self._offered(row), cells.clean(row[response])) for row in zip(*sample, strict=True)
        ]
        rows = [(offered, given) for offered, given in rows if any(offered) and given]
        among = sum(bool(_matching(given, offered)) for offered, given in rows)
        marks = [(_pointers(given), len(offered)) for offered, given in rows]
        fitting = sum(bool(m) and all(_place(p, 1) < size for p in m) for m, size in marks)
        # Where digits are both choices and places, only the header can tell which they mean.
        by_header = bool(re.search(r"\(s\)|index|option|choice", headers[response], re.I))
        self._is_wrong = "wrong" in kinds.values() or response in kinds
        self._points = (
            not self._is_wrong
            and fitting > 0.6 * len(rows)
            and (fitting > among or (by_header and fitting == among))
        )
        self._is_apart = self._is_wrong or among <= len(rows) / 2
        self._first: int | None = 1
        """The number of the first choice. A list may count from 0, and may not show if it does."""
        if any("0" in each for each, _ in marks) or "index" in plain(headers[response]):
            self._first = int(any(str(size) in each for each, size in marks))
        elif "list" in kinds.values() and not any(str(size) in each for each, size in marks):
            self._first = None

    def fill(self, entry: Entry, line: Sequence[str]) -> None:
        """Give an entry the choices on its line, and the words of its response."""
        offered = self._offered(line)
        if not any(offered) or not entry.response:
            return
        if self._points and (marks := _pointers(entry.response)):
            if self._first is None and marks[0].isdigit():
                entry.flaw = (
                    "its choices could be counted from 0 or from 1; give the right one's text"
                )
                return
            by_place = dict(enumerate(offered))
            right = [by_place.get(_place(mark, self._first or 0), "") for mark in marks]
            if not all(right):
                entry.flaw = f"it has no choice {entry.response}"
                return
            entry.response, entry.accept = right[0], (*right[1:], *entry.accept)
        elif self._points and not _matching(entry.response, offered):
            entry.flaw = f"it has no choice {entry.response[:40]}"
        elif self._is_apart and not self._points:
            wrong = (each for each in offered if each != entry.response)
            offered = sorted([entry.response, *wrong], key=_unrevealing)
        offer(entry, offered)

    def _offered(self, line: Sequence[str]) -> list[str]:
        offered: list[str] = []
        for column, kind in self._kinds.items():
            is_list = kind != "one" and len(self._kinds) == 1
            offered += map(cells.clean, _items(line[column]) if is_list else [line[column]])
        return _unlabelled(offered)


def find_options(
    headers: Sequence[str], sample: Sequence[Column], used: dict[str, int], chosen: range
) -> Options | None:
    """Find a table's choices, in the `chosen` columns or else by their headers."""
    response = used["response"]
    kinds: dict[int, str] = dict.fromkeys(chosen, "list" if len(chosen) == 1 else "one")
    kinds = kinds or offering(headers)
    for column in range(len(headers)):
        # Wrong answers under the last header may run on beyond it.
        if kinds.get(column - 1) == "wrong" and not any(headers[column:]) and any(sample[column]):
            kinds[column] = "wrong"
    others = {column for role, column in used.items() if role != "response"}
    kinds = {n: kind for n, kind in kinds.items() if n not in others and any(sample[n])}
    if kinds.get(response) != "one":
        kinds.pop(response, None)
    # After "Answer", "Answer 2" may as well be another right answer as a wrong one.
    names = {plain(headers[n]) for n in (response, *kinds)}
    is_unclear = {"answer", "answer2"} <= names and "answer1" not in names
    if not chosen and (is_unclear or list(kinds.values()) in ([], ["one"])):
        return None
    return Options(kinds, headers, sample, response)


def are_unmarked(responses: Column) -> bool:
    """Whether every response is a list of the same size, and so of choices and not of forms."""
    sizes = {cell.count(cells.LIST) + 1 for cell in responses}
    return len(responses) > 2 and len(sizes) == 1 and min(sizes) > 2


def are_unnamed(sample: Sequence[Column], used: dict[str, int]) -> bool:
    """Whether the responses only point to choices, in columns that no header names as such."""
    between = range(used["clue"] + 1, used["response"])
    count = sum(n not in used.values() and all(sample[n]) for n in between)
    marks = [_pointers(cell) for cell in sample[used["response"]] if cell]
    return count > 1 and all(m and all(_place(p, 1) < count for p in m) for m in marks)


def offer(entry: Entry, offered: Sequence[str]) -> None:
    """Give an entry these choices, if its response is among them."""
    choices = tuple(dict.fromkeys(filter(None, offered)))
    if len(choices) > 1 and (response := _matching(entry.response, choices)):
        entry.response, entry.choices = response, choices
        if sorted(map(str.capitalize, choices)) == sorted(TRUE_OR_FALSE):
            entry.response, entry.choices = response.capitalize(), TRUE_OR_FALSE


def take_from_text(entry: Entry) -> None:
    """Take out the choices with which a clue ends, as in "Which is a fish? A) cod B) cow"."""
    text, *parts = _LABELS.split(entry.text)
    letters, offered = "".join(parts[::2]).lower(), parts[1::2]
    if text and len(letters) > 1 and ascii_lowercase.startswith(letters):
        marks = _pointers(entry.response)
        if len(marks) == 1 and marks[0] in letters and entry.response not in offered:
            entry.response = offered[letters.index(marks[0])]
        offer(entry, offered)
        entry.text = text if entry.choices else entry.text


def is_of_the_rest(choice: str) -> bool:
    return bool(_OF_THE_REST.fullmatch(choice))


def _unrevealing(choice: str) -> tuple[bool, float, str, str]:
    """Sort by size or by the alphabet, which says nothing of which choice is right."""
    size = cells.number(choice)
    return is_of_the_rest(choice), inf if size is None else size, choice.casefold(), choice


def _matching(response: str, offered: Sequence[str]) -> str:
    if response in offered:
        return response
    wanted = {cells.folded(response), cells.folded(_LABEL.sub("", response, count=1))}
    return next((each for each in offered if cells.folded(each) in wanted), "")


def _items(cell: str) -> list[str]:
    """The items of a list in one cell, which may be as Python prints it."""
    cell = cell[:5000].strip(" ")
    if cells.LIST in cell:
        return cell.split(cells.LIST)
    if cell.startswith(("['", '["')):
        return [a or b for a, b in re.findall(r"""'([^']*)'|"([^"]*)\"""", cell)]
    if len(labelled := _LABELS.split(" ".join(cell.split()))) > 3 and not labelled[0]:
        return labelled[2::2]
    mark = next((mark for mark in ("\n", "|", ";", ", ", ",") if mark in cell), cells.LIST)
    return cell.split(mark)


def _unlabelled(offered: list[str]) -> list[str]:
    labels = [_LABEL.match(each) for each in offered if each]
    letters = "".join(label[1].lower() if label else "?" for label in labels)
    if len(letters) > 1 and ascii_lowercase.startswith(letters):
        return [_LABEL.sub("", each, count=1) for each in offered]
    return offered


def _pointers(cell: str) -> list[str]:
    """The letters or numbers that a cell gives, as in "B" or "1,3". Empty if it has more."""
    found = [_POINTER.fullmatch(re.sub(r"[\s_().]", "", n)) for n in _SEVERAL.split(cell.lower())]
    return [match[1] for match in found if match] if all(found) else []


def _place(pointer: str, first: int) -> int:
    return int(pointer) - first if pointer.isdigit() else ascii_lowercase.index(pointer)

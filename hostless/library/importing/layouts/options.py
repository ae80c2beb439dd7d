"""Multiple-choice tables, whose response is only the letter or the number of a choice."""

import re
from collections.abc import Mapping, Sequence

from hostless.library.importing.headers import plain
from hostless.library.importing.layouts.columns import Column, mostly

_CHOICE = re.compile(r"(?:option|choice|answer)?([a-f])|(?:option|choice|answer)([1-6])")
_POINTER = re.compile(r"(?:option|choice)?([a-f0-6])")
_LISTS = {"answers", "options", "choices"}


def pointed_to(
    headers: Sequence[str], sample: Sequence[Column], response: int
) -> Mapping[str, int] | None:
    """The column that each pointer means, or None if the responses are not pointers.

    It is empty if the choices are one list, which may count from 0 or from 1.
    """
    names = [plain(header) for header in headers]
    choices = [n for n, name in enumerate(names) if _CHOICE.fullmatch(name)]
    listed = [n for n, name in enumerate(names) if name in _LISTS and n != response]
    if (len(choices) < 2 and not listed) or not mostly(sample[response], pointer):
        return None
    given = sample[response]
    offered = (
        "|".join(row).split("|") for row in zip(*(sample[n] for n in choices + listed), strict=True)
    )
    if all(cell in each for cell, each in zip(given, offered, strict=True) if cell):
        return None  # The choices are themselves digits or letters.
    first = 0 if "0" in given else 1
    return {
        mark: column
        for place, column in enumerate(choices)
        for mark in (chr(ord("a") + place), str(first + place))
    }


def pointer(cell: str) -> str:
    match = _POINTER.fullmatch(plain(cell))
    return match[1] if match else ""

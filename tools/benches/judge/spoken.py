"""A written response as a player would say it.

This shares no code with the judge, so that a fault in the judge's reading cannot hide itself.
"""

import re

from num2words import num2words

_BRACKETED = re.compile(r"\([^()]*\)")
_SOME_OF = re.compile(r"\(?(\d) of\)\s*(.+)|(\d) of \((.+)\)")
_OFFERED = re.compile(r"\(\s*or ([^()]+)\)|\(([^()]+?)(?: also)? accept(?:ed|able)\)")
_LIST_BREAK = re.compile(r",? (?:or|and|&) |, ")
_SLASH = re.compile(r"(?<=[a-z])\s*/\s*(?=[A-Za-z])")
"""A slash between alternatives, but not the one in AC/DC or 20/20."""
_NUMBER = re.compile(r"(\$)?(\d+(?:,\d{3})*(?:\.\d+)?)(?:(st|nd|rd|th|'?s)\b)?")
_SYMBOLS = str.maketrans({"&": " and ", "+": " plus ", "%": " percent ", "°": " degrees "})
_YEARS = range(1100, 2100)


def ways_to_say(response: str) -> list[str]:
    """Each alternative in lower case, with numbers spelled out and no punctuation or brackets.

    Roman numerals stay as letters.
    """
    if some := _SOME_OF.fullmatch(response):
        needed = int(some[1] or some[3])
        items = _LIST_BREAK.split(_unbracketed(some[2] or some[4]))
        starts = range(max(1, len(items) - needed + 1))
        written = [" and ".join(items[at : at + needed]) for at in starts]
    else:
        written = _SLASH.split(_unbracketed(response))
        for after_or, accepted in _OFFERED.findall(response):
            written += (after_or or accepted).split(" or ")
    return list(dict.fromkeys(filter(None, map(_aloud, written)))) or [_aloud(response)]


def _unbracketed(text: str) -> str:
    while _BRACKETED.search(text):
        text = _BRACKETED.sub("", text)
    return text


def _aloud(text: str) -> str:
    text = re.sub(r"(?<!\S)-(?=\d)", "minus ", text)
    text = re.sub(r"(?<=\d) 1/2\b", " and a half", text)
    text = re.sub(r"\b1/2\b", "one half", text)
    text = _NUMBER.sub(_number, text).translate(_SYMBOLS).lower()
    return " ".join(re.findall(r"[^\W_]+", re.sub("['\u2019.]", "", text)))


def _number(found: re.Match[str]) -> str:
    dollars, digits, ending = found.groups("")
    number = digits.replace(",", "")
    if ending in ("st", "nd", "rd", "th") and number.isdecimal():
        return f" {num2words(int(number), to='ordinal')} "
    is_year = not dollars and digits.isdecimal() and int(digits) in _YEARS
    words = num2words(int(number), to="year") if is_year else num2words(number)
    if ending:
        words = re.sub("y$", "ie", words) + "s"
    if dollars:
        words += " dollar" if number == "1" else " dollars"
    return f" {words} "

"""Numbers, however they were written or said."""

import re

from num2words import num2words

from hostless.judge.english.words import SMALL_WORDS, Words

_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_CARDINALS = {num2words(n): n for n in (*range(20), *range(20, 100, 10))}
ORDINALS = {num2words(n, to="ordinal"): n for n in _CARDINALS.values()}
_DECADES = {f"{num2words(n)[:-1]}ies": n for n in range(20, 100, 10)}
_VALUES: dict[str, int] = _CARDINALS | ORDINALS | _DECADES
_ROMAN = {
    tens + units: 10 * t + u
    for t, tens in enumerate(("", "x", "xx", "xxx", "xl", "l", "lx"))
    for u, units in enumerate(("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"))
    if tens + units not in ("", "l", "li", "liv")
}


def in_digits(words: Words) -> Words:
    """Write each number as digits: "henry the eighth" and "henry viii" both end in "8"."""
    read: list[str] = []
    at = 0
    while at < len(words):
        word = words[at]
        number, end = _read_number(words, at)
        if read and read[-1].isdecimal() and (scaled := _read_scaled(read[-1], words, at)):
            read.pop()
            word, end = scaled
        elif end > at:
            word = str(number)
        elif word == "negative" and _read_number(words, at + 1)[1] > at + 1:
            word = "minus"
        elif _is_roman(words, at):
            word = str(_ROMAN[word])
        elif word in ("oh", "o") and read and read[-1].isdecimal() and _is_unit(words, at + 1):
            word = "0"
        elif written := re.match(r"\d+", word):
            word = written[0]
        read.append(word)
        at = max(end, at + 1)
    return tuple(read)


def is_cardinal(word: str) -> bool:
    """Whether a word can be part of a count, as "twelve" can and "twelfth" cannot."""
    return word.isdecimal() or word in _CARDINALS or word in _SCALES


def _is_unit(words: Words, at: int) -> bool:
    return at < len(words) and _VALUES.get(words[at], 10) < 10


def _is_roman(words: Words, at: int) -> bool:
    """Whether a word is a numeral after a name, unlike "Xi Jinping" and "The King and I"."""
    if words[at] not in _ROMAN:
        return False
    if len(words[at]) > 1:
        return at > 0 or len(words) == 1
    follows_name = at > 0 and len(words[at - 1]) > 2 and words[at - 1] not in SMALL_WORDS
    return follows_name and words[at + 1 : at + 2] in ((), ("of",))


def _read_scaled(whole: str, words: Words, point: int) -> tuple[str, int] | None:
    """The rest of "7 point 2 million", as the whole number, and where it ends."""
    if words[point] != "point":
        return None
    decimals = ""
    for at in range(point + 1, min(point + 4, len(words))):
        if decimals and (zeros := len(str(_SCALES.get(words[at], 1))) - 1) >= len(decimals):
            return whole + decimals.ljust(zeros, "0"), at + 1
        decimals += str(_CARDINALS.get(words[at], words[at]))
        if not decimals.isdecimal():
            break
    return None


def _read_number(words: Words, start: int) -> tuple[int, int]:
    """The number said from `start`, and where it ends."""
    total = group = 0
    room = 100  # The next word belongs to this number only if it is worth less than this.
    end = start
    for at in range(start, len(words)):
        word = words[at]
        value = _VALUES.get(word)
        if at == start and word.isdecimal() and len(word) <= 3 and not word.startswith("0"):
            group, room = int(word), 0
        elif value is not None and value < room:
            group += value
            room = 10 if value >= 20 and word in _CARDINALS else 0
        elif word.removesuffix("th") == "hundred" and group < 100:
            group, room = (group or 1) * 100, 100
        elif (scale := _SCALES.get(word.removesuffix("th"), 0)) > 100 and (group or at == start):
            total, group, room = total + (group or 1) * scale, 0, 100
        elif word == "and" and at > start and words[at - 1] in _SCALES:
            continue
        else:
            break
        end = at + 1
    return total + group, end

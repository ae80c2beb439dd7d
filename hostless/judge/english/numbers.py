"""Numbers, however they were written or said."""

import re

from num2words import num2words

from hostless.judge.english.words import SMALL_WORDS, Words, vocabulary

MONTHS = vocabulary(
    "january february march april may june july august september october november december"
)
_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_CARDINALS = {num2words(n): n for n in (*range(20), *range(20, 100, 10))}
_ORDINALS = {num2words(n, to="ordinal"): n for n in _CARDINALS.values()}
_DECADES = {f"{num2words(n)[:-1]}ies": n for n in range(20, 100, 10)}
_VALUES: dict[str, int] = _CARDINALS | _ORDINALS | _DECADES
_ROMAN = {
    tens + units: 10 * t + u
    for t, tens in enumerate(("", "x", "xx", "xxx", "xl", "l", "lx"))
    for u, units in enumerate(("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"))
    if tens + units not in ("", "l", "li", "liv")
}
_SOUNDALIKES = {"won": "1", "to": "2", "too": "2", "for": "4", "fore": "4", "forth": "4"}
_SOUNDALIKES |= {"ate": "8", "oh": "0", "o": "0", "nil": "0", "nought": "0", "dozen": "12"}
_SOUNDALIKES |= {f"{ordinal}s": str(n) for ordinal, n in _ORDINALS.items() if n > 2}
_SOUNDALIKES |= {"half": "2", "halves": "2", "quarter": "4", "quarters": "4"}
_FRACTIONS = {"half": ("1", "2"), "quarter": ("1", "4")}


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


def digits(words: Words) -> str:
    """All the digits in order, since a year is heard as "19 84" as often as "1984".

    Two lone digits stay apart: they are a fraction or a score, and 3/4 is not 34.
    """
    numbers = [word for word in words if word.isdecimal()]
    return ("/" if [*map(len, numbers)] == [1, 1] else "").join(numbers)


def is_cardinal(word: str) -> bool:
    """Whether a word can be part of a count, as "twelve" can and "twelfth" cannot."""
    return word.isdecimal() or word in _CARDINALS or word in _SCALES


def is_year(word: str) -> bool:
    return word.isdecimal() and len(word) == 4


def with_soundalikes(heard: Words, wanted: Words) -> Words:
    """Take "too" for 2, and the like, where that gives the number wanted."""
    if digits(heard) == digits(wanted):
        return heard
    alike = tuple(word if word in wanted else _SOUNDALIKES.get(word, word) for word in heard)
    doubled = zip(alike, alike[1:] + alike[-1:], strict=False)
    alike = tuple(after if word == "double" else word for word, after in doubled)
    fractions = tuple(part for word in heard for part in _FRACTIONS.get(word, (word,)))
    return next((words for words in (alike, fractions) if digits(words) == digits(wanted)), heard)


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

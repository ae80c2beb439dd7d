"""Sums of money in figures or words, as people say them and recognisers write them."""

import re
from functools import lru_cache
from itertools import groupby

from hostless.judge.english.numbers import in_digits, is_cardinal
from hostless.judge.english.words import LISTS, Words, word_list

COUNTS: dict[str, str] = LISTS["counts"]
_SLANG: dict[str, str] = LISTS["sums"]
_SCALES = {"100": "hundred", "1000": "thousand", "hundred": "hundred", "thousand": "thousand"}
_BEFORE_A_PREPOSITION = word_list("before_a_preposition")


@lru_cache(maxsize=4096)
def with_sums(words: Words) -> Words:
    """The words, with each sum as one: "minus twelve hundred" is "-1200"."""
    text = " ".join(words)
    for slang, plain in _SLANG.items():
        text = re.sub(rf"\b{slang}\b", plain, text) if slang in text else text
    words = _with_counts(tuple(text.split()))
    read: list[str] = []
    for is_sum, places in groupby(range(len(words)), key=lambda at: _is_in_a_sum(words, at)):
        run = tuple(words[at] for at in places)
        read += _joined(in_digits(run)) if is_sum else run
    return tuple(re.sub(r"\bminus (?:a )?(?=\d)", "-", " ".join(read)).split())


def is_scale(word: str) -> bool:
    return _SLANG.get(word, word) in ("hundred", "thousand")


def _with_counts(words: Words) -> Words:
    """Mend "for 100" and "12 100", as recognisers write them. In "go for 100", "for" is meant."""
    read = list(words)
    for at, word in enumerate(words[:-1]):
        scale = _SCALES.get(words[at + 1])
        is_preposition = at and words[at - 1] in _BEFORE_A_PREPOSITION and words[at + 1].isdecimal()
        if scale and word in COUNTS and not is_preposition:
            read[at : at + 2] = COUNTS[word], scale
        elif scale and is_cardinal(word) and len(in_digits((word,))[0]) <= 2:
            read[at + 1] = scale
    return tuple(read)


def _is_in_a_sum(words: Words, at: int) -> bool:
    if words[at] in ("and", "point", "oh") and 0 < at < len(words) - 1:
        return is_cardinal(words[at - 1]) and is_cardinal(words[at + 1])
    return is_cardinal(words[at])


def _joined(parts: Words) -> list[str]:
    """Join a sum that came in pieces: "15 50", "2000 500", "1200 point 00"."""
    # Nobody wagers cents, so "$15.50" is how "fifteen fifty" was written.
    text = re.sub(r" point 00?$", "", " ".join(parts))
    if re.fullmatch(r"\d( \d){2,}|\d\d? (point )?(\d\d|\d00|0 \d)|\d\d? point \d{3}", text):
        return [re.sub(r"\D", "", text)]
    if pieces := re.fullmatch(r"(\d+000) (?:and )?(\d{1,3})|(\d+00) (?:and )?(\d\d?)", text):
        return [str(sum(int(piece) for piece in pieces.groups() if piece))]
    return ["fraction"] if "point" in text else text.split()

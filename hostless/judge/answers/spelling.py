"""Answers that must match as written: symbols, which have no sound, and exact spellings."""

import re
import unicodedata
from collections.abc import Iterable

from hostless.judge.answers.padding import bare_answer
from hostless.judge.answers.response import spellings, without_brackets
from hostless.judge.english.words import split

_QUOTES = str.maketrans("\u2018\u2019\u02bc`\u00b4\u2010\u2011", "'''''--")
_PUNCTUATION = re.compile(
    r"[\u00bf\u00a1?!,;\"\u201c\u201d\u201e\u00ab\u00bb()\[\]\u3002\u2026]|\.(?!\d)"
)


def is_spelt_as(said: str, listed: Iterable[str]) -> bool:
    """Whether the letters and accents are those of a listed form. Case and stops do not matter."""
    ways = {_letters(way) for way in _ways(listed)}
    ways |= {way.removeprefix("the ") for way in ways}
    unasked = re.sub(r"(?i)^\W*wh(?:at|o|ere)(?:['\u2019]s| is| are) ", "", said)
    return not (ways - {""}).isdisjoint(map(_letters, (said, unasked)))


def is_symbol_of(said: str, listed: Iterable[str]) -> bool:
    """Whether an answer with no words of its own is a listed symbol: "what is @?"."""
    typed = "".join(piece for piece in said.split() if not split(piece))
    if not typed or bare_answer(said):
        return False
    symbols = {"".join(way.split()) for way in _ways(listed) if not split(way)}
    return not symbols.isdisjoint((typed, typed.removesuffix("?") or typed))


def _ways(listed: Iterable[str]) -> set[str]:
    texts = {way for text in listed for way in spellings(text)}
    return texts | {*map(without_brackets, texts)}


def _letters(text: str) -> str:
    text = unicodedata.normalize("NFC", text.translate(_QUOTES).lower())
    return " ".join(_PUNCTUATION.sub("", text).split())

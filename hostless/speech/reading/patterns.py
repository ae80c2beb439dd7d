"""Pieces that several steps build their patterns from.

Reading takes linear time only while each repetition is bounded, or can start at just one place in
a run of the characters that it repeats.
"""

import re
from collections.abc import Iterable

_NEW_SENTENCE = r"""["')]{0,2}(?:$| "?(?-i:He|She|It|They|This|These|The|Name|What)\b(?!-))"""
DOT = rf"(?:\.(?!{_NEW_SENTENCE})|(?=\.{_NEW_SENTENCE}))"
"""An abbreviation's full stop, which is left in place if it also ends the sentence."""
START = r"(?<![\w'.])"
"""The start of a word, but not the S of "it's" or "U.S"."""
_WHOLE = r"(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})"
NUMBER = rf"(?<!\d)(?:{_WHOLE}(?:\.\d{{1,30}})?|(?<![\w.])\.\d{{1,30}})(?!\d)"
SET_PAIRS = ("9/11", "7/11", "24/7", "20/20", "50/50", "9-11", "7-11", "24-7", "20-20", "50-50")
"""Pairs of numbers that are names, said with nothing between them."""
RESPONSE_LETTERS = 50
"""The length under which a text is more likely a response than a clue."""
_REACH = 40


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


def table(entries: str) -> dict[str, str]:
    """Parse "short=long form, short=long form" into a dict."""
    return dict(entry.strip().split("=") for entry in entries.split(","))


def any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=lambda word: (-len(word), word))))})"


def before(found: re.Match[str]) -> str:
    return found.string[max(0, found.start() - _REACH) : found.start()]


def after(found: re.Match[str]) -> str:
    return found.string[found.end() : found.end() + _REACH]


def last_word(found: re.Match[str]) -> str:
    """The word before a match, with any punctuation that follows it."""
    return before(found).rstrip().rpartition(" ")[2].lstrip("\"'(")


def next_word(found: re.Match[str]) -> str:
    """The word after a match, or "" if punctuation comes first."""
    word = re.match(r" ([^\W\d_]+)", after(found))
    return word[1] if word else ""


SMALL_WORDS = vocabulary(
    """a about after ago an and apiece are as at away be before but by can could deep each for from
    goes had has have he high if in into is it less long more of off on or out over per she so tall
    than that the then they this to was were when which while who wide will with worth would you"""
)
"""Words that are neither a name nor a noun that an amount could describe."""

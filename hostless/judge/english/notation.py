"""Signs and symbols, put into the words that a person would say for them."""

# ruff: noqa: RUF001 (dashes and Greek letters look like others)

import re
import unicodedata
from functools import lru_cache, partial

from hostless.judge.english.words import LONGEST_TEXT, Words, data_file, split

NOTATION = data_file("notation.toml")
BLEEP = "bleep"
"""What a masked word is read as, after its first letter if that was left: "d***" is "dbleep"."""

_ALGEBRA = re.compile(r"[+=^²³]\s*\w|\b\d+[a-z]\s*[-−–]|(?<![\w-])[nxyz]\s*[-−–]\s*(?:\d|[a-z]\b)")
_RAISED_OR_FRACTION = re.compile("([⁻⁰¹²³⁴-⁹]+)|[¼-¾⅐-⅞]")
_GREEK_LETTER = re.compile("(?<![Ͱ-Ͽ])[Α-Ωα-ω\u2126](?![Ͱ-Ͽ])")
_plain = partial(unicodedata.normalize, "NFKC")


@lru_cache(maxsize=1024)
def as_said(text: str) -> Words:
    """A text's plain words, signs included: "F♯" is ("f", "sharp")."""
    written = text[:LONGEST_TEXT]
    text = _RAISED_OR_FRACTION.sub(lambda x: f" {'power ' * bool(x[1])}{_plain(x[0])} ", written)
    text = _GREEK_LETTER.sub(lambda x: f" {unicodedata.name(_plain(x[0]), '?').split()[-1]}_", text)
    text = rewritten(text, "signs")
    if _ALGEBRA.search(written):
        text = re.sub(r"(?<![^\W\d]{3})-(?![^\W\d]{3})", " minus ", text)
    return split(text)


def rewritten(text: str, table: str) -> str:
    """Apply one of the tables in notation.toml."""
    for pattern, replacement in NOTATION[table].items():
        text = re.sub(pattern, replacement, text)
    return text

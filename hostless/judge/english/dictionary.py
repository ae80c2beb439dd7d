"""Whether a word exists and how common it is, from a spelling list (credits in data/).

It knows no meanings, but has inflections and many names that the lexicon lacks. It has no word
under three letters.
"""

from functools import lru_cache

from rapidfuzz.distance import OSA

from hostless.judge.english.tables import Table

HEADER = "# Hostless dictionary, format 2"
_TABLE = Table("dictionary.txt.gz", HEADER)


def has(word: str) -> bool:
    return bool(_entry(word))


def is_name(word: str) -> bool:
    """Whether a word is usually written with a capital: Gandalf, but not Turkey."""
    return _entry(word).endswith("n")


def commonness(word: str) -> int:
    """The log of a word's uses in a billion, roughly: 7 for "the", 2 for "koala", 0 if obscure."""
    return int(_entry(word)[:1] or 0)


@lru_cache(maxsize=256)
def within(word: str, edits: int) -> list[str]:
    """The words that start as this one does and are so few edits from it, obscure ones aside."""
    rows = (line.split("\t") for line in _TABLE.starting(word[:3]))
    return [other for other, entry in rows if entry[0] > "0" and OSA.distance(word, other) <= edits]


@lru_cache(maxsize=4096)
def _entry(word: str) -> str:
    return "".join(_TABLE.row(word))

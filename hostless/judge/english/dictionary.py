"""Whether a word exists, from a spelling list (credits in data/).

It knows no meanings, but has many words and names that the lexicon lacks: kraken, Gandalf.
"""

import gzip
from bisect import bisect_left
from functools import cache
from importlib.resources import files

HEADER = "# Hostless dictionary, format 1"


def has(word: str) -> bool:
    """Whether a word or name is listed. None under four letters is, as almost any is a word."""
    return _is_line(word) or has_name(word)


def has_name(word: str) -> bool:
    return _is_line(word.capitalize())


def load() -> None:
    """Read the data now, which otherwise holds up the first lookup for a moment."""
    _lines()


def _is_line(word: str) -> bool:
    """Search the sorted lines where they lie: as a set they take ten times the memory."""
    lines = _lines()

    def line_at(place: int) -> str:
        return lines[lines.rfind("\n", 0, place) + 1 : lines.find("\n", place)]

    return line_at(bisect_left(range(len(lines) - 1), word, key=line_at)) == word


@cache
def _lines() -> str:
    packed = (files("hostless.judge") / "data" / "dictionary.txt.gz").read_bytes()
    lines = gzip.decompress(packed).decode()
    if not lines.startswith(f"{HEADER}\n"):
        raise ValueError("The dictionary's data has another format. See the README beside it.")
    return lines

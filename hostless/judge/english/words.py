"""Text as plain words, so that writing and speech can be compared."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

Words = tuple[str, ...]

LONGEST_TEXT = 400
"""The most characters read: several times what anyone can say or type in their turn."""
_STAGES = 5


def data_file(name: str) -> dict[str, Any]:
    return tomllib.loads((files("hostless.judge") / "data" / name).read_text("utf-8"))


LISTS = data_file("words.toml")


def phrases(text: str) -> tuple[Words, ...]:
    """Comma-separated phrases, longest first, so that "what is" is tried before "what"."""
    return tuple(sorted((tuple(part.split()) for part in text.split(",")), key=len, reverse=True))


def word_list(name: str) -> frozenset[str]:
    return frozenset(LISTS["words"][name].split())


def phrase_list(*names: str) -> tuple[Words, ...]:
    return phrases(",".join(LISTS["phrases"][name] for name in names))


ARTICLES = word_list("articles")
SMALL_WORDS = word_list("small")
HESITATIONS = word_list("hesitations")

_SYMBOLS = str.maketrans(
    {"&": " and ", "+": " plus ", "%": " percent ", "°": " degrees "}
    | {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d", "þ": "th"}
    | dict.fromkeys("'`\u2018\u2019\u02bb\u02bc", "")
)
_ABBREVIATIONS: dict[str, str] = LISTS["abbreviations"]
_WORD = re.compile(r"\d+(?:st|nd|rd|th|s)\b|\d+|[^\W\d_]+")


def split(text: str) -> Words:
    """Lower-case words without accents or punctuation: "Mt. Étna!" is ("mount", "etna")."""
    text = unicodedata.normalize("NFKD", text[:LONGEST_TEXT]).casefold().translate(_SYMBOLS)
    text = "".join(char for char in text if not unicodedata.combining(char))
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
    text = re.sub(r"(?<=\d)\.(?=\d)", " point ", text)
    text = re.sub(r"(?<!\S)[-\u2212](?=\d)", "minus ", text)
    return tuple(
        word for found in _WORD.findall(text) for word in _ABBREVIATIONS.get(found, found).split()
    )


def without(words: Words, unwanted: frozenset[str]) -> Words:
    """Drop the unwanted words, unless they are all there is."""
    return tuple(word for word in words if word not in unwanted) or words


def bare(words: Words) -> Words:
    """The words without the article that opens them, unless it is all there is."""
    return words[1:] if words[1:] and words[0] in ARTICLES else words


def find(words: Words, phrase: Words) -> list[int]:
    """Each place where the phrase starts."""
    return [at for at in range(len(words)) if words[at : at + len(phrase)] == phrase]


def peel(words: Words, openings: Sequence[Words], closings: Sequence[Words]) -> list[Words]:
    """The words at each stage of losing their openings and closings; the barest is last.

    The last few are kept because what looks like padding may be meant: "It's a Wonderful Life".
    """
    starts = [words]
    while opening := next((o for o in openings if starts[-1][: len(o)] == o), None):
        starts.append(starts[-1][len(opening) :])
    stages = []
    for stage in starts[-_STAGES:]:
        ends = [stage]
        while closing := next((c for c in closings if stage[-len(c) :] == c), None):
            stage = stage[: -len(closing)]
            ends.append(stage)
        stages += ends[-_STAGES:]
    return stages

"""How well some words name a category."""

import re
from functools import lru_cache

from msgspec import Struct
from num2words import num2words
from rapidfuzz import process
from rapidfuzz.distance import Indel, Levenshtein

from hostless.judge.english.words import SMALL_WORDS, Words, split, word_list
from hostless.judge.picks.phrasing import DENIALS, STOP
from hostless.judge.sound.sounds import PHONEMES, distance, phonemes

TALK = word_list("pick_talk") | DENIALS
_PART_OF_TITLE = 0.9
"""The weight of naming part of a title, so "history" is HISTORY before it is ART HISTORY."""
_SPELLING = 0.25
"""Spelling's share of a likeness. The rest is sound."""
_LONGEST_TITLE, _LONGEST_PART = 14, 4
"""The most words in each."""
_SPARE_LETTERS = 10
"""Words that outrun a title by half and this much more are not worth sounding out."""
_NO_VOWELS = str.maketrans("", "", "aeiouy")
_ROMAN = {"ii": "2", "iii": "3", "iv": "4", "vi": "6", "vii": "7", "viii": "8"}


class Title(Struct, frozen=True):
    """A category's title, ready to be listened for."""

    words: Words
    shortened: Words
    """The words written with a full stop, which may be said in full."""
    wholes: tuple[Words, ...]
    parts: tuple[Words, ...]
    part_sounds: tuple[str, ...]


@lru_cache(maxsize=256)
def read_title(text: str) -> Title:
    words = aloud(split(re.sub(r"_+", " blank ", text)))[:_LONGEST_TITLE]
    wholes = [words, aloud(split(text))[:_LONGEST_TITLE]]
    wholes += [whole[1:] for whole in wholes if whole[1:] and whole[0] in SMALL_WORDS]
    runs = (words[at : at + n] for at in range(len(words)) for n in range(1, _LONGEST_PART + 1))
    ends = (end for at in range(1, len(words)) for end in (words[:at], words[at:]))
    parts = tuple(part for part in dict.fromkeys((*runs, *ends)) if set(part) - SMALL_WORDS - TALK)
    shortened = tuple(re.findall(r"\b([a-z]{3,8})\.(?!\.)", text.lower().replace("'", "")))
    return Title(words, shortened, tuple(dict.fromkeys(wholes)), parts, tuple(map(sound, parts)))


@lru_cache(maxsize=4096)
def fit(heard: Words, title: Title) -> float:
    """How well words name a title, from 0 to 1. Every word must fit, which keeps table talk out."""
    heard = tuple(_as_written(word, title) for word in heard)
    if len("".join(heard)) > 1.5 * len("".join(title.words)) + _SPARE_LETTERS:
        return 0
    whole = max(likeness(heard, wanted) for wanted in title.wholes)
    if (keywords := set(heard) - SMALL_WORDS) - TALK and keywords.issubset(title.words):
        return max(whole, _PART_OF_TITLE)
    # The plain distance is far quicker, and good enough to draw up a short list.
    nearest = process.extract(
        sound(heard), title.part_sounds, scorer=Levenshtein.normalized_similarity, limit=2
    )
    part = max((likeness(heard, title.parts[at]) for *_, at in nearest), default=0)
    return max(whole, part * _PART_OF_TITLE)


@lru_cache(maxsize=4096)
def likeness(heard: Words, wanted: Words) -> float:
    """Compare by sound and by spelling, which matches "US" to "U.S." and unspoken alphabets."""
    spelling = Indel.normalized_similarity("".join(heard), "".join(wanted))
    a, b = sound(heard), sound(wanted)
    if spelling == 1 or not (a and b):
        return spelling
    return _SPELLING * spelling + (1 - _SPELLING) * (1 - distance(a, b) / max(len(a), len(b)))


@lru_cache(maxsize=4096)
def sound(words: Words) -> str:
    return "".join(PHONEMES["in_passing"].get(word) or phonemes(word) for word in words)


def aloud(words: Words) -> Words:
    """Numbers as they are said in a title: "1990s" is "nineteen nineties"."""
    return tuple(part for word in words if word != STOP for part in _aloud(word))


@lru_cache(maxsize=1024)
def _aloud(word: str) -> Words:
    number = re.fullmatch(r"([0-9]{1,7})(st|nd|rd|th|s)?", _ROMAN.get(word, word))
    if not number:
        return (word,)
    amount, ending = int(number[1]), number[2]
    if ending not in (None, "s"):
        return split(num2words(amount, to="ordinal"))
    said = num2words(amount, to="year" if 1000 < amount < 2100 else "cardinal")
    return split(re.sub("ys$", "ies", said + (ending or "")))


def _as_written(word: str, title: Title) -> str:
    """Match a word to the title's form of it: "government" to GOVT., and "SQL" to SEQUEL."""
    forms = [own for own in title.shortened if re.match(own[:2] + ".*".join(own[2:]), word)]
    forms += (own for own in title.words if word[2:] and own.translate(_NO_VOWELS) == word)
    return forms[0] if forms and word not in title.words else word

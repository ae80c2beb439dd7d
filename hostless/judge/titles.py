"""How well some words name a category."""

from hostless.judge.likeness import likeness, respell
from hostless.judge.numbers import in_digits
from hostless.judge.words import SMALL_WORDS, Words, vocabulary, without

_PART_OF_TITLE = 0.88
"""Naming part of a title counts for less, so "history" is HISTORY before it is ART HISTORY."""
_SPARE_LETTERS = 3
"""More than this beyond the title's own is a remark about the category, not a call."""
_LONGEST_TITLE = 16
_TALK = vocabulary(
    """not dont no never didnt i im you he she they we it its that thats is was were did had have
    has got lost won why how what who if hate love need
    there only just about like another nearly almost minus down wow ouch"""
)


def fit(heard: Words, title: Words) -> float:
    """From 0 to 100. Every word heard must be accounted for, which keeps table talk out."""
    if _is_talk(heard, title):
        return 0
    heard, title = in_digits(heard), in_digits(title[:_LONGEST_TITLE])
    keywords = without(heard, SMALL_WORDS)
    whole = max(_fit(heard, title), _fit(keywords, without(title, SMALL_WORDS)))
    if set(keywords) <= set(title) - SMALL_WORDS - _TALK:
        return max(whole, 100 * _PART_OF_TITLE)
    runs = (title[start:end] for end in range(len(title) + 1) for start in range(end))
    part = max((_fit(heard, run) for run in runs if set(run) - SMALL_WORDS - _TALK), default=0)
    return max(whole, part * _PART_OF_TITLE)


def _fit(heard: Words, wanted: Words) -> float:
    if len(respell(heard)) > len(respell(wanted)) + _SPARE_LETTERS:
        return 0
    return likeness(heard, wanted)


def _is_talk(heard: Words, title: Words) -> bool:
    """A word of conversation, unless it may be a piece of the title heard on its own."""
    letters = "".join(title)
    strangers = _TALK.intersection(heard).difference(title)
    return any(len(word) == 1 or word not in letters for word in strangers)

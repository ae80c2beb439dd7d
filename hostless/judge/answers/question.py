"""What a clue gives away, and what sort of thing it asks for."""

import re
from functools import lru_cache
from itertools import takewhile

from msgspec import Struct

from hostless.judge.english import knowledge
from hostless.judge.english.numbers import in_digits
from hostless.judge.english.words import SMALL_WORDS, Words, find, split, word_list

_POINTERS, _PRONOUNS = word_list("pointers"), word_list("pronouns")
_ENDS_OF_SUBJECT = (SMALL_WORDS - {"and"}) | word_list("ends_of_subject")
_WORDPLAY = re.compile(r'["\u201c_]|rhym|anagram', re.IGNORECASE)
_TEAMS = word_list("teams")
_REACH = 4
"""Words after "this" in which the clue says what it wants: "this Dutch landscape painter"."""


class Question(Struct, frozen=True, cache_hash=True):
    given: frozenset[str]
    """The clue's and category's words. Saying them earns nothing and costs nothing."""
    kinds: frozenset[str]
    """What the clue may be asking for, in the lexicon's classes. Empty if it does not say."""
    is_wordplay: bool
    """Whether responses share letters or rhyme, so that a wrong one sounds near the right."""
    wants_amount: bool
    wants_time: bool
    is_about_a_team: bool


@lru_cache(maxsize=64)
def read_question(clue: str, category: str) -> Question:
    words = in_digits(split(clue))
    kinds = {knowledge.kind((word,)) for word in _subject(words)} - {""}
    if words[:1] == ("who",) or (_POINTERS.isdisjoint(words) and not _PRONOUNS.isdisjoint(words)):
        kinds = {"person"}
    given = frozenset((*words, *split(category)))
    return Question(
        given=given,
        kinds=frozenset(kinds),
        is_wordplay=bool(_WORDPLAY.search(category)),
        wants_amount=bool(find(words, ("how", "many"))),
        wants_time=words[:1] == ("when",) or "year" in _subject(words),
        is_about_a_team=not _TEAMS.isdisjoint(given),
    )


def _subject(clue: Words) -> Words:
    start = next((at + 1 for at, word in enumerate(clue) if word in _POINTERS), len(clue))
    return tuple(takewhile(lambda word: word not in _ENDS_OF_SUBJECT, clue[start : start + _REACH]))

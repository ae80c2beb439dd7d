"""Whether a response was put as a question.

Only right answers are held to the form, so doubt goes to the player. What does not count is the
response's own words, however much they look or sound like an opening: "The Who", "Watson".
"""

import re

from hostless.clues import Clue
from hostless.judge.answers import padding
from hostless.judge.answers.response import Form, forms
from hostless.judge.english.notation import NOTATION
from hostless.judge.english.words import ARTICLES, Words, find, phrase_list, split, without
from hostless.judge.sound.confusion import confusability
from hostless.judge.sound.sounds import phonemes

_OPENINGS = padding.QUESTIONS.union(phrase_list("other_questions"))
_SAME_SOUND = 0.85
_MOSTLY = 0.6


def in_question_form(said: str, clue: Clue) -> bool:
    """Whether the words hold any question, even after a false start or when misheard."""
    own = [form for response in (clue.response, *clue.accept) for form in forms(response)]
    words = padding.fluent(split(said))
    start = words[padding.unpadded(words, kept=padding.QUESTIONS)]
    if _fit(start, [form for form in own if _is_a_question(form)]) >= _MOSTLY:
        return True
    whole = _fit(start, own)
    rests = padding.after_misheard_opening(start) if whole < _SAME_SOUND else ()
    return any(_fit(rest, own) > max(whole, _MOSTLY) for rest in rests) or any(
        not _is_own(opening, words[at + len(opening) :], own)
        for opening in _OPENINGS
        for at in find(words, opening)
        if len(opening) > 1
        or opening in padding.WHOLE_QUESTIONS
        or (words[at + 1 :] and words[at:] == start)
    )


def _is_a_question(form: Form) -> bool:
    """Whether a title is a question, with or without its mark. "Where Eagles Dare" is not."""
    return "?" in form.written or bool(re.match(NOTATION["question"], " ".join(form.words)))


def _is_own(opening: Words, rest: Words, own: list[Form]) -> bool:
    """Whether an opening belongs to the response, as written or misheard: "what's on", Watson."""
    if written := [form for form in own if find(form.full, opening)]:
        return not any(find(rest, form.name) for form in written)
    return _fit(opening + rest, own) >= max(_fit(rest, own), _SAME_SOUND)


def _fit(words: Words, some: list[Form]) -> float:
    """How much the words sound like the nearest of these forms."""
    heard = phonemes(" ".join(without(words, ARTICLES)))
    ways = {without(way, ARTICLES) for form in some[:8] for way in (form.words, form.full)}
    sounds = (phonemes(" ".join(way)) for way in ways)
    return max(
        (confusability(heard, one) for one in sounds if len(heard) < 3 * len(one)), default=0
    )

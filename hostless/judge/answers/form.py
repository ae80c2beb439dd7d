"""Whether a response was put as a question.

Only right answers are held to the form, so doubt goes to the player. What does not count is the
response's own words, however much they look or sound like an opening: "The Who", "Watson".
"""

from hostless.clues import Clue
from hostless.judge.answers import attempt
from hostless.judge.answers.response import Form, forms
from hostless.judge.english.words import ARTICLES, Words, find, phrases, split, vocabulary, without
from hostless.judge.sound.confusion import confusability
from hostless.judge.sound.sounds import phonemes

_PRONOUNS = vocabulary("what who whose which whom")
_CONTRACTIONS = vocabulary("whats whatre whos wheres whens whys hows")
_QUESTION_WORDS = _PRONOUNS | _CONTRACTIONS | vocabulary("where when why how")
_VERBS = vocabulary("is are was were am do does did can could would will might have has isnt")
_SUBJECTS = vocabulary("i you he she it we they that this these those there")
_OPENINGS = {opening for opening in attempt.QUESTION_OPENINGS if opening != ("is",)} | {
    (word,) for word in _QUESTION_WORDS
}
_SOUNDS = (*attempt.USUAL_QUESTIONS, "whats", "whos", "who are", "who was", "what was", "where is")
_BUT = phrases("but its, but is, but it is")
"""Manglings of "what is" that would otherwise be peeled off as a statement."""
_SAME_SOUND = 0.85
_MOSTLY = 0.6


def in_question_form(said: str, clue: Clue) -> bool:
    """Whether the words hold any question, even after a false start or when misheard."""
    own = [form for response in (clue.response, *clue.accept) for form in forms(response)]
    words, starts = split(said), attempt.fresh_starts(said)
    questions = [form for form in own if _is_a_question(form)]
    if any(_fit(start, questions) >= _MOSTLY for start in starts):
        return True
    return (
        any(words[: len(opening)] == opening for opening in _BUT)
        or _has_an_opening(words, own)
        or any(_opens_like_a_question(start, own) for start in starts)
    )


def _is_a_question(form: Form) -> bool:
    """Whether a title is a question, with or without its mark. "Where Eagles Dare" is not."""
    if "?" in form.written or len(form.words) < 2:
        return "?" in form.written
    first, second = form.words[:2]
    return (
        first in _CONTRACTIONS
        or (first in _PRONOUNS and second not in ARTICLES | _SUBJECTS)
        or (first in _QUESTION_WORDS and second in _VERBS)
        or (first in _VERBS and second in _SUBJECTS)
    )


def _has_an_opening(words: Words, own: list[Form]) -> bool:
    """Whether a question's opening appears anywhere, as in "Paris is what?"."""
    places = [(at, o) for o in _OPENINGS if o[0] in words for at in find(words, o)]
    return any(
        not _is_own(opening, words[at + len(opening) :], own)
        and (len(opening) > 1 or words[at + 1 :] or words[at - 1 : at] in (("is",), ("are",)))
        for at, opening in places
        if words[at - 1 : at] != ("the",) or len(opening) > 1
    )


def _opens_like_a_question(words: Words, own: list[Form]) -> bool:
    """Whether a question's first word was lost ("is Paris") or misheard ("wood is Paris")."""
    rests = attempt.after_misheard_opening(words, _SOUNDS)
    if words[0] in _VERBS and words[1:]:
        rests.append(words[1:])
    return any(not _is_own(words[: -len(rest)], rest, own) for rest in rests)


def _is_own(opening: Words, rest: Words, own: list[Form]) -> bool:
    """Whether these words belong to the response, as written or misheard: "what's on", Watson."""
    written = [form for form in own if find(form.full, opening)]
    if written:
        return not any(find(rest, without(form.words, ARTICLES)) for form in written)
    whole = _fit(opening + rest, own)
    if _fit(rest, own) > whole:
        return False
    if any(word in form.words for form in own for word in without(opening, ARTICLES)):
        return True
    sound = phonemes(" ".join(opening))
    beginnings = (phonemes(" ".join(form.full))[: len(sound)] for form in own)
    if opening in _OPENINGS:
        return whole >= _SAME_SOUND
    return whole >= _SAME_SOUND or any(confusability(sound, one) >= _MOSTLY for one in beginnings)


def _fit(words: Words, some: list[Form]) -> float:
    """How much the words sound like the nearest of these forms."""
    heard = phonemes(" ".join(without(words, ARTICLES)))
    ways = {without(way, ARTICLES) for form in some for way in (form.words, form.full)}
    sounds = (phonemes(" ".join(way)) for way in ways)
    return max(
        (confusability(heard, one) for one in sounds if len(heard) < 3 * len(one)), default=0
    )

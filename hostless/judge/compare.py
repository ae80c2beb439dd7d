"""One answer against one form of the response: a few steps, of which the first to rule decides."""

from msgspec import Struct

from hostless.judge import people
from hostless.judge.likeness import alike, likeness
from hostless.judge.numbers import digits, with_soundalikes
from hostless.judge.overlap import Overlap, overlap
from hostless.judge.response import Form
from hostless.judge.verdict import Judgement, Verdict
from hostless.judge.words import ARTICLES, SMALL_WORDS, Words, split, vocabulary, without

NO_MATCH = Judgement(Verdict.WRONG, "That is not the response.")
_PART = Judgement(Verdict.PROMPT, "That is only part of the response.")

_KINDS = vocabulary(
    """mount mountain mountains lake river ocean sea desert island islands planet company
    university dollars degrees years junior"""
)
"""Words that only say what kind of thing a name is."""
_CONTRASTS = vocabulary(
    """north south east west northern southern eastern western new old upper lower inner outer
    senior major minor minus negative point"""
)
"""Words that make another thing of what they join: West Virginia, minus 40."""
_TOWNS = vocabulary("city capital town port")
_MISHEARD_WORD = 60
"""The likeness that a word needs when all the others are right."""


class Context(Struct, frozen=True):
    clue: Words
    given: frozenset[str]
    """The clue's and category's words. Saying them earns nothing and costs nothing."""


class _Pair(Struct, frozen=True):
    heard: Words
    form: Form
    context: Context
    overlap: Overlap
    """Leaves out small words, and from `extra` those that do no harm."""
    is_person: bool


def compare(heard: Words, form: Form, context: Context) -> Judgement:
    pair = _pair(heard, form, context)
    for step in (_another_number, _another_thing, _every_word, _misheard, _surname, _part, _more):
        if judgement := step(pair):
            return judgement
    return NO_MATCH


def _pair(heard: Words, form: Form, context: Context) -> _Pair:
    is_person = people.is_person(form, context.clue)
    heard = without(with_soundalikes(heard, form.words), ARTICLES)
    if is_person:
        heard = people.with_given_names(heard, form.full)
    shared = overlap(without(heard, SMALL_WORDS), without(form.words, SMALL_WORDS))
    harmless = people.titles(heard) | (context.given - _CONTRASTS) | {*form.full}
    # One kind may be added, but not swapped for another: the Red River is not the Red Sea.
    harmless = harmless | _KINDS if _KINDS.isdisjoint(shared.missing) else harmless - _KINDS
    optional = tuple(word for word in form.full if word not in form.words)
    extra = overlap(tuple(word for word in shared.extra if word not in harmless), optional).extra
    shared = Overlap(shared.found, shared.missing, extra, shared.in_order)
    return _Pair(heard, form, context, shared, is_person)


def _another_number(pair: _Pair) -> Judgement | None:
    """Numbers get no allowance: Henry VII is not nearly Henry VIII."""
    said, wanted = digits(pair.heard), digits(pair.form.words)
    if said and wanted and said != wanted and any(map(str.isdecimal, pair.overlap.extra)):
        return Judgement(Verdict.WRONG, "The number is different.")
    return None


def _another_thing(pair: _Pair) -> Judgement | None:
    run_together = "".join(pair.form.full)
    if any(word in _CONTRASTS and word not in run_together for word in pair.overlap.extra):
        return Judgement(Verdict.WRONG, "That names something else.")
    return None


def _every_word(pair: _Pair) -> Judgement | None:
    shared = pair.overlap
    if shared.missing or shared.extra:
        return None
    is_list = "and" in pair.form.words
    if shared.in_order or is_list or pair.is_person or digits(shared.found):
        return Judgement(Verdict.CORRECT, "That has every word of the response.")
    return Judgement(Verdict.WRONG, "The words are in another order.")


def _misheard(pair: _Pair) -> Judgement | None:
    shared = pair.overlap
    if digits(pair.form.words) not in ("", digits(pair.heard)):
        return None
    if shared.found and not (shared.missing and shared.extra):
        return None
    if shared.found and likeness(shared.extra, shared.missing) < _MISHEARD_WORD:
        return None
    wanted = (without(words, ARTICLES) for words in (pair.form.words, pair.form.full))
    if any(alike(pair.heard, words) for words in wanted):
        return Judgement(Verdict.CORRECT, "That sounds like the response.")
    return None


def _surname(pair: _Pair) -> Judgement | None:
    shared = pair.overlap
    if not pair.is_person or (shared.extra and shared.found):
        return None
    for surname in people.surnames(pair.form.words):
        if surname[-1] not in shared.found and not alike(pair.heard, surname):
            continue
        if not people.is_shared(surname):
            # A surname that the clue gave away cannot be what it asks for.
            if surname[-1] in pair.context.given:
                return None
            return Judgement(Verdict.CORRECT, "The surname is enough.")
        if len(shared.found) <= 1:
            return Judgement(Verdict.PROMPT, "Several well-known people have that surname.")
    return None


def _part(pair: _Pair) -> Judgement | None:
    shared = pair.overlap
    understood = _KINDS | people.titles(pair.form.words) | pair.context.given
    if people.asks_for(pair.context.clue, _TOWNS):
        understood |= {*split(pair.form.written.partition(",")[2])}
    if shared.extra or understood.issuperset(shared.found):
        return None
    needed = [
        word
        for word in shared.missing
        if word.isdecimal()
        or word in _CONTRASTS
        or not (word in understood or (pair.is_person and len(word) == 1))
    ]
    if needed or not shared.in_order:
        return _PART
    return Judgement(Verdict.CORRECT, "The words left out go without saying.")


def _more(pair: _Pair) -> Judgement | None:
    """The whole response and a little more: a person's given name, or where a town is."""
    shared, heard = pair.overlap, pair.heard
    if shared.missing or not 0 < len(shared.extra) <= 2 or digits(shared.extra):
        return None
    if pair.form.full != pair.form.words or ("and" in heard and "and" not in pair.form.words):
        return None
    if pair.is_person and heard[-1] not in shared.extra:
        bare_surname = len(pair.form.words) == 1 and len(shared.extra) == 1
        middle_name = heard[0] not in shared.extra and not people.is_shared(pair.form.words)
        if bare_surname or middle_name:
            return Judgement(Verdict.CORRECT, "That is the same name, given more fully.")
    is_town = people.asks_for(pair.context.clue, _TOWNS)
    if is_town and len(shared.extra) == 1 and heard[-1] in shared.extra:
        return Judgement(Verdict.CORRECT, "That names the place, and where it is.")
    return None

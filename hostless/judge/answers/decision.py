"""Deciding on one answer and one form of the response, from how their words align."""

from hostless.judge.answers import extras, people
from hostless.judge.answers.alignment import Alignment, align
from hostless.judge.answers.essentials import CONTRASTS, KINDS, essentials
from hostless.judge.answers.question import Question
from hostless.judge.answers.response import Form
from hostless.judge.english import dictionary, knowledge, lexicon
from hostless.judge.english.quantities import values
from hostless.judge.english.words import ARTICLES, SMALL_WORDS, Words, bare, without, word_list
from hostless.judge.verdict import Judgement, Verdict

NO_MATCH = Judgement(Verdict.WRONG, "That is not the response.")
EXACT = Judgement(Verdict.CORRECT, "That is the response.")
_SIGNS = word_list("signs")
_MOST_EXTRA_LETTERS = 50


def decide(heard: Words, form: Form, question: Question) -> Judgement:
    """Rule on the words as they stand, with no allowance for a recogniser."""
    if len(" ".join(heard)) > len(" ".join(form.full)) + _MOST_EXTRA_LETTERS:
        return NO_MATCH
    match = align(heard, form.full, is_person=form.is_person)
    if match.is_whole:
        return EXACT
    if _is_another_name(heard, match, form, question):
        return Judgement(Verdict.CORRECT, "That is another name for the same thing.")
    if not match.found or (match.extra and extras.make_another_thing(match, form, question)):
        return _unmatched(bare(heard), form, question)
    strays = extras.strays(match, form, question)
    if not any(map(match.has, essentials(form, question))):
        is_telling = {*match.found} - KINDS - people.TITLES - question.given
        if is_telling and not strays and _SIGNS.isdisjoint(match.missing):
            return Judgement(Verdict.PROMPT, "That is only part of the response.")
        return _unmatched(bare(heard), form, question)
    any_order = form.items or form.is_person or {"of", "in"} & ({*heard} ^ {*form.full})
    if not (match.in_order or any_order or any(map(values, match.found))):
        return Judgement(Verdict.WRONG, "The words are in another order.")
    if not strays or extras.are_harmless(strays, match, form):
        return Judgement(Verdict.CORRECT, "That has all of the response that matters.")
    verdict = Verdict.WRONG if match.missing or extras.are_meant(strays, form) else Verdict.AGAIN
    return Judgement(verdict, "That is more than the response.")


def _is_another_name(heard: Words, match: Alignment, form: Form, question: Question) -> bool:
    said, name = bare(heard), form.name
    if question.given.issuperset(heard[heard[0] in ARTICLES :]) or values(said[0]):
        return False
    if form.is_person and match.found:
        # A surname alone names all who bear it, so only whole names are compared.
        name = form.full
        if not match.extra or (name[1:] and knowledge.differ_usually(said, name)):
            return False
    return (
        _are_initials(heard, form.words, shortest=3 if form.is_person else 2)
        or (form.written.isupper() and knowledge.is_known(said) and _are_initials(name, said, 2))
        or (said[0][:4] == name[0][:4] and lexicon.are_adjective_and_noun(said, name))  # Peruvian
        or any(knowledge.are_same(said, way, question.given) for way in {name, form.full})
    )


def _are_initials(said: Words, name: Words, shortest: int) -> bool:
    """Whether letters stand for a name, as FDR does, and are not a word by chance."""
    letters, name = "".join(said[said[0] == "the" :]), without(name, frozenset(("junior",)))
    ways = (name, bare(name), without(name, SMALL_WORDS))
    initials = {"".join(word[0] for word in way) for way in ways}
    return len(letters) >= shortest and letters in initials and dictionary.commonness(letters) < 4


def _unmatched(heard: Words, form: Form, question: Question) -> Judgement:
    """Prompt for an answer that is too general, and say why another is wrong."""
    general = heard[: heard.index("in", 1)] if "in" in heard[1:] else heard
    says_nothing = question.given & {*lexicon.singulars(heard[-1])} or CONTRASTS & {*heard}
    if not (says_nothing or form.is_name) and knowledge.is_kind_of(form.name, general, steps=5):
        return Judgement(Verdict.PROMPT, "That is too general.")
    if any(map(values, heard)) and any(map(values, form.name)):
        return Judgement(Verdict.WRONG, "The number is different.")
    if not knowledge.are_rivals(heard, form.name):
        return NO_MATCH
    if form.is_person:
        return Judgement(Verdict.WRONG, "That is someone else.")
    sort = "place" if form.is_name and knowledge.is_place(heard) else "thing"
    return Judgement(Verdict.WRONG, f"That is a different {sort}.")

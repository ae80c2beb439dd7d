"""Extras: words beyond the response, which may describe it or may make it something else."""

from itertools import pairwise

from hostless.judge.answers import padding, people
from hostless.judge.answers.alignment import Alignment
from hostless.judge.answers.essentials import CONTRASTS, KINDS, MONTHS
from hostless.judge.answers.question import Question
from hostless.judge.answers.response import Form
from hostless.judge.english import knowledge, lexicon
from hostless.judge.english.knowledge import are_rivals
from hostless.judge.english.quantities import is_year, values
from hostless.judge.english.words import Words, bare

_PADDING = {word for phrase in padding.PADDING | padding.DENIALS for word in phrase}


def strays(match: Alignment, form: Form, question: Question) -> Words:
    """The extra words, less those of the clue or of the response's definition."""
    known = {*question.given, *knowledge.described_by(form.name)} - CONTRASTS
    if form.is_person:
        known = {word for word in known if not lexicon.is_given_name(word)}
        known |= {*people.titles(match.heard), "junior"}
    elif not KINDS.isdisjoint(match.missing):
        known -= KINDS  # One kind may be added, but not swapped for another: the Red River.
    elif form.is_name or values(form.name[0]):
        known |= KINDS
    # A word may be said twice, or begun and begun again: "19, 1912".
    repeats = {*form.full, *(a for a, b in pairwise(match.heard) if b.startswith(a) and a != b)}
    return tuple(
        word
        for word in match.extra
        if word not in repeats and (word not in known or _is_another_guess(word, form))
    )


def make_another_thing(match: Alignment, form: Form, question: Question) -> bool:
    """Whether the extra words make the name of something else: a sea lion, Queen Victoria."""
    heard, name = bare(match.heard), bare(form.full)
    if form.is_person:
        is_fuller = not people.TITLES.issuperset(match.extra) and match.found[-1:] == heard[-1:]
        return is_fuller and people.is_namesake(heard, name, question)
    if question.kinds and "person" in lexicon.name_kinds(heard) - question.kinds:
        return True
    return knowledge.are_different(heard, name) and not knowledge.is_kind_of(heard, name)


def are_meant(strays: Words, form: Form) -> bool:
    """Whether stray words are surely part of the answer, and not something overheard."""
    meant = {w for w in strays if w in CONTRASTS or values(w) or are_rivals((w,), form.name)}
    return bool(meant) and len({*strays} - meant - _PADDING) < 2


def are_harmless(extra: Words, match: Alignment, form: Form) -> bool:
    """Whether stray words only add to an answer that has enough of the response."""
    heard, titles = match.heard, people.titles(form.full)
    places = [at for at, word in enumerate(heard) if word in match.found and word not in titles]
    if not places or {"and", "or"} & {*heard} - {*form.full}:
        return False
    start, end = places[0], places[-1] + 1
    before, within, after = (
        tuple(word for word in part if word in extra)
        for part in (heard[:start], heard[start:end], heard[end:])
    )
    if form.is_person and before == extra and knowledge.is_calling(before[-1]):
        return True  # The painter Goya
    # Words in the place of one that was left out are another answer: Lance, for Neil Armstrong.
    if {*match.missing} - KINDS - {*titles} and (before or within or not form.is_person):
        return False
    if is_year(form.name[-1]) and MONTHS & {*heard}:
        return all(word in MONTHS or values(word) for word in extra)
    if any(values(word) or word in CONTRASTS for word in before + within):
        return False
    if not form.is_name and match.found[1:] and len(extra) <= 2 - bool(after):
        return not knowledge.are_kin(extra, form.name)  # A description, filled out
    return (
        len(within) <= 2 * form.is_person
        and (not before or _may_precede(before, heard[start - 1], form))
        and (not after or _may_follow(after, heard[end], form))
    )


def _is_another_guess(word: str, form: Form) -> bool:
    return bool(values(word) and values(form.name[-1])) or knowledge.are_kin((word,), form.name)


def _may_precede(words: Words, link: str, form: Form) -> bool:
    name, owner = form.name, words[-1].removesuffix("s")
    if form.is_person:
        is_name = lexicon.is_given_name(words[0]) or not knowledge.is_known(words[:1])
        return is_name and len(words + name) - len(people.titles(name)) <= 3  # Wolfgang Mozart
    if (
        form.is_name
        and owner != words[-1]
        and words[-1] not in people.TITLES
        and "person" in lexicon.name_kinds((owner,))
    ):
        return len(words) <= 3 and not knowledge.has_another_maker(name, owner)  # Tolstoy's
    return (
        knowledge.is_kind_of(name, words)  # The planet Mars
        or knowledge.is_kind_of(words + name, name)  # A gray wolf
        or bool(lexicon.same_thing(words + name, name))  # George Washington
        or (knowledge.is_place(words) and name[-1] in knowledge.described_by(words))  # Lima, Peru
        or (link == "of" and len(words) == 1 and not form.is_name)  # The process of mitosis
        or all(knowledge.is_adjective(word, plain=form.is_name) for word in words)
    )


def _may_follow(words: Words, link: str, form: Form) -> bool:
    name = form.name
    if link == "by":
        return not knowledge.has_another_maker(name, words[-1])  # Emma by Jane Austen
    if link in ("in", "from") or (link in ("of", "for") and len(name) > 1):
        return not knowledge.are_kin(words, name)  # Lyon in France
    return (
        (bool(values(name[-1])) and knowledge.are_units(words))  # 400 metres
        or knowledge.is_kind_of(name, words)  # An oak tree
        or (form.is_name and not form.is_person and knowledge.could_be_in(name, words))
    )

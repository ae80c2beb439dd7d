"""Names: when a response is a person, and how much of the name will do."""

from functools import lru_cache
from itertools import takewhile

from hostless.judge.answers.question import Question
from hostless.judge.answers.response import Form
from hostless.judge.english import knowledge, lexicon
from hostless.judge.english.words import ARTICLES, Words, split, vocabulary

TITLES = vocabulary(
    """president king queen prince princess emperor empress pope saint sir dame lord lady doctor
    general admiral captain senator professor mister mrs miss ms madame czar tsar reverend"""
)
PARTICLES = vocabulary("van von de da del der di du la le bin al el")
_DYNASTIES = vocabulary("kennedy clinton williams smith jones manning baldwin kardashian")
"""Shared surnames that the lexicon, with its few recent people, does not show to be."""
_NAMED_AFTER_PEOPLE = frozenset(("communication", "place", "group", "artifact"))


def is_person(form: Form, question: Question) -> bool:
    parts = form.written.replace('"', "").split()
    capitalised = all(part[0].isupper() or part in PARTICLES for part in parts)
    if not (capitalised and 0 < len(parts) <= 4) or form.full[0] in ARTICLES or form.items:
        return False
    known_as = lexicon.name_kinds(" ".join(form.full))
    if len(form.full) > 1 and known_as:
        return known_as == {"person"} or "person" in known_as & question.kinds
    if "person" in question.kinds:
        return len(form.full) == 1 or knowledge.kind(form.full) in ("", "person")
    if not question.kinds.isdisjoint(_NAMED_AFTER_PEOPLE) or len(form.full) == 1:
        return known_as == {"person"}
    return lexicon.is_given_name(form.full[0]) and not knowledge.is_known(form.full)


def surnames(name: Words) -> list[Words]:
    """The surname without and with its particles: "gogh", "van gogh"."""
    name = name[:-1] if name[-1] == "junior" and len(name) > 1 else name
    if name[-1].isdecimal():
        return []
    start = len(name) - 1
    while start > 0 and name[start - 1] in PARTICLES:
        start -= 1
    return [name[at:] for at in range(len(name) - 1, start - 1, -1)]


def titles(name: Words) -> frozenset[str]:
    """The titles that open a name, as in King Lear but not in Stephen King."""
    return frozenset(takewhile(TITLES.__contains__, name[:-1]))


@lru_cache(maxsize=256)
def is_shared(name: Words, surname: str) -> bool:
    """Whether someone else of that surname is known for the same calling."""
    if surname in _DYNASTIES:
        return True
    bearers = lexicon.bearers(surname)
    own = [one for one in bearers if any(set(name) <= {*split(n)} for n in one.names)]
    callings = {parent for one in own[:1] for parent in one.parents}
    return sum(not callings.isdisjoint(one.parents) for one in bearers) > 1


def fits_several(name: Words) -> bool:
    """Whether a name's given names belong to more than one bearer of its surname."""
    given, bearers = set(name[:-1]), lexicon.bearers(name[-1])
    return sum(not given.isdisjoint(split(" ".join(one.names))) for one in bearers) > 1


def with_given_names(heard: Words, name: Words) -> Words:
    """Turn a nickname, or a name that the response gives by its initial, into the response's."""
    return (
        tuple(
            word
            if word in name
            else next((given for given in name[:-1] if _stands_for(word, given)), word)
            for word in heard[:-1] or heard
        )
        + heard[1:][-1:]
    )


def _stands_for(word: str, given: str) -> bool:
    return (
        given == word[0]
        or word == given[0]
        or lexicon.is_nickname_of(word, given)
        or lexicon.is_nickname_of(given, word)
    )

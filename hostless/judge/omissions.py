"""Words of the response left out, which may go without saying or may be the point."""

from hostless.judge import knowledge, people
from hostless.judge.numbers import digits
from hostless.judge.pair import CONTRASTS, KINDS, Pair
from hostless.judge.words import Words, split

_GIST = 3
"""Words of a description that carry its sense, if they are most of it."""


def understood(pair: Pair) -> frozenset[str]:
    """Words that nobody need say."""
    return KINDS | people.titles(pair.form.words) | pair.question.given


def is_harmless_omission(pair: Pair) -> bool:
    head, implied = pair.form.head, understood(pair)
    needed = tuple(
        word
        for word in pair.overlap.missing
        if (word in head or pair.is_person)
        and (word.isdecimal() or word in CONTRASTS or word not in implied)
        and not (pair.is_person and len(word) == 1 and word.isalpha())
    )
    if not needed:
        return pair.overlap.in_order
    if digits(needed) or not CONTRASTS.isdisjoint(needed) or pair.form.items or pair.is_person:
        return False
    return _names_its_kind(pair, needed) or _is_gist(pair, needed)


def _names_its_kind(pair: Pair, needed: Words) -> bool:
    """An oak is a tree without anyone saying so."""
    return needed == pair.wanted[-1:] and knowledge.is_kind_of(pair.overlap.found, needed)


def _is_gist(pair: Pair, needed: Words) -> bool:
    """A response that describes, rather than names, is given by its name or by most of it."""
    found = pair.overlap.found
    capitalised = {
        word for part in pair.form.written.split()[1:] if part[0].isupper() for word in split(part)
    }
    if not capitalised.isdisjoint(needed) or knowledge.is_known(pair.wanted):
        return False
    keeps_its_noun = pair.wanted[-1] in found and not pair.form.is_name
    if keeps_its_noun and (capitalised.issuperset(found) or len(found) > len(needed)):
        return True
    return len(found) >= max(_GIST, len(needed) + 1)

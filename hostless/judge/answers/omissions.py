"""Words of the response left out, which may go without saying or may be the point."""

from hostless.judge.answers import people
from hostless.judge.answers.pair import CONTRASTS, KINDS, Pair
from hostless.judge.english import knowledge, lexicon
from hostless.judge.english.numbers import MONTHS, digits, is_year
from hostless.judge.english.words import Words, split

_GIST = 3
"""Words of a description that carry its sense, if they are most of it."""


def understood(pair: Pair) -> frozenset[str]:
    """The words of the response that nobody need say."""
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
    if _is_the_year(pair) or _is_the_person(pair):
        return True
    if digits(needed) or not CONTRASTS.isdisjoint(needed) or pair.form.items or pair.is_person:
        return False
    return any(rule(pair, needed) for rule in (_names_its_kind, _is_amount, _is_gist))


def _is_the_year(pair: Pair) -> bool:
    """Whether the answer is the year of a date, which will do for "when?"."""
    year = pair.wanted[-1]
    is_date = is_year(year) and len(pair.wanted) <= 3 and not MONTHS.isdisjoint(pair.wanted)
    return pair.question.wants_time and is_date and year in pair.overlap.found


def _is_the_person(pair: Pair) -> bool:
    """Whether the answer is a full name without its place: John Wycliffe of Lutterworth."""
    name, words = pair.overlap.found, pair.form.words
    is_placed = words[: len(name)] == name and words[len(name)] in ("of", "in", "at", "from")
    return is_placed and len(name) > 1 and any(map(lexicon.is_given_name, name[:-1]))


def _names_its_kind(pair: Pair, needed: Words) -> bool:
    """Whether the omitted word only names the kind: an oak is a tree without anyone saying so."""
    return needed == pair.wanted[-1:] and knowledge.is_kind_of(pair.overlap.found, needed)


def _is_amount(pair: Pair, needed: Words) -> bool:
    """Whether the answer is the number alone, which will do for "how many?"."""
    return pair.question.wants_amount and bool(digits(pair.overlap.found))


def _is_gist(pair: Pair, needed: Words) -> bool:
    """Whether the answer gives a descriptive response by its name, or by most of it."""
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

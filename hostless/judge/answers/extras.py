"""Words beyond the whole response, which may describe it or may make it something else."""

from hostless.judge.answers import people
from hostless.judge.answers.pair import CONTRASTS, Pair
from hostless.judge.english import knowledge, lexicon
from hostless.judge.english.numbers import MONTHS, digits, is_year
from hostless.judge.english.words import Words, find, vocabulary

_ASIDES = vocabulary("by in from")
_UNITS = ("quantity", "time")


def harmless_addition(pair: Pair) -> str | None:
    """Why the extra words do no harm, if they do none."""
    heard, extra = pair.heard, pair.overlap.extra
    if "and" in heard and "and" not in pair.form.words:
        return None
    places = [at for at, word in enumerate(heard) if word in extra]
    before, after = heard[: places[-1] + 1], heard[places[0] :]
    leads, trails = places[0] == 0 and len(before) < len(heard), len(after) < len(heard)
    if _is_fuller_date(pair):
        return "That is the date, given more fully."
    if trails and heard[places[0] - 1] in _ASIDES and not set(after) & set(pair.overlap.found):
        return "That has the response, and a remark."
    if not pair.form.is_name and leads and heard[len(before)] == "of" and len(extra) == 1:
        return "That has the response in it."
    if (
        pair.form.is_name
        and not pair.is_person
        and leads
        and _is_owner(before)
        and not knowledge.is_known(heard)
    ):
        return "That has the response, and whose it is."
    if digits(extra):
        return None
    if pair.form.is_name and trails and _locates(pair, after):
        return "That names the place, and where it is."
    if not CONTRASTS.isdisjoint(extra):
        return None
    if pair.is_person and heard[-1] not in extra and _is_fuller_name(pair):
        return "That is the same name, given more fully."
    if _describes(pair) or (leads and _narrows(pair)) or _rounds_out(pair):
        return "That is the response, described more fully."
    return None


def _is_fuller_date(pair: Pair) -> bool:
    extra, year = pair.overlap.extra, pair.wanted[-1]
    if not (is_year(year) and len(MONTHS.intersection(pair.heard)) == 1):
        return False
    return all(word in MONTHS or (word.isdecimal() and len(word) <= 2) for word in extra)


def _locates(pair: Pair, after: Words) -> bool:
    """Whether the extra words say where: Lyon, France. Two of a sort are guesses: Lyon, Paris."""
    where, place = " ".join(after), " ".join(pair.wanted)
    is_town = knowledge.is_kind_of(after, ("city",)) and not knowledge.is_kind_of(after, ("state",))
    return (
        knowledge.kind(after) == "place"
        and knowledge.is_place(after)
        and "person" not in pair.question.kinds
        and knowledge.kind(pair.wanted) in ("", "place", "artifact", "object")
        and not (is_town or lexicon.siblings(where, place) or knowledge.is_known(pair.heard))
        and not knowledge.is_kind_of(pair.wanted, ("country",))
    )


def _is_owner(words: Words) -> bool:
    """Whether a word is a possessive without its apostrophe: Tolstoy's, but not Charles."""
    owner = words[-1].removesuffix("s")
    is_possessive = owner != words[-1] and not lexicon.is_given_name(words[-1])
    return is_possessive and len(words) <= 3 and "person" in lexicon.name_kinds(owner)


def _is_fuller_name(pair: Pair) -> bool:
    name, extra = pair.form.words, pair.overlap.extra
    first = pair.form.full[len(people.titles(pair.form.full))]
    if len(extra) > 2 or (pair.form.full != name and first not in pair.heard):
        return False
    if len(name) == 1:
        return lexicon.is_given_name(extra[0]) or not knowledge.is_known(extra[:1])
    is_another = knowledge.are_rivals(pair.heard, name)
    fits = pair.heard[0] not in extra or lexicon.is_given_name(extra[0])
    return fits and not is_another and not people.fits_several(extra + name)


def _describes(pair: Pair) -> bool:
    """Whether a word says what the response is: the painter Goya, an oak tree, 400 metres."""
    extra = pair.overlap.extra
    if knowledge.are_rivals(pair.heard, pair.wanted):
        return False
    if pair.wanted[-1].isdecimal() and pair.heard[-1:] == extra:
        return pair.form.full[-1].isdecimal() and knowledge.kind(extra) in _UNITS
    if pair.is_person and pair.heard[: len(extra)] == extra and len(pair.wanted) > 1:
        return knowledge.kind(extra[-1:]) == "person" and not lexicon.name_kinds(extra[-1])
    return knowledge.is_kind_of(pair.wanted, extra)


def _rounds_out(pair: Pair) -> bool:
    """Whether one or two extra words only add to a description of several words."""
    found, extra = pair.overlap.found, pair.overlap.extra
    is_name = pair.form.is_name or pair.is_person
    if is_name or len(extra) > 2 or len(found) < 2 or not find(pair.heard, pair.wanted):
        return False
    return not (knowledge.is_known(pair.heard) or knowledge.are_rivals(extra, pair.wanted))


def _narrows(pair: Pair) -> bool:
    """Whether a word only narrows the response: a gray wolf is a wolf, but a sea lion no lion."""
    if pair.form.full != pair.form.words or pair.is_person:
        return False
    if knowledge.is_known(pair.heard):
        return knowledge.is_kind_of(pair.heard, pair.wanted)
    return all(knowledge.is_adjective(word, plain=pair.form.is_name) for word in pair.overlap.extra)

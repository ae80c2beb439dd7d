"""Essentials: the words of a response that are enough, since the others go without saying."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations, islice, product

from hostless.judge.answers import people
from hostless.judge.answers.alignment import UNSTRESSED
from hostless.judge.answers.question import Question
from hostless.judge.answers.response import Form, read
from hostless.judge.english import knowledge
from hostless.judge.english.quantities import is_year, values
from hostless.judge.english.words import Words, without, word_list

KINDS = people.KINDS
CONTRASTS = word_list("contrasts")
MONTHS = word_list("months")
_TELLING = CONTRASTS | word_list("colours")
_MOST_WAYS = 300


@lru_cache(maxsize=256)
def essentials(form: Form, question: Question) -> tuple[Words, ...]:
    """Each set of words that is enough. For "the Battle of Hastings", one is ("hastings",)."""
    if form.items:
        return tuple(islice(_of_a_list(form, question), _MOST_WAYS))
    whole = without(form.words, UNSTRESSED)
    ways = _of_a_person(whole) if form.is_person else _of_a_thing(form, whole, question)
    needed = (_needed(way, form, question) for way in chain([whole], islice(ways, _MOST_WAYS)))
    return tuple(dict.fromkeys(filter(None, needed))) or (whole,)


def _needed(words: Words, form: Form, question: Question) -> Words:
    """Leave out what nobody need say: small words, kinds, titles and what the clue gave away."""
    understood = UNSTRESSED | KINDS | {*people.titles(form.words)} | (question.given - CONTRASTS)
    return tuple(word for word in words if word not in understood or values(word))


def _of_a_list(form: Form, question: Question) -> Iterator[Words]:
    """Enough of the members, and people by either name."""

    def ways(item: Form) -> list[Words]:
        others = {word for other in form.items if other is not item for word in other.words}
        found = [*essentials(item, question)]
        if item.is_person:
            found += [item.words[:1], item.words[-1:]]
        return [tuple(w for w in way if w not in others) or item.words for way in found]

    members = [*map(ways, form.items)]
    for some in combinations(members, min(form.needed, len(members))):
        yield from (tuple(chain(*chosen)) for chosen in product(*some))


def _of_a_person(name: Words) -> Iterator[Words]:
    """The surname, unless it is shared; the name without its middle; a name that stands alone."""
    name = without(name[len(people.titles(name)) :], frozenset(("junior",)))
    name = name[:-1] if len(name) > 3 and values(name[-1]) else name
    if not values(name[-1]) and not people.is_shared(name):
        yield name[-1:]
    for way in (tuple(word for word in name if word[1:] or values(word)), (name[0], name[-1])):
        if name[2:] and not knowledge.differ_usually(way, name):
            yield way
    if not values(name[-1]) and knowledge.is_usual_name(name[:1], name):
        yield name[:1]


def _of_a_thing(form: Form, words: Words, question: Question) -> Iterator[Words]:
    if knowledge.is_kind_of(words[:-1], words[-1:]):
        yield words[:-1]  # An oak tree
    if knowledge.is_kind_of(words[1:], words[:1]):
        yield words[1:]  # The colour green
    if values(words[0]) and (question.wants_amount or knowledge.are_units(words[1:])):
        yield words[:1]  # 90 feet
    if question.wants_time and is_year(words[-1]) and not MONTHS.isdisjoint(words):
        yield words[-1:]  # July 20, 1969
    parts = form.written.split()
    for at in range(1, min(len(parts), 6) * form.written.rpartition(" ")[2][:1].isupper()):
        before, after = read(" ".join(parts[:at])), read(" ".join(parts[at:]))
        starts_a_name = parts[at][0].isupper() or parts[at] == "the"
        if starts_a_name and question.is_about_a_team and knowledge.is_place(before):
            yield after  # Chicago Bulls
        if starts_a_name and parts[at - 1].islower() and knowledge.is_calling(parts[at - 1]):
            yield after  # The Swedish botanist Carl Linnaeus
        if parts[at] in ("of", "in", "at", "from") and knowledge.is_full_name(before):
            yield before  # John Wycliffe of Lutterworth
    if not (form.is_name or "or" in words or knowledge.is_known(words)):
        yield from _of_a_description(form, words)


def _of_a_description(form: Form, words: Words) -> Iterator[Words]:
    """A description does without its adjectives or a word or two, but not its names or numbers."""
    names = read(" ".join(part for part in form.written.split()[1:] if part[0].isupper()))
    spare = [w for w in words[:-1] if not (values(w) or w in _TELLING or w in names)]
    for dropped in combinations(spare, min((len(words) - 1) // 2, len(spare))):
        yield tuple(word for word in words if word not in dropped)
    yield tuple(w for w in words if w not in spare or not knowledge.is_adjective(w, plain=True))
    for at, word in enumerate(form.words[2:], 2):
        if word in ("for", "in", "at") and len(start := without(form.words[:at], UNSTRESSED)) > 1:
            yield start

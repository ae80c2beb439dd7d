"""What the judge knows of the world: the lexicon's many senses, narrowed to the likely ones."""

from functools import lru_cache

from hostless.judge.english import lexicon
from hostless.judge.english.lexicon import Sense
from hostless.judge.english.words import SMALL_WORDS, Words

_LIKELY_RANK = 3
_NEAR_STEPS = 3
_STEM = 4
_FAMILIES = {"object": "place", "group": "place", "food": "substance", "plant": "substance"}
"""Kinds that one clue could be asking for: a country may be filed as a place or as a group."""
_NOT_NOUNS = ("verb", "adjective", "adverb")
_ENDINGS = (("ing", ""), ("ing", "e"), ("ed", ""), ("ed", "e"))


def is_known(words: Words) -> bool:
    return bool(_senses(words))


def is_plain(words: Words) -> bool:
    """Whether a phrase is usually a word, and not a name."""
    return any(not sense.is_proper for sense in _senses(words)[:1])


def is_noun(words: Words) -> bool:
    """Whether a phrase is a noun in its usual sense."""
    return any(sense.thing.kind not in _NOT_NOUNS for sense in _senses(words)[:1])


def is_plural(plural: str, singular: str) -> bool:
    """Whether a word is a plural, however irregular: geese, cacti."""
    if plural[0] != singular[0]:
        return False
    return any(
        singular in sense.thing.names and plural not in sense.thing.names and not sense.is_proper
        for sense in lexicon.senses(plural)[:1]
    )


def kind(words: Words) -> str:
    """The class of a phrase's usual sense as a noun, such as "person" or "place", if any."""
    return next((s.thing.kind for s in _senses(words) if s.thing.kind not in _NOT_NOUNS), "")


def is_place(words: Words) -> bool:
    return not lexicon.name_kinds(" ".join(words)).isdisjoint(("place", "object"))


def are_same(heard: Words, wanted: Words, given: frozenset[str]) -> bool:
    """Whether both name one thing, in a sense that is the usual one or that the clue points to."""
    is_clipped = len(heard) == len(wanted) == 1 and wanted[0].startswith(heard[0])
    for link in lexicon.same_thing(" ".join(heard), " ".join(wanted)):
        ranks = link.first.rank, link.second.rank
        is_alias = len(heard) > 1 and set(heard).isdisjoint(wanted)
        if link.first.thing.is_individual and (link.second.rank == 1 or is_alias):
            return True
        is_usual = ranks == (1, 1) or (is_clipped and link.second.rank == 1)
        if is_usual and link.second.thing.kind == _senses(wanted)[0].thing.kind:
            return True
        if max(ranks) <= _LIKELY_RANK and _fits(link.second, given.difference(heard, wanted)):
            return True
    return False


def are_different(heard: Words, wanted: Words) -> bool:
    """Whether both are known, and never name the same thing."""
    known = is_known(heard) and is_known(wanted)
    return known and not lexicon.same_thing(" ".join(heard), " ".join(wanted))


def are_rivals(heard: Words, wanted: Words) -> bool:
    """Whether two phrases are things of one sort, so that a player could have meant either."""
    return not _families(heard).isdisjoint(_families(wanted)) and are_different(heard, wanted)


def is_kind_of(particular: Words, general: Words) -> bool:
    return any(
        link.steps <= _NEAR_STEPS and max(link.first.rank, link.second.rank) <= _LIKELY_RANK
        for link in lexicon.kind_of(" ".join(particular), " ".join(general))
    )


def is_adjective(word: str, *, plain: bool) -> bool:
    """Whether a word is an adjective. A `plain` one is not a name's: mighty, but not French."""
    likely = _senses((word,))[:2]
    return any(s.thing.kind == "adjective" and not (plain and s.is_proper) for s in likely)


def is_derived(a: str, b: str) -> bool:
    """Whether one is the adjective of the other, on the same stem: Peru and Peruvian."""
    return a[:_STEM] == b[:_STEM] and (
        lexicon.is_adjective_of(a, b) or lexicon.is_adjective_of(b, a)
    )


def is_usual_name(heard: Words, wanted: Words) -> bool:
    """Whether the person is the first that this name brings to mind: Napoleon, Galileo."""
    return any(link.first.rank == 1 for link in lexicon.same_thing(*map(" ".join, (heard, wanted))))


@lru_cache(maxsize=2048)
def _senses(words: Words) -> tuple[Sense, ...]:
    text = " ".join(words)
    stems = (text.removesuffix(end) + plain for end, plain in _ENDINGS if text.endswith(end))
    return next(filter(None, map(lexicon.senses, (text, *stems))), ())


def _families(words: Words) -> set[str]:
    kinds = (sense.thing.kind for sense in _senses(words) if sense.rank <= _LIKELY_RANK)
    return {_FAMILIES.get(kind, kind) for kind in kinds if kind != "verb"}


def _fits(sense: Sense, given: frozenset[str]) -> bool:
    """Whether the clue shares a telling word with this sense's definition."""
    telling = {word for word in sense.thing.gloss.lower().split() if len(word) > 4}
    return not given.isdisjoint(telling - SMALL_WORDS)

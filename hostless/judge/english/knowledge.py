"""What the judge knows of the world: the lexicon's many senses, narrowed to the likely ones."""

from functools import lru_cache
from itertools import islice

from hostless.judge.english import dictionary, lexicon
from hostless.judge.english.lexicon import Sense, Thing
from hostless.judge.english.words import SMALL_WORDS, Words, split, word_list

_LIKELY_RANK = 3
_KIN_RANK = 2
_KIN_DEPTH = 3, 5
"""How particular a shared parent must be, and a shared grandparent."""
_UNITS = word_list("units")
_NEGATIONS = word_list("negations")
_MEASURES = ("quantity", "time")
_FAMILIES = {"object": "place", "group": "place", "food": "substance", "plant": "substance"}
"""Kinds that one clue could be asking for: a country may be filed as a place or as a group."""
_NOT_NOUNS = ("verb", "adjective", "adverb")
_ENDINGS = (("ing", ""), ("ing", "e"), ("ed", ""), ("ed", "e"))


def is_known(words: Words) -> bool:
    return bool(_senses(words))


def is_noun(words: Words) -> bool:
    """Whether a phrase is a noun in its usual sense."""
    return any(sense.thing.kind not in _NOT_NOUNS for sense in _senses(words)[:1])


def kind(words: Words) -> str:
    """The class of a phrase's usual sense as a noun, such as "person" or "place", if any."""
    return next((s.thing.kind for s in _senses(words) if s.thing.kind not in _NOT_NOUNS), "")


def is_place(words: Words) -> bool:
    return not lexicon.name_kinds(words).isdisjoint(("place", "object"))


def are_same(heard: Words, wanted: Words, given: frozenset[str]) -> bool:
    """Whether both name one thing, in a sense that is the usual one or that the clue points to."""
    is_clipped = len(heard) == len(wanted) == 1 and wanted[0].startswith(heard[0])
    is_alias = len(heard) > 1 and set(heard).isdisjoint(wanted)
    for first, second in lexicon.same_thing(heard, wanted):
        is_usual = second.rank == 1 and (first.rank == 1 or is_clipped)
        is_pointed_to = telling_words(second.thing) & given.difference(heard, wanted)
        if (
            (first.thing.is_individual and (second.rank == 1 or is_alias))
            or (is_usual and second.thing.kind == _senses(wanted)[0].thing.kind)
            or (is_pointed_to and max(first.rank, second.rank) <= _LIKELY_RANK)
        ):
            return True
    return False


def are_different(heard: Words, wanted: Words) -> bool:
    """Whether both are known, and never name the same thing."""
    return is_known(heard) and is_known(wanted) and not lexicon.same_thing(heard, wanted)


def differ_usually(a: Words, b: Words) -> bool:
    """Whether both are known, and first bring different things to mind: John (Quincy) Adams."""
    return len({sense.thing.id for words in (a, b) for sense in _senses(words)[:1]}) > 1


def are_rivals(heard: Words, wanted: Words) -> bool:
    """Whether two phrases are things of one sort, so that a player could have meant either."""
    return not _families(heard).isdisjoint(_families(wanted)) and are_different(heard, wanted)


@lru_cache(maxsize=2048)
def are_kin(a: Words, b: Words) -> bool:
    """Whether two phrases are close rivals: two countries, two bones, two composers."""
    are_places = _is_usually_a_place(a) and _is_usually_a_place(b)
    return are_rivals(a, b) and (are_places or not _close_kinds(a).isdisjoint(_close_kinds(b)))


def is_kind_of(particular: Words, general: Words, steps: int = 3) -> bool:
    """Whether the first is a kind or instance of the second. A poodle is 3 steps from animal."""
    generals = {s.thing.id for s in lexicon.senses(general) if s.rank <= _LIKELY_RANK}
    things = (s.thing for s in lexicon.senses(particular) if s.rank <= _LIKELY_RANK)
    return any(n <= steps and up.id in generals for t in things for up, n in lexicon.ancestors(t))


def could_replace(first: Words, second: Words) -> bool:
    """Whether the second may be offered for the first, as cows may for cattle, but not animals."""
    if is_known(first + second) or is_kind_of(first, second):
        return False
    are_plural = all(len(lexicon.singulars(words[-1])) > 1 for words in (first, second))
    return (
        bool(lexicon.same_thing(first, second))
        or is_kind_of(second, first)
        or (kind(first) == kind(second) not in ("", "place") and are_plural)
        or (is_full_name(first) and is_full_name(second))
    )


def could_be_in(place: Words, where: Words) -> bool:
    """Whether the second could say where the first is: Lyon, France, but not Lyon, Paris."""
    is_town = is_kind_of(where, ("city",)) and not is_kind_of(where, ("state",))
    return (
        _is_usually_a_place(where)
        and kind(place) in ("", "place", "artifact", "object")
        and not (is_town and kind(place) == "place")
        and _close_kinds(where, steps=1).isdisjoint(_close_kinds(place, steps=1))
        and not is_kind_of(place, ("country",))
    )


def are_opposites(a: str, b: str) -> bool:
    """Whether one word is the other denied: direct and indirect."""
    return any(no + b == a or no + a == b for no in _NEGATIONS) and dictionary.has(a)


def are_units(words: Words) -> bool:
    return bool(words) and all(
        word in _UNITS or (word.isalpha() and kind((word,)) in _MEASURES) for word in words
    )


def is_calling(word: str) -> bool:
    """Whether a word is a sort of person or group: painter, band."""
    is_name = dictionary.is_name(word) or lexicon.is_given_name(word)
    return kind((word,)) in ("person", "group") and not is_name


def is_full_name(words: Words) -> bool:
    return any(lexicon.is_given_name(word) for word in words[:-1] if word not in SMALL_WORDS)


@lru_cache(maxsize=512)
def described_by(words: Words) -> frozenset[str]:
    """The words that define a name: "capital" and "france" for Paris."""
    named = (sense.thing for sense in _senses(words) if sense.thing.is_individual)
    return frozenset(word for thing in islice(named, _LIKELY_RANK) for word in split(thing.gloss))


def has_another_maker(work: Words, maker: str) -> bool:
    """Whether a work is known, and is known to be by somebody else."""
    glosses = [split(s.thing.gloss) for s in _senses(work) if s.thing.is_individual]
    credits = [gloss[gloss.index("by") :] for gloss in glosses if "by" in gloss]
    return bool(credits) and not any(maker in credit for credit in credits)


def telling_words(thing: Thing) -> frozenset[str]:
    """The longer words of a thing's definition, by which a clue can point to it."""
    return frozenset(word for word in split(thing.gloss) if len(word) > 4)


def is_adjective(word: str, *, plain: bool) -> bool:
    """Whether a word is an adjective. A `plain` one is not a name's: mighty, but not French."""
    likely = _senses((word,))[:2]
    return any(s.thing.kind == "adjective" and not (plain and s.is_proper) for s in likely)


def is_usual_name(heard: Words, wanted: Words) -> bool:
    """Whether the person is the first that this name brings to mind: Napoleon, Galileo."""
    return any(first.rank == 1 for first, _ in lexicon.same_thing(heard, wanted))


@lru_cache(maxsize=2048)
def _senses(words: Words) -> tuple[Sense, ...]:
    text = " ".join(words)
    stems = (text.removesuffix(end) + plain for end, plain in _ENDINGS if text.endswith(end))
    return next(filter(None, (lexicon.senses((way,)) for way in (text, *stems))), ())


def _families(words: Words) -> set[str]:
    kinds = (sense.thing.kind for sense in _senses(words) if sense.rank <= _LIKELY_RANK)
    return {_FAMILIES.get(kind, kind) for kind in kinds if kind != "verb"}


def _close_kinds(words: Words, steps: int = 2) -> set[str]:
    """What a phrase's likely senses are kinds of, short of what nearly everything is."""
    return {
        above.id
        for sense in _senses(words)
        if sense.rank <= _KIN_RANK and sense.thing.kind not in _NOT_NOUNS
        for above, distance in lexicon.ancestors(sense.thing)
        if distance <= steps and len(lexicon.ancestors(above)) >= _KIN_DEPTH[distance - 1]
    }


def _is_usually_a_place(words: Words) -> bool:
    return kind(words) == "place" and is_place(words)

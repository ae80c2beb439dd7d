"""What words and names mean, from WordNet and lists of names and works (credits in data/).

A phrase has `senses`, each naming a `Thing`. Spacing, a leading "the" and a noun's plural do not
matter. An unknown phrase gives an empty answer, which says nothing against it.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import product

from msgspec import Struct

from hostless.judge.english.tables import Table
from hostless.judge.english.words import Words

HEADER = "# Hostless lexicon, format 1"
_TABLE = Table("lexicon.tsv.gz", HEADER)
_LONGEST_PHRASE = 100
_IN_FULL = {"st": "saint", "mt": "mount", "ft": "fort", "dr": "doctor", "jr": "junior"}
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_NUMERALS = {"x" * (n // 10) + _UNITS[n % 10]: str(n) for n in range(1, 30)}
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("men", "man"))


class Thing(Struct, frozen=True):
    """One meaning, with all the names that it goes by."""

    id: str
    kind: str
    """A noun's broad class (person, place, group, object, artifact, animal, plant, food, body,
    substance, communication, act, event, time...), or else "verb", "adjective" or "adverb".
    Countries and cities are places; rivers, mountains, islands and planets are objects."""
    is_individual: bool
    """Whether this is one person, place or thing (Monet, Iran), and not a sort (painter)."""
    names: tuple[str, ...]
    """The names, as written: ("Clemens", "Samuel Langhorne Clemens", "Mark Twain")."""
    gloss: str
    """The definition, as written: "French impressionist painter (1840-1926)"."""
    parents: tuple[str, ...]
    """Ids of what this is a kind or instance of. See `ancestors`."""
    about: tuple[str, ...]
    """For an adjective, ids of the nouns that it is of."""


class Sense(Struct, frozen=True):
    """A thing as one phrase names it."""

    thing: Thing
    rank: int
    """The sense's rank in its part of speech: 1 for the usual one, arbitrary if never used."""
    uses: int
    """Times that the phrase had this sense in WordNet's tagged texts. Mostly 0."""
    is_proper: bool
    """Whether this sense is written with a capital: Turkey the country, but also French."""


def key(phrase: str) -> str:
    """The form in which phrases are filed: "The Mt. St. Helens" is "mountsainthelens".

    Only letters and digits remain, so "u s a" is "USA" and "i ran" is "Iran". A Roman numeral
    after a word becomes digits. Number words stay words. The data must be rebuilt if this changes.
    """
    if len(phrase) > _LONGEST_PHRASE:
        return ""
    plain = re.sub("['\u2019\u0300-\u036f]", "", unicodedata.normalize("NFKD", phrase).lower())
    words = re.findall(r"[^\W_]+", plain.replace("&", " and "))
    if len(words) > 1 and words[0] == "the":
        del words[0]
    return "".join(
        _IN_FULL.get(word) or (_NUMERALS.get(word, word) if len(before) > 1 else word)
        for before, word in zip(["", *words], words, strict=False)
    )


@lru_cache(maxsize=2048)
def senses(phrase: Words) -> tuple[Sense, ...]:
    """All that the phrase can mean, likeliest first. Empty if it is not a known word or name.

    WordNet has no pronouns, prepositions or conjunctions, and verbs only in their plain form.
    """
    filed = key(" ".join(phrase))
    found = _senses(filed)
    if found and all(sense.is_proper for sense in found):
        return tuple(found)  # Adams is not the plural of Adam.
    as_plural = [
        sense
        for singular in singulars(filed)[1:]
        for sense in _senses(singular)
        if sense.thing.kind not in ("verb", "adjective", "adverb")
        and not (found and sense.thing.is_individual)
    ]
    return tuple({sense.thing.id: sense for sense in found + as_plural}.values())


def name_kinds(phrase: Words) -> frozenset[str]:
    """The `Thing.kind`s of which a phrase is a proper name: {"person", "place"} for France."""
    return frozenset(s.thing.kind for s in senses(phrase) if s.is_proper and s.thing.is_individual)


def same_thing(a: Words, b: Words) -> list[tuple[Sense, Sense]]:
    """Each sense of either in which both name one thing (Twain and Clemens)."""
    others = {sense.thing.id: sense for sense in senses(b)}
    return [(sense, others[sense.thing.id]) for sense in senses(a) if sense.thing.id in others]


@lru_cache(maxsize=2048)
def ancestors(thing: Thing) -> tuple[tuple[Thing, int], ...]:
    """All that a thing is a kind or instance of, with the steps to each, nearest first."""
    steps = dict.fromkeys(thing.parents, 1)
    queue = list(steps)
    for below in queue:
        for parent in _thing(below).parents:
            if parent not in steps:
                steps[parent] = steps[below] + 1
                queue.append(parent)
    return tuple((_thing(above), count) for above, count in steps.items())


def are_adjective_and_noun(a: Words, b: Words) -> bool:
    """Whether either is the adjective of the other: French and France, moon and lunar."""
    things = product(*([sense.thing for sense in senses(one)] for one in (a, b)))
    return any(x.id in y.about or y.id in x.about for x, y in things)


def bearers(surname: str) -> tuple[Thing, ...]:
    """The people with this surname ("bronte", "gogh" or "van gogh"); `names` has their full names.

    Many are obscure: two bearers do not by themselves make a surname ambiguous to a room.
    """
    return tuple(_thing(person) for person in _TABLE.row(f"surname:{key(surname)}"))


def is_given_name(word: str) -> bool:
    """Whether a word is a first name. Some are plain words as well: Mark, Rose."""
    return bool(_TABLE.row(f"given:{key(word)}"))


def are_one_name(a: str, b: str) -> bool:
    """Whether either is a nickname for the other, or its other spelling: Bill and William."""
    return b in _TABLE.row(f"nickname:{a}") or a in _TABLE.row(f"nickname:{b}")


@lru_cache(maxsize=1024)
def singulars(word: str) -> tuple[str, ...]:
    """A word, and then whatever it could be the plural of, however irregular: geese, cacti."""
    regular = (
        word.removesuffix(plural) + singular
        for plural, singular in _PLURALS * (len(word) > 3 and not word.endswith("ss"))
        if word.endswith(plural) and (plural != "es" or word[-3] in "sxzho")
    )
    return word, *(_TABLE.row(f"plural:{word}") or regular)


def _senses(filed: str) -> list[Sense]:
    return [
        Sense(_thing(thing), int(rank), int(uses), proper == "1")
        for thing, rank, uses, proper in map(str.split, _TABLE.row(f"word:{filed}"))
    ]


@lru_cache(maxsize=4096)
def _thing(id: str) -> Thing:
    kind, individual, names, gloss, parents, about = _TABLE.row(f"thing:{id}")
    links = tuple(parents.split()), tuple(about.split())
    return Thing(id, kind, individual == "1", tuple(names.split("|")), gloss, *links)

"""Giving dates to an archive that was imported without them, from the same file imported again.

Each episode goes, whole and in order, into the pack that has its categories. The library's words
and forms stand, so nothing is replaced unasked.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from hostless.clues import Category, Clue
from hostless.library.imported import Imported, Stored
from hostless.library.keeping.offer import Offer
from hostless.library.keeping.versions import Earlier, Likeness, Pool
from hostless.library.packs import forms
from hostless.structs import replace

_Episode = tuple[str, str]

_SAME_TEXT: tuple[Likeness, ...] = (
    lambda _, clue: (clue.text, clue.response),
    lambda _, clue: _letters(clue.text),
)
_ANY_LEFT: tuple[Likeness, ...] = (*_SAME_TEXT, lambda _, clue: clue.response, lambda *_: None)


class Dated(Struct):
    dated: int = 0
    """How many of the file's categories and finals the library had without a date."""
    categories: int = 0
    finals: int = 0
    """How many it had skipped, and now has."""
    whole: bool = False
    """Whether all of the file is now in those packs, so that it needs none of its own."""


def give_dates(library: Imported, offer: Offer) -> Dated:
    twins, homes, episodes = _plan(library, offer)
    done = Dated(dated=len(twins), whole=2 * len(homes) > episodes)
    if not twins:
        return done
    main = Counter(homes.values()).most_common(1)[0][0] if done.whole else None

    def dated(pack: str, number: int, category: Category) -> Iterator[Category]:
        if held := [library.with_id(id) for id in twins.get(number, ())]:
            for each in held:
                library.discard(each)
            yield _as_held(category, held)
        elif not _has(library, pack, category):
            done.finals += category.is_final
            done.categories += not category.is_final
            yield category

    for episode, run in groupby(enumerate(offer), key=lambda each: _episode(each[1])):
        if pack := homes.get(episode, main):
            rows = [(each, forms.listing(c)) for n, c in run for each in dated(pack, n, c)]
            library.extend(pack, rows)
    return done


def _plan(library: Imported, offer: Offer) -> tuple[dict[int, list[int]], dict[_Episode, str], int]:
    """Find the stored ids that each category stands for, each episode's pack, and the episodes."""
    undated: dict[tuple[str, int | None], dict[int, str]] = defaultdict(dict)
    for id, key, title, year in library.undated():
        undated[_letters(title), year][id] = key
    twins: dict[int, list[int]] = {}
    homes: dict[_Episode, str] = {}
    episodes = set()
    for number, category in enumerate(offer if undated else ()):
        episodes.add(episode := _episode(category))
        if not any(episode) or not (near := undated.get((_letters(category.title), category.year))):
            continue
        own = category.key
        # One with another key may be the same, read by other rules or since corrected.
        ids = [id for id, key in near.items() if key == own][:1]
        ids = ids or [id for id, key in near.items() if key not in offer.keys]
        room = len(category.clues)  # So that none of the library's clues is left without a place.
        for held in map(library.with_id, ids):
            size = len(held.category.clues)
            same = sum(map(bool, Pool([held], _SAME_TEXT).take(category)))
            fits = size < 2 * same and size <= room
            if fits and homes.setdefault(episode, held.pack) == held.pack:
                room -= size
                twins.setdefault(number, []).append(held.id)
                del near[held.id]
    return twins, homes, len(episodes)


def _has(library: Imported, pack: str, category: Category) -> bool:
    copies = (each for each in library.with_key(category.key) if each.pack == pack)
    return any(_episode(each.category) == _episode(category) for each in copies)


def _as_held(category: Category, held: list[Stored]) -> Category:
    """The file's category, with the words, forms and spelling rule that the library gave it."""
    clues = map(_clue_as_held, category.clues, Pool(held, _ANY_LEFT).take(category))
    first = held[0].category
    return replace(
        category,
        clues=tuple(clues),
        exact=category.exact or first.exact,
        level=first.level,
        respellings=category.respellings | first.respellings,
    )


def _clue_as_held(clue: Clue, earlier: Earlier | None) -> Clue:
    if earlier is None:
        return clue
    held = earlier.clue
    if _letters(held.text) != _letters(clue.text):
        clue = replace(clue, text=held.text, lacks_media=held.lacks_media)
    if _letters(held.response) != _letters(clue.response):
        clue = replace(clue, response=held.response, choices=held.choices)
    if held.media:
        clue = replace(clue, media=held.media, lacks_media=False)
    return forms.with_adopted(clue, held, "")


def _episode(category: Category) -> _Episode:
    return category.aired, category.show


def _letters(text: str) -> str:
    """What stays the same however a text is cleaned."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text))).casefold() or text

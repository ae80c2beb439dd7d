"""Which words of the response were heard, and what was heard besides."""

from collections.abc import Callable

from msgspec import Struct

from hostless.judge.answers.hearing import alike, are_homophones, same
from hostless.judge.english.knowledge import is_plural
from hostless.judge.english.words import Words

_Way = tuple[int, int, Callable[[Words, Words], bool]]
"""How many heard words may stand for how many wanted ones: recognisers split and join them."""


def _is_inflected(heard: Words, wanted: Words) -> bool:
    return is_plural(heard[0], wanted[0]) or is_plural(wanted[0], heard[0])


_EXACTLY: tuple[_Way, ...] = (
    *((length, width, same) for length, width in ((1, 1), (2, 1), (1, 2), (3, 1))),
    (1, 1, are_homophones),
    (1, 1, _is_inflected),
)
_BY_EAR: tuple[_Way, ...] = (*_EXACTLY, (1, 1, alike))


class Overlap(Struct, frozen=True):
    found: Words
    """The words found, in the order heard and as the response spells them."""
    missing: Words
    extra: Words
    in_order: bool


def overlap(heard: Words, wanted: Words, *, by_ear: bool) -> Overlap:
    places: list[int] = []
    extra = []
    at = 0
    while at < len(heard):
        length, matched = _match(heard[at:], wanted, places, _BY_EAR if by_ear else _EXACTLY)
        if not matched:
            extra.append(heard[at])
        places += matched
        at += length
    return Overlap(
        found=tuple(wanted[place] for place in places),
        missing=tuple(word for place, word in enumerate(wanted) if place not in places),
        extra=tuple(extra),
        in_order=places == sorted(places),
    )


def _match(
    heard: Words, wanted: Words, taken: list[int], ways: tuple[_Way, ...]
) -> tuple[int, range]:
    """How many of the first heard words match, and which wanted words they are."""
    for length, width, agree in ways:
        said = heard[:length]
        for start in range(len(wanted) - width + 1):
            places = range(start, start + width)
            if agree(said, wanted[start : start + width]) and set(places).isdisjoint(taken):
                return length, places
    return 1, range(0)

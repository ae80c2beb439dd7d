"""The value named in a pick."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from hostless.judge.numbers import in_letters
from hostless.judge.words import Words, find, phrases

_LAST = phrases("last one, last clue, whats left, only one left")


class Mention(Struct, frozen=True):
    """One way to read part of a pick as its value."""

    rows: tuple[int, ...]
    """The rows that it could mean."""
    fallback: tuple[int, ...]
    """The rows to try if none of those is open."""
    rest: Words


def mentions(words: Words, values: Sequence[int], multiplier: int) -> Iterator[Mention]:
    """Every reading, because a title can hold a number too: "Top 100 for 300"."""

    def rows(amount: int) -> tuple[int, ...]:
        return tuple(row for row, face in enumerate(values) if amount in (face, face * multiplier))

    for amount in {*values, *(face * multiplier for face in values)}:
        for phrase in _ways_to_say(amount):
            for at in find(words, phrase):
                # Recognisers write "four hundred" as "for 100".
                for_100 = (*words[at - 1 : at], *phrase) == ("for", "100")
                rest = words[:at] + words[at + len(phrase) :]
                yield Mention(rows(amount), rows(400) if for_100 else (), rest)
    for phrase in _LAST:
        for at in find(words, phrase):
            yield Mention(tuple(range(len(values))), (), words[:at] + words[at + len(phrase) :])


@lru_cache(maxsize=256)
def _ways_to_say(amount: int) -> frozenset[Words]:
    spelled = in_letters((str(amount),))
    # "For 300" can arrive as "4300".
    ways = {(str(amount),), (f"4{amount}",), spelled, tuple(w for w in spelled if w != "and")}
    if spelled[0] == "one":
        ways |= {("a", *spelled[1:]), spelled[1:]}
    hundreds, remainder = divmod(amount, 100)
    if not remainder:
        ways |= {(str(hundreds), "hundred"), (*in_letters((str(hundreds),)), "hundred")}
    ways |= {
        (soundalike, "hundred")
        for soundalike, meant in (("to", 200), ("too", 200), ("for", 400))
        if amount == meant
    }
    return frozenset(way for way in ways if way)

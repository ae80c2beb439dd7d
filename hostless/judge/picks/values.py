"""The value named in a pick."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from hostless.judge.english.numbers import in_digits, is_cardinal
from hostless.judge.english.words import Words, find, phrase_list
from hostless.judge.picks.phrasing import STOP
from hostless.judge.picks.titles import aloud, likeness, sound
from hostless.judge.sound.sounds import distance
from hostless.judge.wagers.sums import COUNTS, is_scale, with_sums

USUAL_AMOUNTS = frozenset((*range(100, 1001, 100), 1200, 1600, 2000))
"""Amounts that are heard as themselves on any board, and never as another that is on it."""
_LAST = phrase_list("pick_last")
_MOST_WORDS, _FEWEST_SOUNDS = 5, 6
_NEAR, _LIKELY = 0.6, 0.8
_CLEAR_LEAD = 0.6
"""The number of sounds by which a misheard value must be nearer one amount than any other."""


class Mention(Struct, frozen=True):
    """One way to read some words of a pick as its value."""

    start: int
    end: int
    amounts: tuple[int, ...] = ()
    """What the words may mean, likeliest first. "The last one" names no amount."""
    fit: float = 1
    """How like the amount they sound. With 0, there is no value."""

    @property
    def is_clear(self) -> bool:
        return self.fit == 1


def parted(words: Words, amounts: frozenset[int]) -> Words:
    """Part what a recogniser ran together: "4300" is "for 300", and "403 wishes" "400 in 3"."""
    text = " ".join(words)
    for amount in amounts:
        if f"4{amount}" not in map(str, amounts):
            text = re.sub(rf"\b4{amount}\b", f"for {amount}", text)
    joined = re.match(r"(\d\d?)(0[1-9]|1\d|2[01])(?=(st|th)? \w)", text)
    if joined and int(joined[1]) * 100 in amounts and not any(_said(words, amounts)):
        text = f"{joined[1]}00 in {int(joined[2])}{text[joined.end() :]}"
    return tuple(text.split())


def mentions(words: Words, amounts: frozenset[int]) -> list[Mention]:
    """Each possible value, and last of all none, since a title can hold a number: "Top 100"."""
    found = [*_said(words, amounts)]
    found += (Mention(at, at + len(last)) for last in _LAST for at in find(words, last))
    # "Tree hundred" and "tree 100" each hold a value of their own.
    if all(words[value.start] in ("100", "hundred") for value in found):
        found += _misheard(words, amounts)
    return [*found, Mention(len(words), len(words), fit=0)]


def _said(words: Words, amounts: frozenset[int]) -> Iterator[Mention]:
    for end in (at for at, word in enumerate(words, 1) if is_cardinal(word) or is_scale(word)):
        for start in range(max(end - _MOST_WORDS, 0), end):
            said, previous = words[start:end], "".join(words[:start][-1:])
            if said == ("100",) and previous in ("for", "4"):
                # People say "400 in rivers" or "rivers for 100", but hardly "for 100 in rivers".
                leads = words[end : end + 1] in (("in",), ("and",))
                yield Mention(start - (previous == "4"), end, (400, 100) if leads else (100, 400))
            elif (amount := _amount(said, previous)) in amounts:
                yield Mention(start, end, (amount,))


def _amount(said: Words, previous: str) -> int:
    """The sum that is all of these words, and no part of a longer one. Otherwise 0."""
    first, *more = with_sums(said)
    if said[0].isdecimal():
        is_part = previous != "for" and said[0] in ("100", "1000") and previous in COUNTS
    else:
        is_part = len(in_digits((COUNTS.get(previous, previous), *said))) == 1 and bool(previous)
    # "For 1000" is not 4000, nor "one 200" 1200.
    is_two = said[0] in ("for", "4") and said[-1].isdecimal() and previous != "for"
    is_two = len(said) > 1 and (is_two or bool(re.fullmatch("[2-9]00", said[-1])))
    return int(first) if first.isdecimal() and not (more or is_part or is_two) else 0


def _misheard(words: Words, amounts: frozenset[int]) -> Iterator[Mention]:
    """Find words that sound like one amount, or count its hundreds: "rivers for five"."""
    for start, word in enumerate(words):
        count = with_sums((COUNTS.get(word, word),))[0]
        is_placed = words[:start][-1:] == ("for",) or words[start + 1 : start + 2] == ("in",)
        if is_placed and count.isdecimal() and int(count) * 100 in amounts:
            yield Mention(start, start + 1, (int(count) * 100,), _LIKELY)
        for end in range(start + 1, min(start + 3, len(words)) + 1):
            fit, amount = _sounds_like(words[start:end], amounts)
            if fit >= _NEAR:
                yield Mention(start, end, (amount,), fit * _LIKELY)


@lru_cache(maxsize=1024)
def _sounds_like(words: Words, amounts: frozenset[int]) -> tuple[float, int]:
    """How near the words are to the one amount that they resemble, and that amount."""
    heard = aloud(tuple("hundred" if word == "100" else word for word in words))
    is_plain = all(is_cardinal(word) or word in ("for", "a", STOP) for word in words)
    if is_plain or words[:2] == ("for", "a") or len(sound(heard)) < _FEWEST_SOUNDS:
        return 0, 0
    ways = {amount: aloud((str(amount),)) for amount in amounts}
    ways[100] = ("a", "hundred") if words[0] == "a" else ways[100]
    # The first sounds count most, since they tell amounts apart: "fight hundred" is 500.
    (nearest, amount), (second, _), *_ = sorted(
        (distance(sound(heard), sound(way)) + 2 * distance(sound(heard)[:2], sound(way)[:2]), one)
        for one, way in ways.items()
    )
    return likeness(heard, ways[amount]) if second - nearest >= _CLEAR_LEAD else 0, amount

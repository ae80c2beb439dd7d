"""What one transcript of a pick says, before anyone looks at which cells are open."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from hostless.judge.english.words import Words, find
from hostless.judge.picks.phrasing import (
    DENIALS,
    TALK,
    asks,
    means_same_column,
    peel,
    surrounds_a_value,
)
from hostless.judge.picks.titles import Title, aloud, fit, sound, whole_fit
from hostless.judge.picks.values import Mention, is_number, mentions, misheard_mentions

PLAIN = 0.85
"""A fit that leaves no doubt."""
_NEEDED_ALONE = 0.75
_NEEDED_WITH_VALUE = 0.5
_NEEDED_IN_A_REQUEST = 0.4
"""The fit that a title needs, which is less the more a sentence is shaped like a pick."""
_MORE_FOR_TALK = 0.15
_MOST_MENTIONS = 4


class Hearing(Struct, frozen=True):
    fits: tuple[float, ...]
    """How well each column was named."""
    needed: float
    value: Mention | None
    remark: bool = False
    """Whether the player spoke about a category or a value, and did not call it."""

    @property
    def best(self) -> float:
        return max(self.fits, default=0)


def hear(
    words: Words, titles: Sequence[Title], amounts: Collection[int], implied: int | None
) -> Hearing:
    """Split a transcript into title and value, by the reading that explains its words best."""
    values = [*mentions(words, amounts)][-_MOST_MENTIONS:]
    # "Tree hundred" and "tree 100" each hold a value of their own.
    is_odd_100 = "100" in words[1:] and not find(words, ("for", "100"))
    if not values or "hundred" in words or is_odd_100:
        values += misheard_mentions(words, amounts)
    hearings = [_read(words, value, titles, implied) for value in (*values, None)]
    return max(hearings, key=_merit)


def _merit(hearing: Hearing) -> tuple[float, bool, bool, int]:
    if hearing.value is None:
        return hearing.best if hearing.best >= hearing.needed else 0, False, False, 0
    return hearing.best, True, not hearing.value.misheard, -len(hearing.value.rest)


def _read(
    words: Words, value: Mention | None, titles: Sequence[Title], implied: int | None
) -> Hearing:
    stages = peel(_around(value) if value else words)
    bare = stages[-1]
    if not bare or means_same_column(stages):
        # Only a title said in full, such as "OK GO", outweighs what is otherwise padding.
        named = [any(stage in title.wholes for stage in stages if stage) for title in titles]
        if not any(named) and value and value.after[1:] and value.after[0] == "in":
            # What follows "400 in" is a title's, however much it looks like padding.
            named = [sound(value.after[1:]) in title.part_sounds for title in titles]
        if not any(named) and (bare or _stands_alone(value)):
            named = [at == implied for at in range(len(titles))]
        return Hearing(tuple(map(float, named)), PLAIN, value)

    fits = _fits(stages, titles)
    if TALK.issuperset(bare):
        return Hearing(fits, PLAIN, value, remark=max(fits) < PLAIN)
    needed = _needed(words, value)
    title = titles[fits.index(max(fits))]
    strays = {w for w in bare if (w in TALK or is_number(w)) and aloud((w,))[0] not in title.words}
    if strays:
        kept = tuple(word for word in bare if word not in strays)
        # A piece of a misheard title helps the fit. A word of conversation does not.
        helps = max(fits) > max(_fits(peel(kept), titles))
        if not (helps or _completes(bare, kept, title, titles)):
            return Hearing(fits, needed, value, remark=True)
        needed = min(needed + _MORE_FOR_TALK * (1 if kept else 2), PLAIN)
    return Hearing(fits, needed, value)


def _completes(bare: Words, kept: Words, title: Title, titles: Sequence[Title]) -> bool:
    """Whether stray words stand where the title has others: "is a date" for IT'S A DATE."""
    without_strays = max(whole_fit(aloud(kept), other) for other in titles)
    whole = whole_fit(aloud(bare), title)
    return DENIALS.isdisjoint(bare) and whole >= _NEEDED_ALONE and whole > without_strays


def _around(value: Mention) -> Words:
    """The words around a value. One odd word at the end is a misheard "please" or "Mike"."""
    complete = asks(value.before) and peel(value.before)[-1]
    odd = len(value.after) == 1 and value.after[0] not in TALK and not is_number(value.after[0])
    return value.before if complete and odd else value.rest


def _stands_alone(value: Mention | None) -> bool:
    return bool(value and not value.misheard and surrounds_a_value(value.before, value.after))


def _fits(stages: list[Words], titles: Sequence[Title]) -> tuple[float, ...]:
    heard = {aloud(stage) for stage in stages}
    return tuple(max(fit(words, title) for words in heard) for title in titles)


def _needed(words: Words, value: Mention | None) -> float:
    if value is None or value.misheard:
        return _NEEDED_ALONE
    if peel(value.before)[-1] and peel(value.after)[-1] and not asks(words):
        # Words on both sides of a value are usually a sentence about it.
        return PLAIN
    joined = value.before[-1:] == ("for",) or value.after[:1] == ("in",)
    return _NEEDED_IN_A_REQUEST if joined or asks(words) else _NEEDED_WITH_VALUE

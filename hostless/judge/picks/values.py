"""The value named in a pick."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from msgspec import Struct
from num2words import num2words

from hostless.judge.english.words import Words, find, phrases, split
from hostless.judge.picks.phrasing import TALK, peel
from hostless.judge.picks.titles import aloud, likeness, sound
from hostless.judge.sound.sounds import distance

_LAST = phrases(
    "last one, last clue, final one, final clue, whats left, only one left, remaining one"
)
COUNT_SOUNDALIKES = {100: ("won",), 200: ("to", "too"), 400: ("for", "fore"), 800: ("ate",)}
_LIKE_FOR = ("or", "were", "per", "far", "fur", "of")
THOUSAND = ("thousand", "grand", "k")
_ROUND_AMOUNTS = range(100, 1000, 100)
_USUAL_AMOUNTS = (*_ROUND_AMOUNTS, 1000, 1200, 1600, 2000)
"""Amounts that are heard as themselves on any board, and never as another that is on it."""
_UNCOUNTED = (("hundred",), ("thousand",))
_TWO_IN = (("to",), ("in",))
_MOST_JOINED = 21
_NEAR = 0.6
_CLEAR_LEAD = 0.6
"""The number of sounds by which a misheard value must be nearer one amount than any other."""


class Mention(Struct, frozen=True):
    """One way to read part of a pick as its value."""

    before: Words
    after: Words
    amounts: tuple[int, ...] = ()
    """What the words may mean, likeliest first. "The last one" names no amount."""
    misheard: bool = False

    @property
    def rest(self) -> Words:
        return self.before + self.after


def mentions(words: Words, amounts: Collection[int]) -> Iterator[Mention]:
    """Find every possible value, because a title can hold a number too: "Top 100 for 300"."""
    for amount in sorted({*amounts, *_USUAL_AMOUNTS}):
        for phrase in _ways_to_say(amount):
            for at in find(words, phrase) if phrase[0] in words else ():
                before, after = words[:at], words[at + len(phrase) :]
                if after[:2] == ("point", "00"):
                    after = after[2:]
                if phrase == (f"4{amount}",):
                    before += ("for",)
                if phrase not in _UNCOUNTED or not before or not _is_a_count(before[-1], amount):
                    yield Mention(before, after, _meanings(amount, before, after))
                if before[1:] and before[-1] in _LIKE_FOR and amount != 100:
                    yield Mention(before[:-1], after, (amount,), misheard=True)
    # "400 in 3 wishes" can arrive as "403 wishes".
    if words[1:] and (joined := re.fullmatch("([1-9][0-9]?)([0-9]{2})(st|th)?", words[0])):
        amount, number = int(joined[1]) * 100, int(joined[2])
        if amount in amounts and 0 < number <= _MOST_JOINED:
            title = (f"{number}{joined[3] or ''}", *words[1:])
            yield Mention((), title, (amount,), misheard=True)
    for phrase in _LAST:
        for at in find(words, phrase):
            yield Mention(words[:at], words[at + len(phrase) :])


def misheard_mentions(words: Words, amounts: Collection[int]) -> Iterator[Mention]:
    """The first or last few words, where they sound like one amount and no other."""
    stages = peel(words)
    # Peeling takes the "for" that may be a "four".
    for stage in dict.fromkeys((stages[-1], words)):
        yield from _without_hundred(stage, amounts)
    words = stages[-1]
    yield from _with_odd_count(words)
    lengths = range(1, min(len(words), 4))
    endings: list[tuple[Words, Words, Words]] = [(words[-n:], words[:-n], ()) for n in lengths]
    beginnings = [(words[:n], (), words[n:]) for n in lengths]
    for cuts in (endings, beginnings):
        heard = [(_sounds_like(cut, frozenset(amounts)), ahead, rest) for cut, ahead, rest in cuts]
        (near, amount), before, after = max(heard, default=((0.0, 0), (), ()))
        if near >= _NEAR:
            yield Mention(before, after, (amount,), misheard=True)


def _without_hundred(words: Words, amounts: Collection[int]) -> Iterator[Mention]:
    """Find a value whose "hundred" was left out or garbled: "rivers for five counter"."""
    cuts: list[tuple[Words, Words, Words]] = [
        (words[-n:], words[:-n], ()) for n in (1, 2) if words[-n - 1 : -n] == ("for",)
    ]
    if words[2:3] == ("in",):
        cuts.append((words[:2], (), words[2:]))
    for (count, *garbled), before, after in cuts:
        if not any(is_number(word) or word in TALK for word in garbled):
            named = (amount for amount in amounts if count.removesuffix("th") in _counts(amount))
            yield from (Mention(before, after, (amount,), misheard=True) for amount in named)


def _with_odd_count(words: Words) -> Iterator[Mention]:
    """Find a value whose count was misheard as a like word: "fight 100 in rivers"."""
    for at in (*find(words, ("100",)), *find(words, ("hundred",))):
        before, after = words[: at - 1], words[at + 1 :]
        is_placed = before[-1:] == ("for",) or (not before and after[:1] == ("in",))
        if at and is_placed and not is_number(count := words[at - 1]) and count not in TALK:
            start = sound((count,))[:2]
            named = [one for one in _ROUND_AMOUNTS if sound(_spelled(one))[:2] == start]
            yield from (Mention(before, after, (one,), misheard=True) for one in named)


def is_number(word: str) -> bool:
    return word.isdecimal() or word in _number_words()


def _meanings(amount: int, before: Words, after: Words) -> tuple[int, ...]:
    """The amounts that words may mean. Recognisers write "four hundred" as "for 100"."""
    is_two = before[-1:] == ("to",) and (peel(before)[-1] or (before, after[:1]) == _TWO_IN)
    if amount in (100, 1000) and is_two:
        return (2 * amount,)
    if amount != 100 or before[-1:] not in (("for",), ("4",)):
        return (amount,)
    # People say "400 in rivers" or "rivers for 100", but hardly "for 100 in rivers".
    leads = before == ("for",) and after[:1] in (("in",), ("and",))
    return (400, 100) if leads else (100, 400)


@lru_cache(maxsize=1024)
def _sounds_like(words: Words, amounts: frozenset[int]) -> tuple[float, int]:
    """How near the words are to the one amount that they resemble, and that amount."""
    if all(is_number(word) or word == "for" for word in words):
        return 0, 0
    heard = aloud(tuple("hundred" if word == "100" else word for word in words))
    # Amounts that are not on the board compete, or "six hundred" would slide to one that is.
    ranked = sorted(
        (distance(sound(heard), sound(_spelled(amount))), amount)
        for amount in {*amounts, *_USUAL_AMOUNTS}
    )
    (nearest, amount), (second, _) = ranked[:2]
    clear = second - nearest >= _CLEAR_LEAD
    return likeness(heard, _spelled(amount)) if clear else 0, amount


@lru_cache(maxsize=256)
def _ways_to_say(amount: int) -> tuple[Words, ...]:
    spelled = _spelled(amount)
    # "For 300" can arrive as "4300".
    ways = {(str(amount),), (f"4{amount}",), spelled, tuple(w for w in spelled if w != "and")}
    if spelled[0] == "one":
        ways |= {("a", *spelled[1:]), spelled[1:]}
    hundreds, remainder = divmod(amount, 100)
    if not remainder:
        ways |= {(*count.split(), "hundred") for count in _counts(amount)}
        if hundreds not in (1, 4):
            ways.add((str(hundreds), "100"))
    if amount >= 1000 and not remainder:
        # "Twelve hundred" can arrive as the time of day.
        ways.add((str(hundreds), "00"))
        counts = (f"{amount / 1000:g}", *_counts(amount // 10), *["a"] * (amount == 1000))
        ways |= {(*split(count), word) for count in counts for word in THOUSAND}
    return tuple(sorted(way for way in ways if way))


@lru_cache(maxsize=256)
def _counts(amount: int) -> Words:
    """Each way to write how many hundreds an amount is."""
    hundreds, remainder = divmod(amount, 100)
    if remainder:
        return ()
    return (str(hundreds), " ".join(_spelled(hundreds)), *COUNT_SOUNDALIKES.get(amount, ()))


@lru_cache(maxsize=256)
def _spelled(amount: int) -> Words:
    return split(num2words(amount))


@lru_cache(maxsize=1)
def _number_words() -> frozenset[str]:
    return frozenset(word for amount in range(1001) for word in num2words(amount).split()) - {"and"}


def _is_a_count(word: str, scale: int) -> bool:
    """Whether a word counts hundreds or thousands, so that "hundred" after it is not 100."""
    if (word, scale) == ("for", 1000):
        return False
    return is_number(word) or any(word in alike for alike in COUNT_SOUNDALIKES.values())

"""The sum in a spoken wager.

Each sum, in numbers (sums.py) or by name, counts only if the words around it offer it: "I'll bet
two" does and "I have two kids" does not. The last one offered stands.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from msgspec import Struct

from hostless.judge.answers.attempt import gives_up
from hostless.judge.english.lexicon import is_given_name
from hostless.judge.english.words import (
    LONGEST_TEXT,
    SMALL_WORDS,
    Words,
    find,
    peel,
    phrases,
    vocabulary,
)
from hostless.judge.picks.phrasing import CORRECTIONS, DENIALS, MANNERS, TALK
from hostless.judge.sound.confusion import confusability
from hostless.judge.sound.sounds import phonemes
from hostless.judge.wagers.sums import with_sums

_NAMES = {
    "everything": phrases(
        """all, all in, all of it, it all, everything, the lot, the whole lot, the whole thing,
        the whole amount, the farm, the house, the works, every penny, every cent, every dollar,
        let it ride, double or nothing, all or nothing, make it a daily double"""
    ),
    "most": phrases("maximum, max, the most, the limit, as much as i can, as much as possible"),
    "least": phrases("minimum, min, the least, as little as i can, as little as possible"),
    "half": phrases("half, 1 half, half of it, half of everything"),
    "nothing": phrases("nothing, nothing at all, none, nil, nought, zilch, nada, no money"),
}
_NAMED = sorted(
    ((phrase, name) for name, ways in _NAMES.items() for phrase in ways), key=lambda n: -len(n[0])
)
_WAGERING = vocabulary("wager wagering bet betting risk risking stake gamble")
_LEADING = _WAGERING | vocabulary(
    """i ill id im lets let us me we well will would can could like love want wanna gonna going
    to go do try say put take make change give with for it that my is be the a of just only
    about how think guess maybe ok okay alright oh yes yeah sure mike please then"""
)
_FRESH_STARTS = (*CORRECTIONS, *phrases("so, but, and, all right, i dont know, why not, instead"))
_MISHEARD_LEADS = phrases("on, wait your, weigh your, ill wait your, i wait your, ill weigh your")
"""What recognisers write for "um" and "wager"."""
_TRAILING = phrases(
    f"""{MANNERS}, dollar, buck, even, exactly, flat, total, instead, it is, for me, baby, in,
    of it, of that, of the money, on it, on this, on this 1, on that, my money, of my money,
    my score, of my score, my points, i have, ive got, i got, that i have, of what i have,
    of what ive got, i can, allowed, possible, amount, wager, bet, is my wager, is my bet, is fine,
    will do, sounds good, why not, lets go, lets do it, yeah, yes"""
)
_OUT_OF = phrases("of, of my, of the, out of, out of my")
_NEW_CLAUSES = vocabulary("because since and so but on not i im ill its lets no oh or")
_MOST_WORDS = 40
_MOST_ALTERNATIVES = 5
_LIKE_A_TRUE_DAILY_DOUBLE = 0.7


class _Sum(Struct, frozen=True):
    start: int
    end: int
    amount: int
    unmistakable: bool
    """Whether the sum is hardly said except as a wager, unlike "one" or "nothing"."""


def judge_wager(
    said: str, *, least: int, most: int, everything: int, alternatives: Sequence[str] = ()
) -> int | None:
    """Find the sum that was asked for, allowed or not. None if no sum was named.

    `alternatives` are the recogniser's other guesses, which count only if `said` names no sum.
    """
    worth = {"least": least, "most": most, "everything": everything}
    worth |= {"half": everything // 2, "nothing": 0}
    for text in (said, *alternatives[:_MOST_ALTERNATIVES]):
        words = with_sums(text) if len(text) <= LONGEST_TEXT else ()
        if offers := _offers(words[-_MOST_WORDS:], worth):
            return offers[-1]
    return None


def _offers(words: Words, worth: dict[str, int]) -> list[int | None]:
    """Each sum offered, in order. One that is taken back or left in doubt is None."""
    sums = list(_sums(words, worth))
    offers: list[int | None] = []
    for at, one in enumerate(sums):
        before = words[sums[at - 1].end if at else 0 : one.start]
        after = words[one.end : sums[at + 1].start if sums[at + 1 :] else None]
        after = peel(after, _TRAILING, ())[-1]
        earlier = offers[-1] if offers else None
        joint = peel(before, _TRAILING, ())[-1]
        if earlier is not None and joint in (("but",), ("except",), ("less",), ("but", "a")):
            offers.append(earlier - one.amount)
        elif earlier is not None and not before and one.amount < 0:
            offers.append(earlier + one.amount)
        elif offers and words[: one.start][-2:] == ("half", "of"):
            offers.append(one.amount // 2)
        elif offers and joint in _OUT_OF:
            continue
        elif offers and joint == ("or",):
            offers.append(None)
        elif _is_led_up_to(before, one) and _is_complete(after):
            offers.append(None if _takes_back(after) else one.amount)
    return offers


def _sums(words: Words, worth: dict[str, int]) -> Iterator[_Sum]:
    at = 0
    while at < len(words):
        found = _sum_at(words, at, worth)
        if found:
            yield found
        at = found.end if found else at + 1


def _sum_at(words: Words, at: int, worth: dict[str, int]) -> _Sum | None:
    if length := _true_daily_double(words[at : at + 4]):
        return _Sum(at, at + length, worth["everything"], unmistakable=True)
    for phrase, name in _NAMED:
        if words[at : at + len(phrase)] == phrase and words[at : at + 2] != ("all", "right"):
            return _Sum(at, at + len(phrase), worth[name], unmistakable=False)
    if re.fullmatch(r"-?\d+", words[at]):
        amount = int(words[at])
        is_money = (amount > 0 and amount % 100 == 0) or words[at + 1 : at + 2] == ("dollars",)
        return _Sum(at, at + 1, amount, is_money)
    return None


def _true_daily_double(words: Words) -> int:
    """Count the first words that sound like "true Daily Double". "A Daily Double" is a remark."""
    if words[0] in ("a", "the", "daily") or (words[0].isdecimal() and words[0] != "2"):
        return 0
    spoken = ["two" if word == "2" else word for word in words]
    sounds = {n: phonemes(" ".join(spoken[:n])) for n in range(2, len(words) + 1)}
    wanted = phonemes("true daily double")
    fits = ((confusability(sound, wanted), n) for n, sound in sounds.items() if n)
    fit, length = max(fits, default=(0, 0))
    is_near = fit >= _LIKE_A_TRUE_DAILY_DOUBLE
    remark = phonemes("a daily double")
    return length if is_near and fit > confusability(sounds[length], remark) else 0


def _is_led_up_to(before: Words, one: _Sum) -> bool:
    ends = [at + len(start) for start in _FRESH_STARTS for at in find(before, start)]
    clause = before[max(ends, default=0) :]
    talk = tuple(dropwhile(_LEADING.__contains__, reversed(clause)))
    if not talk or before in _MISHEARD_LEADS:
        return True
    if talk[0] in DENIALS:
        return False
    lead = clause[len(talk) :]
    if not _WAGERING.isdisjoint(lead):
        return talk[0] not in ("he", "she", "you", "they", "if")
    if not {"ill", "lets"}.isdisjoint(lead):
        return True
    return one.unmistakable and clause[-1] not in TALK | SMALL_WORDS and talk[0] not in TALK


def _is_complete(after: Words) -> bool:
    """Whether the sum is not counting something else: "one moment", "nothing about it"."""
    if not after or after in _OUT_OF or (len(after) == 1 and is_given_name(after[0])):
        return True
    return after[0] in _NEW_CLAUSES or any(after[: len(c)] == c for c in CORRECTIONS)


def _takes_back(after: Words) -> bool:
    rest = peel(after, CORRECTIONS, ())[-1]
    return rest != after and (not rest or gives_up(rest))

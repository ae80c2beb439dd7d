"""Which sounds a recogniser confuses, and so how easily one phrase is heard as another."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import accumulate
from math import dist

from hostless.judge.english.words import data_file
from hostless.judge.sound.sounds import PHONEMES

_VOWELS: dict[str, list[float]] = PHONEMES["vowels"]
_CONSONANTS = {
    sound: (manner, place, bool(voiced))
    for manner, places in PHONEMES["consonants"].items()
    for pair, place in places.items()
    for voiced, sound in enumerate(pair)
}
_NOISY = {"stop", "fricative", "affricate"}
_HALF_VOWELS = [set(pair) for pair in PHONEMES["half_vowels"]]
_SLIPS = dict.fromkeys("rhjw", 0.4) | dict.fromkeys((*_VOWELS, *"lntd"), 0.6)
"""The cost of losing or gaining a faint sound."""
_SLIP = 0.8
_SLIGHT = 0.3
"""The most that it costs to swap a sound for its nearest neighbours."""
_RUN_ON = 0.3
_UNHEARD_OF = 2.0
SOUNDS = "".join((*_VOWELS, *_CONSONANTS)).replace(" ", "")
SURPRISES: dict[str, list[int]] = data_file("sounds.toml")["surprises"]


@lru_cache(maxsize=4096)
def confusability(heard: str, wanted: str) -> float:
    """How easily phonemes are confused, 0 to 1: an edit distance where likely slips are cheap."""
    # The "s" that ends "what is" or "it's" is easily given to or taken from the answer.
    run_on = sum(sounds[:1] in ("s", "z") for sounds in (heard, wanted)) == 1
    cost = edit_cost(heard, wanted, mistake)
    if run_on:
        cost = min(cost, _RUN_ON + edit_cost(heard.lstrip("sz"), wanted.lstrip("sz"), mistake))
    return max(0.0, 1 - cost / max(len(heard), len(wanted), 1))


@lru_cache(maxsize=4096)
def evidence(heard: str, wanted: str) -> float:
    """The log of how much likelier these sounds are as the wanted ones misheard than by chance."""
    return -edit_cost(heard, wanted, _surprise)


def edit_cost(heard: str, wanted: str, cost: Callable[[str, str], float]) -> float:
    """The cheapest way to hear one as the other. A sound lost or gained is paired with ""."""
    losses = [cost("", sound) for sound in wanted]
    above = [0.0, *accumulate(losses)]
    for sound in heard:
        stray = cost(sound, "")
        row = [above[0] + stray]
        for at, other in enumerate(wanted):
            row.append(
                min(above[at] + cost(sound, other), above[at + 1] + stray, row[at] + losses[at])
            )
        above = row
    return above[-1]


def beats(sounds: str) -> int:
    return sum(sound in _VOWELS for sound in sounds)


def sound_alike(a: str, b: str) -> bool:
    return mistake(a, b) <= _SLIGHT


@cache
def _surprise(heard: str, wanted: str) -> float:
    row = SURPRISES.get(wanted or "nothing")
    return row[f"{SOUNDS} ".find(heard or " ")] / 10 if row and heard in SOUNDS else _UNHEARD_OF


@cache
def mistake(a: str, b: str) -> float:
    """What it costs to take one sound for another, by how they are made in the mouth."""
    if not (a and b):
        return _SLIPS.get(a + b, _SLIP)
    if a == b:
        return 0
    if a in _VOWELS and b in _VOWELS:
        return min(0.7, 0.15 + 0.2 * dist(_VOWELS[a], _VOWELS[b]))
    if a in _CONSONANTS and b in _CONSONANTS:
        manners, places, voices = map(set, zip(_CONSONANTS[a], _CONSONANTS[b], strict=True))
        cost = 0.05 + 0.2 * (len(voices) > 1)
        if len(places) > 1:
            cost += 0.3 + 0.05 * abs(_CONSONANTS[a][1] - _CONSONANTS[b][1])
        if len(manners) > 1:
            cost += 0.3 if manners <= _NOISY else 0.7
        return cost
    return 0.5 if {a, b} in _HALF_VOWELS else 1.2

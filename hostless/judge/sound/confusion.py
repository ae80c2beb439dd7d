"""Which sounds a recogniser confuses, and so how easily one phrase is heard as another."""

# ruff: noqa: RUF001 (phonetic letters look like others)

from functools import cache, lru_cache
from math import dist

_VOWELS = {
    "i": (0.0, 0.0), "ɪ": (0.7, 0.7), "e": (0.2, 1.0), "ɛ": (0.5, 1.8), "æ": (0.7, 2.7),
    "ɑ": (1.8, 2.8), "ɔ": (2.1, 2.3), "O": (2.2, 1.4), "ʊ": (1.8, 0.8), "u": (2.2, 0.0),
    "ʌ": (1.4, 2.0), "ə": (1.2, 1.4), "Y": (0.6, 2.2), "Q": (1.5, 1.5), "W": (1.7, 2.5),
}  # fmt: skip
"""Where each vowel lies in the mouth: how far back, and how open."""
_PLACES: dict[str, dict[str, float]] = {
    "stop": {"pb": 0, "td": 2, "kg": 4},
    "fricative": {"fv": 0.5, "θð": 1, "sz": 2, "ʃʒ": 3, "h": 4},
    "affricate": {"CJ": 3},
    "nasal": {" m": 0, " n": 2, " ŋ": 4},
    "glide": {" w": 0, " l": 2, " r": 2.5, " j": 3},
}
"""Consonants by manner, each pair unvoiced then voiced, at its distance from the lips."""
_CONSONANTS = {
    sound: (manner, place, bool(voiced))
    for manner, places in _PLACES.items()
    for pair, place in places.items()
    for voiced, sound in enumerate(pair)
}
_NOISY = {"stop", "fricative", "affricate"}
_HALF_VOWELS = [set(pair) for pair in ("ij", "ɪj", "uw", "Ow", "Ol", "ul", "ʊl", "ər")]
_SLIPS = dict.fromkeys("rhjw", 0.4) | dict.fromkeys((*_VOWELS, *"lntd"), 0.6)
"""The cost of losing or gaining a faint sound."""
_SLIP = 0.8
_SLIGHT = 0.3
"""The most that it costs to swap a sound for its nearest neighbours."""
_RUNS_ON, _RUN_ON = ("s", "z"), 0.3
"""Sounds that end "what is" or "it's", and are easily given to or taken from the answer."""


@lru_cache(maxsize=4096)
def confusability(heard: str, wanted: str) -> float:
    """How easily phonemes are confused, 0 to 1: an edit distance where likely slips are cheap."""
    slips = [_SLIPS.get(sound, _SLIP) for sound in wanted]
    if wanted[:1] in _RUNS_ON:
        slips[0] = _RUN_ON
    above = [0.0]
    for slip in slips:
        above.append(above[-1] + slip)
    for place, sound in enumerate(heard):
        stray = _RUN_ON if place == 0 and sound in _RUNS_ON else _SLIPS.get(sound, _SLIP)
        row = [above[0] + stray]
        for at, other in enumerate(wanted):
            row.append(
                min(above[at] + _swap(sound, other), above[at + 1] + stray, row[at] + slips[at])
            )
        above = row
    return max(0.0, 1 - above[-1] / max(len(heard), len(wanted), 1))


def beats(sounds: str) -> int:
    return sum(sound in _VOWELS for sound in sounds)


def start_alike(a: str, b: str) -> bool:
    return _swap(a[:1], b[:1]) <= _SLIGHT


@cache
def _swap(a: str, b: str) -> float:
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

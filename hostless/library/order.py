"""A seed's endless order over a library of a given size.

The order runs in laps, each of which holds every index once. The seed cuts one shuffle into
runs of a quarter of the library, and each lap shuffles inside those runs only. So laps differ,
yet over three quarters of a lap passes before an index returns, where a free shuffle could open
a lap with the category that closed the last.
"""

import hashlib
from collections.abc import Iterable


def indices(seed: str, size: int, start: int, count: int) -> list[int]:
    """Positions `start` up to `start + count` of the order, as indices below `size`."""
    if start < 0 or count < 0:
        raise ValueError("start and count cannot be negative")
    places = [divmod(position, size) for position in range(start, start + count)]
    laps = {lap: _lap(seed, size, lap) for lap in {lap for lap, _ in places}}
    return [laps[lap][place] for lap, place in places]


def _lap(seed: str, size: int, lap: int) -> list[int]:
    deck = _shuffled(range(size), f"deck:{seed}")
    length = max(1, size // 4)
    runs = (deck[first : first + length] for first in range(0, size, length))
    return [index for run in runs for index in _shuffled(run, f"lap {lap}:{seed}")]


def _shuffled(items: Iterable[int], salt: str) -> list[int]:
    # random.shuffle may change between Python versions, and a saved match must deal the same.
    return sorted(items, key=lambda item: hashlib.sha256(f"{item}:{salt}".encode()).digest())

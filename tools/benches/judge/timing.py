"""How long a ruling takes when the judge has never met its words."""

import gc
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence

from hostless.cli.trying.jsonl import Case
from hostless.judge import warm_up

from ..figures import Figures, percentiles

_STALL_MS = 500
"""A kind is timed no further after a ruling this slow, so that a slow judge still gets a report."""


def time_rulings(cases: Sequence[Case]) -> Figures:
    """Time rulings by the wall clock, on a judge that has its data but remembers no text."""
    for case in cases[:50]:
        case.run()
    return percentiles(_cold_times(cases, time.perf_counter), 50, 95)


def time_slowest(kinds: Mapping[str, Sequence[Case]]) -> Figures:
    """The slowest ruling of all and of each kind, on a judge that remembers no text.

    It is processor time, since a maximum by the wall clock measures the machine's other work.
    """
    warm_up()
    gc.freeze()  # As the server does, or a collection of the cases would be charged to a ruling.
    slowest = dict.fromkeys(kinds, 0.0)
    for kind, cases in kinds.items():
        for milliseconds in _cold_times(cases, time.process_time):
            slowest[kind] = max(slowest[kind], round(milliseconds, 1))
            if milliseconds > _STALL_MS:
                break
    return {"slowest": max(slowest.values()), **slowest}


def _cold_times(cases: Sequence[Case], clock: Callable[[], float]) -> Iterator[float]:
    clearers = text_cache_clearers()
    for case in cases:
        for clear in clearers:
            clear()
        start = clock()
        case.run()
        yield 1000 * (clock() - start)


def text_cache_clearers() -> list[Callable[[], None]]:
    """A function to clear each bounded cache in the judge. The unbounded ones hold its data."""
    return [
        value.cache_clear
        for name, module in sys.modules.items()
        if name.startswith("hostless.judge.")
        for value in vars(module).values()
        if hasattr(value, "cache_parameters") and value.cache_parameters()["maxsize"] is not None
    ]

"""How long a ruling takes when the judge has never met its words."""

import sys
import time
from collections.abc import Callable, Sequence

from hostless.cli.trying.jsonl import Case

from ..figures import Figures, percentiles


def time_rulings(cases: Sequence[Case]) -> Figures:
    """Time rulings by the wall clock, on a judge that has its data but remembers no text."""
    for case in cases[:50]:
        case.run()
    clearers = text_cache_clearers()
    milliseconds = []
    for case in cases:
        for clear in clearers:
            clear()
        start = time.perf_counter()
        case.run()
        milliseconds.append(1000 * (time.perf_counter() - start))
    return percentiles(milliseconds, 50, 95)


def text_cache_clearers() -> list[Callable[[], None]]:
    """A function to clear each bounded cache in the judge. The unbounded ones hold its data."""
    return [
        value.cache_clear
        for name, module in sys.modules.items()
        if name.startswith("hostless.judge.")
        for value in vars(module).values()
        if hasattr(value, "cache_parameters") and value.cache_parameters()["maxsize"] is not None
    ]

"""What benchmarks report, and the arithmetic that they share."""

import math
from collections.abc import Iterable

Figures = dict[str, "float | str | list[str] | list[Figures] | Figures | None"]


def percentiles(samples: Iterable[float], *wanted: int) -> Figures:
    """Percentiles by nearest rank, so that each is a sample that was really taken."""
    ranked = sorted(samples)
    return {f"p{p}": round(ranked[math.ceil(len(ranked) * p / 100) - 1], 2) for p in wanted}


def percent(flags: Iterable[bool]) -> float | None:
    """The percentage that are true. None if there was nothing to count, which is not 0."""
    counted = list(flags)
    return round(100 * sum(counted) / len(counted), 2) if counted else None

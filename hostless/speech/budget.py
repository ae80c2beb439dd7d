"""How much of the machine the voices may take."""

import os

MOST_MB = 600
"""The memory of the worker. There is only one, so that each model is loaded once."""

_OVERHEAD_MB = 130  # Python and its libraries, and the longest line's sound while it is encoded.
_LOADED_PER_STORED = 1.65  # A model takes more in memory than on disk.
_LEAST_ARENA_MB = 60
_MOST_LANES = 2
_MOST_THREADS = 4


def arena_bytes(model_bytes: int) -> int:
    """The memory that is left for synthesis beside models whose files are of this size."""
    left = (MOST_MB - _OVERHEAD_MB) * 10**6 - round(_LOADED_PER_STORED * model_bytes)
    return max(left, _LEAST_ARENA_MB * 10**6)


def lanes() -> int:
    """How many pieces are synthesised at once."""
    return min(_cores(), _MOST_LANES)


def threads() -> int:
    """The threads that a piece may use. Beyond two cores, one is left to the server."""
    return max(1, min(_cores() - _MOST_LANES, _MOST_THREADS))


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1

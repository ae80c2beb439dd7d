"""Many matches, on every core."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from functools import partial
from multiprocessing.pool import Pool

from hostless.sim.match import Outcome, Trial, play

_BATCH = 10
_MOST_WORKERS = 60  # Windows cannot wait on many more.


def play_all(trial: Trial, matches: int, cores: int | None = None) -> Iterator[Outcome]:
    """Outcomes in the order of their numbers, so that they are the same on any machine."""
    workers = min(cores or _usable_cores(), matches // _BATCH, _MOST_WORKERS)
    if workers <= 1:
        yield from map(partial(play, trial), range(matches))
        return
    with _pool(workers) as pool:
        yield from pool.imap(partial(play, trial), range(matches), _BATCH)


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _pool(workers: int) -> Pool:
    """Workers that leave Ctrl-C to us. Where they can inherit that, it covers their start-up."""
    ignore = (signal.SIGINT, signal.SIG_IGN)
    handler = signal.signal(*ignore)
    try:
        return multiprocessing.get_context("spawn").Pool(workers, signal.signal, ignore)
    finally:
        signal.signal(signal.SIGINT, handler)

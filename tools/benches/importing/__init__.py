"""Import a large file with the real command, then deal and serve from that library.

The file is generated, at a tenth of the size and at full size.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from statistics import median

import psutil

from hostless.clues import Order, Selection
from hostless.errors import UserError
from hostless.library import Library

from ..figures import Figures, percentiles
from ..server import serve_command, started
from . import rows
from .serving import reply_ms

_PLAYED = 5000
_DEALS = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rows", type=int, default=500_000, help="in the larger file")
    parser.add_argument("--format", choices=rows.FORMATS, default="tsv")


def measure(arguments: argparse.Namespace) -> Figures:
    if arguments.rows < 1000:
        raise UserError("--rows must be at least 1000.")
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, f"clues.{arguments.format}")
        empty, small, large = (Path(scratch, name) for name in ("empty", "small", "large"))
        rows.write(file, arguments.rows // 10)
        figures: Figures = {"small": {"rows": arguments.rows // 10, **_import(file, small)}}
        rows.write(file, arguments.rows)
        with started(serve_command(large)) as (address, _):
            idle = list(_replies(address))
            busy: list[float] = []
            imported = _import(file, large, lambda: busy.append(reply_ms(address)))
        return figures | {
            "large": {"rows": arguments.rows, **imported},
            "reply_ms": {"idle": _spread(idle), "importing": _spread(busy)},
            "deal_ms": _deals(large),
            "start_seconds": _starts({"empty": empty, "large": large}),
        }


def _import(file: Path, data: Path, meanwhile: Callable[[], None] = lambda: None) -> Figures:
    print(f"Importing {file.stat().st_size / 1e6:.0f} MB", file=sys.stderr)
    command = [sys.executable, "-m", "hostless", "clues", "import", str(file), "--data", str(data)]
    began, peak, processor = time.perf_counter(), 0, 0.0
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as child:
        while child.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, child.memory_info().rss)
                processor = sum(child.cpu_times()[:2])
            meanwhile()
            time.sleep(0.02)
        if child.returncode:
            raise UserError(f"The import failed: {child.communicate()[1].decode()}")
    seconds = time.perf_counter() - began
    with closing(Library.open(data)) as library:
        stats = [pack.stats for pack in library.packs() if pack.label.origin == "imported"]
    return {
        "categories": sum(each.categories for each in stats),
        "seconds": round(seconds, 1),
        "cpu_seconds": round(processor, 1),
        "peak_mb": round(peak / 1e6),
    }


def _replies(address: str) -> Iterator[float]:
    for _ in range(200):
        time.sleep(0.02)
        yield reply_ms(address)


def _deals(data: Path) -> Figures:
    with closing(Library.open(data)) as library:
        pack = next(each for each in library.packs() if each.label.origin == "imported")
        year = pack.years[0] if pack.years else None
        narrow = Selection(1, (pack.label.id,), year, year, by_owner=True)
        # The earliest years, so that the narrow choice has been played out.
        oldest = (c for c in library.categories(pack.label.id) if (c.year or 0) <= (year or 0) + 1)
        keys = [category.key for category in oldest]
        keys += [category.key for category in islice(library.categories(), _PLAYED)]
        played = {key: float(when) for when, key in enumerate(keys)}

        def timed(selection: Selection, played: dict[str, float]) -> Figures:
            samples = []
            for seed in range(_DEALS):
                began = time.perf_counter()
                library.deal(Order(str(seed), 0, (1,) * 6, selection), played)
                samples.append(1000 * (time.perf_counter() - began))
            return percentiles(samples, 50, 95)

        return {
            "played_keys": len(played),
            "default": timed(Selection(by_owner=True), {}),
            "narrow": timed(narrow, {}),
            "default_played": timed(Selection(by_owner=True), played),
            "narrow_played": timed(narrow, played),
        }


def _starts(folders: dict[str, Path]) -> Figures:
    """Time a start on each folder in turn, so that the machine's other work weighs on both."""
    samples: dict[str, list[float]] = {name: [] for name in folders}
    for name, data in list(folders.items()) * 3:
        began = time.perf_counter()
        with started(serve_command(data)):
            samples[name].append(time.perf_counter() - began)
    return {name: round(median(seconds), 2) for name, seconds in samples.items()}


def _spread(samples: list[float]) -> Figures:
    return percentiles(samples, 50, 99, 100)

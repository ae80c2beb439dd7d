"""How long `hostless matches` takes to list, export and delete, with many matches stored.

The store holds copies of one tournament between robots. Each time includes the command's start.
"""

import json
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path
from statistics import median

from hostless.show import Show
from hostless.show.facts import Fact
from hostless.store import Store
from hostless.structs import replace

from . import virtual
from .figures import Figures

_TRIES = 5


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--matches", type=int, default=2000, metavar="N")
    parser.add_argument("--players", type=int, default=12, metavar="N")


def measure(arguments: Namespace) -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder)
        show, facts = _play(data, arguments.players)
        ids = [f"{number:012x}" for number in range(max(arguments.matches, _TRIES))]

        async def fill(store: Store) -> None:
            for number, match in enumerate(ids):
                await store.commit(replace(show, match=match, code=match[-4:]), facts, number)

        Store(data).run_once(fill)
        some = ids[:: len(ids) // _TRIES][:_TRIES]
        return {
            "listed": len(json.loads(_run(data, "list", "--json"))["matches"]),
            "facts_each": len(facts),
            "megabytes": round(Store(data).path.stat().st_size / 1e6),
            "median_seconds": {
                "list": median(_time(data, "list") for _ in some),
                "export": median(_time(data, "export", match) for match in some),
                "delete": median(_time(data, "delete", match, "--yes") for match in some),
            },
        }


def _play(data: Path, players: int) -> tuple[Show, list[Fact]]:
    steps = [stepped for _, stepped in virtual.play(data, "tournament", players, "seed")]
    return steps[-1].show, [fact for stepped in steps for fact in stepped.facts]


def _run(data: Path, *words: str) -> bytes:
    command = [sys.executable, "-m", "hostless", "matches", *words, "--data", str(data)]
    return subprocess.check_output(command)


def _time(data: Path, *words: str) -> float:
    began = time.perf_counter()
    _run(data, *words)
    return round(time.perf_counter() - began, 2)

"""Kill the real server at random moments of play, and see that nothing is lost or charged.

Each game is played under a human host and under Mike, all at once and on one-second clocks. After
each kill, all that any client was told is looked for in the database. Half of the time the server
then stays down until every stage's deadline has passed. After each restart, every score is compared
with the record, and `charged` counts the restarts that left anyone with less. At the end every
match is played out. Some SIGTERMs are mixed in.
"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

from rich.console import Console
from rich.progress import track

from hostless import folders
from hostless.errors import UserError
from hostless.server.owner import Owner

from ..figures import Figures
from ..server import serve_command, started
from . import terse
from .record import Record
from .room import CLOCK_SECONDS, SETUPS, Room

_PLAY_SECONDS = (0.05, 3.5)
_SECONDS_TO_FINISH = 300
_KILLS_A_SIGTERM = 10


class _Blow(NamedTuple):
    kill: bool
    """SIGKILL, and otherwise SIGTERM."""
    stays_down: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--source", type=Path, help="a folder with another version of Hostless, to kill instead"
    )


def measure(arguments: argparse.Namespace) -> Figures:
    source = arguments.source
    if source and not (source / "hostless").is_dir():
        raise UserError(f"{source} does not hold Hostless's source.")
    with tempfile.TemporaryDirectory() as data:
        terse.install(Path(data), source / "voices" if source else folders.VOICES)
        return asyncio.run(_run(Path(data), source, arguments.kills, Random(arguments.seed)))


async def _run(data: Path, source: Path | None, kills: int, rng: Random) -> Figures:
    command = serve_command(data)
    rooms = [Room(number, *setup, Random(rng.random())) for number, setup in enumerate(SETUPS)]
    lost: set[str] = set()
    charges: list[str] = []
    blows = [_Blow(kill=False, stays_down=False)] * -(-kills // _KILLS_A_SIGTERM)
    blows += [_Blow(kill=True, stays_down=number % 2 == 0) for number in range(kills)]
    rng.shuffle(blows)
    stop_seconds, deadlines_passed, began = [0.0], 0, time.perf_counter()
    for blow in track([*blows, None], "Killing", console=Console(stderr=True)):
        with started(command, source) as server:
            record, key = Record(data), Owner(data).key
            entered = await asyncio.gather(*(r.enter(server.address, key, record) for r in rooms))
            off = {what: amount for each in entered for what, amount in each.items()}
            if charged := [what for what, amount in off.items() if amount < 0]:
                charges.append(charged[0])
            else:
                lost.update(off)
            playing = [asyncio.create_task(room.play(to_the_end=blow is None)) for room in rooms]
            if blow is None:
                await asyncio.wait(playing, timeout=_SECONDS_TO_FINISH)
            else:
                await asyncio.sleep(rng.uniform(*_PLAY_SECONDS))
                struck = time.perf_counter()
                server.process.kill() if blow.kill else server.process.terminate()
                await asyncio.to_thread(server.process.wait)
                stop_seconds.append(time.perf_counter() - struck)
                await asyncio.wait(playing)
            for room, task in zip(rooms, playing, strict=True):
                task.result() if task.done() else task.cancel()
                await room.leave()
        record = Record(data)
        lost |= {str(told) for room in rooms for told in room.told if not record.has(told)}
        if blow and blow.stays_down:
            deadlines = [due for room in rooms if (due := room.deadline)]
            deadlines_passed += len(deadlines)
            await asyncio.sleep(max([time.time() + CLOCK_SECONDS, *deadlines]) - time.time())
    matches = {told[0] for room in rooms for told in room.told}
    return {
        "kills": kills,
        "sigterms": len(blows) - kills,
        "long_outages": sum(blow.stays_down for blow in blows),
        "deadlines_outlasted": deadlines_passed,
        "slowest_stop_seconds": round(max(stop_seconds), 2),
        "facts_announced": sum(len(room.told) for room in rooms),
        "facts_lost": len(lost),
        "matches": len(matches),
        "unfinished": sum(not record.has((match, "ended")) for match in matches),
        "charged": len(charges),
        "seconds": round(time.perf_counter() - began),
    } | {name: some[:20] for name, some in (("lost", sorted(lost)), ("charges", charges)) if some}

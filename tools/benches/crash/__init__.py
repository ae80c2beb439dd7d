"""Kill the real server at random moments of play, and see that nothing announced is lost.

A Rumble and a classic game under a human host, and a Rumble under Mike, are played at once. After
each kill, all that any client was told is looked for in the database; after each restart, every
score is compared with the record. At the end every match is played out.
Some SIGTERMs are mixed in.
"""

import argparse
import asyncio
import socket
import tempfile
import time
from pathlib import Path
from random import Random

from rich.console import Console
from rich.progress import track

from ..figures import Figures
from ..server import serve_command, started
from .record import Record
from .room import SETUPS, Room

_PLAY_SECONDS = (0.05, 1.5)
_SECONDS_TO_FINISH = 300
_KILLS_A_SIGTERM = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)


def measure(arguments: argparse.Namespace) -> Figures:
    with tempfile.TemporaryDirectory() as data:
        return asyncio.run(_run(Path(data), arguments.kills, Random(arguments.seed)))


async def _run(data: Path, kills: int, rng: Random) -> Figures:
    command = serve_command(data, _free_port())
    rooms = [Room(number, *setup, Random(rng.random())) for number, setup in enumerate(SETUPS)]
    lost: set[str] = set()
    blows = ["kill"] * kills + ["terminate"] * -(-kills // _KILLS_A_SIGTERM)
    rng.shuffle(blows)
    stop_seconds = [0.0]
    for blow in track([*blows, None], "Killing", console=Console(stderr=True)):
        with started(command) as server:
            record, last = Record(data), blow is None
            for room in rooms:
                lost |= await room.enter(server.address, record)
            playing = [asyncio.create_task(room.play(to_the_end=last)) for room in rooms]
            if last:
                await asyncio.wait(playing, timeout=_SECONDS_TO_FINISH)
            else:
                await asyncio.sleep(rng.uniform(*_PLAY_SECONDS))
                struck = time.perf_counter()
                server.process.kill() if blow == "kill" else server.process.terminate()
                await asyncio.to_thread(server.process.wait)
                stop_seconds.append(time.perf_counter() - struck)
                await asyncio.wait(playing)
            for room, task in zip(rooms, playing, strict=True):
                task.result() if task.done() else task.cancel()
                await room.leave()
        record = Record(data)
        lost |= {str(told) for room in rooms for told in room.told if not record.has(told)}
    matches = {told[0] for room in rooms for told in room.told}
    return {
        "kills": kills,
        "sigterms": len(blows) - kills,
        "slowest_stop_seconds": round(max(stop_seconds), 2),
        "facts_announced": sum(len(room.told) for room in rooms),
        "facts_lost": len(lost),
        "matches": len(matches),
        "unfinished": sum(not record.has((match, "ended")) for match in matches),
    } | ({"lost": sorted(lost)[:20]} if lost else {})


def _free_port() -> int:
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return int(listener.getsockname()[1])

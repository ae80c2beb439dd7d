"""Human-hosted rooms, first on the real server and then on the relay."""

import asyncio
import multiprocessing
import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from threading import Barrier, BrokenBarrierError

from ..figures import Figures
from ..party import Party
from ..server import Server, fresh_server, started
from .host import FULL_RING, Host
from .standings import StandingsPages
from .tally import Tally, cpu_seconds, megabytes

_SECONDS_A_CLUE = 0.75
_ROOMS_A_DRIVER = 15
_STARTERS = 3
_ROOMS_TO_AN_ENDING = 3
_RELAY = Path(__file__).with_name("relay.py")


def measure(rooms: int, players: int, seconds: int) -> Figures:
    with fresh_server() as server:
        ours = _run(server, rooms, players, seconds, ending=range(0, rooms, _ROOMS_TO_AN_ENDING))
    with started([sys.executable, os.fspath(_RELAY)]) as server:
        relay = _run(server, rooms, players, seconds, ending=range(0))
    cpu, floor = ours["cpu_ms_per_clue"], relay["cpu_ms_per_clue"]
    ratio = None
    # In a short run, the relay can use less than one tick of the processor's clock.
    if isinstance(cpu, float) and isinstance(floor, float) and floor:
        ratio = round(cpu / floor, 2)
    return ours | {"relay": relay, "cpu_ratio": ratio}


def _run(server: Server, rooms: int, players: int, seconds: int, ending: range) -> Figures:
    """The rooms in `ending` end their matches in turn, evenly through the run, and play again."""
    print(f"{rooms} rooms of {players} on {server.address}", file=sys.stderr)
    spare_cores = max(1, (os.cpu_count() or 1) - 1)
    drivers = min(-(-rooms // _ROOMS_A_DRIVER), spare_cores)
    spawn = multiprocessing.get_context("spawn")
    with spawn.Manager() as manager, ProcessPoolExecutor(drivers, spawn) as pool:
        barrier = manager.Barrier(drivers + 1, timeout=seconds + 300)
        shares = [range(first, rooms, drivers) for first in range(drivers)]
        jobs = [
            pool.submit(_drive, server.address, share, rooms, players, seconds, ending, barrier)
            for share in shares
        ]
        with suppress(BrokenBarrierError):  # A driver has failed, and its job will say why.
            barrier.wait()
            before = cpu_seconds(server.process)
            barrier.wait()
            spent = cpu_seconds(server.process) - before
            rss = megabytes(server.process)
            barrier.wait()
        total = Tally()
        for job in jobs:
            total.add(job.result())
    return total.figures(players, spent, rss)


def _drive(
    address: str,
    share: range,
    rooms: int,
    players: int,
    seconds: int,
    ending: range,
    barrier: Barrier,
) -> Tally:
    """Drive rooms, meeting the others when the rings are full, at the end, and before leaving."""

    async def drive() -> Tally:
        async with AsyncExitStack() as stack:
            hosts, pages = {}, await stack.enter_async_context(StandingsPages(address))
            for number in share:
                party = await stack.enter_async_context(Party(address, number))
                await party.gather(players, "arcade", human_host=True, **FULL_RING)
                hosts[number] = Host(party, number)

            async def play(clues: int, ending: range) -> None:
                ends = {n: clues * turn // (len(ending) + 1) for turn, n in enumerate(ending, 1)}
                await asyncio.gather(
                    *(
                        _play(host, n / rooms, clues, ends.get(n), pages)
                        for n, host in hosts.items()
                    )
                )

            await play(players - _STARTERS + 1, ending=range(0))
            await asyncio.to_thread(barrier.wait)
            for host in hosts.values():
                host.tally = Tally(errors=host.tally.errors)
            await play(max(1, round(seconds / _SECONDS_A_CLUE)), ending)
            tallies = [*(host.tally for host in hosts.values()), *await pages.tallies()]
            await asyncio.to_thread(barrier.wait)
            await asyncio.to_thread(barrier.wait)
        total = Tally()
        for tally in tallies:
            total.add(tally)
        return total

    try:
        return asyncio.run(drive())
    except BaseException:
        barrier.abort()
        raise


async def _play(
    host: Host, phase: float, clues: int, ends_at: int | None, pages: StandingsPages
) -> None:
    """Play a room, at its own offset in the 750 ms. One that falls behind goes on when it can."""
    start = (time.time() // _SECONDS_A_CLUE + 1 + phase) * _SECONDS_A_CLUE
    for number in range(clues):
        await asyncio.sleep(start + number * _SECONDS_A_CLUE - time.time())
        if number == ends_at:
            await host.end_match(pages)
        await host.play_clue()

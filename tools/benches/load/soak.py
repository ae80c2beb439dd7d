"""Matches one after another, each in a new room, to see whether the server's memory grows."""

import asyncio

from rich.console import Console
from rich.progress import track

from ..figures import Figures
from ..party import Party
from ..server import Server, fresh_server
from .host import Host
from .tally import Tally, megabytes

_CLUES_A_MATCH = 3
_SAMPLES = 10


def measure(matches: int, players: int) -> Figures:
    with fresh_server() as server:
        return asyncio.run(_play(server, matches, players))


async def _play(server: Server, matches: int, players: int) -> Figures:
    total = Tally()
    memory: Figures = {}
    for number in track(range(1, matches + 1), "Playing", console=Console(stderr=True)):
        async with Party(server.address, number) as party:
            await party.gather(players, "arcade", human_host=True, call_lag_ms=0)
            host = Host(party, number)
            for _ in range(_CLUES_A_MATCH):
                await host.play_clue()
            await party.console.send("end")
            total.add(host.tally)
        if number % max(1, matches // _SAMPLES) == 0:
            memory[str(number)] = megabytes(server.process)
    return {
        "matches": matches,
        "clues": total.clues,
        "errors": total.errors.total(),
        "rss_mb_after": memory,
    }

"""A whole room opening its standings page at once."""

import asyncio
import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from typing import Self

import aiohttp

from ..party import Party
from .tally import Tally


class StandingsPages:
    """Opens the pages from another process, or the work would count as delay in other rooms."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        self._opening: list[asyncio.Future[Tally]] = []

    async def __aenter__(self) -> Self:
        await asyncio.wrap_future(self._pool.submit(_open_all, self._address, {}, "", 0))
        return self

    async def __aexit__(self, *_: object) -> None:
        self._pool.shutdown()

    def open(self, party: Party) -> None:
        """Start to open the standings of the party's match, for each of its players."""
        path = f"/api/rooms/{party.code}/standings/{party.console.view['room']['match']}"
        headers, players = dict(party.http.headers), len(party.players)
        job = self._pool.submit(_open_all, self._address, headers, path, players)
        self._opening.append(asyncio.wrap_future(job))

    async def tallies(self) -> list[Tally]:
        return await asyncio.gather(*self._opening)


def _open_all(address: str, headers: dict[str, str], path: str, players: int) -> Tally:
    tally = Tally()

    async def fetch(http: aiohttp.ClientSession, part: str) -> None:
        async with http.get(path + part) as response:
            await response.read()
            if not response.ok:
                tally.errors[f"{response.status} for standings{part}"] += 1

    async def open_one(http: aiohttp.ClientSession) -> None:
        asked = time.perf_counter()
        await asyncio.gather(fetch(http, ""), fetch(http, "/history"))
        tally.standings_ms.append((time.perf_counter() - asked) * 1000)

    async def open_all() -> None:
        async with aiohttp.ClientSession(address, headers=headers, auto_decompress=False) as http:
            await asyncio.gather(*(open_one(http) for _ in range(players)))

    asyncio.run(open_all())
    return tally

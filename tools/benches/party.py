"""A room full of benchmark clients."""

import asyncio
from copy import deepcopy
from typing import Any, Self

import aiohttp

from .client import Client, View

_CLOCK_SECONDS = 10
_SOUNDS = [consonant + vowel for consonant in "bdklmnrst" for vowel in "aio"]
_ENDINGS = ("n", "ra", "l", "s", "na", "ck")


class Party:
    """A room's clients, each from its own address by way of a proxy that the server trusts."""

    code: str
    keys: list[str]
    """The console's key, and then each seat's."""
    console: Client

    def __init__(self, address: str, number: int) -> None:
        self._number = number
        self.players: list[Client] = []
        self.packs: list[str] = []
        """The packs to open the room with. None is all of them."""
        self.http = aiohttp.ClientSession(
            address,
            connector=aiohttp.TCPConnector(limit=0),
            headers={"X-Forwarded-For": f"10.0.{number // 250}.{number % 250 + 1}"},
            raise_for_status=True,
        )
        self._clients: list[Client] = []
        self._clocks: list[asyncio.Task[None]] = []

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.leave()

    async def leave(self) -> None:
        for clock in self._clocks:
            clock.cancel()
        await asyncio.gather(*self._clocks, return_exceptions=True)
        await asyncio.gather(*(client.close() for client in self._clients))
        await self.http.close()

    async def gather(self, players: int, preset: str, **settings: object) -> None:
        clues = {"packs": self.packs}
        room = await self._post("/api/rooms", preset=preset, settings=settings, clues=clues)
        self.code = room["code"]
        self.keys = [room["key"]]
        self.console = await self._connect(role="console", key=room["key"])
        for number in range(players):
            seat = await self._post(f"/api/rooms/{self.code}/players", name=self.name(number))
            self.keys.append(seat["key"])
            self.players.append(await self._connect(role="player", key=seat["key"]))

    async def return_to(self, earlier: "Party") -> View:
        """Reconnect, and return what the console saw before anyone else was back."""
        self.code, self.keys = earlier.code, earlier.keys
        self.console = await self._connect(role="console", key=self.keys[0])
        first = deepcopy(self.console.view)
        self.players = [await self._connect(role="player", key=key) for key in self.keys[1:]]
        return first

    def name(self, number: int) -> str:
        """A name that is easy to say and unlike those of nearby rooms, so no clip is cached."""
        first, last = divmod(number, len(_ENDINGS))
        room, sound = divmod(self._number, len(_SOUNDS))
        parts = (_SOUNDS[sound], _SOUNDS[(first + 5 * room) % len(_SOUNDS)], _ENDINGS[last])
        return "".join(parts).title()

    async def _post(self, path: str, **body: object) -> Any:
        async with self.http.post(path, json=body) as response:
            return await response.json()

    async def _connect(self, **auth: str) -> Client:
        client = await Client.connect(self.http, self.code, **auth)
        self._clients.append(client)
        self._clocks.append(asyncio.create_task(_keep_time(client)))
        return client


async def _keep_time(client: Client) -> None:
    """Sync the clock as the pages do, which is also how the server learns the round trip."""
    while True:
        await client.send("clock")
        await asyncio.sleep(_CLOCK_SECONDS)

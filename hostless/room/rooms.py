"""The rooms that one server holds. An empty one sleeps in the store until somebody comes back."""

import asyncio
import re
import secrets

from hostless.errors import Refused
from hostless.room import keys
from hostless.room.room import Backstage, Room
from hostless.show import first_order, open_show
from hostless.show.inputs import Restarted
from hostless.show.settings import Settings

MOST_ROOMS = 200
# No vowels, so that no code is a word.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_CODE_KEPT_MS = 30 * 24 * 3_600_000
_SLEEP_AFTER_MS = 10 * 60_000


class Rooms:
    def __init__(self, backstage: Backstage) -> None:
        self._backstage = backstage
        self._awake: dict[str, Room] = {}
        self._door = asyncio.Lock()

    async def create(self, settings: Settings) -> tuple[Room, str]:
        """A new room, and its console key."""
        backstage = self._backstage
        async with self._door:
            await self._make_space()
            key, seed = keys.new_key(), secrets.token_hex(16)
            order = first_order(seed, settings)
            await backstage.dealer.check(order)
            show = open_show(
                code=await self._free_code(),
                match=secrets.token_hex(6),
                seed=seed,
                console_digest=keys.digest(key),
                settings=settings,
                categories=await backstage.dealer.deal(order),
            )
            await backstage.store.commit(show, [], backstage.clock.now())
            if settings.clues.brought:
                await backstage.store.claim(settings.clues.brought, show.match)
            room = self._awake[show.code] = Room(show, backstage)
        return room, key

    async def find(self, code: str) -> Room:
        code = code.upper()
        if code not in self._awake and re.fullmatch("[A-Z]{4}", code):
            async with self._door:
                if code not in self._awake and (show := await self._backstage.store.latest(code)):
                    await self._make_space()
                    self._awake[code] = Room(show, self._backstage)
                    self._awake[code].tell(Restarted())
        if code not in self._awake:
            raise Refused("no_room", "There is no room with that code. Check it with your host.")
        self._awake[code].visit()
        return self._awake[code]

    async def close(self) -> None:
        await asyncio.gather(*(room.close() for room in self._awake.values()))

    async def _make_space(self) -> None:
        since = self._backstage.clock.now() - _SLEEP_AFTER_MS
        for code, room in list(self._awake.items()):
            if room.empty_since is not None and room.empty_since < since:
                await self._awake.pop(code).close()
        if len(self._awake) >= MOST_ROOMS:
            raise Refused("unavailable", "This server is full. Try again in ten minutes.")

    async def _free_code(self) -> str:
        store, since = self._backstage.store, self._backstage.clock.now() - _CODE_KEPT_MS
        for _ in range(100):
            code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(4))
            if code not in self._awake and not await store.code_used_since(code, since):
                return code
        raise Refused("unavailable", "This server has run out of room codes.")

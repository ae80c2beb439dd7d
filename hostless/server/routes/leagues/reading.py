"""Reading leagues in a process of their own, once for each change, for pages and for rooms."""

import asyncio
import gzip
from contextlib import suppress

import msgspec

from hostless.errors import UserError
from hostless.server.reading.questions import LeagueForRoom, RatingsOfLeague
from hostless.server.reading.reader import Reader
from hostless.show.state.league import InLeague
from hostless.store import Store


class LeagueReader(Reader):
    """Once a server has a league this stays running, as starting takes longer than reading."""

    def __init__(self, store: Store) -> None:
        super().__init__(keeps_answers=True, stays_running=True)
        self.data = str(store.path.parent)
        self._store = store
        self._starting: asyncio.Task[None] | None = None

    async def start_if_needed(self) -> None:
        """Start the process, and have it read the newest league in the background."""
        if self._starting is None and (codes := await self._store.league_codes()):
            await self._worker.start()
            self._starting = asyncio.create_task(self._read_ahead(codes[-1]))

    async def for_room(self, code: str) -> InLeague:
        league = await self._store.find_league(code)
        answer = await self.read(LeagueForRoom(self.data, league.code, league.revision))
        return msgspec.json.decode(gzip.decompress(answer), type=InLeague)

    async def close(self) -> None:
        if self._starting:
            self._starting.cancel()
        await super().close()

    async def _read_ahead(self, code: str) -> None:
        with suppress(UserError):  # Whoever next asks is told.
            league = await self._store.find_league(code)
            await self.read(RatingsOfLeague(self.data, code, league.revision))

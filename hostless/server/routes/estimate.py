"""`POST /api/estimate`. The matches are played in another process, so no room waits on them."""

import asyncio
from typing import Any

import msgspec
from aiohttp import web
from msgspec import Struct

from hostless.errors import Refused
from hostless.server import refusals
from hostless.server.worker import Worker
from hostless.show.settings import Settings, read_settings
from hostless.sim import Estimate

_LONGEST_QUEUE = 6
_MOST_CACHED = 500

_Question = tuple[Settings, int]


class _Wanted(Struct, forbid_unknown_fields=True):
    players: int
    preset: str = "arcade"
    settings: dict[str, Any] = {}


class Estimator:
    """Runs one estimate at a time, and remembers the latest."""

    def __init__(self) -> None:
        self._cache: dict[_Question, Estimate] = {}
        self._queued = 0
        self._turn = asyncio.Lock()
        self._worker = Worker("hostless.sim.worker", "The length could not be estimated just now.")

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/estimate", self._answer)]

    async def estimate(self, settings: Settings, players: int) -> Estimate:
        question = (settings, players)
        if question in self._cache:
            return self._cache[question]
        if self._queued >= _LONGEST_QUEUE:
            raise Refused("unavailable", "Other estimates are being worked out. Try again shortly.")
        self._queued += 1
        try:
            async with self._turn:
                if question not in self._cache:
                    self._store(question, await self._worker.ask(question, Estimate))
                return self._cache[question]
        finally:
            self._queued -= 1

    async def close(self) -> None:
        await self._worker.close()

    async def _answer(self, request: web.Request) -> web.Response:
        wanted = await refusals.read_json(request, _Wanted)
        settings = read_settings(wanted.preset, wanted.settings)
        settings.check_field(wanted.players)
        return web.json_response(msgspec.to_builtins(await self.estimate(settings, wanted.players)))

    def _store(self, question: _Question, estimate: Estimate) -> None:
        if len(self._cache) >= _MOST_CACHED:
            del self._cache[next(iter(self._cache))]
        self._cache[question] = estimate

"""`POST /api/estimate`. The matches are played in another process, so no room waits on them."""

import asyncio
from typing import Any

import msgspec
from aiohttp import web
from msgspec import Struct

from hostless.child import Child, ChildGone
from hostless.errors import Refused
from hostless.server import refusals
from hostless.show.settings import Settings, read_settings
from hostless.sim import Estimate

_LONGEST_QUEUE = 6
_MOST_CACHED = 500
_TIMEOUT_SECONDS = 60
_IDLE_SECONDS = 120

_Question = tuple[Settings, int]


class _Wanted(Struct, forbid_unknown_fields=True):
    players: int
    preset: str = "arcade"
    settings: dict[str, Any] = {}


class Estimator:
    """Runs one estimate at a time, in a worker that starts on demand and stops when idle."""

    def __init__(self) -> None:
        self._cache: dict[_Question, Estimate] = {}
        self._queued = 0
        self._turn = asyncio.Lock()
        self._worker: Child | None = None
        self._idle_timer: asyncio.Task[None] | None = None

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
                    self._store(question, await self._ask_the_worker(question))
                return self._cache[question]
        finally:
            self._queued -= 1

    async def close(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()
        await self._stop_worker()

    async def _answer(self, request: web.Request) -> web.Response:
        wanted = await refusals.read_json(request, _Wanted)
        settings = read_settings(wanted.preset, wanted.settings)
        settings.check_field(wanted.players)
        return web.json_response(msgspec.to_builtins(await self.estimate(settings, wanted.players)))

    def _store(self, question: _Question, estimate: Estimate) -> None:
        if len(self._cache) >= _MOST_CACHED:
            del self._cache[next(iter(self._cache))]
        self._cache[question] = estimate

    async def _ask_the_worker(self, question: _Question) -> Estimate:
        if self._idle_timer:
            self._idle_timer.cancel()
        estimate = None
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                self._worker = self._worker or await Child.spawn("hostless.sim.worker")
                self._worker.send(question)
                estimate = await self._worker.receive(Estimate)
        except (ChildGone, TimeoutError) as error:
            raise Refused("unavailable", "The length could not be estimated just now.") from error
        finally:
            if estimate is None:  # Or its late answer would be taken for the next question's.
                await self._stop_worker()
        self._idle_timer = asyncio.create_task(self._stop_when_idle())
        return estimate

    async def _stop_when_idle(self) -> None:
        await asyncio.sleep(_IDLE_SECONDS)
        async with self._turn:
            await self._stop_worker()

    async def _stop_worker(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            await worker.aclose()

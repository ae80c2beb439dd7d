"""`POST /api/estimate`. The matches are played in another process, so no room waits on them."""

import asyncio
from typing import Annotated, Any

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from hostless.errors import Refused
from hostless.games.lineup import Place, Shape
from hostless.layout import FINAL_ROUND, MOST_COLUMNS, MOST_ROUNDS, MOST_ROWS
from hostless.server import refusals
from hostless.server.worker import Worker
from hostless.show.settings import read_settings
from hostless.sim import Estimate, Trial
from hostless.structs import replace

_LONGEST_QUEUE = 6
_MOST_CACHED = 500

_Column = Annotated[int, Meta(ge=1, le=MOST_ROWS)]
_Round = Annotated[list[_Column], Meta(min_length=1, max_length=MOST_COLUMNS)]


class _Board(Struct, forbid_unknown_fields=True):
    """A host's own board, as the number of clues in each column."""

    rounds: Annotated[list[_Round], Meta(min_length=1, max_length=MOST_ROUNDS)]
    final: bool = False
    only_brought: bool = False

    def places(self) -> tuple[Place, ...]:
        sizes = [(n, size) for n, columns in enumerate(self.rounds, 1) for size in columns]
        sizes += [(FINAL_ROUND, 1)] * self.final
        return tuple(Place(n, Shape((0,) * size), own) for own, (n, size) in enumerate(sizes))


class _Wanted(Struct, forbid_unknown_fields=True):
    players: int
    preset: str = "arcade"
    settings: dict[str, Any] = {}
    board: _Board | None = None


class Estimator:
    """Runs one estimate at a time, and remembers the latest."""

    def __init__(self) -> None:
        self._cache: dict[Trial, Estimate] = {}
        self._queued = 0
        self._turn = asyncio.Lock()
        self._worker = Worker("hostless.sim.worker", "The length could not be estimated just now.")

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/estimate", self._answer)]

    async def estimate(self, question: Trial) -> Estimate:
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
        trial = Trial(settings, settings.contestants_among(wanted.players))
        if board := wanted.board:
            trial = replace(trial, brought=board.places(), only_brought=board.only_brought)
        return web.json_response(msgspec.to_builtins(await self.estimate(trial)))

    def _store(self, question: Trial, estimate: Estimate) -> None:
        if len(self._cache) >= _MOST_CACHED:
            del self._cache[next(iter(self._cache))]
        self._cache[question] = estimate

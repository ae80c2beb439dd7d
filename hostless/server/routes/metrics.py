"""`GET /metrics`, for the owner's Prometheus; see docs/server.md."""

import asyncio
from collections.abc import Callable, Sequence
from typing import get_args

import socketio
from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, disable_created_metrics
from prometheus_client.aiohttp import make_aiohttp_handler

from hostless.protocol.view import Authority
from hostless.room import Rooms
from hostless.server import logs
from hostless.server.owner import Owner
from hostless.show import Show
from hostless.show.facts import Fact, Ruled
from hostless.speech import Renderer

_LAG_SAMPLE_SECONDS = 0.1
_LAG_BOUNDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)

disable_created_metrics()  # type: ignore[no-untyped-call]


class Metrics:
    """The server's counters and gauges, and the route that reports them."""

    def __init__(self, owner: Owner) -> None:
        self._registry = registry = CollectorRegistry()
        self._owner, self._report = owner, make_aiohttp_handler(registry)
        self._rulings = Counter(
            "hostless_rulings", "Rulings, by who made them", ["by"], registry=registry
        )
        self._reversals = Counter(
            "hostless_reversals",
            "Rulings that overturned another or threw its clue out, by who made them",
            ["by"],
            registry=registry,
        )
        self._thrown_out = Counter(
            "hostless_thrown_out", "Clues thrown out, by who did it", ["by"], registry=registry
        )
        self._lag = Histogram(
            "hostless_event_loop_lag_seconds",
            "How late a timer fired",
            buckets=_LAG_BOUNDS,
            registry=registry,
        )
        for by in get_args(Authority):  # So that each is reported from zero.
            self._rulings.labels(by)
            self._reversals.labels(by)
            self._thrown_out.labels(by)

    def note(self, show: Show, facts: Sequence[Fact]) -> None:
        """Log and count what a room has committed."""
        logs.note(show, facts)
        for fact in facts:
            if isinstance(fact, Ruled):
                self._rulings.labels(fact.by).inc()
                thrown_out = fact.outcome == "thrown_out"
                self._reversals.labels(fact.by).inc(fact.reversed or thrown_out)
                self._thrown_out.labels(fact.by).inc(thrown_out)

    async def measure_lag(self) -> None:
        """Keep measuring the event loop's lag, as how late a timer fires."""
        loop = asyncio.get_running_loop()
        while True:
            due = loop.time() + _LAG_SAMPLE_SECONDS
            await asyncio.sleep(_LAG_SAMPLE_SECONDS)
            self._lag.observe(max(0, loop.time() - due))

    def add_gauges(self, rooms: Rooms, sio: socketio.AsyncServer, renderer: Renderer) -> None:
        def gauge(name: str, about: str, read: Callable[[], int]) -> None:
            Gauge(f"hostless_{name}", about, registry=self._registry).set_function(read)

        def connections() -> int:
            return sum(1 for _ in sio.manager.get_participants("/", None))

        gauge("rooms", "Rooms that are awake", lambda: len(rooms.awake))
        gauge("connections", "Players, consoles and watch screens connected", connections)
        gauge("render_queue", "Lines waiting for the voices", lambda: renderer.queue_length)

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/metrics", self._scrape)]

    async def _scrape(self, request: web.Request) -> web.StreamResponse:
        self._owner.check(request)
        response = await self._report(request)
        response.headers["Cache-Control"] = "no-store"
        return response

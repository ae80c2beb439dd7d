"""`GET /metrics`, for the owner's Prometheus; see docs/running.md."""

import asyncio
import importlib
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, get_args

import socketio
from aiohttp import web

from hostless.room import Rooms
from hostless.server import logs
from hostless.server.owner import Owner
from hostless.show import Show
from hostless.show.facts import Fact, Ruled
from hostless.show.state import Authority
from hostless.speech import Studio

if TYPE_CHECKING:
    from prometheus_client import Metric

_PULSE_SECONDS = 0.1
_LAG_BOUNDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0, math.inf)


class Counts:
    """Plain numbers, so that a server that nobody scrapes never loads Prometheus's library."""

    def __init__(self) -> None:
        self.rulings: Counter[str] = Counter()
        self.reversals: Counter[str] = Counter()
        self.lags_within = dict.fromkeys(_LAG_BOUNDS, 0)
        self.lag_seconds = 0.0

    def note(self, show: Show, facts: Sequence[Fact]) -> None:
        """Log and count what a room has committed."""
        logs.note(show, facts)
        for fact in facts:
            if isinstance(fact, Ruled):
                self.rulings[fact.by] += 1
                self.reversals[fact.by] += fact.reversed

    async def take_the_pulse(self) -> None:
        """The event loop's lag is how late a timer fires."""
        loop = asyncio.get_running_loop()
        while True:
            due = loop.time() + _PULSE_SECONDS
            await asyncio.sleep(_PULSE_SECONDS)
            lag = max(0, loop.time() - due)
            self.lag_seconds += lag
            for bound in _LAG_BOUNDS:
                self.lags_within[bound] += lag <= bound


class Metrics:
    def __init__(
        self, owner: Owner, counts: Counts, rooms: Rooms, sio: socketio.AsyncServer, studio: Studio
    ) -> None:
        self._owner, self._counts = owner, counts
        self._rooms, self._sio, self._studio = rooms, sio, studio

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/metrics", self._scrape)]

    async def _scrape(self, request: web.Request) -> web.Response:
        self._owner.check(request)
        # In a thread, or the first scrape would hold up every room.
        await asyncio.to_thread(importlib.import_module, "prometheus_client.core")
        from prometheus_client import CollectorRegistry, exposition

        registry = CollectorRegistry()
        registry.register(self)
        encode, kind = exposition.choose_encoder(request.headers.get("Accept", ""))
        headers = {"Content-Type": kind, "Cache-Control": "no-store"}
        return web.Response(body=encode(registry), headers=headers)

    def collect(self) -> Iterator["Metric"]:
        from prometheus_client import core

        counts = self._counts
        connections = sum(1 for _ in self._sio.manager.get_participants("/", None))
        for name, about, value in (
            ("rooms", "Rooms that are awake", len(self._rooms.awake)),
            ("connections", "Players, consoles and watch screens connected", connections),
            ("render_queue", "Lines waiting for the voices", self._studio.queue_length),
        ):
            yield core.GaugeMetricFamily(f"hostless_{name}", about, value)
        for name, about, tally in (
            ("rulings", "Rulings, by who made them", counts.rulings),
            ("reversals", "Rulings that overturned another, by who made them", counts.reversals),
        ):
            counter = core.CounterMetricFamily(f"hostless_{name}", about, labels=["by"])
            for by in get_args(Authority):
                counter.add_metric([by], tally[by])
            yield counter
        yield core.HistogramMetricFamily(
            "hostless_event_loop_lag_seconds",
            "How late a timer fired",
            [(str(bound).replace("inf", "+Inf"), n) for bound, n in counts.lags_within.items()],
            counts.lag_seconds,
        )

"""The routes of a finished match. They read the store alone, so they outlive the room."""

import asyncio

from aiohttp import web

from hostless import views
from hostless.protocol.section import as_json
from hostless.protocol.standings import Standings
from hostless.server.network.listeners import Listeners
from hostless.show.facts import Fact
from hostless.store import Store
from hostless.views import addresses


class StandingsRoutes:
    def __init__(self, store: Store, listeners: Listeners) -> None:
        self._store = store
        self._listeners = listeners

    def routes(self) -> list[web.RouteDef]:
        address = "/api/rooms/{code}/standings/{match:[0-9a-z]+}"
        return [
            web.get(address, self._table),
            web.get(f"{address}/history", self._history),
            web.get(f"{address}/csv", self._csv),
        ]

    async def _table(self, request: web.Request) -> web.Response:
        standings, _ = await self._read(request)
        code = standings.code
        # The record never changes, so it still names photos that have since been removed.
        kept = {addresses.photo(code, name) for name in await self._store.photo_names(code)}
        for row in standings.rows:
            row.photo = row.photo if row.photo in kept else None
        return web.json_response(as_json(standings))

    async def _history(self, request: web.Request) -> web.Response:
        standings, facts = await self._read(request)
        # Other rooms are racing while a whole field opens this at once.
        history = await asyncio.to_thread(views.for_history, facts)
        history.text = views.as_text(standings, str(self._listeners.address_to_share(request)))
        response = web.json_response(as_json(history))
        response.enable_compression()
        return response

    async def _csv(self, request: web.Request) -> web.Response:
        standings, _ = await self._read(request)
        name = f"hostless-{standings.code}-{standings.match}.csv"
        return web.Response(
            body=views.as_csv(standings),
            content_type="text/csv",
            charset="utf-8",
            headers={"Content-Disposition": f'attachment; filename="{name}"'},
        )

    async def _read(self, request: web.Request) -> tuple[Standings, list[Fact]]:
        code, match = request.match_info["code"].upper(), request.match_info["match"]
        facts = await self._store.facts(code, match)
        return views.for_standings(code, match, facts), facts

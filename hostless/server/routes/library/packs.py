"""`GET /api/packs`: what anyone setting up a match may know of the library."""

import asyncio

from aiohttp import web

from hostless.library import Library


class Packs:
    def __init__(self, library: Library) -> None:
        self._library = library

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/packs", self._list)]

    async def _list(self, _: web.Request) -> web.Response:
        held = await asyncio.to_thread(self._library.packs)
        held.sort(key=lambda pack: pack.label.origin == "shipped")  # The owner's come first.
        packs = [
            {
                "id": pack.label.id,
                "title": pack.label.title,
                "archive": pack.label.archive,
                "categories": pack.stats.categories,
                "finals": pack.stats.finals,
                "years": pack.years,
            }
            for pack in held
        ]
        return web.json_response({"packs": packs})

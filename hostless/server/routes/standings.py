"""The routes of a finished match. They read the store alone, so they outlive the room."""

import gzip

import msgspec
from aiohttp import web

from hostless import views
from hostless.errors import Refused
from hostless.protocol.standings import Standings
from hostless.room import keys
from hostless.server.network.listeners import Listeners
from hostless.server.reading.questions import EndingOf, HistoryOf, ReportOf
from hostless.server.reading.reader import Reader
from hostless.server.routes.api import NEVER_KEPT, bearer_key
from hostless.show.facts import Ended
from hostless.store import Store, StoredEnding


class StandingsRoutes:
    """The table needs only a match's ending. Whatever needs every fact is left to a `Reader`."""

    def __init__(self, store: Store, listeners: Listeners) -> None:
        self._store = store
        self._listeners = listeners
        self._data = str(store.path.parent)
        self._reader = Reader(keeps_answers=True)

    def routes(self) -> list[web.RouteDef]:
        address = "/api/rooms/{code}/standings/{match:[0-9a-z]+}"
        return [
            web.get(address, self._table),
            web.get(f"{address}/history", self._history),
            web.get(f"{address}/csv", self._csv),
            web.get(f"{address}/report", self._report),
            web.get(f"{address}/report/{{by:{'|'.join(views.REPORT_SHEETS)}}}s.csv", self._sheet),
        ]

    def forget(self) -> None:
        self._reader.forget()

    async def close(self) -> None:
        await self._reader.close()

    async def _table(self, request: web.Request) -> web.Response:
        standings = await self._standings(request)
        standings.league = await self._store.league_of(standings.match)
        return web.json_response(body=msgspec.json.encode(standings))

    async def _history(self, request: web.Request) -> web.StreamResponse:
        code, match, stored = await self._find(request)
        origin = str(self._listeners.address_to_share(request))
        question = HistoryOf(self._data, code, match, stored.revision, origin)
        return await self._reader.respond(request, question)

    async def _csv(self, request: web.Request) -> web.Response:
        standings = await self._standings(request)
        return _csv_file(views.as_csv(standings), f"{standings.code}-{standings.match}")

    async def _report(self, request: web.Request) -> web.StreamResponse:
        return await self._reader.respond(request, await self._for_the_host(request), NEVER_KEPT)

    async def _sheet(self, request: web.Request) -> web.Response:
        asked = await self._for_the_host(request)
        body = msgspec.json.decode(gzip.decompress(await self._reader.read(asked)), type=bytes)
        response = _csv_file(body, f"{asked.code}-{asked.match}-{asked.sheet}s")
        response.headers.update(NEVER_KEPT)
        return response

    async def _for_the_host(self, request: web.Request) -> ReportOf:
        code, match, stored = await self._find(request)
        if keys.digest(bearer_key(request)) != await self._store.console_digest(match):
            raise Refused(
                "bad_key", "This report is for the host. Open it from the room's console."
            )
        return ReportOf(self._data, code, match, stored.revision, request.match_info.get("by"))

    async def _standings(self, request: web.Request) -> Standings:
        code, match, (ended, revision) = await self._find(request)
        if not views.is_complete(ended):
            completed = await self._reader.read(EndingOf(self._data, code, match, revision))
            ended = msgspec.json.decode(gzip.decompress(completed), type=Ended)
        ended = views.with_kept_photos(ended, await self._store.photo_names(code))
        await self._reader.take_turn()
        return views.for_standings(code, match, [ended])

    async def _find(self, request: web.Request) -> tuple[str, str, StoredEnding]:
        """Ask the store every time, since another program may have deleted the match."""
        code, match = request.match_info["code"].upper(), request.match_info["match"]
        await self._reader.take_turn()
        if stored := await self._store.ending(code, match):
            return code, match, stored
        raise views.not_finished()


def _csv_file(body: bytes, name: str) -> web.Response:
    headers = {"Content-Disposition": f'attachment; filename="hostless-{name}.csv"'}
    return web.Response(body=body, content_type="text/csv", charset="utf-8", headers=headers)

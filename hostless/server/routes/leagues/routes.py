"""The routes under /api/leagues. Anyone with a league's code reads it, and its key changes it."""

import gzip
import secrets
from collections.abc import Callable
from contextlib import suppress

import msgspec
from aiohttp import web

from hostless.errors import Refused
from hostless.protocol import organising as o
from hostless.protocol.section import as_json
from hostless.room import Rooms, Services, keys
from hostless.room.rooms import new_league_code
from hostless.server import limits, refusals
from hostless.server.limits.guesses import GuessLimit
from hostless.server.limits.rates import RateLimiter
from hostless.server.network.listeners import Listeners
from hostless.server.owner import BY_OWNER
from hostless.server.reading import questions as q
from hostless.server.routes.api import NEVER_KEPT, bearer_key, open_room, send_photo
from hostless.server.routes.leagues.reading import LeagueReader
from hostless.show.inputs import Photo
from hostless.store import StoredLeague

_CHANGES: msgspec.json.Decoder[o.Change] = msgspec.json.Decoder(o.Change)


class LeagueRoutes:
    def __init__(
        self,
        rooms: Rooms,
        services: Services,
        reader: LeagueReader,
        listeners: Listeners,
        guesses: GuessLimit,
        forget_standings: Callable[[], None],
    ) -> None:
        self._rooms, self._store, self._clock = rooms, services.store, services.clock
        self._reader, self._listeners, self._guesses = reader, listeners, guesses
        self._forget_standings = forget_standings
        self._removals = RateLimiter(limits.REMOVALS)

    def routes(self) -> list[web.RouteDef]:
        league = "/api/leagues/{code}"
        return [
            web.post("/api/leagues", self._create),
            web.get(league, self._page),
            web.get(f"{league}/ratings", self._ratings),
            web.get(f"{league}/people/{{person}}", self._person),
            web.get(f"{league}/table.csv", self._csv),
            web.get(f"{league}/photos/{{name:[0-9a-f]+}}.jpg", self._photo),
            web.get(f"{league}/organiser", self._organiser),
            web.post(f"{league}/changes", self._change),
            web.post(f"{league}/rooms", self._open_room),
        ]

    async def _create(self, request: web.Request) -> web.Response:
        wanted = await refusals.read_json(request, o.NewLeague)
        code, key = new_league_code(self._rooms.first_letters), keys.new_key()
        await self._store.create_league(wanted.name, code, keys.digest(key), self._clock.now())
        await self._reader.start_if_needed()
        return web.json_response(as_json(o.MadeLeague(code, key)), status=201)

    async def _page(self, request: web.Request) -> web.StreamResponse:
        origin = str(self._listeners.address_to_share(request))
        question = q.PageOfLeague(*await self._about(request), request.query.get("season"), origin)
        return await self._reader.respond(request, question, NEVER_KEPT)

    async def _ratings(self, request: web.Request) -> web.StreamResponse:
        question = q.RatingsOfLeague(*await self._about(request))
        return await self._reader.respond(request, question, NEVER_KEPT)

    async def _person(self, request: web.Request) -> web.StreamResponse:
        question = q.PersonOfLeague(*await self._about(request), request.match_info["person"])
        return await self._reader.respond(request, question, NEVER_KEPT)

    async def _csv(self, request: web.Request) -> web.Response:
        question = q.CsvOfLeague(*await self._about(request), request.query.get("season"))
        return web.Response(
            body=msgspec.json.decode(
                gzip.decompress(await self._reader.read(question)), type=bytes
            ),
            content_type="text/csv",
            charset="utf-8",
            headers={"Content-Disposition": 'attachment; filename="hostless-league.csv"'}
            | NEVER_KEPT,
        )

    async def _photo(self, request: web.Request) -> web.Response:
        return await send_photo(self._store, request.match_info["name"])

    async def _organiser(self, request: web.Request) -> web.Response:
        return await self._organised(await self._own_league(request))

    async def _change(self, request: web.Request) -> web.Response:
        league = await self._own_league(request)
        change = refusals.decode(await refusals.read_body(request), _CHANGES)
        if isinstance(change, o.AddMatch) and not request[BY_OWNER]:
            console_key = change.key.rpartition("#")[2].strip()
            await self._store.check_host(change.link, keys.digest(console_key))
        if isinstance(change, o.RemovePerson):  # Each rebuilds the database.
            self._removals.spend(self._listeners.proxies.caller(request))
            await self._remove(league.code, change)
        else:
            await self._store.change_league(league.code, change, self._clock.now())
        await self._tell_rooms(league.code, change)
        return await self._organised(league)

    async def _remove(self, code: str, change: o.RemovePerson) -> None:
        """Whatever may name the person is dropped, even if clearing the database then fails."""
        on_the_roster = any(each.id == change.person for each in await self._store.roster(code))
        try:
            await self._store.change_league(code, change, self._clock.now())
        finally:
            if on_the_roster:
                self._reader.forget()
                self._forget_standings()
                await self._rooms.forget_voices(code)

    async def _open_room(self, request: web.Request) -> web.Response:
        league = await self._own_league(request)
        await self._store.check_league_has_space(league.code)
        return await open_room(request, self._rooms, await self._reader.for_room(league.code))

    async def _tell_rooms(self, code: str, change: o.Change) -> None:
        for room in list(self._rooms.awake.values()):
            if room.show.league and room.show.league.code == code:
                with suppress(Refused):  # It has closed, and catches up when it wakes.
                    await room.follow_league()
                    if isinstance(change, o.RemovePhoto) and (
                        seat_id := room.show.seat_of_person(change.person)
                    ):
                        await room.ask(Photo(seat_id, None))

    async def _organised(self, league: StoredLeague) -> web.Response:
        organised = await self._store.organised(league.code)
        return web.json_response(as_json(organised), headers=NEVER_KEPT)

    async def _about(self, request: web.Request) -> tuple[str, str, int]:
        """What begins each question. Another program may have changed the league since the last."""
        league = await self._league(request)
        return self._reader.data, league.code, league.revision

    async def _own_league(self, request: web.Request) -> StoredLeague:
        league = await self._league(request)
        # An owner who opens a room sends their own key as the bearer, for their private packs.
        key = request.headers.get("X-Organiser-Key") or bearer_key(request)
        if not secrets.compare_digest(keys.digest(key), league.key_digest):
            raise Refused("bad_key", "That is not this league's organiser's link.")
        return league

    async def _league(self, request: web.Request) -> StoredLeague:
        try:
            return await self._store.find_league(request.match_info["code"])
        except Refused:
            self._guesses.note_wrong(self._listeners.proxies.caller(request))
            raise

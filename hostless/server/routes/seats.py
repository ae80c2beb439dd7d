"""The routes that give out seats' keys: joining, a console's link, and asking for a seat back."""

from aiohttp import web

from hostless.errors import Refused
from hostless.protocol.rooms import Key, NewPlayer, NewSeat, SeatPresence, WantedSeat
from hostless.protocol.section import as_json
from hostless.room import Room, keys
from hostless.server import limits, refusals
from hostless.server.limits.guesses import GuessLimit
from hostless.server.limits.rates import RateLimiter
from hostless.server.network.proxies import Proxies
from hostless.server.routes.api import NEVER_KEPT, bearer_key
from hostless.server.routes.leagues import joining
from hostless.show.inputs import AskForSeat, Reseat, Sit, StopAsking
from hostless.show.seats import seating
from hostless.store import Store
from hostless.structs import replace
from hostless.views.seat_requests import for_asker


class SeatRoutes:
    def __init__(self, guesses: GuessLimit, proxies: Proxies, store: Store) -> None:
        self._store = store
        self._guesses = guesses
        self._proxies = proxies
        self._requests = RateLimiter(limits.SEAT_REQUESTS)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/rooms/{code}/roster", self._roster),
            web.post("/api/rooms/{code}/players", self._join),
            web.post("/api/rooms/{code}/players/{player}/key", self._reseat),
            web.post("/api/rooms/{code}/seat-request", self._ask),
            web.get("/api/rooms/{code}/seat-request", self._status),
            web.delete("/api/rooms/{code}/seat-request", self._withdraw),
        ]

    async def _roster(self, request: web.Request) -> web.Response:
        show, person_key = (await self._room(request)).show, request.headers.get("X-Person-Key", "")
        roster = await joining.roster(self._store, show, person_key)
        return web.json_response(as_json(roster), headers=NEVER_KEPT)

    async def _join(self, request: web.Request) -> web.Response:
        newcomer = await refusals.read_json(request, NewPlayer)
        room, key = await self._room(request), keys.new_key()
        sit = Sit(newcomer.name, keys.digest(key), newcomer.profession, newcomer.place)
        sit = replace(sit, by_host=keys.digest(bearer_key(request)) == room.show.console_digest)
        try:
            if room.show.league:
                seated = await joining.join(self._store, room, newcomer, sit, key)
            elif newcomer.person:
                raise Refused("not_found", "This room is not in a league, so it has no roster.")
            else:
                await room.ask(sit)
                seated = NewSeat(keys.player_of(room.show, key), key)
        except Refused as refusal:
            # Whatever the refusal, since a room that is locked or full does not look at the name.
            tapped = newcomer.person and room.show.seat_of_person(newcomer.person)
            if (seat_id := tapped or seating.person_called(room.show, newcomer.name)) is None:
                raise
            seat: SeatPresence = "online" if room.show.seats[seat_id].online else "offline"
            return web.json_response(
                refusals.describe(refusal, seat), status=refusals.status(refusal)
            )
        seated.waiting = seated.player in room.show.applicants
        room.check_league()  # So that the hosts know of a debut.
        return web.json_response(as_json(seated), status=201)

    async def _reseat(self, request: web.Request) -> web.Response:
        room, key = await self._room(request), keys.new_key()
        keys.check_console(room.show, bearer_key(request))
        await room.ask(Reseat(request.match_info["player"], keys.digest(key)))
        return web.json_response(as_json(Key(key)))

    async def _ask(self, request: web.Request) -> web.Response:
        wanted = await refusals.read_json(request, WantedSeat)
        room, key = await self._room(request), keys.new_key()
        # By address too, or a stranger could use up the allowance of the seat's own player.
        seat_id = seating.person_called(room.show, wanted.name)
        self._requests.spend((self._proxies.caller(request), room.show.code, seat_id))
        await room.ask(AskForSeat(wanted.name, keys.digest(key)))
        return web.json_response(as_json(Key(key)), status=201)

    async def _status(self, request: web.Request) -> web.Response:
        show = (await self._room(request)).show
        status = for_asker(show, keys.digest(bearer_key(request)))
        return web.json_response(as_json(status), headers=NEVER_KEPT)

    async def _withdraw(self, request: web.Request) -> web.Response:
        room, digest = await self._room(request), keys.digest(bearer_key(request))
        await room.ask(StopAsking(digest))
        return web.json_response(as_json(for_asker(room.show, digest)))

    async def _room(self, request: web.Request) -> Room:
        caller = self._proxies.caller(request)
        room = await self._guesses.find(caller, request.match_info["code"], bearer_key(request))
        if room.show.league and not await self._store.has_league(room.show.league.code):
            await room.follow_league()
        return room

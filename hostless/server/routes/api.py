"""The routes of the server and its rooms: opening, the screen's key, clips and photos."""

import secrets
from typing import Any

from aiohttp import web
from msgspec import Struct
from msgspec.json import Decoder
from msgspec.structs import replace

from hostless import games, views
from hostless.clues import Selection
from hostless.errors import Refused
from hostless.protocol.rooms import Greeting, Key, OpenedRoom, SavedPhoto
from hostless.protocol.section import as_json
from hostless.room import Room, Rooms, Services, keys
from hostless.room.rooms import is_code
from hostless.server import limits, refusals
from hostless.server.limits.guesses import GuessLimit
from hostless.server.limits.rates import RateLimiter
from hostless.server.network import invitations
from hostless.server.network.listeners import Listeners
from hostless.server.owner import BY_OWNER
from hostless.server.routes.photos import PhotoUploads
from hostless.show.inputs import Photo
from hostless.show.seats import approval
from hostless.show.settings import describe_games, describe_settings, read_settings
from hostless.show.state.league import InLeague
from hostless.show.state.stages import Over
from hostless.store import Store
from hostless.views import addresses

_NEVER_CHANGES = {"Cache-Control": "private, max-age=604800, immutable"}
NEVER_KEPT = {"Cache-Control": "no-store"}


class _NewRoom(Struct, forbid_unknown_fields=True):
    preset: str = "arcade"
    settings: dict[str, Any] = {}
    clues: Selection = Selection()


class Api:
    def __init__(
        self,
        rooms: Rooms,
        services: Services,
        listeners: Listeners,
        guesses: GuessLimit,
        photo_uploads: PhotoUploads,
    ) -> None:
        self._rooms = rooms
        self._store = services.store
        self._renderer = services.renderer
        self._listeners = listeners
        self._guesses = guesses
        self._photo_uploads = photo_uploads
        self._photos = RateLimiter(limits.SEAT_PHOTOS)
        self._greetings = RateLimiter(limits.SEAT_GREETINGS)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/healthz", self._health),
            web.get("/api/server", self._server),
            web.post("/api/rooms", self._open_room),
            web.get("/api/rooms/{code}", self._room_summary),
            web.get("/api/rooms/{code}/screen", self._screen_key),
            web.put("/api/rooms/{code}/photo", self._set_photo),
            web.delete("/api/rooms/{code}/photo", self._remove_photo),
            web.post("/api/rooms/{code}/greeting", self._greeting),
            web.get("/rooms/{code}/qr.svg", self._qr_code),
            web.get("/rooms/{code}/clips/{name}.mp3", self._clip),
            web.get("/rooms/{code}/photos/{name:[0-9a-f]+}.jpg", self._photo),
        ]

    async def _health(self, _: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def _server(self, request: web.Request) -> web.Response:
        address = self._listeners.address_to_share(request)
        about = {
            "address": str(address),
            "self_signed": self._listeners.is_self_signed(address),
            "games": describe_games(),
            "presets": {name: read_settings(name, {}).by_name() for name in games.PRESETS},
            "settings": describe_settings(),
        }
        return web.json_response(about)

    async def _open_room(self, request: web.Request) -> web.Response:
        return await open_room(request, self._rooms)

    async def _room_summary(self, request: web.Request) -> web.Response:
        show = (await self._room(request)).show
        summary = views.for_visitors(show, keys.opens(show, bearer_key(request)))
        return web.json_response(as_json(summary), headers=NEVER_KEPT)

    async def _screen_key(self, request: web.Request) -> web.Response:
        show = (await self._room(request)).show
        keys.check_console(show, bearer_key(request))
        return web.json_response(as_json(Key(keys.screen_key(show))), headers=NEVER_KEPT)

    async def _set_photo(self, request: web.Request) -> web.Response:
        room = await self._room(request)
        player, name = keys.seat_of(room.show, bearer_key(request)), secrets.token_hex(12)
        if isinstance(room.show.stage, Over):
            raise Refused("illegal", "This match is over.")
        approval.check_allowed(room.show, "add photos")
        self._photos.spend((room.show.code, player))
        jpeg = await self._photo_uploads.receive(request, self._listeners.proxies.caller(request))
        await self._store.drop_photos(room.show, player)
        await self._store.save_photo(room.show.match, player, name, jpeg)
        try:
            await room.ask(Photo(player, name))
        except Refused:  # The seat may have been removed while its photo was arriving.
            await self._store.drop_photos(room.show, player)
            raise
        return web.json_response(as_json(SavedPhoto(addresses.photo(room.show.code, name))))

    async def _remove_photo(self, request: web.Request) -> web.Response:
        room = await self._room(request)
        player = keys.seat_of(room.show, bearer_key(request))
        await self._store.drop_photos(room.show, player)
        await room.ask(Photo(player, None))
        return web.json_response(as_json(SavedPhoto()))

    async def _greeting(self, request: web.Request) -> web.Response:
        room = await self._room(request)
        player = keys.seat_of(room.show, bearer_key(request))
        self._greetings.spend((room.show.code, player))
        line, clip = await room.greet(player)
        greeting = Greeting(line.text)
        if clip:
            greeting.clip, greeting.ms = addresses.clip(room.show.code, clip.name), clip.ms
        return web.json_response(as_json(greeting))

    async def _qr_code(self, request: web.Request) -> web.Response:
        """Draw any code's link. An image cannot send a key, so it must not tell which exist."""
        if not is_code(code := request.match_info["code"]):
            raise Refused("no_room", "A room code is four letters.")
        link = self._listeners.address_to_share(request) / "play" / code.upper()
        return web.Response(body=invitations.qr_svg(link), content_type="image/svg+xml")

    async def _clip(self, request: web.Request) -> web.FileResponse:
        name, kind = request.match_info["name"], {"Content-Type": "audio/mpeg"}
        if path := self._renderer.path(name):
            return web.FileResponse(path, headers=_NEVER_CHANGES | kind)
        if path := await self._renderer.render_again(name):
            return web.FileResponse(path, headers=NEVER_KEPT | kind)
        raise Refused("not_found", "There is no such clip.")

    async def _photo(self, request: web.Request) -> web.Response:
        return await send_photo(self._store, request.match_info["name"])

    async def _room(self, request: web.Request) -> Room:
        caller = self._listeners.proxies.caller(request)
        return await self._guesses.find(caller, request.match_info["code"], bearer_key(request))


async def open_room(
    request: web.Request, rooms: Rooms, league: InLeague | None = None
) -> web.Response:
    wanted = refusals.decode(await refusals.read_body(request) or b"{}", Decoder(_NewRoom))
    clues = replace(wanted.clues, by_owner=request[BY_OWNER])
    settings = replace(read_settings(wanted.preset, wanted.settings), clues=clues)
    room, key = await rooms.create(settings, league)
    return web.json_response(as_json(OpenedRoom(room.show.code, key)), status=201)


async def send_photo(store: Store, name: str) -> web.Response:
    if jpeg := await store.photo(name):
        return web.Response(body=jpeg, content_type="image/jpeg", headers=NEVER_KEPT)
    raise Refused("not_found", "There is no such photo.")


def bearer_key(request: web.Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")

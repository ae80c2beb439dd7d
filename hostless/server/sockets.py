"""The Socket.IO events; see docs/reference/protocol.md."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, get_args
from urllib.parse import parse_qs

import socketio
from msgspec import Struct
from msgspec.json import Decoder
from socketio.exceptions import ConnectionRefusedError as Rejection

from hostless.errors import Refused
from hostless.protocol.messages import (
    ConsoleMessage,
    NameTeam,
    PlayerMessage,
    ReadClock,
    Respell,
    ScreenDevice,
)
from hostless.protocol.rooms import Acknowledgement, Auth, Refusal
from hostless.protocol.section import as_json
from hostless.room import Clock, Room, Viewer, keys
from hostless.server import limits, refusals
from hostless.server.limits.connections import ConnectionLimits
from hostless.server.limits.guesses import GuessLimit
from hostless.server.limits.rates import RateLimiter
from hostless.server.network.link import Link
from hostless.server.socketio.probes import Probes
from hostless.server.socketio.sessions import SESSION, Session
from hostless.show.inputs import (
    FromConsole,
    FromPlayer,
    FromScreen,
    Input,
    RoundTrip,
    ScreenRoundTrip,
)
from hostless.store import StoreError

_AUTH = Decoder(Auth)
_FROM_PLAYERS: Decoder[PlayerMessage] = Decoder(PlayerMessage)
_FROM_CONSOLES: Decoder[ConsoleMessage] = Decoder(ConsoleMessage)
_FROM_SCREENS = Decoder(ScreenDevice)
_CLOCK = ReadClock.__struct_config__.tag
_EVENTS = {
    role: {message.__struct_config__.tag for message in get_args(messages)}
    for role, messages in (("player", PlayerMessage), ("console", ConsoleMessage))
}


class _Connection(Struct):
    room: Room
    viewer: Viewer
    link: Link
    session: Session


class Sockets(socketio.AsyncNamespace):  # type: ignore[misc]  # The library has no types.
    def __init__(self, guesses: GuessLimit, clock: Clock, probes: Probes) -> None:
        super().__init__("/")
        self._guesses = guesses
        self._limits = ConnectionLimits()
        self._respellings = RateLimiter(limits.RESPELLINGS)
        self._clock = clock
        self._probes = probes
        self._connections: dict[str, _Connection] = {}

    async def trigger_event(self, event: object, sid: str, *arguments: Any) -> object:
        """Clients can name their events "connect" too, but only while they are connected."""
        if not self.server.manager.is_connected(sid, "/"):
            if event == "connect":
                await self._connect(sid, *arguments)
            elif event == "disconnect" and sid in self._connections:
                self._disconnect(sid)
            return None
        return as_json(await self._receive(event, sid, *arguments))

    async def _connect(self, sid: str, environ: Mapping[str, Any], auth: object = None) -> None:
        session, code = environ[SESSION], parse_qs(environ["QUERY_STRING"]).get("room", [""])[0]
        try:
            room, viewer = await self._find(session.caller, code, refusals.validate(auth, _AUTH))
            self._limits.enter(session.caller, room.show.code, viewer)
        except (Refused, StoreError) as error:
            refusal = error if isinstance(error, Refused) else refusals.unavailable(error)
            raise Rejection(str(refusal), {"code": refusal.code}) from error
        session.stop_deadline()
        self._connections[sid] = _Connection(room, viewer, Link(), session)
        room.admit(sid, viewer)
        if viewer.role == "player" and viewer.player:
            self._probes.add(room, viewer.player, session)

    async def _find(self, caller: str, code: str, auth: Auth) -> tuple[Room, Viewer]:
        room = await self._guesses.find(caller, code, auth.key or "")
        try:
            return room, _identify(room, auth)
        except Refused as refusal:
            if refusal.code == "bad_key":
                self._guesses.note_wrong(caller)
            raise

    def _disconnect(self, sid: str) -> None:
        connection = self._connections.pop(sid)
        self._limits.leave(connection.session.caller, connection.room.show.code, connection.viewer)
        connection.session.start_deadline()
        connection.room.release(sid)
        if connection.viewer.role == "player" and connection.viewer.player:
            self._probes.remove(connection.room, connection.viewer.player, connection.session)

    async def _receive(self, event: object, sid: str, *arguments: object) -> Acknowledgement:
        """Nothing is awaited before the room has the input, so a client's events stay in order."""
        connection = self._connections[sid]
        try:
            connection.link.messages.spend()
            if event == _CLOCK:
                await self._send_echo(sid, connection)
                return Acknowledgement(ok=True, now=self._clock.now())
            given = _read(event, arguments, sid, connection.viewer)
            if isinstance(given, FromPlayer) and isinstance(given.message, Respell | NameTeam):
                self._respellings.spend((connection.room.show.code, given.player))
            await connection.room.ask(given)
        except Refused as refusal:
            return Acknowledgement(error=Refusal(refusal.code, str(refusal)))
        return Acknowledgement(ok=True)

    async def _send_echo(self, sid: str, connection: _Connection) -> None:
        viewer, link = connection.viewer, connection.link

        def answered(*_: object) -> None:
            if (ms := link.echo_returned()) is not None:
                player = viewer.player
                connection.room.tell(RoundTrip(player, ms) if player else ScreenRoundTrip(sid, ms))

        if viewer.role in ("player", "screen") and link.start_echo():
            await self.emit("echo", to=sid, callback=answered)


def _identify(room: Room, auth: Auth) -> Viewer:
    if auth.role == "watch" and auth.key:
        keys.check_screen(room.show, auth.key)
        return Viewer("screen")
    if auth.role == "watch":
        keys.check_watcher(room.show, auth.ticket or "")
        return Viewer("watch")
    if auth.role == "player":
        return Viewer(
            "player", keys.player_of(room.show, auth.key or ""), keys.digest(auth.key or "")
        )
    keys.check_console(room.show, auth.key or "")
    # An operator whose seat has gone can still run the match.
    with suppress(Refused):
        seat = auth.seat or ""
        return Viewer("console", keys.seat_of(room.show, seat), keys.digest(seat))
    return Viewer("console")


def _read(event: object, arguments: tuple[object, ...], sid: str, viewer: Viewer) -> Input:
    senders = [role for role, tags in _EVENTS.items() if isinstance(event, str) and event in tags]
    if not senders:
        raise Refused("malformed", "There is no such event.")
    from_screen = viewer.role == "screen" and event == ScreenDevice.__struct_config__.tag
    if viewer.role not in senders and not from_screen:
        raise Refused("forbidden", f"Only a {' or a '.join(senders)} can send {event}.")
    fields = arguments[0] if arguments else {}
    if len(arguments) > 1 or not isinstance(fields, dict):
        raise Refused("malformed", f"{event} takes one object.")
    message = fields | {"event": event}
    if from_screen:
        return FromScreen(sid, refusals.validate(message, _FROM_SCREENS))
    if viewer.role == "player" and viewer.player:
        return FromPlayer(viewer.player, refusals.validate(message, _FROM_PLAYERS))
    return FromConsole(viewer.player, refusals.validate(message, _FROM_CONSOLES))

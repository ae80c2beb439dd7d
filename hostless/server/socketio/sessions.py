"""Limits on Engine.IO's sessions, which anyone can open without a key, and hold or flood."""

import asyncio
from typing import Any

import msgspec
import socketio
from aiohttp import web
from aiohttp.typedefs import Handler
from engineio.exceptions import SocketIsClosedError
from engineio.packet import MESSAGE, PING, PONG, Packet

from hostless.errors import Refused
from hostless.server import limits
from hostless.server.limits.quotas import Quota
from hostless.server.limits.rates import RateLimiter, TokenBucket
from hostless.server.network.proxies import Proxies
from hostless.server.refusals import TooMany

SESSION = "hostless.session"
"""The key under which a connection's `environ` has its `Session`."""

_BINARY = (str(socketio.packet.BINARY_EVENT), str(socketio.packet.BINARY_ACK))
_PARTING_SECONDS = 2


class Session:
    def __init__(self, socket: Any, caller: str, first: web.Request) -> None:
        self.caller = caller
        self.requests = [first] if first.query.get("transport") == "websocket" else []
        """The requests under way: the session's WebSocket, or its polls."""
        self.probes_missed = 0
        """Calls of `probe` since anything last came from the client."""
        self._pongs_owed = 0
        self._socket = socket
        self._deliver, socket.receive = socket.receive, self._receive
        self._flood = TokenBucket(limits.FLOOD)
        self._before_joining = TokenBucket(limits.BEFORE_JOINING)
        self._deadline: asyncio.TimerHandle | None = None
        self._closing: asyncio.Task[None] | None = None
        self.start_deadline()

    def start_deadline(self) -> None:
        """Start the timer that closes a session which is in no room."""
        late = Refused("unavailable", "This connection did not join a room in time.")
        loop = asyncio.get_running_loop()
        self._deadline = loop.call_later(limits.JOIN_SECONDS, self.cut_off, late)

    def stop_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None

    async def probe(self) -> None:
        """Ask for a sign of life with a ping, which every client answers by itself."""
        self.probes_missed += 1
        if self.probes_missed == 1:
            self._pongs_owed += 1
            await self._socket.server.send_packet(self._socket.sid, Packet(PING))

    def count(self) -> None:
        try:
            self._flood.spend()
        except TooMany as refusal:
            self.cut_off(refusal)
            raise

    def cut_off(self, why: Refused) -> None:
        self._closing = self._closing or asyncio.create_task(self._close(why))

    async def admits(self, data: object) -> bool:
        """Count a packet. One that is not admitted has closed the session."""
        self.probes_missed = 0
        try:
            self.count()
            if self._deadline:
                self._before_joining.spend()
            if isinstance(data, bytes | bytearray) or str(data).startswith(_BINARY):
                raise Refused("malformed", "This server takes no binary data.")
        except Refused as refusal:
            self.cut_off(refusal)
        if self._closing:
            await asyncio.shield(self._closing)
        return not self._closing

    async def _receive(self, packet: Packet) -> None:
        """Count a control packet. Messages are counted later, as most do not come this way."""
        if (self._closing or packet.packet_type != MESSAGE) and not await self.admits(None):
            raise SocketIsClosedError
        if packet.packet_type == PONG and self._pongs_owed:
            self._pongs_owed -= 1  # Engine.IO would start another heartbeat for it.
        else:
            await self._deliver(packet)

    async def _close(self, why: Refused) -> None:
        socket = self._socket
        error = msgspec.json.encode({"message": str(why), "data": {"code": why.code}}).decode()
        socket.queue.put_nowait(Packet(MESSAGE, f"{socketio.packet.CONNECT_ERROR}{error}"))
        await socket.close(wait=False)
        socket.queue.put_nowait(None)  # This ends its writer, or its poll.
        socket.server.sockets.pop(socket.sid, None)
        # It may read nothing, and so never learn that it was closed.
        transports = [request.transport for request in self.requests if _is_websocket(request)]
        for transport in filter(None, transports):
            asyncio.get_running_loop().call_later(_PARTING_SECONDS, transport.abort)


class Sessions:
    def __init__(self, sio: socketio.AsyncServer, proxies: Proxies) -> None:
        self._sio = sio
        self._proxies = proxies
        self._open: dict[str, Session] = {}
        self._quota = Quota(limits.SESSIONS)
        self._handshakes = RateLimiter(limits.REQUESTS)
        self._library = dict(sio.eio.handlers)
        sio.eio.on("connect", self._opened)
        sio.eio.on("message", self._message)
        sio.eio.on("disconnect", self._closed)

    @web.middleware
    async def admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not request.path.startswith("/socket.io/"):
            return await handler(request)
        if "j" in request.query:  # A script tag on any site could use it, and sends no origin.
            raise Refused("forbidden", "This server does not speak JSONP.")
        if not (session := self._open.get(request.query.get("sid", ""))):
            caller = self._proxies.caller(request)
            self._handshakes.spend(caller)
            self._quota.check(caller)
            return await handler(request)
        if request.method == "POST":
            session.count()
        if len(session.requests) >= limits.REQUESTS_A_SESSION:
            raise TooMany("Too many requests at once on one connection.", 1)
        session.requests.append(request)
        try:
            return await handler(request)
        finally:
            # By identity, since requests are mappings, and compare as such.
            session.requests = [other for other in session.requests if other is not request]

    async def _opened(self, sid: str, environ: dict[str, Any]) -> object:
        request = environ["aiohttp.request"]
        caller = self._proxies.caller(request)
        try:
            self._quota.take(caller)
        except Refused as refusal:
            return str(refusal)
        self._open[sid] = environ[SESSION] = Session(self._sio.eio.sockets[sid], caller, request)
        return await self._library["connect"](sid, environ)

    async def _message(self, sid: str, data: object) -> None:
        if (session := self._open.get(sid)) and await session.admits(data):
            try:
                await self._library["message"](sid, data)
            except (ValueError, TypeError, LookupError, RecursionError):
                # The library trusts a packet's shape, and would log a traceback for each.
                session.cut_off(Refused("malformed", "That is not a Socket.IO packet."))

    async def _closed(self, sid: str, reason: object) -> None:
        try:
            await self._library["disconnect"](sid, reason)
        finally:
            if session := self._open.pop(sid, None):
                session.stop_deadline()
                self._quota.free(session.caller)


def _is_websocket(request: web.Request) -> bool:
    return request.headers.get("Upgrade", "").lower() == "websocket"

"""The Socket.IO server, and how it sends: cheaply, and never waiting for a client.

Engine.IO gives each client a queue with no end, and spends a task and a timer on every packet in or
out. Here a WebSocket is read and written directly, and a client that has stopped reading is
dropped. If it is still there it reconnects, and gets the whole view.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from typing import Any

import engineio
import msgspec
import socketio
from aiohttp import web
from engineio.async_drivers.aiohttp import WebSocket
from engineio.packet import MESSAGE, Packet

from hostless.protocol.section import Json
from hostless.server.socketio import screening

_MOST_QUEUED = 500
_PING_SECONDS = 10
_UPGRADE_SECONDS = 3.0
"""The longest that polls are held for an upgrade. A page reconnects after five with no reply."""


class SocketServer(socketio.AsyncServer):  # type: ignore[misc]  # The libraries have no types.
    def __init__(self, **options: Any) -> None:
        super().__init__(async_mode="aiohttp", ping_interval=_PING_SECONDS, **options)

    async def send_event(self, connections: list[str], event: str, data: Json) -> None:
        """Send an event as `emit` does, without its task per client and its search for bytes."""
        packet = Packet(
            MESSAGE, f"{socketio.packet.EVENT}{msgspec.json.encode([event, data]).decode()}"
        )
        for connection in connections:
            if session := self.manager.eio_sid_from_sid(connection, "/"):
                await self.eio.send_packet(session, packet)

    def _engineio_server_class(self) -> type:
        return _Engine


class _Engine(engineio.AsyncServer):  # type: ignore[misc]
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        ours = {"websocket": _WebSocket, "translate_request": self._read_request}
        self._async: dict[str, Any] = self._async | ours
        self.websockets: dict[str, _WebSocket] = {}

    async def _read_request(self, request: web.Request) -> dict[str, Any]:
        return await screening.read_request(request, self.max_http_buffer_size)

    async def send_packet(self, sid: str, pkt: Packet) -> None:
        socket, websocket = self.sockets.get(sid), self.websockets.get(sid)
        if socket is None or socket.closed:
            return
        # Nothing may overtake what was queued while the client was still polling.
        if websocket and socket.upgraded and not socket.queue._unfinished_tasks:
            await websocket.send(pkt.encode())
        elif socket.queue.qsize() < _MOST_QUEUED:
            await socket.send(pkt)
        else:
            await socket.close(wait=False, abort=True, reason=self.reason.TRANSPORT_ERROR)
            self.sockets.pop(sid, None)


class _WebSocket(WebSocket):  # type: ignore[misc]
    def __init__(self, handler: Callable[[Any], Awaitable[None]], server: _Engine) -> None:
        super().__init__(handler, server)
        self._socket = handler.__self__  # type: ignore[attr-defined]
        self._session: str = self._socket.sid
        self._probed = False

    async def __call__(self, environ: dict[str, Any]) -> web.WebSocketResponse:
        self._request: web.Request = environ["aiohttp.request"]
        self._sock = web.WebSocketResponse(
            max_msg_size=self.server.max_http_buffer_size,
            compress=False,  # Patches are too small to repay a compressor for every client.
            writer_limit=sys.maxsize,  # Or the send that fills the buffer may wait for it to drain.
        )
        await self._sock.prepare(self._request)
        self.server.websockets[self._session] = self
        try:
            await self.handler(self)
        finally:
            if self.server.websockets.get(self._session) is self:
                del self.server.websockets[self._session]
                self._socket.upgrading = False  # Engine.IO leaves it set after some failures.
        return self._sock

    async def wait(self) -> str | bytes:
        """Dispatch messages directly, and return other frames, such as pongs, to Engine.IO."""
        while True:
            frame: str | bytes = await (
                super().wait() if self._socket.upgraded else self._upgrade()
            )
            if not screening.is_readable(frame):
                raise OSError  # As when the client has hung up.
            socket = self.server.sockets.get(self._session)
            in_session = socket and socket.upgraded and not socket.closed
            if not (in_session and isinstance(frame, str) and frame.startswith(str(MESSAGE))):
                return frame
            await self.server._trigger_event("message", self._session, frame[1:], run_async=False)

    async def _upgrade(self) -> str | bytes:
        """Read a frame of the upgrade from polling: first the probe, and then the switch.

        While `upgrading` is set, every poll comes back empty. A proxy may let a WebSocket open and
        then carry nothing, so it is set only from the probe, and not for long.
        """
        self._socket.upgrading = self._probed
        # Engine.IO takes a `TimeoutError`, which is an `OSError`, for a client that has hung up.
        async with asyncio.timeout(_UPGRADE_SECONDS if self._probed else _PING_SECONDS):
            frame: str | bytes = await super().wait()
        self._socket.upgrading = self._probed = True
        return frame

    async def send(self, message: str) -> None:
        transport = self._request.transport
        if transport and self._request.protocol.writing_paused:
            transport.abort()
            return
        try:
            await self._sock.send_str(message)
        except ConnectionError:  # Its reader finds the same, and ends the session.
            return

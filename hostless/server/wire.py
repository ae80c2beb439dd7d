"""The Socket.IO server, and sending through it cheaply."""

from typing import Any

import msgspec
import socketio
from engineio.packet import MESSAGE, Packet

from hostless.views import View


class Wire:
    def __init__(self, **options: Any) -> None:
        self.sio = socketio.AsyncServer(async_mode="aiohttp", **options)

    async def send(self, connections: list[str], event: str, data: View) -> None:
        """As `emit`, without its task for each client and its search of the data for bytes."""
        packet = Packet(
            MESSAGE, f"{socketio.packet.EVENT}{msgspec.json.encode([event, data]).decode()}"
        )
        for connection in connections:
            if session := self.sio.manager.eio_sid_from_sid(connection, "/"):
                await self.sio.eio.send_packet(session, packet)

"""A minimal Socket.IO client, so that hundreds cost less than the server that they drive."""

import asyncio
from collections.abc import Callable
from itertools import count
from typing import Any

import aiohttp
import msgspec

View = dict[str, Any]

_TIMEOUT_SECONDS = 30


class Gone(Exception):
    """The connection was refused, or has closed."""


class Client:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.view: View = {}
        self.bytes = 0
        self.on_change: Callable[[View], None] | None = None
        """Called with each view or patch, once `view` has it."""
        self.keeps_view = True
        self._socket = socket
        self._numbers = count()
        self._replies: dict[int, asyncio.Future[View | None]] = {}
        self._changed = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def connect(cls, http: aiohttp.ClientSession, code: str, **auth: str) -> "Client":
        socket = await http.ws_connect(f"/socket.io/?EIO=4&transport=websocket&room={code}")
        await socket.receive()
        await socket.send_str("40" + msgspec.json.encode(auth).decode())
        client = cls(socket)
        await client.until(bool)
        return client

    @property
    def connected(self) -> bool:
        return not self._reader.done()

    async def send(self, event: str, **fields: object) -> View:
        """Send an event, and return its acknowledgement."""
        if not self.connected:
            raise Gone
        number = next(self._numbers)
        reply = self._replies[number] = asyncio.get_running_loop().create_future()
        await self._socket.send_str(f"42{number}{msgspec.json.encode([event, fields]).decode()}")
        answer: View | None = await reply
        if answer is None:
            raise Gone
        return answer

    async def until(
        self, wanted: Callable[[View], object], seconds: float = _TIMEOUT_SECONDS
    ) -> View:
        async with asyncio.timeout(seconds):
            while not wanted(self.view):
                if not self.connected:
                    raise Gone
                self._changed.clear()
                await self._changed.wait()
        return self.view

    async def close(self) -> None:
        await self._socket.close()
        await asyncio.wait([self._reader])

    async def _read(self) -> None:
        try:
            async for message in self._socket:
                if not isinstance(text := message.data, str) or text.startswith(("41", "44")):
                    return
                self.bytes += len(text.encode())
                if text == "2":
                    await self._socket.send_str("3")
                elif text.startswith(("42", "43")):
                    await self._receive(text)
        finally:
            self._changed.set()
            for reply in self._replies.values():
                if not reply.done():
                    reply.set_result(None)

    async def _receive(self, text: str) -> None:
        start = text.index("[")
        number, body = text[2:start], msgspec.json.decode(text[start:])
        if text[1] == "3":
            if not (reply := self._replies.pop(int(number))).done():
                reply.set_result(body[0])
        elif number:
            await self._socket.send_str(f"43{number}[]")
        elif body[0] in ("view", "patch"):
            if self.keeps_view:
                _merge(self.view, body[1])
                self._changed.set()
            if self.on_change:
                self.on_change(body[1])


def _merge(view: View, patch: View) -> None:
    for name, value in patch.items():
        if value is None:
            view.pop(name, None)
        elif isinstance(value, dict) and isinstance(view.get(name), dict):
            _merge(view[name], value)
        else:
            view[name] = value

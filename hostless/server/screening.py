"""Turning away what is not HTTP or Socket.IO at all.

Left to themselves, the libraries log a traceback for each such thing, and Engine.IO forgets to
close the session, whose seat then looks online until its heartbeat fails.
"""

import asyncio
import logging
import re
from typing import Any

import socketio
from aiohttp import web
from aiohttp.http import HttpProcessingError
from engineio import json
from engineio.async_drivers import aiohttp as driver
from engineio.payload import Payload

from hostless.errors import Refused
from hostless.server import refusals

_SIGNALS = ("1", "3", "5")
"""Close, pong and upgrade."""
_FRAME = re.compile(r"4(?!\s*[\[{])")
_MESSAGE = re.compile(r"4(?P<kind>[0-3])(/[^,]*,?)?[0-9]{0,20}(?P<data>[\[{].*)?", re.DOTALL)
_CONNECT, _DISCONNECT, _EVENT = "0", "1", "2"

http_log = logging.getLogger(__name__)
"""For the web server. A request that it cannot read gets its 400, and is no fault of ours."""
http_log.addFilter(
    lambda record: (
        not (
            record.exc_info
            and isinstance(record.exc_info[1], HttpProcessingError | web.RequestPayloadError)
        )
    )
)


def screen(sio: socketio.AsyncServer) -> None:
    """Engine.IO has no hook ahead of its parser but the table of its driver's parts."""
    largest = sio.eio.max_http_buffer_size

    async def translate_request(request: web.Request) -> dict[str, Any]:
        environ: dict[str, Any] = driver.translate_request(request)
        if request.method == "POST":
            body = await refusals.read_body(request, largest)
            _check_payload(body)
            environ["wsgi.input"] = again = asyncio.StreamReader()
            environ["CONTENT_LENGTH"] = str(len(body))
            again.feed_data(body)
        return environ

    parts = sio.eio._async
    # Beneath the wire's own class, so that it reads only what has passed.
    websocket = type("WebSocket", (parts["websocket"], _WebSocket), {})
    sio.eio._async = parts | {"translate_request": translate_request, "websocket": websocket}


class _WebSocket(driver.WebSocket):  # type: ignore[misc]  # The library has no types.
    async def wait(self) -> str | bytes:
        """What Engine.IO can read goes on to the session's limits, which say what is wrong."""
        packet: str | bytes = await super().wait()
        if isinstance(packet, bytes) or packet in (*_SIGNALS, "2probe") or _FRAME.match(packet):
            return packet
        raise OSError  # As when the client has hung up.


def _check_payload(body: bytes) -> None:
    try:
        packets = body.decode().split("\x1e")
    except UnicodeDecodeError:
        packets = [""]
    if len(packets) > Payload.max_decode_packets or not all(map(_is_sound, packets)):
        most = Payload.max_decode_packets
        raise Refused("malformed", f"Send from 1 to {most} Socket.IO packets, as text.")


def _is_sound(packet: str) -> bool:
    if not (message := _MESSAGE.fullmatch(packet)):
        return packet in _SIGNALS
    try:
        data = message["data"] and json.loads(message["data"])
    except (ValueError, RecursionError):
        return False
    if message["kind"] in (_CONNECT, _DISCONNECT):
        return True
    return isinstance(data, list) and (bool(data) or message["kind"] != _EVENT)

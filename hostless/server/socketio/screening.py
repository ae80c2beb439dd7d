"""Rejecting what is not a Socket.IO packet at all.

Left to themselves, the libraries log a traceback for each such thing, and Engine.IO forgets to
close the session, whose seat then looks online until its heartbeat fails.
"""

import asyncio
import re
from typing import Any

from aiohttp import web
from engineio import json
from engineio.async_drivers import aiohttp as driver
from engineio.payload import Payload

from hostless.errors import Refused
from hostless.server import limits, refusals

_SIGNALS = ("1", "3", "5")
"""Engine.IO's close, pong and upgrade packets."""
_FRAME = re.compile(r"4(?!\s*[\[{])")
_MESSAGE = re.compile(r"4(?P<kind>[0-3])(/[^,]*,?)?[0-9]{0,20}(?P<data>[\[{].*)?", re.DOTALL)
_CONNECT, _DISCONNECT, _EVENT = "0", "1", "2"

# A browser posts all that piled up behind its last POST, which can be far more than Engine.IO's 16
# packets. The library has no option for this.
Payload.max_decode_packets = limits.FLOOD.burst


async def read_request(request: web.Request, largest: int) -> dict[str, Any]:
    """Turn a request into Engine.IO's `environ`, after checking the packets that it posts."""
    environ: dict[str, Any] = driver.translate_request(request)
    if request.method == "POST":
        body = await refusals.read_body(request, largest)
        _check_payload(body)
        environ["wsgi.input"] = again = asyncio.StreamReader()
        environ["CONTENT_LENGTH"] = str(len(body))
        again.feed_data(body)
    return environ


def is_readable(frame: str | bytes) -> bool:
    """Whether Engine.IO can parse a frame. If so, the session's limits check it further."""
    return isinstance(frame, bytes) or frame in (*_SIGNALS, "2probe") or bool(_FRAME.match(frame))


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

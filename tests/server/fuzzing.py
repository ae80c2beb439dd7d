"""Bad input, and clients that send whatever they are given."""

import asyncio
import json
from http.client import HTTPResponse
from io import BytesIO
from ipaddress import IPv4Address
from itertools import count
from types import SimpleNamespace

from aiohttp import WSMsgType
from yarl import URL

from hostless import games
from tests.server import scenes
from tests.server.clients import TIMEOUT


class Raw(str):
    """JSON text, or nearly, that is sent as it stands."""


NUMBERS = (0, -1, 1, 5, 6, 0.5, -0.0, 1e-320, 2**31, -(2**63), 2**64, 10**30, 1e308, 600_000)
TEXTS = (
    *("", " ", "\0", "a\0b", "\ud800", "\udfff\ud800", "\u202e", "\r\nX: y", "p0", "p99", "-1"),
    *("{name}", "%s", "'; --", "../..", "<b>", "\U0001f600" * 20, "İ" * 20, "٣²", "9" * 300),
    *("x" * 301, "x" * 20_000, "a " * 150, "1e999", "minus five", "what is", "[[", "\ufdfa" * 20),
)
SHAPES = (None, True, False, [], {}, [[]], [None], [1, "a"], {"": {}}, ["a"] * 11, {"\ud800": 1})
NEARLY_JSON = (
    *("NaN", "Infinity", "-Infinity", "1e999", "9" * 90),
    *("[" * depth + "]" * depth for depth in (50, 400, 900)),
    '{"a":' * 400 + "1" + "}" * 400,
)
VALUES = (*NUMBERS, *TEXTS, *SHAPES, *map(Raw, NEARLY_JSON))

_ADDRESSES = (str(IPv4Address("198.18.0.1") + n) for n in count())


def stranger():
    """Each comes through the proxy from an address of its own, and so is under every limit."""
    return {"X-Forwarded-For": next(_ADDRESSES)}


def dumps(value):
    match value:
        case Raw():
            return value
        case dict():
            return "{" + ",".join(f"{json.dumps(k)}:{dumps(v)}" for k, v in value.items()) + "}"
        case list():
            return f"[{','.join(map(dumps, value))}]"
    return json.dumps(value)


def spoiled(chance, value):
    """With one thing wrong, at any depth. Half of the bad values are at least of the right type."""
    roll = chance.random()
    if isinstance(value, dict | list) and value and roll < 0.85:
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy = value.copy()
        if roll < 0.1:
            del copy[key]
        else:
            copy[key] = spoiled(chance, value[key])
        return copy
    if isinstance(value, dict) and chance.random() < 0.5:
        return value | {chance.choice((*TEXTS, "event", "__proto__")): chance.choice(VALUES)}
    alike = {str: TEXTS, int: NUMBERS, float: NUMBERS}.get(type(value), VALUES)
    return chance.choice(chance.choice((alike, VALUES)))


class RawSocket:
    """A WebSocket to Engine.IO."""

    def __init__(self, socket):
        self.socket = socket
        self._ids = count(1)

    @classmethod
    async def open(cls, site, code, auth=None):
        address = f"/socket.io/?EIO=4&transport=websocket&room={code}"
        raw = cls(await site.http.ws_connect(address, headers=stranger()))
        await raw.hear("0")
        if auth:
            await raw.send(f"40{dumps(auth)}")
            assert (await raw.hear("40", "44")).startswith("40")
        return raw

    async def send(self, packet):
        binary = isinstance(packet, bytes)
        await (self.socket.send_bytes if binary else self.socket.send_str)(packet)

    async def hear(self, *starts):
        """The next packet that starts so, or None if the server hangs up first."""
        async with asyncio.timeout(TIMEOUT):
            async for message in self.socket:
                if message.type is WSMsgType.TEXT and message.data.startswith(starts):
                    return message.data
        return None

    async def call(self, *arguments):
        number = next(self._ids)
        await self.send(f"42{number}{dumps(list(arguments))}")
        reply = await self.hear(f"43{number}[")
        return reply and json.loads(reply.removeprefix(f"43{number}"))[0]


async def exchange(site, method, target, headers, body=b""):
    """One HTTP request, byte for byte as given. A header of None is left out."""
    url = URL(site.url)
    usual = {"Host": url.raw_authority, "Connection": "close", "Content-Length": len(body)}
    fields = (f"{k}: {v}" for k, v in (usual | stranger() | headers).items() if v is not None)
    head = "\r\n".join([f"{method} {target} HTTP/1.1", *fields, "", ""])
    reader, writer = await asyncio.open_connection(url.host, url.port)
    writer.write(head.encode(errors="surrogateescape") + body)
    try:
        received = await asyncio.wait_for(reader.read(), TIMEOUT)
    finally:
        writer.close()
    response = HTTPResponse(SimpleNamespace(makefile=lambda _: BytesIO(received)), method=method)
    response.begin()
    return response.status, response.headers, response.read()


class Neighbours:
    """Another room, whose match goes on one clue at a time."""

    @classmethod
    async def move_in(cls, harness):
        self = cls()
        settings = {"stake": 100_000, "ceiling": 1_000_000, "host_patience_seconds": 3600}
        self.room = await harness.load_room(scenes.pick("chaos", True, overtime=False, **settings))
        self.player = await harness.player(self.room, "p1")
        self.console = await harness.console(self.room)
        self._left_at = self.room.show.game
        return self

    async def play_on(self):
        game, console = self.room.show.game, self.console
        assert game is self._left_at
        column, row = game.board.open_cells[0]
        chosen = await console.send("choose", turn=self.room.show.stage.id, column=column, row=row)
        assert chosen == await console.send("give_up", turn=self.room.show.stage.id) == {"ok": True}
        view = await self.player.until(lambda view: view["tally"]["clues"] == game.clues + 1)
        self._left_at = self.room.show.game
        assert view["players"]["p1"]["score"] == games.scores(self._left_at)["p1"]

"""Malformed and out-of-turn requests to every route, in every role and at every stage."""

import json
import re
from collections import defaultdict
from io import BytesIO
from random import Random
from urllib.parse import quote

import pytest
from PIL import Image

from hostless.room import keys
from hostless.show.settings import read_settings
from tests.server import scenes
from tests.server.clue_files import sheet
from tests.server.fuzzing import NEARLY_JSON, TEXTS, Neighbours, dumps, exchange, spoiled
from tests.server.harness import CONSOLE_KEY, running_harness, settle

FEWER_TRIES = {"/api/files/": 2, "/api/estimate": 8, "/api/boards/": 8, "/api/library/adopt": 8}
"""Each request that these take starts a process, plays matches or reads the whole library."""

LEAGUE = "BCDFGHJKLMNP"
CLUES = [{"text": f"Clue {n}", "response": f"Reply {n}", "accept": ["a"]} for n in range(5)]
CATEGORY = {"title": "Fuzz", "note": "", "clues": CLUES, "respellings": {"Clue": "Cloo"}}
SELECTION = {"packs": [], "archive_share": 0.5, "from_year": 1990, "to_year": 2020}
WANTED_SEAT = {"name": "Name p3"}
BODIES = (
    {"name": "Zed", "profession": "Baker", "place": "Leeds"},
    WANTED_SEAT,
    {"preset": "chaos", "settings": read_settings("chaos", {}).by_name()},
    {"preset": "television", "settings": read_settings("television", {}).by_name()},
    {"preset": "arcade", "clues": SELECTION},
    {"category": CATEGORY},
    {"category": CATEGORY, "row": 0},
    {"category": CATEGORY, "row": 0, "words": "a", "alternatives": ["b"]},
    {"quiz": {"title": "Fuzz", "rounds": [[CATEGORY]]}},
    {"clue": "Clue 0", "response": "Reply 0", "form": "b", "into": "accept"},
    {"pack": "imported/1", "category": 1, "at": 0, "was": CLUES[0], "clue": CLUES[1]},
    {"name": "Zed"},
    {"type": "set_season", "season": 1, "name": "Spring", "best": 3},
    {"type": "rename", "person": "ab12", "name": "Zed"},
    {"type": "add_match", "link": "/standings/AAAA/ab12"},
    {"preset": "television", "players": 1, "settings": {"rounds": 1, "round_minutes": 0.1}},
)
BYTES = (b"", b"\0", b"\xff\xfe{\0}\0", b"\xef\xbb\xbf{}", b"{", b'"\xed\xa0\x80"', b"[" * 16_000)
PARTS = (
    *(quote(text[:400], safe="", errors="surrogatepass") for text in TEXTS),
    *("%", "%zz", "%ff", "%2e%2e%2f", "..", "\udcff", "é", "ßß", "AAAA", "0" * 64, "x" * 5000),
)
HEADERS = (
    *("Host", "Origin", "Authorization", "Accept", "Accept-Encoding", "Content-Type", "Cookie"),
    *("Content-Encoding", "Transfer-Encoding", "Range", "If-Range", "If-None-Match", "Upgrade"),
    *("If-Modified-Since", "X-Forwarded-Host", "X-Forwarded-Proto", "Forwarded"),
    "Access-Control-Request-Headers",
)
HEADER_VALUES = (
    *(None, "", "\0", "\udcff", "é", "[", "[::1", "a:b", "a:99999", "a b", "http://[", "null", "*"),
    *("xn--", "a" * 300, "x" * 9000, "gzip", "deflate", "br", "websocket", "bytes=9-1", "bytes=-0"),
    *("Bearer \udcff", "text/x; charset=no", "Mon, 99 Jan 99999 00:00:00 GMT", "\\", "a@b", "%"),
)
QUERIES = (
    *("scheme", "name", "columns", "episode", "season", "replace", "pack"),
    *("room", "EIO", "transport", "sid", "j"),
)


@pytest.fixture
async def harness(tmp_path, monkeypatch):
    monkeypatch.setattr("hostless.server.routes.writing._TIMEOUT_SECONDS", 0)  # For a voice.
    async with running_harness(tmp_path) as harness:
        await harness.services.store.create_league("Fuzz", LEAGUE, keys.digest(CONSOLE_KEY), 0)
        yield harness


def picture():
    Image.new("RGB", (8, 8)).save(file := BytesIO(), "PNG")
    return file.getvalue()


class Caller:
    def __init__(self, harness, data, seed):
        self.harness, self.chance = harness, Random(seed)
        owner = (data / "owner.key").read_text().strip()
        self.keys = [None, "p1", CONSOLE_KEY, owner]
        self.statuses = defaultdict(set)
        self.routes = [
            (route.method, route.resource.canonical.replace("/static", "/static/{file}"))
            for route in harness.app.router.routes()
            if route.method != "HEAD"
        ]

    async def call(self, route, room, key, body=b"", spoil=None):
        chance, (method, path) = self.chance, route
        parts = {"code": room.show.code, "match": room.show.match, "player": "p3"}
        parts |= {"file": "icon.svg", "by": "clue"}
        parts |= {"code": LEAGUE} if "/leagues/" in path else {}
        headers, query = {"Authorization": key and f"Bearer {key}"}, "EIO=4"
        if spoil == "path" and (names := re.findall("{(.*?)}", path)):
            parts[chance.choice(names)] = chance.choice(PARTS)
        elif spoil in ("path", "query"):
            query += "".join(
                f"&{name}={chance.choice(PARTS)}" for name in chance.sample(QUERIES, 2)
            )
        elif spoil == "header":
            headers |= {name: chance.choice(HEADER_VALUES) for name in chance.sample(HEADERS, 2)}
        elif spoil == "body":
            body = self._spoiled(body)
        elif spoil == "method":
            method = chance.choice(["GET", "HEAD", "PUT", "POST", "DELETE", "OPTIONS", "BREW"])
        target = f"{path.format_map(defaultdict(lambda: 'ab12', parts))}?{query}"
        data = body if isinstance(body, bytes) else dumps(body).encode()
        before, said = room.show, (method, target[:200], repr(headers)[:300], data[:200])
        status, told, reply = await exchange(self.harness.site, method, target, headers, data)
        await settle(room)
        self.statuses[route].add(status)
        refusal = None
        if status >= 400:
            assert room.show is before, said
            if told.get_content_type() == "application/json" and method != "HEAD":
                refusal = json.loads(reply)["error"]
                assert refusal["message"], said
            else:  # From the web server itself, which could not read it or has no such route.
                assert status in (400, 403, 404, 405, 416), (status, said)
        # With no voices, Mike cannot read the owner's clue. Any other 503 or 429 is a limit.
        limited = status == 429 or (status == 503 and not path.endswith("/reading"))
        assert not limited, (refusal, said)
        assert status != 500, said
        return status, refusal and refusal["code"]

    def _spoiled(self, body):
        chance = self.chance
        if chance.random() < 0.15:
            return chance.choice([*BYTES, *(text.encode() for text in NEARLY_JSON)])
        if not isinstance(body, bytes):
            return spoiled(chance, body)
        at = chance.randrange(len(body) + 1)
        return body[:at] + chance.choice([b"", chance.randbytes(4) + body[at + 4 :]])

    async def ways_in(self, route, room):
        """The keys and bodies that a route will look at, found by trying them."""
        method, path = route
        if path.startswith("/api/files/"):
            return [(self.keys[-1], sheet(1))]
        bodies = [*BODIES, picture()] if method in ("POST", "PUT") else [b""]
        found = []
        for body in bodies:
            for key in self.keys:
                _, code = await self.call(route, room, key, body)
                if code != "bad_key":
                    found += [(key, body)] * (code != "malformed")
                    break
        return found or [(self.keys[-1], b"")]


SPOILS = ("path", "query", "header", "header", "body", "body", "body", "method")


@pytest.mark.slow
async def test_every_route_works_or_refuses_whatever_it_is_sent(harness, tmp_path):
    caller, neighbours = Caller(harness, tmp_path, "routes"), await Neighbours.move_in(harness)
    chance = caller.chance
    for route in caller.routes:
        method, path = route
        table = (scenes.over if "standings" in path else scenes.pick)("chaos", human=False)
        room = await harness.load_room(table)
        ways = await caller.ways_in(route, room)
        fewer = next((n for start, n in FEWER_TRIES.items() if path.startswith(start)), None)
        for key in caller.keys[:fewer]:
            await caller.call(route, room, key, ways[0][1])
        tries = fewer or (25 if method == "GET" else 60)
        for n in range(tries):
            if "{code}" in path and method != "GET" and n % 4 == 0:  # A seat has limits of its own.
                await harness.close_room(room)
                room = await harness.load_room(table)
            await caller.call(route, room, *chance.choice(ways), chance.choice(SPOILS))
        await harness.close_room(room)
        await neighbours.play_on()
    worked = [route for route, seen in caller.statuses.items() if min(seen) < 300]
    assert len(worked) > 0.75 * len(caller.routes), set(caller.routes) - set(worked)


async def test_so_does_every_route_of_a_room_in_every_role_and_at_every_stage(harness, tmp_path):
    caller, neighbours = Caller(harness, tmp_path, "stages"), await Neighbours.move_in(harness)
    chance, bodies = caller.chance, {"POST": BODIES[0], "PUT": picture()}
    routes = [route for route in caller.routes if route[1].startswith("/api/rooms/{code}")]
    for preset, scene in scenes.EVERY:
        room = await harness.load_room(scene(preset, chance.random() < 0.5))
        for route in routes:
            asks = route == ("POST", "/api/rooms/{code}/seat-request")
            body = WANTED_SEAT if asks else bodies.get(route[0], b"")
            for key in caller.keys:
                await caller.call(route, room, key, body, chance.choice([None, None, "body"]))
        await harness.close_room(room)
        await neighbours.play_on()
    assert all(min(caller.statuses[route]) < 300 for route in routes), caller.statuses

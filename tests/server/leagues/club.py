"""A league on a real server, as its organiser and its players' browsers reach it."""

import io
from random import Random

from PIL import Image

from hostless.protocol import messages as m
from hostless.show import inputs as i
from tests.server.harness import settle
from tests.show.table import Table


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def picture(seed):
    """Noise, so that any piece of it can be searched for."""
    file = io.BytesIO()
    Image.frombytes("RGB", (64, 64), Random(seed).randbytes(3 * 64 * 64)).save(file, "PNG")
    return file.getvalue()


class Club:
    def __init__(self, harness, code, key):
        self.harness, self.site, self.code, self.key = harness, harness.site, code, key
        self.headers = {}
        """What is sent with each change, besides the organiser's key."""
        self.path = f"/api/leagues/{code}"

    @classmethod
    async def made(cls, harness, name="Tuesdays"):
        status, made = await harness.site.request("POST", "/api/leagues", json={"name": name})
        assert status == 201
        return cls(harness, made["code"], made["key"])

    async def get(self, path=""):
        status, body = await self.site.request("GET", self.path + path, headers=bearer(self.key))
        assert status == 200, body
        return body

    async def change(self, kind, status=200, **fields):
        headers = self.headers | {"X-Organiser-Key": self.key}
        reply = await self.site.request(
            "POST", f"{self.path}/changes", json={"type": kind} | fields, headers=headers
        )
        assert reply[0] == status, reply
        return reply[1]

    async def ids(self):
        return {each["name"]: each["id"] for each in (await self.get("/organiser"))["people"]}

    async def wins(self):
        return {row["name"]: (row["nights"], row["wins"]) for row in (await self.get())["table"]}

    async def open_room(self, preset="arcade", **settings):
        body = {"preset": preset, "settings": {"say_rules": False} | settings}
        status, room = await self.site.request(
            "POST", f"{self.path}/rooms", json=body, headers=bearer(self.key)
        )
        assert status == 201, room
        return self.harness.rooms.awake[room["code"]]

    async def join(self, room, status=201, **body):
        reply = await self.site.request("POST", f"/api/rooms/{room.show.code}/players", json=body)
        assert reply[0] == status, reply
        return reply[1]

    async def set_photo(self, room, seat, seed):
        path = f"/api/rooms/{room.show.code}/photo"
        _, saved = await self.site.request(
            "PUT", path, data=picture(seed), headers=bearer(seat["key"])
        )
        return await self.fetch(saved["photo"])

    async def fetch(self, address):
        async with self.site.http.get(address) as response:
            return await response.read() if response.ok else None

    async def play(self, room, winner):
        """Play one clue, which the seat `winner` gets right, and end the match."""
        table = Table(0)
        table.show, table.now, table.facts = room.show, self.harness.clock.now(), []
        for seat_id in table.show.seats:
            table.give(i.Presence(seat_id, True))
        table.start()
        table.pick()
        table.answer(winner, f"What is {table.show.play.clue.response}")
        table.console(m.End())
        store = self.harness.services.store
        await self.harness.close_room(room)
        await store.commit(table.show, table.facts, table.now, room.show)
        await self.harness.skip((table.now - self.harness.clock.now()) / 1000 + 1)
        room = await self.harness.rooms.find(room.show.code)
        await settle(room)
        return room

    async def night(self, *names):
        """Play a match between these people, which the first wins."""
        room, known = await self.open_room(), await self.ids()
        for name in names:
            await self.join(room, **({"person": known[name]} if name in known else {"name": name}))
        return await self.play(room, "p1")

"""A real server on a clock that the test moves, whose rooms can begin at any stage."""

import asyncio
import logging
import secrets
from contextlib import asynccontextmanager
from itertools import product
from unittest.mock import patch

from aiohttp import web
from msgspec.structs import replace

from hostless.room import Clock, Room, Rooms, keys
from hostless.server.app import serving
from hostless.server.network.listeners import Listeners
from hostless.server.policy import Policy
from hostless.show import inputs as i
from tests.lean_server import without_voices
from tests.server.clients import TIMEOUT, Site

CONSOLE_KEY = "console"
"""That of a loaded room. A seat's key is its player's id."""


class Timer:
    def __init__(self, clock, when, wake):
        self.when, self.wake = when, wake
        self.cancel = lambda: clock.timers.discard(self)


class ManualClock(Clock):
    def __init__(self):
        super().__init__()
        self.time = 1_000_000.0
        self.timers = set()

    def now(self):
        return self.time

    def call_at(self, when, wake):
        timer = Timer(self, when, wake)
        self.timers.add(timer)
        return timer

    def set_to(self, time):
        """No time passes: each timer is as far off as it was."""
        for timer in self.timers:
            timer.when += time - self.time
        self.time = time

    def jump_to(self, time):
        self.time = max(self.time, time)
        for timer in [timer for timer in self.timers if timer.when <= self.time]:
            timer.cancel()
            timer.wake()


class Faults(logging.Handler):
    """Every traceback that is logged, by anything."""

    def __init__(self):
        super().__init__()
        self.seen = []

    def emit(self, record):
        if record.exc_info:
            self.seen.append(self.format(record))


class Harness:
    def __init__(self, site, clock, rooms, services, app, faults):
        self.site, self.clock, self.rooms, self.app, self.faults = site, clock, rooms, app, faults
        self.services = services
        self._codes = map("".join, product("A", *["BCDFGHJKLM"] * 3))

    async def load_room(self, table):
        """Go on with a show from memory in a real room. It takes its people to be connected."""
        seats = {
            p: seat if seat.robot else replace(seat, key_digest=keys.digest(p))
            for p, seat in table.show.seats.items()
        }
        show = replace(
            table.show,
            code=next(self._codes),
            match=secrets.token_hex(6),
            console_digest=keys.digest(CONSOLE_KEY),
            seats=seats,
        )
        self.clock.set_to(table.now)
        await self.services.store.commit(show, table.facts, table.now)
        room = self.rooms.awake[show.code] = Room(show, self.services)
        await settle(room)
        return room

    async def close_room(self, room):
        await self.rooms.awake.pop(room.show.code).close()

    async def player(self, room, player):
        return await self.site.connect(room.show.code, role="player", key=player)

    async def console(self, room):
        return await self.site.connect(room.show.code, role="console", key=CONSOLE_KEY)

    async def seat_everyone(self, room):
        return {p: await self.player(room, p) for p, s in room.show.seats.items() if not s.robot}

    async def leave(self, room, *clients):
        """Returns once the room knows."""
        for client in clients:
            released = asyncio.Event()

            def release(connection, released=released):
                Room.release(room, connection)
                released.set()

            with patch.object(room, "release", release):
                await client.leave()
                await asyncio.wait_for(released.wait(), TIMEOUT)
        await settle(room)

    async def wait(self, seconds):
        """Let time pass, stopping at each timer."""
        end = self.clock.time + seconds * 1000
        while self.clock.time < end:
            await self._jump_to(min([end, *(timer.when for timer in self.clock.timers)]))

    async def skip(self, seconds):
        """Let time pass in one go."""
        await self._jump_to(self.clock.time + seconds * 1000)

    async def _jump_to(self, time):
        self.clock.jump_to(time)
        async with asyncio.timeout(TIMEOUT):
            # The reaper's timer sets an event, and there is none while the reaper is at work.
            while not any(timer.wake.__name__ == "set" for timer in self.clock.timers):
                await self.services.store.size()
        for room in list(self.rooms.awake.values()):
            await settle(room)


async def settle(room):
    """Until all that was queued is committed, with whatever it set off."""
    before = None
    while room.show is not before:
        before = room.show
        await room.ask(i.Tick())


@asynccontextmanager
async def running_harness(data, **policy):
    """It runs on captions, as a server does until it has fetched its voices."""
    clock, faults = ManualClock(), Faults()
    listeners = Listeners("127.0.0.1", 0, trusted_proxies=["127.0.0.1"])
    logging.getLogger().addHandler(faults)
    try:
        with (
            without_voices(),
            _spy_on(Rooms) as made_rooms,
            _spy_on(web.AppRunner) as made_runner,
        ):
            async with (
                serving(listeners, data, clock, Policy(**policy)),
                Site(f"http://127.0.0.1:{listeners.port}") as site,
            ):
                rooms, services = made_rooms.call_args.args[:2]
                yield Harness(
                    site, clock, rooms, services, made_runner.call_args.args[1], faults.seen
                )
    finally:
        logging.getLogger().removeHandler(faults)
    assert not faults.seen, "\n".join(dict.fromkeys(faults.seen))


def _spy_on(kind):
    return patch.object(kind, "__init__", autospec=True, side_effect=kind.__init__)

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
"""That of a planted room. A seat's key is its player's id."""


class Alarm:
    def __init__(self, clock, when, wake):
        self.when, self.wake = when, wake
        self.cancel = lambda: clock.alarms.discard(self)


class StillClock(Clock):
    def __init__(self):
        self.time = 1_000_000.0
        self.alarms = set()

    def now(self):
        return self.time

    def call_at(self, when, wake):
        alarm = Alarm(self, when, wake)
        self.alarms.add(alarm)
        return alarm

    def set_to(self, time):
        """No time passes: each alarm is as far off as it was."""
        for alarm in self.alarms:
            alarm.when += time - self.time
        self.time = time

    def jump_to(self, time):
        self.time = max(self.time, time)
        for alarm in [alarm for alarm in self.alarms if alarm.when <= self.time]:
            alarm.cancel()
            alarm.wake()


class Faults(logging.Handler):
    """Every traceback that is logged, by anything."""

    def __init__(self):
        super().__init__()
        self.seen = []

    def emit(self, record):
        if record.exc_info:
            self.seen.append(self.format(record))


class Evening:
    def __init__(self, site, clock, rooms, services, app, faults):
        self.site, self.clock, self.rooms, self.app, self.faults = site, clock, rooms, app, faults
        self._services = services
        self._codes = map("".join, product("A", *["BCDFGHJKLM"] * 3))

    async def plant(self, table):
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
        await self._services.store.commit(show, table.facts, table.now)
        room = self.rooms.awake[show.code] = Room(show, self._services)
        await settle(room)
        return room

    async def uproot(self, room):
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
        """Let time pass, stopping at each alarm."""
        end = self.clock.time + seconds * 1000
        while self.clock.time < end:
            await self._jump_to(min([end, *(alarm.when for alarm in self.clock.alarms)]))

    async def skip(self, seconds):
        """Let time pass in one go."""
        await self._jump_to(self.clock.time + seconds * 1000)

    async def _jump_to(self, time):
        self.clock.jump_to(time)
        async with asyncio.timeout(TIMEOUT):
            # The reaper sets an event as his alarm, and has none while he does his rounds.
            while not any(alarm.wake.__name__ == "set" for alarm in self.clock.alarms):
                await self._services.store.size()
        for room in list(self.rooms.awake.values()):
            await settle(room)


async def settle(room):
    """Until all that was queued is committed, with whatever it set off."""
    before = None
    while room.show is not before:
        before = room.show
        await room.ask(i.Tick())


@asynccontextmanager
async def an_evening(data):
    """It runs on captions, as a server does until it has fetched its voices."""
    clock, faults = StillClock(), Faults()
    listeners = Listeners("127.0.0.1", 0, trusted_proxies=["127.0.0.1"])
    logging.getLogger().addHandler(faults)
    try:
        with (
            without_voices(),
            _spy_on(Rooms) as made_rooms,
            _spy_on(web.AppRunner) as made_runner,
        ):
            async with (
                serving(listeners, data, clock, Policy()),
                Site(f"http://127.0.0.1:{listeners.port}") as site,
            ):
                rooms, services = made_rooms.call_args.args[:2]
                yield Evening(
                    site, clock, rooms, services, made_runner.call_args.args[1], faults.seen
                )
    finally:
        logging.getLogger().removeHandler(faults)
    assert not faults.seen, "\n".join(dict.fromkeys(faults.seen))


def _spy_on(kind):
    return patch.object(kind, "__init__", autospec=True, side_effect=kind.__init__)

"""Malformed and out-of-turn input to every event, in every role and at every stage."""

import asyncio
import json
from collections import defaultdict
from contextlib import suppress
from random import Random
from typing import get_args

import pytest
from msgspec import inspect

from hostless.protocol.messages import ConsoleMessage, PlayerMessage
from hostless.room import keys
from hostless.show import inputs as i
from hostless.show.state.stages import Stage
from hostless.structs import replace
from tests.server import scenes
from tests.server.fuzzing import VALUES, Neighbours, RawSocket, dumps, exchange, spoiled, stranger
from tests.server.harness import CONSOLE_KEY, settle
from tests.show.table import RIGHT

EVENTS = {
    kind.__struct_config__.tag: (role, inspect.type_info(kind).fields)
    for role, kinds in (("player", PlayerMessage), ("console", ConsoleMessage))
    for kind in get_args(kinds)
}
ROLES = {
    "p1": {"role": "player", "key": "p1"},
    "p2": {"role": "player", "key": "p2"},
    "p3": {"role": "player", "key": "p3"},
    "console": {"role": "console", "key": CONSOLE_KEY},
    "operator": {"role": "console", "key": CONSOLE_KEY, "seat": "p2"},
    "watch": {"role": "watch"},
}
FROM_THE_SHOW = {"ok", "stale", "illegal", "paused", "unsure"}
REFUSALS = {"malformed", "forbidden", "stale", "illegal", "paused", "unsure"}
"""Without `unavailable`, which is what a fault or a limit on the rate would bring."""

BROKEN_PACKETS = (
    *("", "x", "9", "7", "-1", "\0", "²", "0", "1", "2", "3", "5", "6", "b", "b!", "bAA==", "4"),
    *("4x", "49", "4²", "40", "40{", "40[]", "40/other,", "40" + dumps(ROLES["watch"]), "41", "44"),
    *("42", "42[", "42[]", "42{}", "42null", '42"clock"', "421[[]]", "421[{}]", "421[null]"),
    *('42/other,1["end"]', '42²["clock"]', "42" + "9" * 200 + "[]", "421[" + "9" * 5000 + "]"),
    *("43", "431", "431[]", "430[]", "430null", "43999{}", "45", "451-", '450-["clock"]', "461-1"),
    *('451-1["end",{"_placeholder":true,"num":9}]', "4599999999999-[]", "4{}", "4[]", '4"2"'),
    *("4null", "4true", "4-1", "42" + "[" * 30_000, "4" + "[" * 30_000, "42" + "x" * 70_000),
    *(b"", b"\0", b"\xff" * 100, b'42["end"]', b"2"),
)


def plausible(chance, fields, show):
    """A well-formed message, which mostly names what is going on."""
    known = {
        "turn": show.stage.id,
        "race": show.race and show.race.id,
        "clue": show.play and show.play.id,
        "ruling": show.ruling and show.ruling.id,
        "player": chance.choice(list(show.applicants or show.seats)),
        "target": chance.choice(list(show.seats)),
        "team": "t1",
        "amount": chance.choice([-200, 200, 400, 1_000_000]),
        "extra": chance.choice(["top_rope", "targeting", "bounties", "saves", "gifts"]),
        "title": next(iter(show.deck.held)).title,
    }
    wanted = [field for field in fields if field.required or chance.random() < 0.5]
    return {field.name: known.get(field.name) or any_of(chance, field.type) for field in wanted}


def any_of(chance, kind):
    match kind:
        case inspect.BoolType():
            return chance.random() < 0.5
        case inspect.IntType() | inspect.FloatType():
            return chance.randrange(5)
        case inspect.LiteralType():
            return chance.choice(kind.values)
        case inspect.VarTupleType():
            return [any_of(chance, kind.item_type)]
    return chance.choice([RIGHT, "opera for 400", "all of it"])


class Target:
    """A room that is put back whenever a message moves it on from its stage."""

    def __init__(self, harness, table):
        self.harness, self.table = harness, table
        self.room, self.sockets = None, {}

    async def send(self, role, *arguments):
        self.room = room = self.room or await self.harness.load_room(self.table)
        if role not in self.sockets:
            site, code = self.harness.site, room.show.code
            auth = ROLES[role] | {"ticket": keys.watch_ticket(room.show)}  # It may be locked.
            self.sockets[role] = await RawSocket.open(site, code, auth)
            await settle(room)
        before, call = room.show, asyncio.create_task(self.sockets[role].call(*arguments))
        while not (await asyncio.wait([call], timeout=0.005))[0]:
            room.tell(i.Tick())  # A press waits for company, on a clock that is standing still.
        reply, said = call.result(), (role, dumps(list(arguments))[:300], before.stage)
        await settle(room)
        after = room.show
        if reply is None:
            assert role == "operator" or after.seats.keys() != before.seats.keys(), said
        elif "error" in reply:
            assert reply["error"]["code"] in REFUSALS, (reply, said, self.harness.faults)
            assert reply["error"]["message"], said
            assert after is before, said
            return reply["error"]["code"]
        if self._outline(after) != self._outline(before):
            await self.close()
        return "ok"

    async def close(self):
        for raw in self.sockets.values():
            await raw.socket.close()
        if self.room:
            await self.harness.close_room(self.room)
        self.room, self.sockets = None, {}

    @staticmethod
    def _outline(show):
        seated = [player for player, seat in show.seats.items() if seat.key_digest]
        return show.stage.id, show.paused, show.deck, seated


def test_the_scenes_take_in_every_stage():
    staged = {type(scene(preset, False).show.stage) for preset, scene in scenes.EVERY}
    assert staged == set(get_args(Stage))


@pytest.mark.parametrize(
    "human", [False, pytest.param(True, marks=pytest.mark.slow)], ids=["mike", "human"]
)
@pytest.mark.slow
async def test_every_event_works_or_is_refused_and_then_changes_nothing(harness, human):
    chance, outcomes = Random(f"events {human}"), defaultdict(set)
    neighbours = await Neighbours.move_in(harness)
    for_a_class = [("television", scenes.choosing_teams), ("television", scenes.approving_names)]
    for preset, scene in [*scenes.EVERY, *for_a_class]:
        target = Target(harness, table := scene(preset, human))
        roles = [role for role in ROLES if role in table.show.seats or not role.startswith("p")]
        up = getattr(table.show.stage, "player", "p1")
        for event, (sender, fields) in chance.sample(list(EVENTS.items()), len(EVENTS)):
            proper = up if sender == "player" else "console"
            sound = plausible(chance, fields, table.show)
            for role, message in [
                (proper, spoiled(chance, sound)),
                (chance.choice(roles), sound),
                (proper, sound),
            ]:
                outcomes[event].add(await target.send(role, event, message))
        for role in roles:
            event = chance.choice(["connect", "disconnect", "message", "*", "clock", *EVENTS])
            await target.send(role, event, *chance.sample(VALUES, chance.randrange(3)))
            assert await target.send(role, chance.choice(VALUES), {}) == "malformed"
        await target.close()
        await neighbours.play_on()
    for event, seen in outcomes.items():
        assert "malformed" in seen, event
        assert seen & FROM_THE_SHOW, event
    assert sum("ok" in seen for seen in outcomes.values()) > 0.7 * len(EVENTS)


async def test_any_greeting_is_let_in_or_told_why_not(harness):
    chance, room = Random("auth"), await harness.load_room(scenes.pick("chaos", human=False))
    for _ in range(150):
        raw = await RawSocket.open(harness.site, room.show.code)
        auth = spoiled(chance, chance.choice(list(ROLES.values())))
        # Anything else here would be a broken packet.
        await raw.send(f"40{dumps(auth if isinstance(auth, dict) else [auth])}")
        reply = await raw.hear("40", "44")
        if reply.startswith("44"):
            assert json.loads(reply[2:])["data"]["code"] in ("malformed", "bad_key"), reply
        await raw.socket.close()


@pytest.mark.parametrize("role", [None, "p1", "console", "watch"])
async def test_a_broken_packet_costs_at_most_its_own_connection(harness, role):
    neighbours = await Neighbours.move_in(harness)
    room = await harness.load_room(scenes.answer("television", human=False))
    witness = await harness.player(room, "p2")
    await harness.leave(room, await harness.player(room, "p1"))
    before = room.show

    def is_there(view):
        return "console" in view["room"] or "online" in view["players"]["p1"]

    for packet in BROKEN_PACKETS:
        raw = await RawSocket.open(harness.site, room.show.code, ROLES.get(role))
        await witness.until(lambda view: is_there(view) == (role in ("p1", "console")))
        with suppress(ConnectionError):
            for each in (packet, '421["end",{"now":true}]'):
                await raw.send(each)
        await raw.socket.close()
        # A session that lingered would keep the room waiting for somebody who has gone.
        await settle(room)
        async with asyncio.timeout(5):
            await witness.until(lambda view: not is_there(view))
    assert (room.show.game, replace(room.show.stage, returned=None)) == (before.game, before.stage)
    await neighbours.play_on()


async def test_nor_does_one_that_comes_by_long_polling_or_in_place_of_an_upgrade(harness):
    site, room = harness.site, await harness.load_room(scenes.pick("chaos", human=False))
    address = f"/socket.io/?EIO=4&room={room.show.code}"
    bodies = [packet if isinstance(packet, bytes) else packet.encode() for packet in BROKEN_PACKETS]
    for packet in [*bodies, b"\x1e", b"6\x1e" * 100, b"d=%"]:
        _, _, opened = await exchange(site, "GET", f"{address}&transport=polling", {})
        session = f"{address}&sid={json.loads(opened[1:])['sid']}"
        upgrade = f"{session}&transport=websocket"
        async with site.http.ws_connect(upgrade, headers=stranger()) as socket:
            with suppress(ConnectionError):
                await socket.send_str(packet.decode(errors="replace"))
        for body in (f"40{dumps(ROLES['watch'])}".encode(), packet, b"1"):
            status, _, _ = await exchange(site, "POST", f"{session}&transport=polling", {}, body)
            assert status in (200, 400, 413), packet[:50]

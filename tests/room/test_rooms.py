"""An empty room pauses, then sleeps, and after a day expires."""

import json
import subprocess
import sys
from unittest.mock import patch

import pytest

from hostless.show import step
from tests.server import scenes
from tests.server.harness import running_harness

MINUTE, HOUR = 60, 3600


@pytest.fixture
async def harness(tmp_path):
    async with running_harness(tmp_path) as harness:
        yield harness


async def abandoned(harness, table):
    room = await harness.load_room(table)
    await harness.leave(room, *(await harness.seat_everyone(room)).values())
    return room


async def standings(harness, room):
    address = f"/api/rooms/{room.show.code}/standings/{room.show.match}"
    return (await harness.site.request("GET", address))[1]


@pytest.mark.parametrize("preset", ["chaos", "television"])
async def test_it_keeps_its_record(harness, preset, tmp_path):
    room = await abandoned(harness, scenes.ruled(preset, human=False))
    code = room.show.code
    await harness.wait(4 * MINUTE)
    assert harness.rooms.awake[code].show.paused
    await harness.wait(2 * MINUTE)
    assert code not in harness.rooms.awake
    await harness.skip(23 * HOUR)
    assert "error" in await standings(harness, room)
    await harness.skip(HOUR)
    assert (await standings(harness, room))["winner"] == "p2"
    command = [sys.executable, "-m", "hostless", "matches", "--json", "--data", tmp_path]
    (listed,) = json.loads(subprocess.check_output(command))["matches"]  # noqa: ASYNC221
    assert (listed["code"], listed["winners"]) == (code, ["Name p2"])
    assert (await harness.player(room, "p1")).view["stage"]["name"] == "over"


async def test_a_match_can_expire_at_any_stage_and_a_lobby_leaves_nothing(harness):
    rooms = [await abandoned(harness, scene(preset, True)) for preset, scene in scenes.EVERY]
    await harness.skip(HOUR)
    await harness.skip(HOUR)
    await harness.skip(25 * HOUR)
    await harness.wait(MINUTE)
    for room in rooms:
        if room.show.game:
            assert len((await standings(harness, room))["rows"]) == len(room.show.seats)
            address = f"/api/rooms/{room.show.code}/standings/{room.show.match}/history"
            assert (await harness.site.request("GET", address))[0] == 200
        else:
            assert (await harness.site.request("GET", f"/api/rooms/{room.show.code}"))[0] == 404


async def test_a_room_with_a_screen_on_it_stays_paused_and_does_not_expire(harness):
    room = await abandoned(harness, scenes.ruled("chaos", human=False))
    watch = await harness.site.connect(room.show.code, role="watch")
    await harness.wait(MINUTE)
    await harness.skip(48 * HOUR)
    assert (await watch.until(lambda view: "paused" in view["room"]))["stage"]["name"] == "pick"
    assert "error" in await standings(harness, room)


async def test_a_fault_in_ending_one_room_does_not_keep_the_rest_from_expiring(harness):
    broken, sound = [await abandoned(harness, scenes.ruled("chaos", False)) for _ in "12"]

    def faulty(show, *rest):
        assert show.code != broken.show.code, "A fault"
        return step(show, *rest)

    await harness.wait(6 * MINUTE)
    with patch("hostless.room.rooms.step", faulty):
        await harness.skip(24 * HOUR)
        await harness.wait(MINUTE)
    assert (await standings(harness, sound))["winner"] == "p2"
    assert broken.show.code in harness.faults.pop()

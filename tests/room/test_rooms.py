"""An empty room pauses, then sleeps, and after a day expires."""

import json
import subprocess
import sys
from unittest.mock import patch

import pytest

from hostless.show import step
from tests.server import scenes
from tests.server.evening import an_evening

MINUTE, HOUR = 60, 3600


@pytest.fixture
async def evening(tmp_path):
    async with an_evening(tmp_path) as evening:
        yield evening


async def abandoned(evening, table):
    room = await evening.plant(table)
    await evening.leave(room, *(await evening.seat_everyone(room)).values())
    return room


async def standings(evening, room):
    address = f"/api/rooms/{room.show.code}/standings/{room.show.match}"
    return (await evening.site.request("GET", address))[1]


@pytest.mark.parametrize("preset", ["chaos", "television"])
async def test_it_keeps_its_record(evening, preset, tmp_path):
    room = await abandoned(evening, scenes.ruled(preset, human=False))
    code = room.show.code
    await evening.wait(4 * MINUTE)
    assert evening.rooms.awake[code].show.paused
    await evening.wait(2 * MINUTE)
    assert code not in evening.rooms.awake
    await evening.skip(23 * HOUR)
    assert "error" in await standings(evening, room)
    await evening.skip(HOUR)
    assert (await standings(evening, room))["winner"] == "p2"
    command = [sys.executable, "-m", "hostless", "matches", "--json", "--data", tmp_path]
    (listed,) = json.loads(subprocess.check_output(command))["matches"]  # noqa: ASYNC221
    assert (listed["code"], listed["winners"]) == (code, ["Name p2"])
    assert (await evening.player(room, "p1")).view["stage"]["name"] == "over"


async def test_a_match_can_expire_at_any_stage_and_a_lobby_leaves_nothing(evening):
    rooms = [await abandoned(evening, scene(preset, True)) for preset, scene in scenes.EVERY]
    await evening.skip(HOUR)
    await evening.skip(HOUR)
    await evening.skip(25 * HOUR)
    await evening.wait(MINUTE)
    for room in rooms:
        if room.show.game:
            assert len((await standings(evening, room))["rows"]) == len(room.show.seats)
            address = f"/api/rooms/{room.show.code}/standings/{room.show.match}/history"
            assert (await evening.site.request("GET", address))[0] == 200
        else:
            assert (await evening.site.request("GET", f"/api/rooms/{room.show.code}"))[0] == 404


async def test_a_room_with_a_screen_on_it_stays_paused_and_does_not_expire(evening):
    room = await abandoned(evening, scenes.ruled("chaos", human=False))
    watch = await evening.site.connect(room.show.code, role="watch")
    await evening.wait(MINUTE)
    await evening.skip(48 * HOUR)
    assert (await watch.until(lambda view: "paused" in view["room"]))["stage"]["name"] == "pick"
    assert "error" in await standings(evening, room)


async def test_a_fault_in_ending_one_room_does_not_keep_the_rest_from_expiring(evening):
    broken, sound = [await abandoned(evening, scenes.ruled("chaos", False)) for _ in "12"]

    def faulty(show, *rest):
        assert show.code != broken.show.code, "A fault"
        return step(show, *rest)

    await evening.wait(6 * MINUTE)
    with patch("hostless.room.rooms.step", faulty):
        await evening.skip(24 * HOUR)
        await evening.wait(MINUTE)
    assert (await standings(evening, sound))["winner"] == "p2"
    assert broken.show.code in evening.faults.pop()

"""An empty room pauses, then sleeps, and expires after a day or with its code."""

import json
import subprocess
import sys
from unittest.mock import patch

import pytest

from hostless.protocol import messages as m
from hostless.show import step
from tests.server import scenes
from tests.server.clue_files import sheet, titles
from tests.server.harness import running_harness

MINUTE, HOUR, DAY = 60, 3600, 86_400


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
    await harness.skip(30 * DAY)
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


async def prepare(site, categories=3):
    """Open a lobby on a file of clues, and return its code and console key."""
    _, brought = await site.request("POST", "/api/files/bring?name=a.csv", data=sheet(categories))
    _, room = await site.request("POST", "/api/rooms", json={"clues": brought})
    return room["code"], room["key"]


async def idle_for(harness, days):
    await harness.skip(2 * HOUR)
    await harness.skip(days * DAY)
    await harness.wait(20)


async def test_a_paused_match_and_a_prepared_lobby_are_kept_as_long_as_their_codes(harness):
    table = scenes.ruled("chaos", human=False)
    table.console(m.Pause())
    paused = await abandoned(harness, table)
    code, key = await prepare(harness.site)
    await idle_for(harness, days=29)
    assert "error" in await standings(harness, paused)
    player, console = (
        await harness.player(paused, "p1"),
        await harness.site.connect(code, role="console", key=key),
    )
    assert (player.view["stage"]["name"], player.view["room"]["paused"]) == ("pick", True)
    assert {entry["title"] for entry in console.view["lineup"]} > set(titles(3))

    await harness.leave(harness.rooms.awake[paused.show.code], player)
    await harness.leave(harness.rooms.awake[code], console)
    await idle_for(harness, days=2)
    assert "error" in await standings(harness, paused)
    await idle_for(harness, days=28)
    assert (await standings(harness, paused))["winner"] == "p2"
    assert (await harness.site.request("GET", f"/api/rooms/{code}"))[0] == 404


async def test_the_code_of_a_room_that_has_yet_to_expire_is_not_given_out_again(harness):
    with patch("secrets.choice", lambda letters: letters[0]):
        await harness.site.open_room()
        await harness.close_room(harness.rooms.awake["BBBB"])
        harness.clock.set_to(harness.clock.now() + 31 * DAY * 1000)
        assert (await harness.site.request("POST", "/api/rooms"))[0] == 503


@pytest.mark.slow
async def test_idle_lobbies_give_way_when_storage_is_full_and_the_empty_ones_first(tmp_path):
    async with running_harness(tmp_path, most_stored_mb=0.25) as harness:
        site = harness.site
        paused = await abandoned(harness, scenes.paused("chaos", human=False))
        prepared, _ = await prepare(site)
        await harness.skip(MINUTE)
        while (status := (await site.request("POST", "/api/rooms"))[0]) == 201:
            pass
        assert status == 503
        await idle_for(harness, days=1)
        await harness.wait(MINUTE)
        assert (await site.request("POST", "/api/rooms"))[0] == 201
        assert (await site.request("GET", f"/api/rooms/{prepared}"))[0] == 200
        assert "error" in await standings(harness, paused)

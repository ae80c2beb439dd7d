"""A real server is frozen, killed or cannot save, while a player's clock is running."""

import asyncio
import signal
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from hostless.room import Room
from hostless.room.watchdog import DELAY_MS, OUTAGE_MS, Watchdog
from tests.process import ServerProcess
from tests.server.clients import Site
from tests.server.harness import settle
from tests.show.table import RIGHT, Table

PACK = 'format = 1\ntitle = "Gulls"\ncredit = "A test"\n' + "".join(
    f'[[categories]]\ntitle = "Set {number}"\n'
    + "".join(f'[[categories.clues]]\ntext = "{text}"\nresponse = "gull"\n' for text in "ABCDE")
    for number in range(30)
)
VOICES = {"mike": ("new_board", "category", "hand_over"), "gene": ("bell",)}


@pytest.fixture
def data(tmp_path):
    """A data folder whose clues and opening take little time to say."""
    for folder in ("clues", "voices"):
        (tmp_path / folder).mkdir()
    (tmp_path / "clues" / "gulls.toml").write_text(PACK)
    for speaker, events in VOICES.items():
        lines = "".join(f'{event} = "."\n' for event in events)
        (tmp_path / "voices" / f"{speaker}.toml").write_text(f"[lines]\n{lines}")
    return tmp_path


async def to_a_half_typed_answer(server, site):
    """Returns the room's code, the seats' keys, and their clients. The first is answering."""
    clocks = {"say_rules": False, "lights_seconds": 30, "answer_seconds": 3, "typing_seconds": 3}
    wanted = {"preset": "tournament", "settings": clocks, "clues": {"packs": ["folder/gulls"]}}
    room = server.request("/api/rooms", wanted, as_owner=True)
    keys = [await site.sit(room["code"], name) for name in ("Ann", "Bo")]
    players = ann, _ = [await site.connect(room["code"], role="player", key=key) for key in keys]
    console = await site.connect(room["code"], role="console", key=room["key"])
    await console.send("start")
    await console.send("choose", turn=(await console.stage("pick"))["id"], column=0, row=0)
    race = await ann.stage("race")
    await asyncio.sleep(race["opens"] / 1000 - time.time() + 0.1)
    await ann.send("press", race=race["id"], ms=50)
    await ann.send("typing", turn=(await ann.stage("answer"))["id"], words="gu")
    return room["code"], keys, players


async def outlast(stage):
    await asyncio.sleep(max(stage["deadline"] / 1000 - time.time(), OUTAGE_MS / 1000) + 0.2)


def told(view):
    return [event["kind"] for event in view.get("news", {}).get("events", [])]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGSTOP")
async def test_an_answer_sent_to_a_frozen_server_is_taken_when_it_thaws(data):
    with ServerProcess(data, voices="none") as server:
        async with Site(server.url) as site:
            _, _, (ann, bo) = await to_a_half_typed_answer(server, site)
            stage = ann.view["stage"]
            server.process.send_signal(signal.SIGSTOP)
            try:
                reply = asyncio.create_task(ann.send("answer", turn=stage["id"], words="gull"))
                await outlast(stage)
            finally:
                server.process.send_signal(signal.SIGCONT)
            assert await reply == {"ok": True}
            view = await bo.until(lambda view: "server_froze" in told(view))
    assert (view["ruling"]["outcome"], view["players"]["p1"]["score"]) == ("correct", 3100)


@pytest.mark.slow
async def test_a_server_that_stays_down_past_the_deadline_rules_on_nothing(data):
    with ServerProcess(data, voices="none") as server:
        async with Site(server.url) as site:
            code, keys, (ann, _) = await to_a_half_typed_answer(server, site)
            server.process.kill()
    await outlast(ann.view["stage"])
    with ServerProcess(data, voices="none") as server:
        async with Site(server.url) as site:
            ann, _ = [await site.connect(code, role="player", key=key) for key in keys]
            view = await ann.until(lambda view: "server_restarted" in told(view))
    assert (view["stage"]["name"], "ruling" in view) == ("pick", False)
    assert [player["score"] for player in view["players"].values()] == [3000, 3000]


async def answering(harness):
    table = Table().start()
    table.pick()
    table.win_race("p1")
    room = await harness.load_room(table)
    return room, (await harness.seat_everyone(room))["p1"]


async def test_no_deadline_passes_while_the_store_fails(harness, tmp_path):
    room, player = await answering(harness)
    with closing(sqlite3.connect(tmp_path / "hostless.db", isolation_level=None)) as db:
        db.execute(
            "CREATE TRIGGER full BEFORE UPDATE ON matches BEGIN SELECT RAISE(FAIL, 'full'); END"
        )
        harness.clock.jump_to(harness.clock.time + 60_000)
        await player.until(lambda view: "cannot save" in view["room"].get("notice", ""))
        db.execute("DROP TRIGGER full")
    await settle(room)
    async with asyncio.timeout(60):
        while room.show.outage.unheard:
            await player.send("clock")
    await harness.wait(0.5)
    view = await player.until(lambda view: "save_failed" in told(view))
    assert "ruling" not in view
    assert await player.send("answer", turn=view["stage"]["id"], words=RIGHT) == {"ok": True}


async def test_a_gap_reaches_the_show_before_the_deadline_that_fell_in_it(harness):
    room, player = await answering(harness)
    stage = player.view["stage"]
    harness.clock.time = stage["deadline"] - 100
    with harness.clock.watchdog.running():
        await harness.skip(1)
    view = await player.until(lambda view: view["stage"] != stage)
    assert view["stage"] == stage | {"deadline": stage["deadline"] + 1000}
    assert room.show.ruling is None


async def test_a_gap_while_a_room_is_loaded_does_not_come_ahead_of_its_restart(harness):
    table = Table().start()
    table.pick()
    table.win_race("p1")
    room = await harness.load_room(table)
    await harness.close_room(room)
    harness.clock.time += 60_000
    with harness.clock.watchdog.running():
        harness.clock.time += DELAY_MS
        woken = Room(room.show, harness.services, restored=True)
    harness.rooms.awake[room.show.code] = woken
    await settle(woken)
    assert (woken.show.ruling, woken.show.game.ring) == (None, room.show.game.ring)
    assert woken.show.paused


async def test_the_watchdog_reports_each_gap_once_and_ignores_jitter():
    times, gaps = iter([0, 20, 70, 9070, 9071]), []
    watchdog = Watchdog(lambda: next(times))
    watchdog.listeners.add(gaps.append)
    with watchdog.running():
        for _ in range(4):
            watchdog.check()
    assert gaps == [9000]

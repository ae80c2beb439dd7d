"""What a server refuses to start on, what a failing disk costs, and backups."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from tests.library.samples import PACK
from tests.process import ServerProcess
from tests.server.clients import Site
from tests.store.test_samples import imported, schema, unpack


def hostless(*arguments):
    command = [sys.executable, "-m", "hostless", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def refusal_to_serve(data):
    result = hostless("serve", "--host", "127.0.0.1", "--port", 0, "--data", data)
    assert (result.returncode, result.stdout) == (1, "")
    return result.stderr


def contents(data):
    return {path.name: path.read_bytes() for path in data.iterdir() if path.suffix != ".lock"}


def scribble(path):
    raw = bytearray(path.read_bytes())
    raw[4096 : 4096 * 5] = b"\xff" * 4096 * 4
    path.write_bytes(raw)


def from_the_future(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 999")


@pytest.mark.parametrize(
    ("which", "harm", "cause"),
    [
        (schema, scribble, "is damaged"),
        (schema, lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (schema, from_the_future, "was written by a newer Hostless"),
        (schema, lambda path: path.write_text("Not a database. " * 99), "is damaged"),
        (imported, from_the_future, "was written by a newer Hostless"),
    ],
)
def test_a_database_that_cannot_be_used_is_named_and_left_alone(tmp_path, which, harm, cause):
    unpack(which, 2 if which is schema else 1, tmp_path)
    harm(tmp_path / which.FILE)
    before = contents(tmp_path)
    assert refusal_to_serve(tmp_path).startswith(f"hostless: {tmp_path / which.FILE} {cause}")
    assert contents(tmp_path) == before


def test_a_second_server_is_refused_until_the_first_is_dead(tmp_path):
    with ServerProcess(tmp_path, voices="none") as first:
        assert f"Another Hostless server is using {tmp_path}" in refusal_to_serve(tmp_path)
        code, _ = first.open_room()
        first.process.kill()
    with ServerProcess(tmp_path, voices="none") as second:
        assert second.request(f"/api/rooms/{code}")["stage"] == "lobby"


def test_a_server_that_locks_with_sqlite_itself_is_respected(tmp_path):
    with closing(sqlite3.connect(tmp_path / "server.lock")) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        assert f"Another Hostless server is using {tmp_path}" in refusal_to_serve(tmp_path)


async def playing(site):
    code, key = await site.open_room(human_host=True)
    players = [await site.player(code, name) for name in ("Ann", "Bo")]
    console = await site.connect(code, role="console", key=key)
    await console.send("start")
    await console.send("adjust", player="p1", amount=100)
    return code, key, console, players[0]


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs Linux, to fill the disk")
async def test_a_full_disk_pauses_the_match_and_loses_nothing(tmp_path):
    with ServerProcess(tmp_path, voices="none") as server:
        async with Site(server.url) as site:
            code, key, console, player = await playing(site)
            process = psutil.Process(server.process.pid)
            usual = process.rlimit(psutil.RLIMIT_FSIZE)
            process.rlimit(psutil.RLIMIT_FSIZE, (1, usual[1]))

            refused = await console.send("adjust", player="p1", amount=20)
            assert "cannot save" in refused["error"]["message"]
            room = (await player.until(lambda view: view["room"].get("paused")))["room"]
            assert "disk" in room["notice"]

            process.rlimit(psutil.RLIMIT_FSIZE, usual)
            await player.until(lambda view: "paused" not in view["room"])
            assert await console.send("adjust", player="p1", amount=3) == {"ok": True}
            server.process.kill()
    with ServerProcess(tmp_path, voices="none") as server:
        async with Site(server.url) as site:
            view = (await site.connect(code, role="console", key=key)).view
    assert view["players"]["p1"]["score"] == 3103


async def test_after_sigterm_the_match_waits_for_its_people_and_mike_resumes(tmp_path):
    with ServerProcess(tmp_path) as server:
        async with Site(server.url) as site:
            code, key = await site.open_room()
            seats = [await site.sit(code, name) for name in ("Ann", "Bo")]
            for seat in seats:
                await site.connect(code, role="player", key=seat)
            console = await site.connect(code, role="console", key=key)
            await console.send("start")
            await console.send("choose", turn=console.view["stage"]["id"], column=0, row=0)
            server.process.terminate()
            assert server.process.wait() == 0
    with ServerProcess(tmp_path, voices="none") as server:
        async with Site(server.url) as site:
            first = await site.connect(code, role="player", key=seats[0])
            assert first.view["room"]["paused"]
            await site.connect(code, role="player", key=seats[1])
            view = await first.until(lambda view: "cues" in view)
    assert "restart" in next(iter(view["cues"].values()))["text"]
    assert (view["stage"]["name"], view["board"]["columns"]["0"]["open"][0]) == ("pick", 0)


@pytest.mark.slow
async def test_a_backup_of_a_live_server_is_a_data_folder(tmp_path):
    data, copy = tmp_path / "data", tmp_path / "safe place" / "copy?1"
    (data / "clues").mkdir(parents=True)
    (data / "clues" / "club.toml").write_text(PACK, encoding="utf-8")
    unpack(imported, 1, data)
    with ServerProcess(data, voices="none") as server:
        async with Site(server.url) as site:
            code, key, _, _ = await playing(site)
            assert hostless("backup", copy, "--data", data).returncode == 0
            assert "never overwrites" in hostless("backup", copy, "--data", data).stderr
    assert (copy / "owner.key").read_text() == (data / "owner.key").read_text()
    stats = (hostless("clues", "stats", "--json", "--data", each).stdout for each in (data, copy))
    assert json.loads(next(stats)) == json.loads(next(stats))
    with ServerProcess(copy, voices="none") as server:
        async with Site(server.url) as site:
            view = (await site.connect(code, role="console", key=key)).view
    assert view["players"]["p1"]["score"] == 3100


def test_a_backup_of_nothing_is_refused(tmp_path):
    assert "nothing of Hostless's" in hostless("backup", tmp_path / "x", "--data", tmp_path).stderr
    assert list(tmp_path.iterdir()) == []

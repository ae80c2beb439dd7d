import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.process import ServerProcess
from tests.server.clients import Site


@pytest.mark.slow
async def test_what_was_acknowledged_survives_a_kill(tmp_path):
    with ServerProcess(tmp_path, voices="none") as server:
        async with Site(server.url) as site:
            code, key = await site.open_room()
            seats = [await site.sit(code, name) for name in ("Ann", "Bo", "Cy", "Di")]
            console = await site.connect(code, role="console", key=key)
            await console.send("start")
            before = console.view
            server.process.kill()
    with ServerProcess(tmp_path, voices="none") as server:
        async with Site(server.url) as site:
            after = (await site.connect(code, role="player", key=seats[2])).view
    assert after["me"]["player"] == "p3"
    assert (after["board"], after["tally"]) == (before["board"], before["tally"])
    assert [p.get("draw") for p in after["players"].values()] == [
        p.get("draw") for p in before["players"].values()
    ]


@pytest.mark.slow
async def test_nothing_is_announced_that_could_not_be_committed(site, tmp_path):
    code, key = await site.open_room()
    console = await site.connect(code, role="console", key=key)
    with closing(sqlite3.connect(tmp_path / "hostless.db", isolation_level=None)) as db:
        db.execute(
            "CREATE TRIGGER full BEFORE INSERT ON facts BEGIN SELECT RAISE(FAIL, 'disk full'); END"
        )
        reply = await console.send("add_robot", skill="rookie")
        assert reply["error"]["code"] == "unavailable"
        assert "cannot save" in console.view["room"]["notice"]
        assert "players" not in console.view
        db.execute("DROP TRIGGER full")
    assert await console.send("add_robot", skill="rookie") == {"ok": True}
    assert list(console.view["players"]) == ["p1"]
    assert "cannot save" not in console.view["room"].get("notice", "")


@pytest.mark.slow
def test_a_port_in_use_is_explained(tmp_path):
    with ServerProcess(tmp_path / "first", voices="none") as server:
        options = ["--host", "127.0.0.1", "--port", str(server.port), "--data", tmp_path / "second"]
        second = subprocess.run(
            [sys.executable, "-m", "hostless", "serve", *options], capture_output=True, text=True
        )
    assert second.returncode == 1
    assert second.stderr.startswith(f"hostless: Cannot listen on 127.0.0.1:{server.port}")

import asyncio
import json
import subprocess
import sys

import pytest
from msgspec.structs import replace

from hostless import database
from hostless.protocol import messages as m
from hostless.store import Store
from tests.process import ServerProcess
from tests.show.table import Table
from tests.views.classic_matches import tied

pytestmark = pytest.mark.slow

ESCAPES = "\x1b[2J\x9b31m\u202e"


def hostless(data, *arguments, typed=b""):
    command = [sys.executable, "-m", "hostless", "matches", *arguments, "--data", data]
    return subprocess.run(command, capture_output=True, input=typed)


def listed(data):
    return [match["match"] for match in json.loads(hostless(data, "--json").stdout)["matches"]]


@pytest.fixture
def data(tmp_path):
    """Two finished matches in room KXQP, and one under way in room MNPQ."""

    async def save():
        async with Store(tmp_path) as store:
            for n, (code, match) in enumerate(
                [("KXQP", "aa11"), ("KXQP", "aa22"), ("MNPQ", "bb33")]
            ):
                table = Table(0)
                table.join("007")
                zoe = table.join(f"Zoë{ESCAPES}")
                table.start().pick()
                table.answer(zoe, f"trombone{ESCAPES}")
                table.console(m.Reverse(table.show.ruling.id))
                if code == "KXQP":
                    table.console(m.End())
                await store.commit(
                    replace(table.show, code=code, match=match), table.facts, 1e12 + n
                )

    asyncio.run(save())
    return tmp_path


def test_listing_makes_no_database(tmp_path):
    assert listed(tmp_path / "new") == []
    assert not (tmp_path / "new").exists()


def test_matches_are_listed_newest_first(data):
    _, playing, newer, _ = hostless(data, "list").stdout.decode().splitlines()
    assert playing.startswith("bb33")
    assert playing.endswith("(not over)")
    assert newer.split()[:2] + newer.split()[4:] == [
        *("aa22", "KXQP", "Tournament", "2", "1", "Zoë[2J31m")
    ]


async def test_a_shared_win_is_listed_with_every_winner(tmp_path):
    table = tied("Ann", "Bo")
    async with Store(tmp_path) as store:
        await store.commit(table.show, table.facts, 1e12)
    assert hostless(tmp_path, "list").stdout.decode().endswith("  Ann, Bo\n")
    (match,) = json.loads(hostless(tmp_path, "--json").stdout)["matches"]
    assert (match["game"], match["winner"], match["winners"]) == ("classic", "Ann", ["Ann", "Bo"])


def test_awards_are_listed_and_exported(data):
    playing, over, _ = json.loads(hostless(data, "--json").stdout)["matches"]
    assert (playing["awards"], playing["bench"], over["bench"]) == (None, None, [])
    assert {name for award in over["awards"] for name in award["players"]} == {"Zoë[2J31m"}
    text = hostless(data, "export", "aa22", "--format", "text").stdout.decode()
    for award in over["awards"]:
        assert f"{award['title']}: Zoë[2J31m. {award['sentence']}" in text


def test_a_match_is_exported_in_each_format(data):
    printed = hostless(data, "export", "AA1").stdout
    assert printed.decode("ascii").strip().isprintable()
    everything = json.loads(printed)
    assert everything["log"][0]["steps"][1]["heard"] == f"trombone{ESCAPES}"
    assert everything["chart"]["p2"][0]["scores"][-1] == everything["rows"][0]["score"]
    assert everything["facts"][0] == {
        "fact": "seated",
        "player": "p1",
        "name": "007",
        "robot": None,
    }

    assert not hostless(data, "export", "aa11", "--out", data / "out.CSV").stdout
    assert b"\r\n2,'007," in (data / "out.CSV").read_bytes()
    text = hostless(
        data, "export", "aa11", "--format", "text", "--public-url", "https://q.example/"
    )
    assert "0 right\n" in text.stdout.decode()
    assert text.stdout.decode().endswith("\nhttps://q.example/standings/KXQP/aa11\n")


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["export", "kxqp"], "fits 2 matches. Give an id; the newest: aa22, aa11"),
        (["delete", "", "--yes"], "No match"),
        (["export", "mnpq"], "not over"),
        (["delete", "b", "--yes"], "--force"),
        (["export", "aa11", "--out", "."], "Cannot write"),
    ],
)
def test_a_refusal_says_why(data, arguments, why):
    result = hostless(data, *arguments)
    assert (result.returncode, result.stdout) == (1, b"")
    assert why in result.stderr.decode()


def test_deleting_asks_first(data):
    assert hostless(data, "delete", "aa11").returncode == 1
    assert hostless(data, "delete", "aa22", typed=b"y\n").returncode == 0
    options_first = ["matches", "--data", data, "--json", "delete", "MNPQ", "--yes", "--force"]
    printed = subprocess.check_output([sys.executable, "-m", "hostless", *options_first])
    assert json.loads(printed) == {"deleted": "bb33"}
    assert listed(data) == ["aa11"]


def test_many_are_deleted_at_once_or_none(data):
    assert hostless(data, "delete", "aa11", "bb33", "--yes").returncode == 1
    printed = hostless(data, "delete", "aa11", "aa22", "aa1", "--yes", "--json").stdout
    assert json.loads(printed) == {"deleted": ["aa11", "aa22"]}


def test_all_that_are_over_before_a_date_are_deleted(data):
    assert hostless(data, "delete", "--before", "2001-09-08").stdout == b"Deleted 0 matches.\n"
    result = hostless(data, "delete", "--before", "2001-09-11", typed=b"y\n")
    assert b"Delete 2 matches?" in result.stderr
    assert listed(data) == ["bb33"]


def holders(data):
    # In another process, since closing a database's file here would drop this one's locks.
    found = subprocess.run(["grep", "-rl", "Xyzzy", data], capture_output=True, text=True)
    return found.stdout.splitlines()


async def test_a_deleted_match_is_in_no_file_even_beside_a_server(tmp_path):
    table = Table(1)
    player = table.join("Xyzzy")
    table.start().pick()
    table.answer(player, "Xyzzy, typed")
    table.console(m.End())
    async with Store(tmp_path) as server:
        await server.commit(table.show, table.facts, 1)
        await server.save_photo("match", player, "photo", b"Xyzzy's face" * 2000)
        # Free pages, as the first release leaves them with most builds of SQLite.
        await server._query("PRAGMA secure_delete = OFF")
        await server.save_photo("match", player, "other", b"Xyzzy again")
        await server._query("VACUUM INTO ?", str(tmp_path / "hostless.db.v2"))
        (tmp_path / "clips").mkdir()
        (tmp_path / "clips" / f"{'0' * 32}-900.mp3").write_text("Welcome, Xyzzy")
        assert len(holders(tmp_path)) == 3
        assert hostless(tmp_path, "delete", "match", "--yes").returncode == 0
        assert holders(tmp_path) == []
        await server.commit(table.show, table.facts, 2)
        assert holders(tmp_path) == []


def make_large(data):
    async def fill(store):
        await store.save_photo("bb33", "p1", "large", bytes(41_000_000))
        await store._query("PRAGMA secure_delete = OFF")
        await store.save_photo("aa11", "p1", "photo", b"Xyzzy's face" * 200_000)
        await store.save_photo("aa11", "p1", "other", b"")

    Store(data).run_once(fill)


def test_a_large_database_loses_its_last_traces_at_once_if_no_server_is_running(data):
    make_large(data)
    assert holders(data)
    assert hostless(data, "delete", "aa11", "--yes").returncode == 0
    assert holders(data) == []


def test_a_large_database_in_use_loses_its_last_traces_when_the_server_next_starts(data):
    make_large(data)
    with database.lock(data, "In use."):
        assert hostless(data, "delete", "aa11", "--yes").returncode == 0
    assert holders(data)
    with ServerProcess(data, voices="none"):
        assert holders(data) == []
    assert not (data / "hostless.db-rebuild").exists()


def test_the_report_is_written_by_pupil_by_clue_or_whole(data):
    by_pupil = hostless(data, "report", "aa11").stdout.decode("utf-8-sig").splitlines()
    assert by_pupil[0].startswith("Pupil,Buzzes,Answers,Right,Wrong,")
    assert by_pupil[1].startswith("'007,0,0,0,0,")
    by_clue = hostless(data, "report", "aa11", "--by", "clue").stdout.decode("utf-8-sig")
    assert "Clue 0.0,Secret0x0,1,1,1,0,Zoë" in by_clue
    assert "\x1b" not in by_clue
    whole = json.loads(hostless(data, "report", "aa11", "--json").stdout)
    assert [pupil["right"] for pupil in whole["pupils"]] == [0, 1]
    assert b"is not over" in hostless(data, "report", "bb33").stderr

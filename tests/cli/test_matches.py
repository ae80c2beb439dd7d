import asyncio
import json
import subprocess
import sys

import pytest
from msgspec.structs import replace

from hostless.protocol import messages as m
from hostless.store import Store
from tests.show.table import Table
from tests.views.classic_matches import tied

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
    assert text.stdout.decode().endswith("0 right\nhttps://q.example/standings/KXQP/aa11\n")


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

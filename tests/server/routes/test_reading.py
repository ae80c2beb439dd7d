"""Reading the records while rooms play: once for all who ask, never stale, and never in the way."""

import asyncio
import sqlite3
import threading
from contextlib import closing
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from hostless.protocol import messages as m
from hostless.server.reading import reader
from hostless.server.reading.questions import HistoryOf
from hostless.server.worker import Worker
from hostless.show.facts import Picked
from hostless.store import Store
from tests.server.routes.test_standings import delete, status
from tests.show.table import Table
from tests.views import sent
from tests.views.test_endings import as_first_released

ADDRESS = "/api/rooms/ROOM/standings/match"


def picked(clue):
    return Picked(clue, None, "Rivers", 100, f"Clue {clue**9:x}", "Nile", "rivers")


@pytest.fixture
async def store(site, tmp_path):
    """The server's records, as another program has them open."""
    async with Store(tmp_path) as store:
        yield store


@pytest.fixture
def table():
    table = Table().start()
    table.console(m.End())
    return table


@pytest.fixture
def asked():
    with patch.object(Worker, "ask", autospec=True, side_effect=Worker.ask) as ask:
        yield ask


async def test_a_history_is_read_once_until_its_match_changes(site, store, table, asked, tmp_path):
    async def log(encoding="gzip"):
        headers = {"Accept-Encoding": encoding}
        return (await site.request("GET", f"{ADDRESS}/history", headers=headers))[1]["log"]

    facts = [*map(picked, range(4000)), *table.facts]  # Enough to be sent in several pieces.
    await store.commit(table.show, facts, table.now)
    assert [await status(site, ADDRESS + part) for part in ("", "/csv")] == [200, 200]
    assert asked.call_count == 0
    logs = await asyncio.gather(log(), log(), log("identity"))
    assert [*logs, await log()] == [sent.for_history(facts)["log"]] * 4
    assert asked.call_count == 1

    await store.commit(table.show, [picked(4000)], table.now)
    assert len(await log()) == 4001
    await delete(tmp_path, "match")
    assert [await status(site, ADDRESS + part) for part in ("", "/csv", "/history")] == [404] * 3


@pytest.mark.slow
async def test_only_the_latest_histories_are_kept(monkeypatch, table, asked, tmp_path):
    monkeypatch.setattr(reader, "MOST_KEPT_BYTES", 3000)  # Room for two.
    async with Store(tmp_path) as store:
        for match in "abc":
            await store.commit(replace(table.show, match=match), table.facts, table.now)
    histories = reader.Reader(keeps_answers=True)
    try:
        for match in "abacab":
            await histories.read(HistoryOf(str(tmp_path), "ROOM", match, 1, ""))
    finally:
        await histories.close()
    assert [call.args[1].match for call in asked.call_args_list] == list("abcb")


async def test_a_match_that_the_first_release_stored_says_it_ended_early(site, store, table):
    await store.commit(table.show, as_first_released(table.facts), table.now)
    assert (await site.request("GET", ADDRESS))[1]["early"]


@pytest.mark.slow
async def test_a_damaged_record_is_refused_and_not_remembered(site, store, table):
    await store.commit(table.show, table.facts, table.now)
    for sql, expected in [("'[' || fact || ']'", 503), ("json_extract(fact, '$[0]')", 200)]:
        with closing(sqlite3.connect(store.path)) as db, db:
            db.execute(f"UPDATE facts SET fact = {sql} WHERE id = 1")
        assert await status(site, f"{ADDRESS}/history") == expected


async def test_a_commit_does_not_wait_for_a_read(tmp_path, table):
    free = threading.Event()
    async with Store(tmp_path) as store:
        store._reading_thread.submit(free.wait)
        photo = asyncio.create_task(store.photo("abc"))
        try:
            await store.commit(table.show, table.facts, table.now)
            assert not photo.done()
        finally:
            free.set()
        assert await photo is None


async def test_a_photo_dropped_during_a_read_leaves_no_trace_once_that_is_done(tmp_path, table):
    async with Store(tmp_path) as store:
        await store.commit(table.show, table.facts, table.now)
        await store.save_photo("match", "p1", "abc", b"a private picture")
        with closing(sqlite3.connect(store.path)) as db:
            db.execute("BEGIN")
            db.execute("SELECT * FROM facts").fetchall()
            await store.drop_photos(replace(table.show, console_digest="ROOM"), "p1")
        assert await store._emptying
        assert not any(b"private" in file.read_bytes() for file in tmp_path.glob("hostless.db*"))

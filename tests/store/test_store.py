import sqlite3
from contextlib import closing

import pytest

from hostless.store import Store, StoreError
from tests.show.chaos import play_at_random
from tests.show.table import Table


async def test_a_match_and_its_facts_come_back_as_they_went_in(tmp_path):
    table = play_at_random(Table, 3)
    for reopened in (False, True):
        async with Store(tmp_path) as store:
            if not reopened:
                await store.commit(table.show, table.facts, table.now)
            assert await store.latest("ROOM") == table.show
            assert await store.facts("ROOM", "match") == table.facts
            assert await store.latest("ELSE") is None


@pytest.mark.parametrize(
    ("sql", "why"),
    [
        ("PRAGMA user_version = 999", "newer Hostless"),
        ("PRAGMA user_version = 1", "unreleased Hostless"),
        ("CREATE TABLE notes (x)", "another program"),
    ],
)
async def test_a_database_that_is_not_ours_to_change_is_left_alone(tmp_path, sql, why):
    path = tmp_path / "hostless.db"
    with closing(sqlite3.connect(path)) as db:
        db.execute(sql)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=why):
        async with Store(tmp_path):
            pass
    assert path.read_bytes() == before

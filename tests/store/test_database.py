"""How a database is opened: migrated under the lock, written through to the disk, and private."""

import ast
import asyncio
import re
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from hostless import database
from hostless.library import Library, imported
from hostless.server.data_lock import locked
from hostless.store import Store, StoreError, schema
from tests.library.samples import PACK
from tests.show.table import Table
from tests.store.test_samples import unpack

EITHER = pytest.mark.parametrize("module", [schema, imported])


def newer(module, script="CREATE TABLE later (x);"):
    return module.SCHEMA._replace(migrations=(*module.SCHEMA.migrations, script))


def version(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


def current(module, data):
    unpack(module, module.SCHEMA.versions[-1], data)
    return data / module.FILE, module.SCHEMA.versions[-1]


@EITHER
def test_a_command_migrates_only_while_no_server_runs_and_copies_first(tmp_path, module):
    path, old = current(module, tmp_path)
    before = dump(path)
    with locked(tmp_path), pytest.raises(StoreError, match="Stop the server"):
        database.connect(path, newer(module))
    assert dump(path) == before
    with closing(database.connect(path, newer(module))), database.lock(tmp_path, "Not freed"):
        assert version(path) == old + 1
    assert dump(f"{path}.v{old}") == before
    assert Path(f"{path}.v{old}").stat().st_mode & 0o077 == 0


@EITHER
def test_a_server_migrates_as_it_takes_the_lock(tmp_path, module, monkeypatch):
    path, old = current(module, tmp_path)
    monkeypatch.setattr(module, "SCHEMA", newer(module))
    with locked(tmp_path):
        assert (version(path), version(f"{path}.v{old}")) == (old + 1, old)


def test_nothing_is_migrated_if_it_cannot_be_copied(tmp_path):
    path, old = current(schema, tmp_path)
    Path(f"{path}.v{old}").mkdir()
    with pytest.raises(StoreError, match=f"v{old}"):
        database.connect(path, newer(schema))
    assert version(path) == old


def test_every_insert_names_its_columns():
    inserts = [
        found
        for file in Path(database.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for found in re.findall(r"(?:INSERT|REPLACE) INTO \w+\s*\S?", node.value)
    ]
    assert len(inserts) > 5
    assert [insert for insert in inserts if not insert.endswith("(")] == []


@EITHER
def test_a_commit_waits_for_the_disk(tmp_path, module):
    with closing(database.connect(tmp_path / module.FILE, module.SCHEMA)) as db:
        assert db.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL


async def commit_behind_a_slow_disk(store, codes):
    """Commit for each room while the store's thread is held. Gives the results, and the SQL."""
    statements, free, show = [], threading.Event(), Table().show
    store._db.set_trace_callback(statements.append)
    store._thread.submit(free.wait)
    commits = [store.commit(replace(show, code=c, match=c), [], 1) for c in codes]
    results = asyncio.gather(*commits, return_exceptions=True)
    asyncio.get_running_loop().call_soon(free.set)
    return await results, statements


async def test_rooms_that_wait_for_the_disk_share_one_commit(tmp_path):
    async with Store(tmp_path) as store:
        _, statements = await commit_behind_a_slow_disk(store, "ABCDE")
        assert statements.count("COMMIT") == 1
        assert len(await store.matches()) == 5


async def test_one_rooms_fault_fails_no_other_in_its_commit(tmp_path):
    async with Store(tmp_path) as store:
        await store._query(
            "CREATE TRIGGER t AFTER INSERT ON matches WHEN new.code = 'B'"
            " BEGIN SELECT RAISE(FAIL, 'no'); END"
        )
        results, _ = await commit_behind_a_slow_disk(store, "ABC")
        assert [type(each) for each in results] == [type(None), StoreError, type(None)]
        assert sorted(match.code for match in await store.matches()) == ["A", "C"]


def test_a_database_on_a_windows_share_opens(tmp_path):
    """Windows takes //tmp/x for the share x on the host tmp. Linux opens it as /tmp/x."""
    path, old = current(schema, tmp_path)
    share = SimpleNamespace(resolve=lambda: PureWindowsPath(f"/{path}"))
    with closing(database.read_only(share, live=True)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (old,)


def open_to_others(folder):
    found = (folder, *folder.rglob("*"))
    return sorted(str(p.relative_to(folder)) for p in found if p.stat().st_mode & 0o077)


def as_it_was_left(data):
    """Fill a data folder as the first release did, for anyone to read."""
    (data / "clues").mkdir(parents=True)
    (data / "clues" / "club.toml").write_text(PACK, encoding="utf-8")
    unpack(schema, 2, data)
    for path in (data, *data.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)


def serve(data):
    with locked(data):
        pass


def list_matches(data):
    Store(data).run_once(Store.matches)


def change_library(data):
    with imported.changing(data):
        assert open_to_others(data) == []


@pytest.mark.parametrize("use", [serve, list_matches, change_library])
def test_a_new_data_folder_is_its_owners_alone(tmp_path, use):
    use(tmp_path / "data")
    assert open_to_others(tmp_path / "data") == []


@pytest.mark.parametrize("use", [serve, list_matches, change_library, Library.open])
def test_an_old_data_folder_is_made_private(tmp_path, use):
    as_it_was_left(tmp_path)
    use(tmp_path)
    assert open_to_others(tmp_path) == []


def test_a_folder_that_holds_other_things_keeps_them_as_they_were(tmp_path):
    (tmp_path / "public_html").mkdir()
    as_it_was_left(tmp_path)
    serve(tmp_path)
    assert open_to_others(tmp_path) == [".", "clues/club.toml", "public_html"]


def test_two_connections_may_make_a_database_at_once(tmp_path):
    """As a deal does during the first import. The loser would take the library for damaged."""
    together = threading.Barrier(2)

    def make(path):
        together.wait()
        database.connect(path, imported.SCHEMA).close()

    with ThreadPoolExecutor(2) as threads:
        for path in (tmp_path / f"{n}.db" for n in range(5)):
            list(threads.map(make, [path, path]))
            assert version(path) == imported.SCHEMA.versions[-1]

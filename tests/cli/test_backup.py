"""Backups of damaged databases, from read-only folders and onto full disks."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.server.test_data_folder import scribble
from tests.store.test_database import as_it_was_left, open_to_others

resource = pytest.importorskip("resource", reason="needs POSIX permissions and limits")


@pytest.fixture
def data(tmp_path):
    as_it_was_left(tmp_path / "data")
    return tmp_path / "data"


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def backup(data, *, prefix=(), largest=None):
    """Back up to a folder beside the data. A limit on files' size stands in for a full disk."""
    command = [*prefix, sys.executable, "-m", "hostless", "backup", data.parent / "copy"]
    limit = largest and (lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (largest, largest)))
    return subprocess.run(
        [*command, "--data", data], capture_output=True, text=True, preexec_fn=limit
    )


def test_a_backup_is_its_owners_alone_even_in_a_folder_that_was_there(data):
    (data.parent / "copy").mkdir(0o755)
    assert backup(data).returncode == 0
    assert names(data.parent / "copy") == ["clues", "hostless.db"]
    assert open_to_others(data.parent / "copy") == []


def test_a_damaged_database_fails_the_backup_and_leaves_nothing(data):
    scribble(data / "hostless.db")
    result = backup(data)
    assert (result.returncode, result.stdout) == (1, "")
    assert f"{data / 'hostless.db'} is damaged" in result.stderr
    assert names(data.parent) == ["data"]


def test_a_full_destination_is_named_and_left_empty(data):
    result = backup(data, largest=40_000)
    assert result.stderr.startswith(f"hostless: Cannot write {data.parent / 'copy'}:")
    assert names(data.parent) == ["data"]


@pytest.mark.parametrize("logged", [False, True])
def test_a_read_only_folder_is_copied_with_what_its_log_holds(data, logged):
    # Root ignores permissions, unless it gives up the right to.
    prefix = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    if prefix and not (shutil.which("setpriv") and subprocess.call([*prefix, "true"]) == 0):
        pytest.skip("root needs setpriv, to be bound by permissions")
    frozen = data.with_name("frozen")
    with closing(sqlite3.connect(data / "hostless.db")) as db:
        db.executescript("PRAGMA journal_mode = WAL; UPDATE photos SET jpeg = 'the latest'")
        if not logged:
            db.close()
        shutil.copytree(data, frozen, ignore=shutil.ignore_patterns("*-shm"))
    assert (frozen / "hostless.db-wal").exists() == logged
    for path in (*frozen.glob("hostless.*"), frozen):
        path.chmod(0o555)
    assert subprocess.run([*prefix, "touch", frozen / "x"], capture_output=True).returncode
    assert backup(frozen, prefix=prefix).stderr == ""
    assert names(data.parent / "copy") == ["clues", "hostless.db"]
    with closing(sqlite3.connect(data.parent / "copy" / "hostless.db")) as db:
        assert db.execute("SELECT jpeg FROM photos").fetchall() == [("the latest",)]

"""The space that an import takes in the write-ahead log comes back."""

import os
import shutil
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest

from hostless.library import Library, PackError, imported
from hostless.library.importing.adding import import_files
from hostless.room import Clock
from tests.lean_server import without_voices
from tests.library.samples import made
from tests.server.serving import serving
from tests.speech.helpers import until

ROOT = Path(__file__).parents[2]


def log_size(data):
    return (data / "library.db-wal").stat().st_size


def add(stored, count):
    """Add categories of 20 KB each."""
    categories = made(count, f"Of {count}", note="x" * 20_000)
    stored.add("Large", "Me", categories, archive=False)


def begin(data):
    with imported.changing(data) as stored:
        add(stored, 1)


@pytest.mark.parametrize("fails", [False, True])
def test_the_log_is_emptied_beside_an_open_library(tmp_path, fails):
    begin(tmp_path)
    with closing(Library.open(tmp_path)):
        with suppress(PackError), imported.changing(tmp_path) as stored:
            add(stored, 200)
            assert log_size(tmp_path) > 1e6
            if fails:
                raise PackError
        assert log_size(tmp_path) == 0


def die_importing(data):
    with imported.changing(data) as stored:
        add(stored, 200)
        os._exit(0)


def in_a_process(function, *arguments, wrapper=()):
    code = f"from {__spec__.name} import *; {function.__name__}(*map(Path, sys.argv[1:]))"
    subprocess.run([*wrapper, sys.executable, "-c", code, *arguments], check=True, cwd=ROOT)


@pytest.mark.slow
async def test_a_server_empties_the_log_of_a_killed_import(tmp_path, monkeypatch):
    monkeypatch.setattr("hostless.library.upkeep._EVERY_SECONDS", 0.01)
    begin(tmp_path)
    in_a_process(die_importing, tmp_path)
    assert log_size(tmp_path) > 1e6
    with without_voices():
        async with serving("127.0.0.1", 0, tmp_path, Clock()):
            assert log_size(tmp_path) == 0
            in_a_process(die_importing, tmp_path)
            assert log_size(tmp_path) > 1e6
            await until(lambda: log_size(tmp_path) == 0)


def spreadsheet(file, megabytes):
    rows = (f"Title {n // 5},Clue {n} {'word ' * 60},Reply {n}\n" for n in range(megabytes * 2400))
    file.write_text("Category,Clue,Response\n" + "".join(rows))
    return [(file, file.name)]


def import_on_a_small_disk(disk, elsewhere):
    begin(disk)
    with closing(Library.open(disk)) as library:
        before, free = library.stats(), shutil.disk_usage(disk).free
        # The first fills the disk. The second fits in the log, but not in the database as well.
        for megabytes in (10, 5):
            with pytest.raises(Exception, match="full"):
                import_files(disk, spreadsheet(elsewhere / "large.csv", megabytes))
            assert (library.stats(), shutil.disk_usage(disk).free) == (before, free)
        assert import_files(disk, spreadsheet(elsewhere / "small.csv", 1))[0].categories


@pytest.mark.slow
def test_an_import_that_fills_the_disk_gives_it_back(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    mount = 'mount -t tmpfs -o size=8m tmpfs "$0" && exec "$@"'
    wrapper = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, disk]
    if not shutil.which("unshare") or subprocess.run([*wrapper, "true"]).returncode:
        pytest.skip("needs Linux's user namespaces, to mount a small disk")
    in_a_process(import_on_a_small_disk, disk, tmp_path, wrapper=wrapper)

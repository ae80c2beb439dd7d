"""No command's file takes the place of another unasked, nor ever of the data folder's own."""

import os
from pathlib import Path

import pytest
from typer.testing import CliRunner

from hostless import cli, folders
from hostless.errors import UserError
from tests.store.test_samples import schema, unpack

COMMANDS = {
    "clues export --data data": "mine.csv",
    "matches export dnnn --data data --out": "mine.csv",
    "say Hello --data data --out": "mine.mp3",
    "sim --matches 1 --players 2 --plot": "mine.svg",
}
EXPORT = "matches export dnnn --data data --out"


def hostless(words):
    """Run a command in this process. A refusal is raised."""
    result = CliRunner().invoke(cli._app, words.split(), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture(autouse=True)
def _folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(folders, "default_data", lambda: tmp_path / "default")
    for name in ("data/clues", "default", "other", "elsewhere"):
        Path(name).mkdir(parents=True)
    for name in ("data", "other"):
        unpack(schema, 2, Path(name))
    Path("data/voices").symlink_to(tmp_path / "elsewhere")
    Path("data/clues/notes.txt").write_text("Mine")
    Path("link").symlink_to("data")
    Path("soft").symlink_to("data/hostless.db")
    Path("dangling").symlink_to("data/hostless.db-wal")
    os.link("data/hostless.db", "hard")
    os.link("data/clues/notes.txt", "hard-inner")


@pytest.mark.parametrize(("command", "name"), COMMANDS.items())
def test_a_file_that_is_there_is_refused(command, name):
    Path(name).write_text("A week's work")
    with pytest.raises(UserError, match=r"already there.*--force"):
        hostless(f"{command} {name}")
    assert Path(name).read_text() == "A week's work"


@pytest.mark.parametrize(("command", "name"), COMMANDS.items())
def test_every_command_spares_the_data_folder(command, name):
    Path(name).symlink_to("data/hostless.db")
    with pytest.raises(UserError, match="keeps it for itself"):
        hostless(f"{command} {name} --force")


@pytest.mark.parametrize(
    "name",
    [
        *("data/hostless.db", "data/hostless.db-wal", "data/library.db", "data/OWNER.KEY"),
        *("data/clues/../server.lock", "data/clues/new.toml", "link/hostless.db-shm"),
        *("soft", "dangling", "hard", "hard-inner", "elsewhere/mike.toml"),
        *("default/hostless.db", "other/hostless.db", "other/owner.key"),
    ],
)
def test_the_data_folders_own_files_are_refused_by_any_name(name):
    before = Path(name).exists() and Path(name).read_bytes()
    with pytest.raises(UserError, match="keeps it for itself"):
        hostless(f"{EXPORT} {name} --force")
    assert (Path(name).exists() and Path(name).read_bytes()) == before


def test_force_replaces_what_a_link_names_and_keeps_it_private():
    Path("mine.csv").touch(0o600)
    Path("latest.csv").symlink_to("mine.csv")
    hostless(f"{EXPORT} latest.csv --force")
    assert "3300" in Path("mine.csv").read_text(encoding="utf-8")
    assert Path("mine.csv").stat().st_mode & 0o777 == 0o600


def test_a_pipe_needs_no_force():
    os.mkfifo("pipe.txt")
    reader = os.open("pipe.txt", os.O_RDONLY | os.O_NONBLOCK)
    hostless(f"{EXPORT} pipe.txt")
    assert b"p2 wins" in os.read(reader, 4096)
    os.close(reader)

import json
import subprocess
import sys

from typer.testing import CliRunner

from hostless import folders
from hostless.cli.clues import app
from tests.library.packs import FINAL, PACK


def stats(*arguments):
    command = [sys.executable, "-m", "hostless", "clues", "stats", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def save(data, text):
    (data / "clues").mkdir()
    (data / "clues" / "club.toml").write_text(text, encoding="utf-8")


def test_a_new_install_counts_what_ships_and_creates_nothing(tmp_path):
    result = stats("--data", tmp_path / "new", "--json")
    assert json.loads(result.stdout) == {"categories": 40, "clues": 200, "finals": 0}
    assert not (tmp_path / "new").exists()


def test_the_default_data_folder_is_counted_for_people(tmp_path, monkeypatch):
    save(tmp_path, PACK + FINAL)
    monkeypatch.setattr(folders, "default_data", lambda: tmp_path)
    result = CliRunner().invoke(app, ["stats"])
    assert result.stdout.split() == ["Categories", "41", "Clues", "205", "Finals", "1"]


def test_a_bad_pack_is_one_line_on_standard_error(tmp_path):
    save(tmp_path, PACK.replace("format = 1", "format = 2"))
    result = stats("--data", tmp_path, "--json")
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert "club.toml: format 2 is newer" in line

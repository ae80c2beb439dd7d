import json
import subprocess
import sys

from typer.testing import CliRunner

from hostless import folders
from hostless.cli.clues import app
from tests.library.samples import FINAL, PACK

_TEXT = "".join(path.read_text(encoding="utf-8") for path in folders.CLUES.glob("*.toml"))
SHIPPED, FINALS = _TEXT.count("[[categories]]"), _TEXT.count("[[finals]]")


def stats(*arguments):
    command = [sys.executable, "-m", "hostless", "clues", "stats", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def save(data, text):
    (data / "clues").mkdir()
    (data / "clues" / "club.toml").write_text(text, encoding="utf-8")


def test_a_new_install_counts_what_ships_and_creates_nothing(tmp_path):
    result = stats("--data", tmp_path / "new", "--json")
    counts = json.loads(result.stdout)
    levels = counts.pop("levels")
    assert (list(levels), sum(levels.values())) == (["children", "standard", "hard"], SHIPPED)
    assert counts == {
        "categories": SHIPPED,
        "clues": 5 * SHIPPED,
        "finals": FINALS,
    }
    assert not (tmp_path / "new").exists()


def test_the_default_data_folder_is_counted_for_people(tmp_path, monkeypatch):
    save(tmp_path, PACK + FINAL)
    monkeypatch.setattr(folders, "default_data", lambda: tmp_path)
    result = CliRunner().invoke(app, ["stats"])
    counts = f"Categories {SHIPPED + 1} Clues {5 * SHIPPED + 5:,} Finals {FINALS + 1}"
    assert result.stdout.split()[:6] == counts.split()


def test_a_bad_pack_is_one_line_on_standard_error(tmp_path):
    save(tmp_path, PACK.replace("format = 1", "format = 4"))
    result = stats("--data", tmp_path, "--json")
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert "club.toml: format 4 is newer" in line

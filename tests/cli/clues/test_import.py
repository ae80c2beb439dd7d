import json
import os
import subprocess
import sys
from contextlib import closing, suppress

import pytest

from hostless.library import Library
from hostless.library.importing.adding import import_files
from hostless.library.importing.formats import packs
from tests.library.importing.files import BAKERY, ROWS, TABLE, as_csv
from tests.library.samples import FINAL, HEADER, category

COMMAND = [sys.executable, "-m", "hostless", "clues"]
FORMS = 'accept = ["a \\"b\\" \\\\"]\nprompt = ["c"]\nreject = ["d"]\n'
OWN = HEADER + category() + FORMS + FINAL + 'note = "Wet."\nrespellings = { Pacific = "pa sif" }\n'


def clues(*arguments):
    return subprocess.run([*COMMAND, *arguments], input="", capture_output=True, encoding="utf-8")


def imported(data):
    with closing(Library.open(data)) as library:
        labels = [each.label for each in library.packs() if each.label.origin == "imported"]
        return [(label, list(library.categories(label.id))) for label in labels]


@pytest.fixture
def aired(tmp_path):
    rows = [["Air date", "Round", *TABLE[0]], *(["1999-02-01", 2, *row] for row in ROWS)]
    (tmp_path / "aired.csv").write_bytes(as_csv(rows))
    return tmp_path / "aired.csv"


def test_check_shows_what_would_be_added(aired):
    shown = json.loads(clues("check", aired, "--json").stdout)
    assert [(clue["text"], clue["answer"]) for clue in shown["categories"][0]["clues"]] == BAKERY
    assert (shown["finals"], shown["skipped"]) == ([], [])
    assert clues("check", aired).stdout.endswith("2 categories and 0 finals; 0 skipped.\n")


def test_a_pack_is_imported_once_listed_and_removed(tmp_path, aired):
    assert "added 2 categories" in clues("import", aired, "--own", "--data", tmp_path).stdout
    (again,) = import_files(tmp_path, [(aired, "again")])
    assert (again.categories, again.known) == (0, 2)
    assert "aired (2 categories and 0 finals, 1999)" in clues("packs", "--data", tmp_path).stdout
    assert clues("remove", "imported/1", "--data", tmp_path).returncode == 0
    assert imported(tmp_path) == []


@pytest.mark.slow
def test_one_bad_file_stops_them_all(tmp_path, aired):
    (tmp_path / "short.csv").write_bytes(as_csv([TABLE[0], [*ROWS[0][:2], "Why? " * 99, "So"]]))
    result = clues("import", aired, tmp_path / "short.csv", "--data", tmp_path)
    assert result.returncode == 1
    assert "short.csv: has nothing that can be played; line 2" in result.stderr
    assert imported(tmp_path) == []


def test_an_export_imports_back_the_same_whole_or_in_pieces(tmp_path, aired, monkeypatch):
    (tmp_path / "own").write_text(OWN, encoding="utf-8")
    import_files(tmp_path, [(aired, "aired.csv"), (tmp_path / "own", "own")])
    before = imported(tmp_path)
    assert [label.archive for label, _ in before] == [True, False]
    clues("export", tmp_path / "all.toml", "--data", tmp_path)
    import_files(tmp_path / "whole", [(tmp_path / "all.toml", "all")])
    monkeypatch.setattr(packs, "_WHOLE", 20_000)
    monkeypatch.setattr(packs, "_PIECE", 100)
    import_files(tmp_path / "pieces", [(tmp_path / "all.toml", "all")])
    assert imported(tmp_path / "whole") == imported(tmp_path / "pieces") == before


@pytest.mark.slow
def test_one_pack_is_exported_under_its_own_heading(tmp_path, aired):
    import_files(tmp_path, [(aired, "aired.csv")])
    written = clues("export", "--pack", "imported/1", "--data", tmp_path).stdout
    (tmp_path / "one").write_text(written, encoding="utf-8")
    import_files(tmp_path / "new", [(tmp_path / "one", "one")])
    assert imported(tmp_path / "new") == imported(tmp_path)
    assert "no pack 'x'" in clues("export", "--pack", "x", "--data", tmp_path).stderr


def test_progress_only_rises_and_ends_at_one(tmp_path, aired):
    shares = []
    import_files(tmp_path, [(aired, "a"), (aired, "b")], progress=shares.append)
    assert (shares, shares[-1]) == (sorted(shares), 1)


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
@pytest.mark.slow
def test_a_terminal_shows_a_bar(tmp_path, aired):
    screen, terminal = os.openpty()
    command = [*COMMAND, "import", aired, "--data", tmp_path]
    shown = b""
    with subprocess.Popen(command, stderr=terminal, env=os.environ | {"TERM": "xterm"}):
        os.close(terminal)
        with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as output:
            while more := output.read(4096):
                shown += more
    assert b"Importing" in shown
    assert b"100%" in shown


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("flags", "typed", "left"),
    [
        ([], b"\n", 1),
        pytest.param([], b"y\n", 0, marks=pytest.mark.slow),
        pytest.param(["--yes"], b"n\n", 0, marks=pytest.mark.slow),
    ],
)
def test_removing_asks_at_a_terminal(tmp_path, aired, flags, typed, left):
    import_files(tmp_path, [(aired, "aired.csv")])
    keyboard, terminal = os.openpty()
    os.write(keyboard, typed)
    command = [*COMMAND, "remove", "imported/1", *flags, "--data", tmp_path]
    said = subprocess.run(command, stdin=terminal, capture_output=True, text=True).stderr
    os.close(keyboard)
    os.close(terminal)
    assert len(imported(tmp_path)) == left
    assert ("Remove 'aired' (2 categories" in said) == (not flags)

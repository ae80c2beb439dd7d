"""Forms that a file brings for categories that the library has already."""

from contextlib import closing

import pytest

from hostless.clues import Clue
from hostless.library import Library, PackError, adopt
from hostless.library.importing.adding import import_files
from hostless.library.importing.formats import packs
from hostless.library.packs.export import export
from hostless.server.routes.uploads.jobs import Job, do
from tests.library import samples
from tests.library.samples import HEADER, PACK, category, clue_in

CLUE = Clue("A shipped clue", "Response 5", ("as shipped",))
FINAL = Clue("The deepest one.", "the Pacific")


@pytest.fixture(autouse=True)
def shipped(tmp_path, monkeypatch):
    """Small shipped packs, which are quicker to read than the real ones."""
    amended = category("Amended").replace("Clue 5", CLUE.text) + 'accept = ["as shipped"]\n'
    others = "".join(category(f"Other {n}").replace("Clue", "Hint") for n in range(20))
    (tmp_path / "shipped").mkdir()
    (tmp_path / "shipped/one.toml").write_text(HEADER + others + amended)
    (tmp_path / "shipped/two.toml").write_text(HEADER + samples.FINAL)
    monkeypatch.setattr("hostless.folders.CLUES", tmp_path / "shipped")


def exported(data):
    with closing(Library.open(data)) as library:
        file = data.with_suffix(".csv")
        file.write_text("".join(export(library)), encoding="utf-8")
    return [(file, file.name)]


@pytest.mark.parametrize(("clue", "in_pieces"), [(CLUE, False), (CLUE, True), (FINAL, False)])
def test_forms_added_to_a_shipped_clue_come_back(tmp_path, monkeypatch, clue, in_pieces):
    old, new = tmp_path / "old", tmp_path / "new"
    for into in ("accept", "prompt", "reject"):
        adopt(old, clue.text, clue.response, f"to {into}", into)
    if in_pieces:
        monkeypatch.setattr(packs, "_WHOLE", 5000)
        monkeypatch.setattr(packs, "_PIECE", 100)
    files = exported(old)
    assert [report.forms for _ in range(2) for report in import_files(new, files)] == [3, 0]
    assert clue_in(new, clue.text) == clue_in(old, clue.text) != clue


def test_the_owners_decisions_stand_and_the_files_outrank_what_shipped(tmp_path):
    old, new, plain = tmp_path / "old", tmp_path / "new", tmp_path / "plain"
    adopt(old, CLUE.text, CLUE.response, CLUE.accept[0], "reject")
    adopt(old, CLUE.text, CLUE.response, "disputed", "reject")
    adopt(new, CLUE.text, CLUE.response, "disputed", "accept")
    (report,) = import_files(new, exported(old))
    assert [each.why for each in report.skipped] == ["the library has it as a form to accept"]
    assert not import_files(new, exported(plain))[0].skipped
    merged = clue_in(new, CLUE.text)
    assert merged.accept == (*CLUE.accept[1:], "disputed")
    assert merged.reject == (*CLUE.reject, CLUE.accept[0])


@pytest.mark.parametrize("in_folder", [True, False])
def test_an_upload_merges_into_the_owners_own_packs_too(tmp_path, in_folder):
    first = tmp_path / ("clues/club.toml" if in_folder else "club.toml")
    first.parent.mkdir(exist_ok=True)
    first.write_text(PACK + 'accept = ["here"]\n', encoding="utf-8")
    import_files(tmp_path, [(first, "first")])
    (tmp_path / "sent").write_text(PACK + 'accept = ["there"]\n', encoding="utf-8")
    reply = do(Job("import", str(tmp_path / "sent"), "sent", None, str(tmp_path)), lambda _: None)
    assert clue_in(tmp_path, "Clue 5").accept == ("here", "there")
    assert (reply.report["known"], reply.report["forms"]) == (1, 1)


def test_an_import_that_fails_merges_nothing(tmp_path):
    adopt(tmp_path / "old", CLUE.text, CLUE.response, "new", "accept")
    with pytest.raises(PackError):
        import_files(tmp_path / "new", [*exported(tmp_path / "old"), (tmp_path / "no", "no")])
    assert clue_in(tmp_path / "new", CLUE.text) == CLUE

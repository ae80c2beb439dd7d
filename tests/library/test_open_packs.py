"""Which packs a guest is dealt, and how long a pack stays open."""

from contextlib import closing

import pytest
from typer.testing import CliRunner

from hostless import folders
from hostless.cli import _app
from hostless.clues import Category, Clue, Order, Selection
from hostless.layout import FINAL_ROUND
from hostless.library import Library, PackError
from hostless.library.packs.adopt import adopt
from hostless.library.packs.export import export
from hostless.library.packs.written import Written, edition
from tests.library.samples import FINAL, HEADER, PACK, category
from tests.server.clue_files import sheet

STORED = ("31db972dcab45944.json", '{"format":1,"pack":"folder/club","marks":["50d5bdd13f2b235f"]}')
"""The record of PACK as `club.toml`, as the first release to keep one wrote it."""


@pytest.fixture
def club(tmp_path):
    (tmp_path / "clues").mkdir()
    (tmp_path / "clues/club.toml").write_text(PACK, encoding="utf-8")
    return tmp_path / "clues/club.toml"


@pytest.fixture
def library(tmp_path, club):
    with closing(Library.open(tmp_path)) as library:
        yield library


def opened(library):
    return [p.label.id for p in library.packs(by_owner=False) if p.label.origin != "shipped"]


def run(*arguments):
    result = CliRunner().invoke(_app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("selection", "dealt"),
    [
        (Selection(), set()),
        (Selection(packs=("folder/club", "folder/next")), set()),
        (Selection(packs=("folder/club",), by_owner=True), {"Cafés"}),
        (Selection(by_owner=True), {"Cafés", "Tomorrow", "Last word"}),
    ],
)
def test_a_deal_that_uses_up_the_library_keeps_to_its_right(library, club, selection, dealt):
    secret = HEADER + category("Tomorrow") + FINAL.replace("Oceans", "Last word")
    club.with_name("next.toml").write_text(secret, encoding="utf-8")
    stats = library.stats()
    rounds = (0,) * stats.categories + (FINAL_ROUND,) * stats.finals
    titles = {each.title for each in library.deal(Order("seed", 0, rounds, selection))}
    assert titles & {"Cafés", "Tomorrow", "Last word"} == dealt


def test_an_edited_pack_stays_open_and_another_of_its_name_does_not(library, club):
    library.set_open("folder/club", True)
    club.write_text(PACK + category("More"), encoding="utf-8")
    assert opened(library) == ["folder/club"]
    club.write_text(HEADER + category("Tomorrow"), encoding="utf-8")
    assert opened(library) == []
    library.set_open("folder/club", True)
    club.unlink()
    library.packs()
    club.write_text(HEADER + category("Tomorrow"), encoding="utf-8")
    assert opened(library) == []


def test_the_written_pack_starts_closed_each_time(library, tmp_path):
    written, final = (
        Written(tmp_path),
        Category("Seas", (Clue("Salty.", "Dead"),), round=FINAL_ROUND),
    )
    written.save(final)
    library.set_open("folder/written", True)
    written.delete(edition(final))
    written.save(final)
    assert opened(library) == []


def test_a_shipped_category_with_adopted_forms_is_still_a_guests(library, tmp_path):
    before, clue = library.packs(by_owner=False), next(library.categories()).clues[0]
    adopt(tmp_path, clue.text, clue.response, "another form", "accept")
    assert library.packs(by_owner=False) == before


@pytest.mark.parametrize("private", ["a", "z"])
def test_a_private_copy_takes_no_category_from_an_open_pack(library, club, private):
    library.set_open("folder/club", True)
    stats, listed = library.stats(), library.packs(by_owner=False)
    club.with_stem(private).write_text(PACK, encoding="utf-8")
    assert (library.stats(), library.packs(by_owner=False)) == (stats, listed)
    for pack, by_owner in (("folder/club", False), (f"folder/{private}", True)):
        selection = Selection(packs=(pack,), by_owner=by_owner)
        assert [each.title for each in library.deal(Order("seed", 0, (0,), selection))] == ["Cafés"]
    both = Selection(packs=("folder/club", f"folder/{private}"), by_owner=True)
    assert len({each.key for each in library.deal(Order("seed", 0, (0, 0), both))}) == 2
    for packs in (both.packs, both.packs[:1], both.packs[1:]):
        assert "".join(export(library, packs)).count("Cafés") == len(packs)


def test_the_commands_open_and_close_and_a_backup_remembers(library, tmp_path):
    (file := tmp_path / "pub.csv").write_bytes(sheet(2))
    data = ("--data", tmp_path)
    run("clues", "import", file, "--open", *data)
    run("clues", "open", "folder/club", *data)
    assert folders.is_own("open-packs")
    run("backup", tmp_path / "copy", *data)
    with closing(Library.open(tmp_path / "copy")) as copy:
        assert opened(copy) == ["folder/club", "imported/1"]
    run("clues", "close", "folder/club", *data)
    assert opened(library) == ["imported/1"]

    library.close()
    for path in tmp_path.glob("library.db*"):
        path.unlink()
    run("clues", "import", file, *data)
    assert (library.packs()[-1].label.id, opened(library)) == ("imported/1", [])


def test_a_shipped_or_unknown_pack_cannot_be_changed(library):
    for pack, why in ((library.packs()[0].label.id, "always open"), ("folder/none", "no pack")):
        with pytest.raises(PackError, match=why):
            library.set_open(pack, False)


def test_a_stored_record_opens_its_pack_and_a_damaged_or_newer_one_does_not(library, tmp_path):
    name, record = STORED
    (tmp_path / "open-packs").mkdir()
    newer = record.replace('"format":1', '"format":2')
    for text, packs in ((record, ["folder/club"]), (record[:-5], []), (newer, [])):
        (tmp_path / "open-packs" / name).write_text(text)
        assert opened(library) == packs

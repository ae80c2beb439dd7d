import shutil

import pytest

from hostless import folders
from hostless.clues import LEVELS, Order, Selection
from hostless.library import Library, PackError
from hostless.library.imported import changing
from tests.library.samples import FINAL, PACK, made


@pytest.fixture
def shipped(tmp_path):
    return Library.open(tmp_path / "absent").stats()


@pytest.fixture
def own(tmp_path):
    (tmp_path / "clues").mkdir()
    return tmp_path / "clues"


def test_an_owners_pack_is_counted_and_dealt(tmp_path, own, shipped):
    (own / "Club.TOML").write_text(PACK + FINAL, encoding="utf-8")
    library = Library.open(tmp_path)
    stats = library.stats()
    assert stats.categories == shipped.categories + 1
    assert stats.clues == shipped.clues + 5
    assert stats.finals == shipped.finals + 1
    everything = Selection(by_owner=True, levels=LEVELS)
    titles = {c.title for c in library.deal(Order("seed", 0, (0,) * stats.categories, everything))}
    assert len(titles) == stats.categories
    assert "Cafés" in titles


def test_copies_and_stray_files_add_nothing(tmp_path, own, shipped):
    shutil.copy(next(folders.CLUES.glob("*.toml")), own)
    (own / "._club.toml").write_bytes(b"\0\5\x16\7")
    (own / "ideas.txt").write_text("more rivers")
    assert Library.open(tmp_path).stats() == shipped


def test_a_reopened_library_deals_the_same(tmp_path):
    order = Order("seed", 37, (0,) * 6)
    assert Library.open(tmp_path).deal(order) == Library.open(tmp_path).deal(order)


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "clues").touch()
    with pytest.raises(PackError, match="clues: cannot be read as a folder"):
        Library.open(tmp_path)


def test_an_open_library_follows_its_folder_and_outlives_a_half_edited_pack(tmp_path, own, shipped):
    library = Library.open(tmp_path)
    (own / "club.toml").write_text(PACK, encoding="utf-8")
    assert library.stats().categories == shipped.categories + 1
    (own / "club.toml").write_text(PACK + "[[categ", encoding="utf-8")
    assert library.stats().categories == shipped.categories + 1
    (own / "club.toml").unlink()
    assert library.stats() == shipped


def test_an_import_is_dealt_from_only_once_it_is_whole(tmp_path, shipped):
    library = Library.open(tmp_path)
    with changing(tmp_path) as imported:
        imported.add("Old", "", made(3, year=1990), archive=None)
        assert library.stats() == shipped
    pack = library.packs()[-1]
    assert (pack.label.archive, pack.stats.categories, pack.years) == (True, 3, (1990, 1990))
    dealt = library.deal(
        Order("seed", 0, (0, 0, 0), Selection(packs=(pack.label.id,), by_owner=True))
    )
    assert {category.key for category in dealt} == {c.key for c in made(3, year=1990)}
    with changing(tmp_path) as imported:
        imported.remove(pack.label.id)
    assert library.stats() == shipped

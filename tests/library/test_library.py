import shutil

import pytest

from hostless import folders
from hostless.library import Library, PackError
from tests.library.packs import FINAL, PACK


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
    titles = {category.title for category in library.deal("seed", 0, stats.categories)}
    assert len(titles) == stats.categories
    assert "Cafés" in titles


def test_copies_and_stray_files_add_nothing(tmp_path, own, shipped):
    shutil.copy(next(folders.CLUES.glob("*.toml")), own)
    (own / "._club.toml").write_bytes(b"\0\5\x16\7")
    (own / "ideas.txt").write_text("more rivers")
    assert Library.open(tmp_path).stats() == shipped


def test_a_reopened_library_deals_the_same(tmp_path):
    assert Library.open(tmp_path).deal("seed", 37, 6) == Library.open(tmp_path).deal("seed", 37, 6)


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "clues").touch()
    with pytest.raises(PackError, match="clues: cannot be read as a folder"):
        Library.open(tmp_path)


def test_an_empty_library_says_so():
    with pytest.raises(PackError, match="no categories"):
        Library([]).deal("seed", 0, 6)

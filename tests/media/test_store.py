"""Keeping pictures and sounds: their names, guests' quotas, export, backup and removal."""

import json
import os
import time
from contextlib import closing
from io import BytesIO

import pytest
from typer.testing import CliRunner

from hostless.cli import _app
from hostless.clues import Category, Clue, Media, Quiz
from hostless.errors import Refused, UserError
from hostless.library import Library
from hostless.media import MediaStore, limits, media_of
from hostless.media.store import DAY_SECONDS
from hostless.media.upkeep import sweep
from hostless.store import Store
from tests.library.importing.files import as_csv, zipped
from tests.media.samples import colour_of, picture, sound

FORMAT_1 = b'{"format":1,"key":"AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8="}'


def add(store, colour):
    return store.add(BytesIO(picture(colour)))


def run(data, *arguments):
    result = CliRunner().invoke(_app, [*map(str, arguments), "--data", str(data)])
    if result.exception:
        raise result.exception
    return result.output


def kept(data):
    return {path.name for path in (data / "media").glob("*[.-]*[g3]")}


def imported(data):
    with closing(Library.open(data)) as library:
        packs = [each.label.id for each in library.packs() if each.label.origin == "imported"]
        return [category for pack in packs for category in library.categories(pack)]


@pytest.fixture
def data(tmp_path):
    """A data folder with an imported picture and sound."""
    rows = [["Category", "Clue", "Response", "Media"]]
    rows += [["Senses", "Name this", "red", "a.png"], ["Senses", "Name this", "A", "a.wav"]]
    parts = {"clues.csv": as_csv(rows), "a.png": picture("red"), "a.wav": sound(1)}
    (tmp_path / "quiz.zip").write_bytes(zipped(parts))
    run(tmp_path / "data", "clues", "import", tmp_path / "quiz.zip")
    return tmp_path / "data"


def test_a_picture_has_one_name_here_and_another_elsewhere(tmp_path):
    first, again, other = (add(MediaStore(tmp_path / each), "red") for each in "aab")
    assert first == again != other
    assert MediaStore(tmp_path / "a").get(first.name) == first
    assert MediaStore(tmp_path / "b").get(first.name) is None


def test_a_name_never_leads_out_of_the_folder(tmp_path):
    (tmp_path / "owner.key").touch()
    add(store := MediaStore(tmp_path), "red")
    assert store.get("../owner.key") is None
    with pytest.raises(Refused):
        store.path(Media("../owner.key", "picture"))


def test_format_1_is_used_as_it_is_and_a_newer_one_is_left_alone(tmp_path):
    (about := tmp_path / "media" / "format.json").parent.mkdir()
    about.write_bytes(FORMAT_1)
    add(MediaStore(tmp_path), "red")
    assert about.read_bytes() == FORMAT_1
    about.write_text(json.dumps({"format": 2}))
    with pytest.raises(Refused, match="newer Hostless"):
        add(MediaStore(tmp_path), "blue")
    with pytest.raises(Refused, match="newer Hostless"):
        sweep(tmp_path, time.time() + 99 * DAY_SECONDS)
    assert len(kept(tmp_path)) == 1


def test_one_guests_allowance_is_not_anothers_nor_the_owners(tmp_path, monkeypatch):
    ann, bo = MediaStore(tmp_path, "192.0.2.1"), MediaStore(tmp_path, "192.0.2.2")
    add(ann, "red")
    monkeypatch.setattr(limits, "GUEST_MEGABYTES_A_DAY", 1.5 * ann.size() / 1e6)
    with pytest.raises(Refused, match="for today"):
        add(ann, "blue")
    add(bo, "blue")
    monkeypatch.setattr(limits, "FULL_FOR_GUESTS_MEGABYTES", 0)
    with pytest.raises(Refused, match="no room"):
        add(MediaStore(tmp_path, "192.0.2.3"), "green")
    add(MediaStore(tmp_path), "green")
    assert len(kept(tmp_path)) == 3


def test_categories_that_differ_only_in_their_pictures_are_two(tmp_path):
    clues = (Clue("Name it", "A", media=add(MediaStore(tmp_path), c)) for c in ("red", "blue"))
    assert len({Category("Flags", (clue,)).key for clue in clues}) == 2


def test_an_export_imports_back_whole_here_and_elsewhere(data, tmp_path):
    before, files = imported(data), kept(data)
    (pack,) = (p for p in run(data, "clues", "packs").split() if p.startswith("imported/"))
    run(data, "clues", "export", tmp_path / "out.zip", "--pack", pack)
    run(data, "clues", "import", tmp_path / "out.zip")
    assert (imported(data), kept(data)) == (before, files)

    run(other := tmp_path / "other", "clues", "import", tmp_path / "out.zip")
    ((seen, heard),) = (category.clues for category in imported(other))
    assert colour_of(MediaStore(other).path(seen.media).read_bytes()) == "red"
    assert MediaStore(other).get(heard.media.name).ms == 1000


def test_an_export_never_leaves_pictures_behind_unasked(data, tmp_path):
    with pytest.raises(UserError, match=r"ends in \.zip"):
        run(data, "clues", "export", tmp_path / "out.toml")
    assert not (tmp_path / "out.toml").exists()


def test_a_backup_has_every_picture_and_sound(data, tmp_path):
    run(data, "backup", copy := tmp_path / "copy")
    media = media_of(imported(copy))
    assert len(media) == 2
    for each in media:
        assert MediaStore(copy).path(each).read_bytes() == MediaStore(data).path(each).read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_only_what_nothing_needs_is_swept(data, encoding):
    store, in_library = MediaStore(data), kept(data)
    written, brought, draft, forgotten = (add(store, c) for c in ("tan", "blue", "lime", "pink"))
    (data / "clues").mkdir(exist_ok=True)
    (data / "clues" / "half-edited.toml").write_text(f'[[ {{ name = "{written.name}"', encoding)
    quiz = Quiz("Mine", ((Category("Colours", (Clue("Name it", "blue", media=brought),)),),))
    Store(data).run_once(lambda db: db.save_brought("name", quiz, 0))
    for name in kept(data):
        os.utime(store.folder / name, (0, 0))
    store.get(draft.name)
    sweep(data, time.time())
    assert kept(data) == in_library | {written.name, brought.name, draft.name}
    assert store.get(forgotten.name) is None


def test_a_library_that_is_moved_away_for_some_days_loses_nothing(data, tmp_path):
    files, later = kept(data), time.time() + 99 * DAY_SECONDS
    sweep(data, later)
    (data / "library.db").rename(tmp_path / "away")
    sweep(data, later + (limits.GRACE_DAYS - 1) * DAY_SECONDS)
    assert kept(data) == files
    sweep(data, later + (limits.GRACE_DAYS + 1) * DAY_SECONDS)
    assert not kept(data)


def test_nothing_is_swept_while_a_database_cannot_be_read(data):
    (data / "library.db").write_bytes(b"damaged" * 1000)
    with pytest.raises(UserError, match=r"library\.db"):
        sweep(data, time.time() + 99 * DAY_SECONDS)
    assert len(kept(data)) == 2

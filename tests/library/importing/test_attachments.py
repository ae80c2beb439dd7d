"""Pictures and sounds that come in a zip, or on a workbook's cells."""

import io
import zipfile
from pathlib import Path

import pytest
from openpyxl.drawing.image import Image as Drawing
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, OneCellAnchor
from openpyxl.drawing.xdr import XDRPositiveSize2D
from PIL import Image

from hostless.library import PackError
from hostless.library.importing.attachments import attaching, zipped
from hostless.media import MediaStore, limits
from tests.library.importing import files
from tests.library.importing.files import as_csv, as_xlsx, unzipped
from tests.media import samples
from tests.media.samples import colour_of, picture, saved, sound

HEADER = ["Category", "Clue", "Response", "Picture"]
RED, GREEN, BLUE = map(picture, ("red", "green", "blue"))
PIXEL = 9525


@pytest.fixture
def read(tmp_path):
    """Read a file, and give what each response's clue has, and what was skipped."""
    store = MediaStore(tmp_path / "data")

    def has(clue):
        if clue.media and clue.media.kind == "picture":
            return colour_of(store.path(clue.media).read_bytes())
        return clue.media.ms if clue.media else "lacks" if clue.lacks_media else None

    def read(content):
        categories, skipped = files.read(tmp_path, content, media=store, doubtful=True)
        return {clue.response: has(clue) for each in categories for clue in each.clues}, skipped

    return read


def naming(*references):
    rows = [["Colours", "Name it", f"r{n}", each] for n, each in enumerate(references)]
    return as_csv([HEADER, *rows])


def test_a_zip_from_a_mac_is_read_whatever_its_folders_and_letter_case(read):
    parts = {
        "Quiz/clues.csv": naming("RED.png", r"C:\Pictures\green.png", "bl%C3%A9.png", "a.wav", ""),
        "Quiz/README.txt": "Have fun",
        "Quiz/.DS_Store": "",
        "Quiz/images/red.PNG": RED,
        "Quiz/green.png": GREEN,
        "Quiz/ble\u0301.png": BLUE,
        "Quiz/a.wav": sound(1),
        "__MACOSX/Quiz/._clues.csv": "",
        "__MACOSX/Quiz/green.png": "",
    }
    found = {"r0": "red", "r1": "green", "r2": "blue", "r3": 1000, "r4": None}
    assert read(files.zipped(parts)) == (found, [])


def test_a_name_in_utf8_that_the_zip_does_not_declare_is_found(read):
    content = files.zipped({"clues.csv": naming("é.png"), "@@.png": RED})
    assert read(content.replace(b"@@.png", "é.png".encode())) == ({"r0": "red"}, [])


def test_ankis_tags_bring_their_files(read):
    cards = "#separator:tab\n#html:true\nWho sings? [sound:a.mp3]\tA wren\n"
    cards += '<img src="b.png">\tBlue\n'
    parts = {"deck.txt": cards, "collection.media/a.mp3": sound(1, "MP3"), "b.png": BLUE}
    assert read(files.zipped(parts)) == ({"A wren": 1000, "Blue": "blue"}, [])


def test_files_of_one_name_are_told_apart_by_folder_or_else_not_guessed_at(read):
    clues = naming("a/1.png", "B/1.png", "1.png")
    found, (skipped,) = read(files.zipped({"c.csv": clues, "x/a/1.png": RED, "x/b/1.png": BLUE}))
    assert found == {"r0": "red", "r1": "blue"}
    assert "several files of that name" in skipped.why


@pytest.mark.parametrize("in_a_zip", [True, False])
def test_nothing_is_taken_from_an_address_or_a_path(read, tmp_path, in_a_zip):
    (beside := tmp_path / "red.png").write_bytes(RED)
    references = [str(beside), beside.as_uri(), "red.png", "https://example.invalid/blue.png"]
    clues = naming(*references, f"{'0' * 32}.jpg")
    found, skipped = read(files.zipped({"c.csv": clues, "blue.png": BLUE}) if in_a_zip else clues)
    assert (list(found.values()), skipped) == (["lacks"] * 5, [])


def test_a_clue_whose_file_cannot_be_used_is_skipped_with_the_cause(read, monkeypatch):
    monkeypatch.setattr(attaching, "MAX_MEGABYTES", 1)
    parts = {"a.heic": b"\0\0\0\x18ftypheic", "b.wav": bytes(1_000_001), "c.png": RED}
    found, (heic, large) = read(files.zipped({"clues.csv": naming(*parts), **parts}))
    assert found == {"r2": "red"}
    assert "'a.heic' cannot be used. That is a HEIC picture" in heic.why
    assert "over the limit of 1 MB" in large.why


def test_checking_a_file_keeps_nothing(tmp_path):
    (category,), _ = files.read(tmp_path, files.zipped({"c.csv": naming("a.png"), "a.png": RED}))
    assert category.clues[0].media.kind == "picture"
    assert [path.name for path in tmp_path.iterdir()] == ["upload"]


def test_a_guests_zip_stops_at_their_allowance(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "GUEST_MEGABYTES_A_DAY", 0)
    content = files.zipped({"c.csv": naming("a.png"), "a.png": RED})
    with pytest.raises(PackError, match="for today"):
        files.read(tmp_path, content, media=MediaStore(tmp_path, "192.0.2.1"))


def packed_with(method):
    with zipfile.ZipFile(out := io.BytesIO(), "w", method) as archive:
        archive.writestr("c.csv", naming(""))
    return out.getvalue()


def with_password():
    content = bytearray(packed_with(zipfile.ZIP_STORED))
    content[content.index(b"PK\1\2") + 8] |= 1
    return bytes(content)


REFUSED = {
    "2 files of clues, such as 'a.csv' and 'b.csv'": files.zipped({"a.csv": "a", "b.csv": "b"}),
    "holds 4 files; the limit is 3": files.zipped(dict.fromkeys(("a.csv", *"bcd"), "")),
    "unpacks to over the limit of 1 MB": files.zipped({"a.csv": "a", "b": bytes(1_000_000)}),
    "SIGame": files.zipped({"content.xml": "<package/>", "Texts/authors.xml": "", "a.txt": "a"}),
    "is empty": files.zipped({"a.csv": ""}),
    "unusual way": packed_with(zipfile.ZIP_BZIP2),
    "damaged": packed_with(zipfile.ZIP_STORED).replace(b"Name it", b"Name  t"),
    "has a password": with_password(),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_zip_that_cannot_be_read_is_told_why(read, monkeypatch, cause):
    monkeypatch.setattr(zipped, "MOST_ZIPPED_FILES", 3)
    monkeypatch.setattr(zipped, "MAX_UNPACKED_MEGABYTES", 1)
    with pytest.raises(PackError, match=cause):
        read(REFUSED[cause])


def workbook(rows, *pictures):
    def place(book):
        for content, anchor in pictures:
            book.active.add_image(Drawing(io.BytesIO(content)), anchor)

    return as_xlsx(place, Quiz=rows)


LIST = [HEADER[:3], *(["Colours", f"Name colour {n}", f"r{n}"] for n in range(3))]


def test_a_picture_over_a_clue_or_beside_it_is_that_clues(read):
    content = workbook(LIST, (RED, "B2"), (BLUE, "E4"))
    assert read(content) == ({"r0": "red", "r1": None, "r2": "blue"}, [])


def test_a_picture_that_grazes_the_row_above_is_its_own_rows(read):
    start = AnchorMarker(col=3, row=1, rowOff=18 * PIXEL)
    anchor = OneCellAnchor(start, XDRPositiveSize2D(20 * PIXEL, 20 * PIXEL))
    assert read(workbook(LIST, (RED, anchor))) == ({"r0": None, "r1": "red", "r2": None}, [])


@pytest.mark.parametrize("cell", ["A1", "E1", "C3"])
def test_a_logo_or_a_picture_of_the_response_is_left_out_and_told(read, cell):
    found, (skipped,) = read(workbook(LIST, (RED, cell)))
    assert (found, skipped.where) == (dict.fromkeys(("r0", "r1", "r2")), f"cell {cell}")


def test_a_picture_in_a_column_about_the_response_is_not_shown_with_the_clue(read):
    found, (skipped,) = read(workbook([[*LIST[0], "Answer picture"], *LIST[1:]], (RED, "D2")))
    assert (found["r0"], skipped.where) == (None, "cell D2")


def test_a_logo_in_a_row_above_the_header_does_not_hide_it(read):
    found, (skipped,) = read(workbook([[], *LIST], (RED, "A1")))
    assert (found, skipped.where) == (dict.fromkeys(("r0", "r1", "r2")), "cell A1")


def test_a_board_takes_pictures_in_its_cells(read):
    found, skipped = read(workbook(files.GRID, (RED, "B2"), (BLUE, "C4")))
    assert {response: has for response, has in found.items() if has} == {
        "a pretzel": "red",
        "a vice": "blue",
    }
    assert (len(found), skipped) == (10, [])


def test_pictures_that_were_placed_in_cells_are_read(read):
    """The sample was written by XlsxWriter's `embed_image`."""
    content = Path(samples.__file__).with_name("pictures-in-cells.xlsx").read_bytes()
    assert read(content) == ({colour: colour for colour in ("red", "green", "blue")}, [])


def test_what_was_cropped_off_a_picture_is_not_shown(read):
    captioned = Image.new("RGB", (40, 100), "blue")
    captioned.paste("red", (0, 0, 40, 30))
    parts = unzipped(workbook(LIST, (saved(captioned), "B2")))
    drawing = parts["xl/drawings/drawing1.xml"]
    cut = drawing.replace(b"</blipFill>", b'<srcRect b="70000"/></blipFill>')
    assert read(files.zipped(parts))[0]["r0"] == "blue"
    assert read(files.zipped(parts | {"xl/drawings/drawing1.xml": cut}))[0]["r0"] == "red"


def test_a_workbook_in_a_zip_has_its_own_pictures_and_the_zips(read):
    rows = [HEADER, ["Colours", "One", "r0"], ["Colours", "Two", "r1", "image1.png"]]
    book = workbook(rows, (RED, "D2"))
    assert read(book) == ({"r0": "red", "r1": "lacks"}, [])
    assert read(files.zipped({"q.xlsx": book, "image1.png": BLUE}))[0] == {
        "r0": "red",
        "r1": "blue",
    }

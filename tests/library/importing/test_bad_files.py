import os
from random import Random

import pytest

from hostless.library import PackError
from hostless.library.importing import files
from hostless.library.importing.categories import spool
from hostless.library.importing.formats import workbook
from hostless.library.packs.pack import MAX_CLUE, MAX_RESPONSE, MAX_TITLE
from tests.library.importing.files import SHEET, TABLE, as_csv, as_xlsx, read, unzipped, zipped
from tests.library.importing.test_layouts import SAME
from tests.library.samples import FINAL, PACK

ROUNDS = int(os.environ.get("HOSTLESS_FUZZ", "12"))
SAMPLES = {**SAME, "pack": (PACK + FINAL).encode()}
SPLINTERS = [
    *(bytes([byte]) for byte in b"\"',;\t\n\r\0\xff\\[]{}<>&:=-*0"),
    *(
        b"\\ud800",
        b"&#xD800;",
        b"&#0;",
        b"9" * 5000,
        b"1e999",
        b"null",
        b"[]",
        b"{}",
        "²٣".encode(),
    ),
]


def damaged(content, rng):
    if content.startswith(b"PK") and rng.random() < 0.8:
        parts = unzipped(content)
        name = rng.choice([*parts, *[SHEET] * 6])
        return zipped(parts | {name: damaged(parts[name], rng)})
    for _ in range(rng.choice((1, 1, 2, 8))):
        at = rng.randrange(len(content) + 1)
        moved = content[rng.randrange(at + 1) :][: rng.randrange(80)]
        gap = rng.choice((0, 0, 1, 5, 40, 300))
        content = content[:at] + rng.choice((*SPLINTERS, *[moved, b""] * 8)) + content[at + gap :]
    return content


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_file_gives_a_result_or_a_message(tmp_path, name):
    for seed in range(ROUNDS):
        try:
            categories, _ = read(tmp_path, damaged(SAMPLES[name], Random(f"{name}{seed}")))
        except PackError as error:
            message = str(error)
        else:
            message = "quiz.dat"
            for each in categories:
                assert 0 <= max(each.by_row) < (1 if each.is_final else 10)
                assert 0 < len(each.title) <= MAX_TITLE
                assert all(0 < len(clue.text) <= MAX_CLUE for clue in each.clues)
                assert all(0 < len(clue.response) <= MAX_RESPONSE for clue in each.clues)
        assert message.startswith("quiz.dat")
        assert str(tmp_path) not in message


BOOK = unzipped(as_xlsx(Quiz=TABLE))
ENTITY = b'<!DOCTYPE a [<!ENTITY b "c">]>'
REFUSED = {
    "is empty": b"",
    "holds no clues": b"\n\n",
    "header and no clues": as_csv(TABLE[:1]),
    "not text": Random(0).randbytes(2000),
    r"old Office file \(.xls\)": b"\xd0\xcf\x11\xe0" + bytes(100),
    "OpenDocument": zipped({"mimetype": "", "content.xml": ""}),
    "Numbers": zipped({"Index/Document.iwa": ""}),
    "no file of clues": zipped({"clues.pdf": "%PDF"}),
    "web page": b"<!DOCTYPE html><html>",
    "far more than its cells need": zipped(BOOK | {SHEET: b" " * 11_000_000}),
    "damaged spreadsheet": zipped(BOOK | {SHEET: ENTITY + BOOK[SHEET]}),
    "nested more than 32": b"[" * 100_000,
    "not valid JSON": b'[{"clue": "cut sho',
    "value over the limit": b'["' + b"x," * 600_000,
    "line 2 is over the limit": b"a,b\n" + b"x" * 1_000_001,
    "line 15 is in another encoding": as_csv(TABLE) + "é\né\n”\n".encode() + b"\xe9\n",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_read_is_told_why(tmp_path, cause):
    with pytest.raises(PackError, match=rf"^quiz\.dat: .*{cause}"):
        read(tmp_path, REFUSED[cause])


@pytest.mark.parametrize(
    ("module", "limit"),
    [(files, "MAX_MEGABYTES"), (spool, "MAX_ROWS"), (workbook, "MAX_UNPACKED_MEGABYTES")],
)
def test_limits_are_kept(tmp_path, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 0)
    with pytest.raises(PackError, match="over the limit of 0"):
        read(tmp_path, SAME["xlsx"])

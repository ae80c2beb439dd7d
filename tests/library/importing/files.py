"""A few clues, and the ways of saving them."""

import csv
import io
import json
import zipfile

import openpyxl

from hostless.clues import Category
from hostless.library.importing import Skipped, read_file

SHEET = "xl/worksheets/sheet1.xml"

BAKERY = [
    ("Twisted, salted and brown, this bread is sold at fairs", "a pretzel"),
    ('This French word for "crescent" is also a breakfast', "a croissant"),
    ("This cream-filled finger's name means lightning", "an éclair"),
    ("Flour & water, left to bubble, make this starter", "sourdough"),
    ("Ovens at sea level boil water at this many degrees Celsius", "100"),
]
TOOLS = [
    ("You drive a nail with this", "a hammer"),
    ("Its bubble shows that a shelf is flat", "a spirit level"),
    ("This clamp is bolted to the bench", "a vice"),
    ("It shaves curls from a plank", "a plane"),
    ("This spike makes holes in leather", "an awl"),
]
EXPECTED = {"Bakery": BAKERY, "Tools": TOOLS}
HEADER = ["Category", "Value", "Clue", "Response"]
ROWS = [
    [title, 200 * rung, *clue]
    for title, clues in EXPECTED.items()
    for rung, clue in enumerate(clues, 1)
]
TABLE = [HEADER, *ROWS]
GRID = [
    row
    for side, label in enumerate(("Questions", "Answers"))
    for row in (
        [label, *EXPECTED],
        *([100 * (n + 1), BAKERY[n][side], TOOLS[n][side]] for n in range(5)),
    )
]
RECORDS = [dict(zip(("category", "value", "question", "answer"), r, strict=True)) for r in ROWS]


def as_csv(rows, encoding="utf-8", **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue().encode(encoding)


def as_json(value, **options):
    return json.dumps(value, **options).encode()


def as_xlsx(touch=lambda book: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    touch(book)
    book.save(out := io.BytesIO())
    return out.getvalue()


def zipped(parts):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def read(folder, content, **options):
    """Its categories and what was skipped."""
    (folder / "upload").write_bytes(content)
    items = list(read_file(folder / "upload", name="quiz.dat", **options))
    return tuple([each for each in items if isinstance(each, kind)] for kind in (Category, Skipped))


def pairs(categories):
    return {c.title: [(clue.text, clue.response) for clue in c.clues] for c in categories}

"""Excel's .xlsx, each cell as its sheet shows it."""

import datetime
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, BinaryIO

import openpyxl

from hostless.library.readers.limits import (
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_SHEETS,
    MAX_UNPACKED_MEGABYTES,
)
from hostless.library.readers.reading import Progress, Row, Sheet, Unreadable

# Sheets are streamed, but openpyxl holds the shared text and builds a tree of each other part.
_STREAMED = re.compile(r"worksheets/[^/]+\.xml$|sharedStrings\.xml$|/media/|calcChain\.xml$")
_MAX_PART_MEGABYTES = 10
_MAX_PACKING = 200
"""Real sheets unpack to about ten times their size."""

_DATE_PARTS = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|y+|m+|d+|;.*', re.I)


def sheets(file: BinaryIO, progress: Progress) -> Iterator[Sheet]:
    with _damage_told(), warnings.catch_warnings(action="ignore"):
        _check(file)
        book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
    with closing(book):
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        if len(shown) > MAX_SHEETS:
            raise Unreadable(f"has {len(shown):,} sheets; the limit is {MAX_SHEETS}")
        for done, sheet in enumerate(shown):

            def within(share: float, done: int = done) -> None:
                progress((done + share) / len(shown))

            yield Sheet(sheet.title, _rows(sheet, len(shown) > 1, within))


def _check(file: BinaryIO) -> None:
    """Python's zipfile never unpacks more of a part than the size that the part declares."""
    with zipfile.ZipFile(file) as archive:
        parts = archive.infolist()
    names = {part.filename for part in parts}
    if "content.xml" in names:
        raise Unreadable("is an OpenDocument file; choose File > Save As, and .xlsx or CSV")
    if any(name.endswith((".iwa", "Index.zip")) for name in names):
        raise Unreadable("is a Numbers file; choose File > Export To > Excel")
    if "xl/workbook.bin" in names or "word/document.xml" in names:
        raise Unreadable("is an Office file of another kind; save the clues as .xlsx or CSV")
    if "[Content_Types].xml" not in names:
        raise Unreadable("is a zip file; unpack it, and import the files inside")
    if sum(part.file_size for part in parts) > MAX_UNPACKED_MEGABYTES * 1_000_000:
        raise Unreadable(f"unpacks to over the limit of {MAX_UNPACKED_MEGABYTES} MB; save as CSV")
    for part in parts:
        if part.file_size > _MAX_PART_MEGABYTES * 1_000_000 and (
            part.file_size > _MAX_PACKING * part.compress_size
            or not _STREAMED.search(part.filename)
        ):
            raise Unreadable("unpacks to far more than its cells need; save it as CSV")


def _rows(sheet: Any, named: bool, progress: Progress) -> Iterator[Row]:
    prefix = f"sheet {sheet.title[:40]!r}, " if named else ""
    with _damage_told():
        # The size that a sheet declares is often wrong, so it serves only to show progress.
        declared = sheet.max_row or MAX_ROWS
        sheet.reset_dimensions()
        rows = sheet.iter_rows()
    for number in range(1, MAX_ROWS + 1):
        with _damage_told():
            row = next(rows, None)
            if row is None:
                return
            cells = [_shown(cell) for cell in row[:MAX_COLUMNS]]
        if number % 2000 == 0:
            progress(min(number / declared, 1))
        if "".join(cells).strip():
            yield Row(f"{prefix}row {number}", cells)
    raise Unreadable(f"is over the limit of {MAX_ROWS:,} rows")


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None or cell.data_type == "e":
        return ""
    if isinstance(value, str):
        return value.replace("_x000D_", " ")
    if isinstance(value, datetime.date):
        return _date(value, cell.number_format)
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M:%S}".removesuffix(":00")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    style = cell.number_format
    if "%" in style:
        return f"{value * 100:.12g}%"
    if set(style) == {"0"} and value == int(value):
        return str(int(value)).zfill(len(style))
    currency = re.search("[$£€]", style.replace("[$", "["))
    return f"{currency[0] if currency else ''}{value:.15g}"


def _date(date: datetime.date, style: str) -> str:
    """With the month in words, and without the parts that Excel made up: "July 4" has no year."""
    shown = {part[0].lower() for part in _DATE_PARTS.findall(style)}
    if "y" not in shown:
        return f"{date:%B} {date.day}"
    return f"{date:%B} {date.day}, {date.year}" if "d" in shown else f"{date:%B} {date.year}"


@contextmanager
def _damage_told() -> Iterator[None]:
    try:
        yield
    except Unreadable:
        raise
    except Exception:  # openpyxl has no error of its own: damage surfaces as almost any.
        raise Unreadable("is a damaged spreadsheet; open it and save it again, or as CSV") from None

"""Reading Excel's .xlsx, with openpyxl's undocumented reader for its sheets and styles."""

import datetime
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, BinaryIO

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.utils.datetime import from_excel
from openpyxl.xml.constants import ARC_STYLE, SHARED_STRINGS
from openpyxl.xml.functions import fromstring

from hostless.library.importing.attachments.attaching import Attachments
from hostless.library.importing.attachments.placed import Pictures
from hostless.library.importing.formats import sheet_xml
from hostless.library.importing.limits import MAX_SHEETS, MAX_UNPACKED_MEGABYTES
from hostless.library.importing.reading import Progress, Row, Sheet, Unreadable

# Any other part may be held whole, as a tree.
_STREAMED = re.compile(r"worksheets/[^/]+\.xml$|sharedStrings\.xml$|/media/|calcChain\.xml$")
_MAX_PART_MEGABYTES = 10
_MAX_PACKING = 200
"""The highest compression ratio allowed. Real sheets unpack to about ten times their size."""

_ESCAPE = re.compile(r"_x00([01][0-9A-F])_")
_DATE_PARTS = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|y+|m+|d+|;.*', re.I)


def sheets(file: BinaryIO, attached: Attachments, progress: Progress) -> Iterator[Sheet]:
    """Yield the sheets that are not hidden."""
    with _reporting_damage(), warnings.catch_warnings(action="ignore"):
        book = ExcelReader(file, read_only=True, keep_links=False)
        _check(book.archive)
        book.read_manifest()
        book.read_workbook()
        found = book.parser.find_sheets()
        parts = {rel.target: str(each.name) for each, rel in found if each.state == "visible"}
        if len(parts) > MAX_SHEETS:
            raise Unreadable(f"has {len(parts):,} sheets; the limit is {MAX_SHEETS}")
        sizes = {part: book.archive.getinfo(part).file_size for part in parts}
        strings, formats = _strings(book), _number_formats(book.archive)
        pictures = Pictures(book.archive, attached)

    def show(value: str, kind: str, style: str) -> str:
        """A cell as its author saw it: 25% and not 0.25, a date and not a count of days."""
        if kind == "n":
            return _number(value, formats.get(style, "")[:255], book.wb.epoch)
        if kind == "b":
            return str(value == "1")
        if kind == "e":  # Such as #N/A.
            return ""
        text = strings[int(value)] if kind == "s" else value
        return _ESCAPE.sub(" ", text) if "_x" in text else text

    def rows(part: str, before: int) -> Iterator[Row]:
        prefix = f"sheet {parts[part][:40]!r}, " if len(parts) > 1 else ""
        total = sum(sizes.values())
        with _reporting_damage(), book.archive.open(part) as xml:
            lines = sheet_xml.lines(xml, show, lambda: progress((before + xml.tell()) / total))
            for number, cells in pictures.written_into(lines, part, prefix):
                if "".join(cells).strip():
                    yield Row(f"{prefix}row {number}", cells)

    before = 0
    for part, name in parts.items():
        yield Sheet(name, rows(part, before))
        before += sizes[part]


def _check(archive: zipfile.ZipFile) -> None:
    """Refuse other kinds of zip, and zip bombs. zipfile never unpacks more than a part declares."""
    parts = archive.infolist()
    names = {part.filename for part in parts}
    if "content.xml" in names and "mimetype" not in names:
        raise Unreadable("is a SIGame package; put its clues in a spreadsheet, as .xlsx or CSV")
    if any(name.startswith("collection.anki") for name in names):
        raise Unreadable("is an Anki package; in Anki, export it as Notes in Plain Text")
    if "content.xml" in names:
        raise Unreadable("is an OpenDocument file; choose File > Save As, and .xlsx or CSV")
    if any(name.endswith((".iwa", "Index.zip")) for name in names):
        raise Unreadable("is a Numbers file; choose File > Export To > Excel")
    if "xl/workbook.bin" in names or "word/document.xml" in names:
        raise Unreadable("is an Office file of another kind; save the clues as .xlsx or CSV")
    if "[Content_Types].xml" not in names:
        raise Unreadable("is a zip with no file of clues in it, such as .csv or .xlsx")
    if sum(part.file_size for part in parts) > MAX_UNPACKED_MEGABYTES * 1_000_000:
        raise Unreadable(f"unpacks to over the limit of {MAX_UNPACKED_MEGABYTES} MB; save as CSV")
    for part in parts:
        if part.file_size > _MAX_PART_MEGABYTES * 1_000_000 and (
            part.file_size > _MAX_PACKING * part.compress_size
            or not _STREAMED.search(part.filename)
        ):
            raise Unreadable("unpacks to far more than its cells need; save it as CSV")


def _strings(book: ExcelReader) -> list[str]:
    listed = next(
        (each for each in book.package.Override if each.ContentType == SHARED_STRINGS), None
    )
    if listed is None:
        return []
    with book.archive.open(listed.PartName[1:]) as xml:
        return sheet_xml.shared_strings(xml)


def _number_formats(archive: zipfile.ZipFile) -> dict[str, str]:
    """The number format of each cell style, by the style's index."""
    if ARC_STYLE not in archive.namelist():
        return {}
    tree: Any = fromstring(archive.read(ARC_STYLE))
    styles = Stylesheet.from_tree(tree)
    codes = {**BUILTIN_FORMATS, **styles.custom_formats}
    return {str(n): codes.get(style.numFmtId, "") for n, style in enumerate(styles.cellXfs.xf)}


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except Unreadable:
        raise
    except Exception:  # openpyxl has no error of its own: damage surfaces as almost any.
        raise Unreadable("is a damaged spreadsheet; open it and save it again, or as CSV") from None


@lru_cache(maxsize=16384)
def _number(stored: str, style: str, epoch: datetime.datetime) -> str:
    value = float(stored)
    if is_date_format(style) and 0 <= value < 2_900_000:
        moment = from_excel(value, epoch)
        if isinstance(moment, datetime.date):
            return _date(moment, style)
        return f"{moment:%H:%M:%S}".removesuffix(":00").removeprefix("0")
    if "%" in style:
        return f"{value * 100:.12g}%"
    if set(style) == {"0"} and value.is_integer():
        return str(int(value)).zfill(len(style))
    currency = re.search("[$£€]", style.replace("[$", "["))
    return f"{currency[0] if currency else ''}{value:.15g}"


def _date(date: datetime.date, style: str) -> str:
    """Write a date with its month in words, and only the parts shown: "July 4" has no year."""
    shown = {part[0].lower() for part in _DATE_PARTS.findall(style)}
    if "y" not in shown:
        return f"{date:%B} {date.day}"
    return f"{date:%B} {date.day}, {date.year}" if "d" in shown else f"{date:%B} {date.year}"

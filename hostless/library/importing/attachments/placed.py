"""Finding the pictures that are placed in or over a workbook's cells. openpyxl reads only some."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from heapq import merge
from itertools import groupby
from math import inf
from operator import itemgetter
from typing import NamedTuple
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring, iterparse
from openpyxl.utils.cell import coordinate_to_tuple, get_column_letter

from hostless.library.importing.attachments.attaching import Attachments, Source
from hostless.library.importing.limits import MAX_COLUMNS
from hostless.media.crop import WHOLE, Crop

_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_LOCAL_PICTURE = "_rvRel:LocalImageIdentifier"
_LARGEST_PART = 10_000_000
# Drawings are measured in EMUs, rows in points and columns in characters.
_POINT, _CHARACTER = 12_700, 66_675

_Line = tuple[int, list[str]]


class Placed(NamedTuple):
    row: int
    column: int
    """Both count from 1."""
    part: str
    """The picture's name in the workbook. Empty if the workbook has only its address."""
    crop: Crop = WHOLE


class _Sizes:
    """The heights of a sheet's rows, or the widths of its columns."""

    def __init__(self, usual: float) -> None:
        self.usual = usual
        self.own: dict[int, float] = {}

    def under(self, number: int, offset: float, extent: float) -> int:
        """Where a picture is that starts in this row or column: in the next, if it only grazes."""
        size = self.own.get(number, self.usual)
        return number + (offset > size / 2 and extent > 2 * (size - offset))


class Pictures:
    def __init__(self, archive: ZipFile, attached: Attachments) -> None:
        self._archive, self._attached = archive, attached
        self._parts = set(archive.namelist())

    def written_into(self, lines: Iterable[_Line], sheet: str, prefix: str) -> Iterable[_Line]:
        """Add a tag for each picture to its cell's text, as if its author had named a file."""
        tags: dict[int, list[tuple[int, str]]] = defaultdict(list)
        for row, column, part, crop in sorted(self._on(sheet)):
            source = Source(self._archive, self._archive.getinfo(part), crop) if part else None
            tag = self._attached.place(f"{prefix}cell {get_column_letter(column)}{row}", source)
            if column <= MAX_COLUMNS:
                tags[row].append((column, tag))
        return _tagged(lines, tags) if tags else lines

    def _on(self, sheet: str) -> list[Placed]:
        """The pictures of the sheet in this part. Only a sheet that may have some is read."""
        drawings = [part for part in self._related(sheet).values() if "/drawings/" in part]
        anchors = [(part, anchor) for part in drawings for anchor in self._anchors(part)]
        if not anchors and not self._in_cells:
            return []
        found, heights, widths = self._survey(sheet)
        related = {part: self._related(part) for part in drawings}
        for part, anchor in anchors:
            start = {name: _number(anchor, name) for name in ("row", "rowOff", "col", "colOff")}
            size = next((e.attrib for e in anchor.iterfind(".//{*}ext") if "cx" in e.attrib), {})
            row = heights.under(start["row"] + 1, start["rowOff"], float(size.get("cy", inf)))
            column = widths.under(start["col"] + 1, start["colOff"], float(size.get("cx", inf)))
            for fill in anchor.iterfind(".//{*}pic/{*}blipFill"):
                for blip in fill.iterfind("{*}blip"):
                    picture = related[part].get(blip.get(f"{_RELATION}embed", ""), "")
                    found.append(Placed(row, column, picture, _crop(fill)))
        return found

    def _anchors(self, drawing: str) -> Iterator[Element]:
        if drawing.endswith(".xml"):
            for anchor in self._tree(drawing).iterfind(".//{*}from/.."):
                if anchor.find(".//{*}pic") is not None:
                    yield anchor

    def _survey(self, sheet: str) -> tuple[list[Placed], _Sizes, _Sizes]:
        """Read a sheet for the pictures in its cells, and for its heights and widths."""
        found = []
        heights, widths = _Sizes(15 * _POINT), _Sizes(9 * _CHARACTER)
        with self._archive.open(sheet) as xml:
            for _, element in iterparse(xml):
                tag, has = element.tag.rpartition("}")[2], element.attrib
                if tag == "c" and has.get("vm") in self._in_cells:
                    found.append(Placed(*coordinate_to_tuple(has["r"]), self._in_cells[has["vm"]]))
                elif tag == "row" and "ht" in has and "r" in has:
                    heights.own[int(has["r"])] = float(has["ht"]) * _POINT
                elif tag == "col" and "width" in has:
                    columns = range(max(int(has["min"]), 1), min(int(has["max"]), MAX_COLUMNS) + 1)
                    widths.own |= dict.fromkeys(columns, float(has["width"]) * _CHARACTER)
                elif tag == "sheetFormatPr" and "defaultRowHeight" in has:
                    heights.usual = float(has["defaultRowHeight"]) * _POINT
                element.clear()
        return found, heights, widths

    @cached_property
    def _in_cells(self) -> dict[str, str]:
        """The pictures of Excel's "Place in Cell", by a cell's `vm`, through its five tables."""
        if not (values := self._tree("xl/richData/rdrichvalue.xml").findall("{*}rv")):
            return {}
        metadata, listing = self._tree("xl/metadata.xml"), "xl/richData/richValueRel.xml"
        rich = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']//{*}rvb")
        shapes = self._tree("xl/richData/rdrichvaluestructure.xml").findall("{*}s")
        related = self._related(listing)
        parts = [related.get(each.get(f"{_RELATION}id", ""), "") for each in self._tree(listing)]
        found = {}
        for vm, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
            value = values[int(rich[int(record.attrib["v"])].attrib["i"])]
            shape = shapes[int(value.attrib["s"])]
            fields = {key.get("n"): field.text for key, field in zip(shape, value, strict=False)}
            if index := fields.get(_LOCAL_PICTURE):
                found[str(vm)] = parts[int(index)]
            elif shape.get("t") == "_webimage":
                found[str(vm)] = ""
        return found

    def _related(self, part: str) -> dict[str, str]:
        """The parts that a part refers to, by their ids. Addresses outside are left out."""
        folder, name = posixpath.split(part)
        targets = {
            each.get("Id", ""): posixpath.normpath(
                posixpath.join("/", folder, each.get("Target", ""))
            ).lstrip("/")
            for each in self._tree(f"{folder}/_rels/{name}.rels")
            if each.get("TargetMode") != "External"
        }
        return {key: target for key, target in targets.items() if target in self._parts}

    def _tree(self, part: str) -> Element:
        if part not in self._parts:
            return Element("")
        if self._archive.getinfo(part).file_size > _LARGEST_PART:
            raise ValueError("too large to hold as a tree")
        tree: Element = fromstring(self._archive.read(part))
        return tree


def _tagged(lines: Iterable[_Line], tags: dict[int, list[tuple[int, str]]]) -> Iterator[_Line]:
    bare: list[_Line] = [(row, []) for row in tags]  # A row of only pictures may have no line.
    for row, same in groupby(merge(lines, bare, key=itemgetter(0)), key=itemgetter(0)):
        cells = [cell for _, line in same for cell in line]
        for column, tag in tags.get(row, ()):
            cells += [""] * (column - len(cells))
            cells[column - 1] = f"{cells[column - 1]} {tag}".lstrip()
        yield row, cells


def _number(anchor: Element, name: str) -> int:
    return int(anchor.findtext(f"{{*}}from/{{*}}{name}") or 0)


def _crop(fill: Element) -> Crop:
    """What its author cut off a picture, which may be its caption. The workbook keeps it whole."""
    cut = next((each.attrib for each in fill.iterfind("{*}srcRect")), {})
    return Crop(*(min(max(float(cut.get(side, 0)) / 100_000, 0), 1) for side in "ltrb"))

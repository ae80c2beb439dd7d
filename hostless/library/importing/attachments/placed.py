"""Finding the pictures that are placed in or over a workbook's cells. openpyxl reads only some."""

import posixpath
from collections.abc import Iterator
from functools import cached_property
from math import inf
from typing import NamedTuple
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring, iterparse
from openpyxl.utils.cell import coordinate_to_tuple

from hostless.media.crop import WHOLE, Crop

_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_LOCAL_PICTURE = "_rvRel:LocalImageIdentifier"
_LARGEST_PART = 10_000_000
# Drawings are measured in EMUs, rows in points and columns in characters.
_POINT, _CHARACTER = 12_700, 66_675


class Placed(NamedTuple):
    row: int
    column: int
    """Both count from 1."""
    part: str
    """The picture's name in the workbook. Empty if the workbook has only its address."""
    crop: Crop = WHOLE


class _Sizes(NamedTuple):
    """The heights of a sheet's rows, or the widths of its columns."""

    spans: list[tuple[int, int, float]]
    """The first and last that have a size, and that size. The last entry that fits counts."""

    def under(self, number: int, offset: float, extent: float) -> int:
        """Where a picture is that starts in this row or column: in the next, if it only grazes."""
        size = next(size for first, last, size in reversed(self.spans) if first <= number <= last)
        return number + (offset > size / 2 and extent > 2 * (size - offset))


class Pictures:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._parts = set(archive.namelist())

    def on(self, sheet: str) -> list[Placed]:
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
        heights, widths = _Sizes([(0, 2**31, 15 * _POINT)]), _Sizes([(0, 2**31, 9 * _CHARACTER)])
        with self._archive.open(sheet) as xml:
            for _, element in iterparse(xml):
                tag, has = element.tag.rpartition("}")[2], element.attrib
                if tag == "c" and has.get("vm") in self._in_cells:
                    found.append(Placed(*coordinate_to_tuple(has["r"]), self._in_cells[has["vm"]]))
                elif tag == "row" and "ht" in has and "r" in has:
                    heights.spans.append((int(has["r"]), int(has["r"]), float(has["ht"]) * _POINT))
                elif tag == "col" and "width" in has:
                    width = float(has["width"]) * _CHARACTER
                    widths.spans.append((int(has["min"]), int(has["max"]), width))
                elif tag == "sheetFormatPr" and "defaultRowHeight" in has:
                    heights.spans.append((0, 2**31, float(has["defaultRowHeight"]) * _POINT))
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


def _number(anchor: Element, name: str) -> int:
    return int(anchor.findtext(f"{{*}}from/{{*}}{name}") or 0)


def _crop(fill: Element) -> Crop:
    """What its author cut off a picture, which may be its caption. The workbook keeps it whole."""
    cut = next((each.attrib for each in fill.iterfind("{*}srcRect")), {})
    return Crop(*(min(max(float(cut.get(side, 0)) / 100_000, 0), 1) for side in "ltrb"))

"""The two large parts of an .xlsx: its sheets, and the text that they share.

openpyxl makes several objects for each cell, and even read-only takes over four times as long.
"""

from collections.abc import Callable, Iterator
from typing import IO, NamedTuple
from xml.parsers import expat

from openpyxl.utils import column_index_from_string

from hostless.library.importing.limits import MAX_COLUMNS, MAX_LINE, MAX_NESTING
from hostless.library.importing.reading import Unreadable

Show = Callable[[str, str, str], str]
"""A function that gives a cell's text from its stored value, its type and its style."""


class Line(NamedTuple):
    number: int
    cells: list[str]


def shared_strings(part: IO[bytes]) -> list[str]:
    reader = _Reader(lambda value, kind, style: value)
    for _ in reader.feed(part):
        pass
    return reader.strings


def lines(part: IO[bytes], show: Show, advance: Callable[[], None]) -> Iterator[Line]:
    reader = _Reader(show)
    for _ in reader.feed(part):
        yield from reader.lines
        reader.lines.clear()
        advance()


class _Reader:
    def __init__(self, show: Show) -> None:
        self.strings: list[str] = []
        self.lines: list[Line] = []
        self._show = show
        self._line = Line(0, [])
        self._cell: dict[str, str] = {}
        self._text = ""
        self._shift = ""
        """The tag for the run of text being read, if it is raised or lowered."""
        self._open = [""]

    def feed(self, part: IO[bytes]) -> Iterator[None]:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._add
        parser.StartDoctypeDeclHandler = _refuse_entities
        while block := part.read(65_536):
            parser.Parse(block)
            if max(len(self._text), part.tell() - parser.CurrentByteIndex) > MAX_LINE:
                raise Unreadable(f"has a cell over the limit of {MAX_LINE:,} characters")
            if len(self._open) > MAX_NESTING:
                raise ValueError("nested too deeply")
            yield
        parser.Parse(b"", True)
        yield

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if ":" in name:
            name = name.rpartition(":")[2]
        self._open.append(name)
        if name == "c":
            self._cell = attributes
        elif name == "row":
            self._line = Line(int(attributes.get("r", self._line.number + 1)), [])
        elif name == "vertAlign" and attributes.get("val") in ("superscript", "subscript"):
            self._shift = attributes["val"][:3]
            self._text += f"<{self._shift}>"

    def _add(self, text: str) -> None:
        # Neither a formula (f) nor a guide to pronunciation (rPh) is shown.
        if self._open[-1] in ("v", "t") and self._open[-2] != "rPh":
            self._text += text

    def _end(self, _: str) -> None:
        name = self._open.pop()
        if name == "c" and self._text:
            cell, cells = self._cell, self._line.cells
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_index_from_string(letters) - 1 if letters else len(cells)
            if len(cells) <= column < MAX_COLUMNS:
                cells += [""] * (column - len(cells))
                cells.append(self._show(self._text, cell.get("t", "n"), cell.get("s", "0")))
            self._text = ""
        elif name == "c" and "r" not in self._cell and len(self._line.cells) < MAX_COLUMNS:
            self._line.cells.append("")
        elif name == "r" and self._shift:
            self._text += f"</{self._shift}>"
            self._shift = ""
        elif name == "si":
            self.strings.append(self._text)
            self._text = ""
        elif name == "row":
            self.lines.append(self._line)


def _refuse_entities(*_: object) -> None:
    raise ValueError("a sheet has no DTD")

"""A file of sorted lines, searched where it lies: as a dict it takes ten times the memory."""

import gzip
from bisect import bisect_left
from functools import cached_property
from importlib.resources import files

_PAGE = 2048
"""The size of a page in bytes, which is more than any line."""


class Table:
    """A gzipped file in data/. After its header, each line is a key and tab-separated fields."""

    def __init__(self, name: str, header: str) -> None:
        self._name, self._header = name, header

    def row(self, key: str) -> list[str]:
        """The fields of a key's line, or none if it has none."""
        line = self.starting(f"{key}\t", most=1)
        return line[0].split("\t")[1:] if line else []

    def starting(self, text: str, most: int = 10_000) -> list[str]:
        """The lines that start with some text."""
        wanted, found = f"\n{text}".encode(errors="replace"), list[str]()
        page = max(0, bisect_left(self._pages, wanted) - 1) * _PAGE
        at = self.lines.find(wanted, page, page + 3 * _PAGE)
        while at >= 0 and len(found) < most and self.lines.startswith(wanted, at):
            start, at = at + 1, self.lines.find(b"\n", at + 1)
            found.append(self.lines[start:at].decode())
        return found

    @cached_property
    def lines(self) -> bytes:
        lines = gzip.decompress((files("hostless.judge") / "data" / self._name).read_bytes())
        if not lines.startswith(f"{self._header}\n".encode()):
            raise ValueError(f"{self._name} has another format. See the README beside it.")
        return lines

    @cached_property
    def _pages(self) -> list[bytes]:
        """The start of the first line on each page, by which a line's page is found."""
        starts = (self.lines.find(b"\n", at) for at in range(0, len(self.lines) - _PAGE, _PAGE))
        return [self.lines[start : self.lines.find(b"\t", start) + 1] for start in starts]

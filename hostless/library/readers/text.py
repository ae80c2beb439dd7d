"""A file's bytes as text, in whatever encoding it was saved, a little at a time."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from itertools import count
from typing import BinaryIO

from hostless.library.readers.limits import MAX_LINE
from hostless.library.readers.reading import Unreadable

_SAMPLE = 65_536
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# What spreadsheets save "CSV" as. The likeliest comes first, and wins if it reads as well as any.
_LEGACY = ["cp1252", "mac_roman", "cp850", "cp1250", "cp1251", "cp932", "gb18030"]
_UNDECODED = re.compile("[\udc80-\udcff]")
_BINARY = re.compile("[\0-\x08]")


class Text:
    def __init__(self, file: BinaryIO, advance: Callable[[], None]) -> None:
        """`advance` is called now and then as the file is read."""
        self._advance = advance
        encoding = _encoding(file)
        file.seek(0)
        self._stream = io.TextIOWrapper(file, encoding, errors="surrogateescape")
        self._line = 1
        self.opening = self.read(_SAMPLE).lstrip("\ufeff")
        if len(_BINARY.findall(self.opening)) > len(self.opening) // 50:
            raise Unreadable("is not text, a spreadsheet or JSON")
        self._stream.seek(0)
        self._line = 1

    def read(self, size: int) -> str:
        self._advance()
        return self._checked(self._stream.read, size).replace("\ufeff", "")

    def lines(self) -> Iterator[str]:
        for number in count(1):
            line = self._checked(self._stream.readline, MAX_LINE + 1)
            if not line:
                return
            if len(line) > MAX_LINE:
                raise Unreadable(f"line {number} is over the limit of {MAX_LINE:,} characters")
            if number % 2000 == 0:
                self._advance()
            yield line.lstrip("\ufeff")

    def _checked(self, read: Callable[[int], str], size: int) -> str:
        try:
            text = read(size)
        except UnicodeError:
            raise Unreadable("is cut short or mixes encodings; save it again as UTF-8") from None
        if not text.isascii() and (bad := _UNDECODED.search(text)):
            line = self._line + text.count("\n", 0, bad.start())
            raise Unreadable(f"line {line} is in another encoding; save the file as UTF-8")
        self._line += text.count("\n")
        return text


def _encoding(file: BinaryIO) -> str:
    opening = file.read(_SAMPLE)
    for mark, encoding in _MARKS.items():
        if opening.startswith(mark):
            return encoding
    if opening.count(0) > len(opening) // 4:
        return "utf-16-le" if opening[1::2].count(0) > opening[::2].count(0) else "utf-16-be"
    file.seek(0)
    # The first accent may be far down, so the sample is of the lines that have one.
    sample = bytearray()
    while len(sample) < _SAMPLE and (block := file.read(_SAMPLE) + file.readline(_SAMPLE)):
        if not block.isascii():
            sample += b"".join(line for line in block.splitlines(True) if not line.isascii())
    as_utf8 = sample.decode(errors="replace")
    faults = as_utf8.count("\ufffd")
    if faults <= len(re.findall("[^\0-\x7f]", as_utf8)) / 2:
        return "utf-8"
    return _legacy(bytes(sample))


def _legacy(sample: bytes) -> str:
    from charset_normalizer import from_bytes

    matches = from_bytes(sample, cp_isolation=_LEGACY, threshold=1.0, enable_fallback=False)
    chaos = {name: match.chaos for match in matches for name in match.could_be_from_charset}
    return min(_LEGACY, key=lambda name: chaos.get(name, 2.0))

"""A file's bytes as text, in whatever encoding it was saved, a little at a time."""

import io
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import BinaryIO

from hostless.library.importing.limits import MAX_LINE
from hostless.library.importing.reading import Unreadable
from hostless.text import NotText, encoding_of

FENCE = "```"
_SAMPLE = 65_536
_UNDECODED = re.compile("[\udc80-\udcff]")

_CUT_SHORT = "is cut short or mixes encodings; save it again as UTF-8"
_TABBED_LABEL = re.compile(r"^(\w{1,8}[.):]|[-*•])\t")


def as_typed(line: str) -> str:
    """A line without what a word processor adds: hard spaces, and a tab after a list's number."""
    return _TABBED_LABEL.sub(r"\1 ", line.replace("\xa0", " ").strip())


class Text:
    def __init__(self, file: BinaryIO, advance: Callable[[], None]) -> None:
        """Open a file as text. `advance` is called now and then as it is read."""
        self._advance = advance
        try:
            encoding = encoding_of(file)
        except NotText:
            raise Unreadable("is not text, a spreadsheet or JSON") from None
        self._stream = io.TextIOWrapper(file, encoding, errors="surrogateescape")
        self._line = 1
        self.opening = self.read(_SAMPLE)
        self._stream.seek(0)
        self._line = 1

    def read(self, size: int) -> str:
        self._advance()
        try:
            text = self._stream.read(size)
        except UnicodeError:
            raise Unreadable(_CUT_SHORT) from None
        _check(text, self._line)
        self._line += text.count("\n")
        return text.replace("\ufeff", "")

    def lines(self) -> Iterator[str]:
        read_line = partial(self._stream.readline, MAX_LINE + 1)
        try:
            for number, line in enumerate(iter(read_line, ""), 1):
                if len(line) > MAX_LINE:
                    raise Unreadable(f"line {number} is over the limit of {MAX_LINE:,} characters")
                if number % 2000 == 0:
                    self._advance()
                if not line.isascii():
                    _check(line, number)
                # Pasted text may come in Markdown's fence.
                yield "\n" if line.startswith(FENCE) else line.lstrip("\ufeff")
        except UnicodeError:
            raise Unreadable(_CUT_SHORT) from None


def _check(text: str, first_line: int) -> None:
    if bad := _UNDECODED.search(text):
        line = first_line + text.count("\n", 0, bad.start())
        raise Unreadable(f"line {line} is in another encoding; save the file as UTF-8")

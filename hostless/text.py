"""Decoding the text files that people save: UTF-8, UTF-16, UTF-32 or Windows-1252."""

from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from hostless import folders

# Given other code pages to choose from, chardet takes a lone Windows-1252 accent for one of theirs.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_BLOCK = 65_536


class NotText(Exception):
    """Bytes that cannot be decoded. The message is written to follow the file's name."""


def encoding_of(file: BinaryIO) -> str:
    """Name a file's encoding, without holding the file in memory. It is left at its start."""
    import chardet  # Late, as it takes 35 MB that a server with only shipped files does not need.

    # The first accent may be far down, and the ASCII before it says nothing.
    before, block = b"", file.read(_BLOCK)
    while block.isascii() and (following := file.read(_BLOCK)):
        before, block = block, following
    sample = before + block + file.read(_BLOCK)
    file.seek(0)
    found = chardet.detect(sample, include_encodings=_ENCODINGS, no_match_encoding="utf-8")
    if found["encoding"] is None:
        raise NotText("is not text; save the file as UTF-8")
    return found["encoding"]


def decode(data: bytes) -> str:
    """Decode a whole file, leaving out any byte order mark."""
    encoding = encoding_of(BytesIO(data))
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        name = encoding.upper().removesuffix("-SIG")
        raise NotText(f"line {line} is not {name} text; save the file as UTF-8") from None


def decode_file(path: Path, data: bytes) -> str:
    """Decode a pack or a voice file. The shipped ones are known to be UTF-8."""
    return data.decode() if path.parent in (folders.CLUES, folders.VOICES) else decode(data)

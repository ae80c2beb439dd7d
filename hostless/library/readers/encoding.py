"""The encoding that a text file was saved in."""

# ruff: noqa: RUF001

import codecs
import re
from typing import BinaryIO

_SAMPLE = 65_536
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# What spreadsheets save "CSV" as. The likeliest comes first, and wins a tie.
_LATIN = ("cp1252", "mac_roman", "cp850", "cp1250")
_MISPLACED = re.compile(
    r"""
      [\ufffd\x80-\x9f†‡ˆ˜‰ƒ¤¦¨¯¸´¬∆∂∑∏∫◊˘˙˚˝˛ˇ\u2500-\u25ff]  # hardly ever meant
    | (?<=[a-z])[À-ÖØ-ÞŠŽŸŒ] | [ŽŸ](?=[a-z])                 # a capital within a word
    | (?<=[a-z])[‚„·‹] | [‚„‹›·](?=[a-z])                      # a mark against a letter
    | (?<=[A-Za-z])[^\w\0-\x7f’–—…\xa0](?=[a-z]) | [£³¹](?=[^\W\d])
    """,
    re.X,
)


def encoding_of(file: BinaryIO) -> str:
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
    """charset-normalizer knows other scripts well, but cannot judge by one or two accents."""
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{4,}", sample)))
    if in_runs > len(re.findall(rb"[\x80-\xff]", sample)) / 2:
        from charset_normalizer import from_bytes

        if best := from_bytes(sample, cp_isolation=["cp1251", "cp932", "gb18030", "cp949"]).best():
            return best.encoding

    def oddness(encoding: str) -> tuple[int, int]:
        text = sample.decode(encoding, "replace")
        capitals = 0 if encoding == _LATIN[0] else sum(map(str.isupper, text))
        return len(_MISPLACED.findall(text)), capitals

    return min(_LATIN, key=oddness)

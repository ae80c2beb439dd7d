"""Importing our own packs. A large one, which only an export is, is parsed a piece at a time."""

import re
from collections.abc import Iterator
from itertools import chain

from hostless.clues import Category
from hostless.library.importing.formats.text import Text
from hostless.library.importing.reading import Heading, Progress, Unreadable
from hostless.library.packs import pack, source
from hostless.library.packs.table import Table

_SIGN = re.compile(
    r"""^[ \t]*(format[ \t]*=|\[\[[ \t]*(categories|finals)\b|title[ \t]*= ?["'“])""", re.M
)
_STARTS = ("[[categories]]", "[[finals]]")
_WHOLE = source.MAX_MEGABYTES * 1_000_000
_PIECE = 200_000


def is_pack(opening: str) -> bool:
    return bool(_SIGN.search(opening))


def read(
    text: Text, size: int, name: str, progress: Progress
) -> tuple[Heading, Iterator[tuple[Heading, Category]]]:
    pieces = _pieces(text, size, name)
    first = next(pieces)
    heading = Heading(*pack.parse_heading(first))
    sources = [Heading(*each) for each in pack.parse_sources(first)]
    front = {key: value for key, value in first.values.items() if key not in pack.CONTENTS}

    def categories() -> Iterator[tuple[Heading, Category]]:
        rest = (Table({**front, **piece.values}, piece.place) for piece in pieces)
        for piece in chain([first], rest):
            # Each source's categories and finals are put back together.
            found = sorted(pack.parse_contents(piece), key=lambda each: each[0] or 0)
            yield from ((sources[n - 1] if n else heading, category) for n, category in found)
        progress(1)

    return heading, categories()


def _pieces(text: Text, size: int, name: str) -> Iterator[Table]:
    lines: list[str] = []
    start, held, begun, place = 1, 0, False, name
    for number, line in enumerate(text.lines(), 1):
        starts = size > _WHOLE and line.strip() in _STARTS
        if starts and begun and held > _PIECE:
            yield Table(source.parse_toml("".join(lines), place), place)
            lines, start, held = [], number, 0
            place = f"{name}, counting from line {start}"
        begun = begun or starts
        lines.append(line)
        held += len(line)
        if held > _WHOLE:
            raise Unreadable(
                f"has over {source.MAX_MEGABYTES} MB from line {start} with no new {_STARTS[0]}"
            )
    yield Table(source.parse_toml("".join(lines), place), place)

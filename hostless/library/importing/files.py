"""Telling what kind of file this is from what it holds, and reading it as that."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from io import BufferedRandom, BufferedReader
from itertools import chain
from pathlib import Path, PurePath
from tempfile import TemporaryFile
from typing import BinaryIO

from hostless.clues import Category
from hostless.library.importing import cells
from hostless.library.importing.attachments.attaching import Attachments
from hostless.library.importing.attachments.zipped import Zipped
from hostless.library.importing.categories.spool import Spool
from hostless.library.importing.formats import (
    anki,
    cards,
    delimited,
    foreign,
    json_files,
    labelled,
    packs,
    text,
)
from hostless.library.importing.layouts.choice import parse_choice
from hostless.library.importing.layouts.sheets import entries
from hostless.library.importing.limits import MAX_MEGABYTES
from hostless.library.importing.reading import (
    Ambiguous,
    ColumnRoles,
    Heading,
    Progress,
    Reading,
    Sheet,
    Skipped,
    Unreadable,
)
from hostless.library.packs.pack import MAX_CREDIT, MAX_TITLE
from hostless.library.packs.source import PackError
from hostless.media import MediaStore

_ZIP = (b"PK\3\4", b"PK\5\6")
_SPOOLING = 0.7
"""The share of the work that is done before the first category is known."""


def read_file(
    path: Path,
    *,
    name: str | None = None,
    columns: str | None = None,
    doubtful: bool = False,
    media: MediaStore | None = None,
    progress: Progress | None = None,
) -> Reading:
    """Read a file of clues, called `name` in messages. Any fault, even later, is a `PackError`.

    `doubtful` keeps the clues that only their wording suggests cannot be played. `media` keeps
    the pictures and sounds that come with the file, which are otherwise only checked.
    """
    name = name or str(path)
    report = progress or (lambda _: None)
    with _faults_named(name), ExitStack() as open_files:
        file: BufferedReader | BufferedRandom = open_files.enter_context(path.open("rb"))
        size = path.stat().st_size
        if zipped := Zipped.open(file) if file.peek(4).startswith(_ZIP) else None:
            file, name = open_files.enter_context(TemporaryFile()), f"{name}/{zipped.name}"
            size = zipped.unpack_clues(file)
        _check(file, size)
        attached = Attachments(media, zipped)

        def spooling() -> None:
            report(_SPOOLING * min(file.tell() / size, 1))

        about: dict[str, str] = {}
        tables: list[ColumnRoles] = []
        if file.peek(4).startswith(_ZIP):
            from hostless.library.importing.formats import workbook

            sheets = workbook.sheets(file, attached, lambda share: report(_SPOOLING * share))
        else:
            source = text.Text(file, spooling)
            if packs.is_pack(source.opening):
                heading, items = packs.read(source, size, name, report)
                contents = _closing(attached.to_packs(items), open_files.pop_all())
                return Reading(heading, _guarded(contents, name))
            sheets = _text_sheets(source, about)
        stem = cells.clean(PurePath(name).stem) or "Imported clues"
        found = entries(sheets, stem, parse_choice(columns or ""), tables)
        spool = Spool(attached.to_entries(found), doubtful=doubtful)
    heading = Heading(
        cells.shorten(cells.clean(about.get("title", "")) or stem, MAX_TITLE),
        cells.shorten(
            cells.clean(about.get("credit", "") or f"Imported from {PurePath(name).name}"),
            MAX_CREDIT,
        ),
    )
    gathered = spool.gather(lambda share: report(_SPOOLING + (1 - _SPOOLING) * share))
    everything = chain(gathered, attached.unclaimed())
    return Reading(heading, _guarded(((heading, item) for item in everything), name), tables)


def _check(file: BinaryIO, size: int) -> None:
    if not size:
        raise Unreadable("is empty")
    if size > MAX_MEGABYTES * 1_000_000:
        raise Unreadable(f"is over the limit of {MAX_MEGABYTES} MB; split it into several")
    foreign.refuse_bytes(file.read(16))
    file.seek(0)


def _text_sheets(source: text.Text, about: dict[str, str]) -> Iterator[Sheet]:
    if json_files.is_json(source.opening):
        yield json_files.sheet(source, about)
    elif anki.is_anki(source.opening):
        yield anki.sheet(source)
    else:
        foreign.refuse_text(source.opening)
        yield labelled.sheet(source) or cards.sheet(source) or Sheet("", delimited.rows(source))


def _closing(
    items: Iterator[tuple[Heading, Category]], open_files: ExitStack
) -> Iterator[tuple[Heading, Category]]:
    with open_files:
        yield from items


def _guarded(
    items: Iterator[tuple[Heading, Category | Skipped]], name: str
) -> Iterator[tuple[Heading, Category | Skipped]]:
    with _faults_named(name):
        yield from items


@contextmanager
def _faults_named(name: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as fault:
        message = f"{name}: {fault}"
        if fault.headers is not None:
            raise Ambiguous(message, fault.headers) from None
        raise PackError(message) from None
    except OSError as error:
        raise PackError(f"{name}: cannot be read: {error.strerror or 'it is not a file'}") from None
    except sqlite3.OperationalError as error:
        raise PackError(f"{name}: cannot be sorted in the temporary folder: {error}") from None

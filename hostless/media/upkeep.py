"""Removing the pictures and sounds that nothing needs any more.

Names are searched for in all that the data folder holds, and not kept count of, so no new kind of
record can be forgotten. If anything cannot be searched, nothing is removed.
"""

import asyncio
import logging
import re
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from hostless import database, files, folders
from hostless.errors import UserError
from hostless.media.limits import DRAFT_DAYS, GRACE_DAYS
from hostless.media.names import NAME
from hostless.media.store import DAY_SECONDS, MediaStore

_log = logging.getLogger(__name__)

_EVERY_SECONDS = 6 * 3600
_NAME = re.compile(NAME.pattern.encode())
_COLUMNS = (
    "SELECT tables.name, columns.name FROM sqlite_master AS tables,"
    " pragma_table_info(tables.name) AS columns"
    " WHERE tables.type = 'table' AND columns.type IN ('TEXT', 'BLOB')"
)


async def keep_swept(data: Path) -> None:
    while True:
        try:
            await asyncio.to_thread(sweep, data, time.time())
        except UserError as error:
            _log.error("Unused pictures and sounds were not removed: %s", error)
        await asyncio.sleep(_EVERY_SECONDS)


def sweep(data: Path, now: float) -> None:
    """Remove what no pack, brought board or match names, and no recent draft has used.

    What is named gets some days' grace, in case its pack or database is moved away for a while.
    """
    store, aging = MediaStore(data), _aging(now)
    with files.os_errors(f"Cannot use {store.folder}"):
        if old := store.unused_since(aging):
            needed = _named(data)
            store.mark_used(old & needed, aging)
            store.remove(old - needed, unused_since=now - DRAFT_DAYS * DAY_SECONDS)


@contextmanager
def removing_freed(data: Path, last_played: float) -> Iterator[None]:
    """Remove at once what the block stops naming, unless a draft has used it since that time."""
    store = MediaStore(data)
    named = _named(data) if store.folder.exists() else set()
    yield
    if named:
        freed = named - _named(data)
        with files.os_errors(f"Cannot delete from {store.folder}"):
            store.remove(freed, unused_since=max(last_played, _aging(time.time())))


def _aging(now: float) -> float:
    """The time of last use that leaves a file just its days of grace."""
    return now - (DRAFT_DAYS - GRACE_DAYS) * DAY_SECONDS


def _named(data: Path) -> set[str]:
    return {found[0].decode() for text in _records(data) for found in _NAME.finditer(text)}


def _records(data: Path) -> Iterator[bytes]:
    """Every pack file, and every stored value that has a clue's media in it."""
    for pack in files.listing(data / "clues"):
        if ".toml" in pack.name.lower():
            with files.os_errors(f"Cannot read {pack}"):
                yield pack.read_bytes().replace(b"\0", b"")  # It may be UTF-16.
    for path in (data / name for name in folders.DATABASES if (data / name).exists()):
        with database.errors_named(path), closing(database.read_only(path, live=True)) as db:
            db.execute("BEGIN")  # Or a name could move to a table that has been searched.
            for table, column in db.execute(_COLUMNS).fetchall():
                value = f'CAST("{column}" AS BLOB)'
                sql = f'SELECT {value} FROM "{table}" WHERE instr({value}, ?)'
                yield from (text for (text,) in db.execute(sql, [b'"media":']))

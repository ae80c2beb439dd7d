"""Taking the data folder for one server, having seen that it is fit to use."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from hostless import database
from hostless.errors import UserError
from hostless.library import imported
from hostless.store import schema

_LOCK = "server.lock"


@contextmanager
def claimed(data: Path) -> Iterator[None]:
    """SQLite has the standard library's one lock that works everywhere and dies with its holder."""
    with database.errors_named(data):
        data.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(data / _LOCK, timeout=0, check_same_thread=False)
    with closing(lock):
        with database.errors_named(data / _LOCK):
            _take(lock, data)
        database.inspect(data / schema.FILE, schema.SCHEMA, every_page=True)
        # Searching a large library would slow every start, and play only ever reads it.
        database.inspect(data / imported.FILE, imported.SCHEMA, every_page=False)
        yield


def _take(lock: sqlite3.Connection, data: Path) -> None:
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise UserError(
            f"Another Hostless server is using {data}. Stop it, or give this one its own --data."
        ) from None

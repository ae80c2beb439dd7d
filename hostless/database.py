"""Opening one of our SQLite files, and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from hostless.errors import UserError


class StoreError(UserError):
    pass


class Schema(NamedTuple):
    mark: bytes
    """Four letters, by which the file is known as ours."""
    migrations: tuple[str, ...]
    """The schema's version is the number that have been run. Add to the end; never edit one."""


def connect(path: Path, schema: Schema) -> sqlite3.Connection:
    """Whoever holds the connection must see that one thread uses it at a time."""
    path.parent.mkdir(parents=True, exist_ok=True)
    db = sqlite3.connect(path, check_same_thread=False)
    mark = int.from_bytes(schema.mark)
    try:
        version = _version(db, path, mark, len(schema.migrations))
        db.execute("PRAGMA journal_mode = WAL")
        # A commit then outlives the process without waiting for the disk.
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA foreign_keys = ON")
        for number, migration in enumerate(schema.migrations[version:], version + 1):
            db.executescript(
                f"BEGIN; {migration} PRAGMA application_id = {mark};"
                f" PRAGMA user_version = {number}; COMMIT;"
            )
    except BaseException:
        db.close()
        raise
    return db


@contextmanager
def errors_named(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"Cannot use {path}: {error}.") from error


def _version(db: sqlite3.Connection, path: Path, mark: int, newest: int) -> int:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    (owner,) = db.execute("PRAGMA application_id").fetchone()
    (tables,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if tables and owner != mark:
        raise StoreError(f"{path} belongs to another program. Choose another folder with --data.")
    if version > newest:
        raise StoreError(f"{path} was written by a newer Hostless. Upgrade to open it.")
    return int(version)

"""Opening one of our SQLite files, and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from hostless.errors import UserError


class StoreError(UserError):
    pass


class Schema(NamedTuple):
    mark: bytes
    """The four letters of SQLite's application id, by which the file is known as ours."""
    migrations: tuple[str, ...]
    """SQL scripts: the first makes the tables, each other the next version. Never edit one."""
    first: int = 1
    """The version that was first released."""

    @property
    def versions(self) -> range:
        return range(self.first, self.first + len(self.migrations))


def connect(path: Path, schema: Schema) -> sqlite3.Connection:
    """Open and migrate a database. The caller must see that one thread uses it at a time."""
    path.parent.mkdir(parents=True, exist_ok=True)
    db = sqlite3.connect(path, check_same_thread=False)
    mark = int.from_bytes(schema.mark)
    try:
        version = _version(db, path, schema)
        db.execute("PRAGMA journal_mode = WAL")
        # A commit then outlives the process without waiting for the disk.
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA foreign_keys = ON")
        for number, migration in zip(schema.versions, schema.migrations, strict=True):
            if number > version:
                db.executescript(
                    f"BEGIN; {migration} PRAGMA application_id = {mark};"
                    f" PRAGMA user_version = {number}; COMMIT;"
                )
    except BaseException:
        db.close()
        raise
    return db


def inspect(path: Path, schema: Schema, *, every_page: bool) -> None:
    """Refuse a file that is damaged, newer or another program's, without changing a byte of it."""
    if not path.exists():
        return
    with errors_named(path), closing(read_only(path)) as db:
        try:
            _version(db, path, schema)
            (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone() if every_page else ("ok",)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise
            verdict = str(error)
    if verdict != "ok":
        raise StoreError(
            f"{path} is damaged ({' '.join(verdict.split())}). It has been left as it is. "
            "Put a backup in its place, or move it away to start without it."
        )


def read_only(path: Path, *, live: bool = False) -> sqlite3.Connection:
    # Even a reader leaves files beside a database in WAL mode, unless told that it cannot change.
    at_rest = not live and not path.with_name(f"{path.name}-wal").exists()
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable={at_rest:d}", uri=True)


@contextmanager
def errors_named(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"Cannot use {path}: {error}.") from error


def _version(db: sqlite3.Connection, path: Path, schema: Schema) -> int:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    (owner,) = db.execute("PRAGMA application_id").fetchone()
    (tables,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if tables and owner != int.from_bytes(schema.mark):
        raise StoreError(f"{path} belongs to another program. Choose another folder with --data.")
    if version > schema.versions[-1]:
        raise StoreError(f"{path} was written by a newer Hostless. Upgrade to open it.")
    if 0 < version < schema.first:
        raise StoreError(f"{path} was written by an unreleased Hostless. Move it away to start.")
    return int(version)

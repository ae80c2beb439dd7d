"""Opening one of our SQLite files, and bringing its schema up to date under the folder's lock."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from hostless import folders
from hostless.errors import UserError

_LOCK = "server.lock"


class StoreError(UserError):
    pass


class Damaged(StoreError):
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


def connect(path: Path, schema: Schema, *, locked: bool = False) -> sqlite3.Connection:
    """Open a database, or make it. The caller must see that one thread uses it at a time.

    An old one is copied and migrated under the folder's lock. `locked` says that the caller has it.
    """
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)  # SQLite gives its other files the same permissions.
    with ExitStack() as on_failure, ExitStack() as stack:
        db = on_failure.enter_context(closing(sqlite3.connect(path, check_same_thread=False)))
        old = 0 < _version(db, path, schema) < schema.versions[-1]
        folders.make_private(path.parent)
        if old and not locked:
            busy = (
                f"{path} is from an older Hostless, and cannot be upgraded while that folder is "
                "in use. Stop the server that is using it, and try again."
            )
            stack.enter_context(lock(path.parent, busy))
        _keep_a_log(db)
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # Without this, macOS leaves it in the drive's cache.
        db.execute("PRAGMA foreign_keys = ON")
        _migrate(db, path, schema)
        on_failure.pop_all()
    return db


def _keep_a_log(db: sqlite3.Connection) -> None:
    try:
        db.execute("PRAGMA journal_mode = WAL")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        # Another connection is doing the same. A transaction waits for it, and the pragma does not.
        db.executescript("BEGIN IMMEDIATE; ROLLBACK; PRAGMA journal_mode = WAL;")


def _migrate(db: sqlite3.Connection, path: Path, schema: Schema) -> None:
    version = _version(db, path, schema)
    if not (migrations := schema.migrations[max(0, version + 1 - schema.first) :]):
        return
    if version:
        kept = path.with_name(f"{path.name}.v{version}")
        with errors_named(kept):
            kept.unlink(missing_ok=True)
            copy(db, kept)
    try:
        db.executescript(
            f"BEGIN; {' '.join(migrations)} PRAGMA application_id = {int.from_bytes(schema.mark)};"
            f" PRAGMA user_version = {schema.versions[-1]}; COMMIT;"
        )
    except sqlite3.OperationalError:
        db.rollback()
        if _version(db, path, schema) == version:  # Or else another connection made it first.
            raise


def old_copies(path: Path) -> list[Path]:
    """The copies of a database that were made before it was migrated."""
    return [p for p in folders.own_entries(path.parent) if p.name.startswith(f"{path.name}.v")]


def copy(db: sqlite3.Connection, to: Path) -> None:
    """Copy a database as it stands at one moment, whatever else is writing to it."""
    to.touch(0o600)
    with closing(sqlite3.connect(to)) as target:
        db.backup(target)


@contextmanager
def lock(data: Path, busy: str) -> Iterator[None]:
    """Hold a data folder's lock, or fail with `busy`. It ends with the process that holds it."""
    import filelock  # Slow to import, and most commands never need it.

    with ExitStack() as stack:
        with errors_named(data / _LOCK):
            try:
                # Unlike FileLock, this kind is an SQLite lock, as other releases of Hostless hold.
                held = filelock.ReadWriteLock(data / _LOCK, is_singleton=False)
                stack.enter_context(closing(held)).acquire_write(blocking=False)
            except filelock.Timeout:
                raise StoreError(busy) from None
        folders.make_private(data)
        yield


def inspect(path: Path, schema: Schema, *, every_page: bool) -> None:
    """Refuse a file that is damaged, newer or another program's, without changing a byte of it."""
    if not path.exists():
        return
    with errors_named(path), closing(read_only(path)) as db:
        try:
            _version(db, path, schema)
            (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone() if every_page else ("ok",)
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
            verdict = str(error)
    if verdict != "ok":
        raise Damaged(
            f"{path} is damaged ({' '.join(verdict.split())}). It has been left as it is. "
            "Put a backup in its place, or move it away to start without it."
        )


def is_damage(error: sqlite3.Error) -> bool:
    return error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def read_only(path: Path, *, live: bool = False) -> sqlite3.Connection:
    # Even a reader leaves files beside a database in WAL mode, unless told that it cannot change.
    at_rest = not live and not path.with_name(f"{path.name}-wal").exists()
    # SQLite takes no host in a URI, so a Windows share's goes in the path: file:////host/share.
    uri = re.sub("^file://(?!/)", "file:////", path.resolve().as_uri())
    return sqlite3.connect(f"{uri}?mode=ro&immutable={at_rest:d}", uri=True)


@contextmanager
def errors_named(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"Cannot use {path}: {error}.") from error


def _version(db: sqlite3.Connection, path: Path, schema: Schema) -> int:
    # One statement, since another connection may be making the database just now.
    ((version, owner, tables),) = db.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    )
    if tables and owner != int.from_bytes(schema.mark):
        raise StoreError(f"{path} belongs to another program. Choose another folder with --data.")
    if version > schema.versions[-1]:
        raise StoreError(f"{path} was written by a newer Hostless. Upgrade to open it.")
    if 0 < version < schema.first:
        raise StoreError(f"{path} was written by an unreleased Hostless. Move it away to start.")
    return int(version)

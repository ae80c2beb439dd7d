"""Opening the database, and bringing its schema up to date."""

import sqlite3
from pathlib import Path

from hostless.errors import UserError

_APPLICATION_ID = int.from_bytes(b"HSTL")

# The schema's version is the number of these that have been run. Add to the end; never edit one.
_MIGRATIONS = (
    """
    CREATE TABLE matches (
        id TEXT PRIMARY KEY,
        code TEXT NOT NULL,
        opened REAL NOT NULL,
        updated REAL NOT NULL,
        format INTEGER NOT NULL,
        snapshot BLOB NOT NULL
    );
    CREATE INDEX matches_by_code ON matches (code, opened);
    CREATE TABLE facts (
        id INTEGER PRIMARY KEY,
        match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
        at REAL NOT NULL,
        format INTEGER NOT NULL,
        fact TEXT NOT NULL
    );
    CREATE INDEX facts_by_match ON facts (match);
    CREATE TABLE photos (
        name TEXT PRIMARY KEY,
        match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
        player TEXT NOT NULL,
        jpeg BLOB NOT NULL,
        UNIQUE (match, player)
    );
    """,
)


class StoreError(UserError):
    pass


def connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    db = sqlite3.connect(path)
    try:
        version = _version(db, path)
        db.execute("PRAGMA journal_mode = WAL")
        # A commit then outlives the process without waiting for the disk.
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA foreign_keys = ON")
        for number, migration in enumerate(_MIGRATIONS[version:], version + 1):
            db.executescript(
                f"BEGIN; {migration} PRAGMA application_id = {_APPLICATION_ID};"
                f" PRAGMA user_version = {number}; COMMIT;"
            )
    except BaseException:
        db.close()
        raise
    return db


def _version(db: sqlite3.Connection, path: Path) -> int:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    (owner,) = db.execute("PRAGMA application_id").fetchone()
    (tables,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if tables and owner != _APPLICATION_ID:
        raise StoreError(f"{path} belongs to another program. Choose another folder with --data.")
    if version > len(_MIGRATIONS):
        raise StoreError(f"{path} was written by a newer Hostless. Upgrade to open it.")
    return int(version)

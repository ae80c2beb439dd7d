"""The formats of hostless.db: its tables, and the snapshot of a show."""

import msgspec

from hostless.database import Schema, StoreError
from hostless.show import Show

FILE = "hostless.db"

_MIGRATIONS = (
    """
    CREATE TABLE matches (
        id TEXT PRIMARY KEY,
        code TEXT NOT NULL,
        opened REAL NOT NULL,
        updated REAL NOT NULL,
        format INTEGER NOT NULL,
        snapshot BLOB NOT NULL,
        unfinished INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX matches_by_code ON matches (code, opened);
    CREATE INDEX unfinished_matches ON matches (code) WHERE unfinished;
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
    CREATE TABLE played (category TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID;
    CREATE TABLE brought (
        name TEXT PRIMARY KEY,
        at REAL NOT NULL,
        match TEXT REFERENCES matches ON DELETE CASCADE,
        categories BLOB NOT NULL
    );
    """,
)

SCHEMA = Schema(b"HSTL", _MIGRATIONS, first=2)


SNAPSHOT_FORMAT = 2
"""The snapshot's format, and the first released. A new one needs a migration here."""


def decode_snapshot(code: str, version: int, snapshot: bytes) -> Show:
    if version != SNAPSHOT_FORMAT:
        newer = version > SNAPSHOT_FORMAT
        why = "a newer Hostless. Upgrade to open it" if newer else "an unreleased Hostless"
        raise StoreError(f"Room {code} was saved by {why}.")
    try:
        return msgspec.json.decode(snapshot, type=Show)
    except msgspec.DecodeError as error:
        raise StoreError(f"The saved state of room {code} is damaged: {error}") from error

"""The formats of hostless.db: its tables, and the snapshot of a show."""

import msgspec

from hostless.clues import Category, Quiz
from hostless.database import Schema, StoreError
from hostless.show import Show
from hostless.store import released
from hostless.structs import replace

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
    """
    ALTER TABLE matches ADD COLUMN erasures INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE leagues (
        code TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        key_digest TEXT NOT NULL,
        rates_juniors INTEGER NOT NULL DEFAULT 1,
        revision INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE seasons (
        league TEXT NOT NULL REFERENCES leagues,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        starts REAL NOT NULL,
        best INTEGER,
        PRIMARY KEY (league, number)
    );
    CREATE TABLE people (
        id TEXT PRIMARY KEY,
        league TEXT NOT NULL REFERENCES leagues,
        name TEXT NOT NULL,
        respelling TEXT NOT NULL DEFAULT '',
        theme TEXT,
        merged_into TEXT,
        removed INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX people_by_league ON people (league);
    CREATE TABLE portraits (
        person TEXT PRIMARY KEY REFERENCES people ON DELETE CASCADE,
        name TEXT NOT NULL,
        jpeg BLOB NOT NULL
    );
    CREATE INDEX portraits_by_name ON portraits (name);
    CREATE TABLE person_keys (
        digest TEXT NOT NULL,
        person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
        owner INTEGER NOT NULL,
        UNIQUE (digest, person)
    );
    CREATE INDEX keys_by_person ON person_keys (person);
    CREATE TABLE league_matches (
        match TEXT PRIMARY KEY REFERENCES matches,
        league TEXT NOT NULL REFERENCES leagues,
        ending INTEGER,
        void INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX matches_by_league ON league_matches (league);
    CREATE TABLE league_seats (
        match TEXT NOT NULL REFERENCES league_matches,
        seat TEXT NOT NULL,
        person TEXT NOT NULL REFERENCES people,
        erased INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (match, seat)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_person ON league_seats (person, erased);
    CREATE TABLE league_played (
        league TEXT NOT NULL REFERENCES leagues,
        category TEXT NOT NULL,
        at REAL NOT NULL,
        PRIMARY KEY (league, category)
    ) WITHOUT ROWID;
    """,
)

SCHEMA = Schema(b"HSTL", _MIGRATIONS, first=2)


SNAPSHOT_FORMAT = 3
"""The snapshot's format. A new one needs a migration here."""
_FIRST_RELEASED_FORMAT = 2

BROUGHT = (
    "(SELECT categories FROM brought WHERE name ="
    "  CASE WHEN json_valid(CAST(snapshot AS TEXT))"
    "  THEN json_extract(CAST(snapshot AS TEXT), '$.settings.clues.brought') END)"
)
"""SQL for the quiz that goes with a row of `matches`."""

_BROUGHT: msgspec.json.Decoder[Quiz | list[Category]] = msgspec.json.Decoder(Quiz | list[Category])


def encode_snapshot(show: Show) -> bytes:
    """A show without its quiz, which never changes and so is stored once, in `brought`."""
    return msgspec.json.encode(_with_quiz(show, None))


def decode_snapshot(code: str, version: int, snapshot: bytes, brought: bytes | None) -> Show:
    show = decode_show(code, version, snapshot, brought)
    if show.settings.clues.brought and not brought:
        raise StoreError(f"The saved state of room {code} is damaged: its own clues are missing.")
    return _with_quiz(show, decode_quiz(brought) if brought else None)


def decode_show(code: str, version: int, snapshot: bytes, brought: bytes | None) -> Show:
    """A snapshot without its quiz."""
    if not _FIRST_RELEASED_FORMAT <= version <= SNAPSHOT_FORMAT:
        newer = version > SNAPSHOT_FORMAT
        why = "a newer Hostless. Upgrade to open it" if newer else "an unreleased Hostless"
        raise StoreError(f"Room {code} was saved by {why}.")
    try:
        if version == _FIRST_RELEASED_FORMAT:
            listed = _decode_brought(brought) if brought else []
            listed = listed if isinstance(listed, list) else list(listed.categories)
            snapshot = msgspec.json.encode(released.snapshot(msgspec.json.decode(snapshot), listed))
        return msgspec.json.decode(snapshot, type=Show)
    except (msgspec.DecodeError, LookupError, TypeError, AttributeError) as error:
        raise StoreError(f"The saved state of room {code} is damaged: {error}") from error


def decode_quiz(brought: bytes) -> Quiz:
    stored = _decode_brought(brought)
    return released.quiz(stored) if isinstance(stored, list) else stored


def _decode_brought(brought: bytes) -> Quiz | list[Category]:
    try:
        stored = _BROUGHT.decode(brought)
    except msgspec.DecodeError as error:
        raise StoreError(f"The clues that were brought are damaged: {error}") from error
    return released.categories(stored) if isinstance(stored, list) else stored


def _with_quiz(show: Show, quiz: Quiz | None) -> Show:
    return replace(show, deck=replace(show.deck, own=replace(show.deck.own, quiz=quiz)))

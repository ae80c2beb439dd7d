"""The tables of library.db. A row of `shelves` is a `CategoryGroup`."""

from hostless import database

_TABLES = """
    CREATE TABLE packs (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        title TEXT NOT NULL,
        credit TEXT NOT NULL,
        archive INTEGER NOT NULL
    );
    CREATE TABLE shelves (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        pack INTEGER NOT NULL REFERENCES packs ON DELETE CASCADE,
        round INTEGER NOT NULL,
        year INTEGER,
        size INTEGER NOT NULL
    );
    CREATE TABLE categories (
        shelf INTEGER NOT NULL REFERENCES shelves ON DELETE CASCADE,
        place INTEGER NOT NULL,
        key TEXT NOT NULL UNIQUE,
        title TEXT NOT NULL,
        body TEXT NOT NULL
    );
    CREATE UNIQUE INDEX categories_by_place ON categories (shelf, place);
"""

# A `body` can have `exact`, which a reader of version 1 would ignore, and drop on a change.
_EXACT_SPELLING = ""

# A category has any shape, and several packs may each have it. A final's round was 3.
# `id` is the order of the file, and `given` lists the forms that came with it, not from the owner.
_ANY_SHAPE = """
    ALTER TABLE packs ADD COLUMN board INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE shelves ADD COLUMN clues INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE shelves ADD COLUMN fives INTEGER;
    UPDATE shelves SET clues = iif(round = 3, size, 5 * size), round = iif(round = 3, -1, round);
    ALTER TABLE categories RENAME TO old_categories;
    CREATE TABLE categories (
        id INTEGER PRIMARY KEY,
        shelf INTEGER NOT NULL REFERENCES shelves ON DELETE CASCADE,
        place INTEGER NOT NULL,
        key TEXT NOT NULL,
        title TEXT NOT NULL,
        aired TEXT NOT NULL DEFAULT '',
        show TEXT NOT NULL DEFAULT '',
        given TEXT NOT NULL DEFAULT '',
        body TEXT NOT NULL
    );
    INSERT INTO categories (shelf, place, key, title, body)
        SELECT shelf, place, key, title, replace(body, '"round":3', '"round":-1')
        FROM old_categories ORDER BY rowid;
    DROP TABLE old_categories;
    CREATE UNIQUE INDEX categories_by_place ON categories (shelf, place);
    CREATE INDEX categories_by_key ON categories (key);
    CREATE INDEX categories_by_episode ON categories (aired, show, shelf, key);
"""

_LEVELS = "ALTER TABLE shelves ADD COLUMN level TEXT NOT NULL DEFAULT 'standard';"

SCHEMA = database.Schema(b"HSTC", (_TABLES, _EXACT_SPELLING, _ANY_SHAPE, _LEVELS))

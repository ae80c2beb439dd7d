"""Imported packs, in a database of their own, so that a long import never holds up a match."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec

from hostless import database
from hostless.clues import Category
from hostless.library.dealing.groups import CategoryGroup, CategoryRef, PackLabel
from hostless.library.packs.source import PackError

FILE = "library.db"
# A row of `shelves` is a `CategoryGroup`.
SCHEMA = database.Schema(
    b"HSTC",
    (
        """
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
        """,
    ),
)

_PREFIX = "imported/"
_CATEGORY = msgspec.json.Decoder(Category)


class Added(NamedTuple):
    categories: int
    finals: int
    known: int
    """How many categories and finals the library had already."""


class Imported:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def groups(self) -> list[CategoryGroup]:
        rows = self.db.execute(
            "SELECT shelves.id, round, year, size, packs.id, title, credit, archive"
            " FROM shelves JOIN packs ON packs.id = pack ORDER BY shelves.id"
        )
        return [
            _StoredGroup(
                self.db,
                PackLabel(f"{_PREFIX}{pack}", title, credit, "imported", bool(archive)),
                *group,
            )
            for *group, pack, title, credit, archive in rows
        ]

    def has(self, key: str) -> bool:
        return bool(self.db.execute("SELECT 1 FROM categories WHERE key = ?", [key]).fetchone())

    def with_clue(self, text: str) -> list[Category]:
        """Find the categories that have a clue with this text."""
        sql = "SELECT body FROM categories WHERE instr(body, ?)"
        found = (_decode(body) for (body,) in self.db.execute(sql, [_encode(text)]))
        return [category for category in found if any(c.text == text for c in category.clues)]

    def add(
        self,
        title: str,
        credit: str,
        categories: Iterable[Category],
        *,
        archive: bool | None,
        known: frozenset[str],
    ) -> Added:
        """Add a pack. Unless told, it is of the archive if most of it has a year of airing."""
        db = self.db
        pack = None
        groups: dict[tuple[int, int | None], int | None] = {}
        sizes: Counter[tuple[int, int | None]] = Counter()
        finals = repeats = 0
        for category in categories:
            kind, key = (category.round, category.year), category.key
            if key in known or self.has(key):
                repeats += 1
                continue
            if pack is None:
                sql = "INSERT INTO packs (title, credit, archive) VALUES (?, ?, 0)"
                pack = db.execute(sql, [title, credit]).lastrowid
            if kind not in groups:
                sql = "INSERT INTO shelves (pack, round, year, size) VALUES (?, ?, ?, 0)"
                groups[kind] = db.execute(sql, [pack, *kind]).lastrowid
            row = (groups[kind], sizes[kind], key, category.title, _encode(category))
            sql = "INSERT INTO categories (shelf, place, key, title, body) VALUES (?, ?, ?, ?, ?)"
            db.execute(sql, row)
            sizes[kind] += 1
            finals += category.is_final
        db.executemany(
            "UPDATE shelves SET size = ? WHERE id = ?", [(sizes[k], groups[k]) for k in groups]
        )
        if archive is None:
            archive = 2 * sum(size for (_, year), size in sizes.items() if year) > sizes.total()
        db.execute("UPDATE packs SET archive = ? WHERE id = ?", [archive, pack])
        return Added(sizes.total() - finals, finals, repeats)

    def amend(self, category: Category) -> None:
        """Put a category with other forms in place of the one with its key."""
        sql = "UPDATE categories SET body = ? WHERE key = ?"
        self.db.execute(sql, [_encode(category), category.key])

    def remove(self, pack: str) -> None:
        sql = "DELETE FROM packs WHERE ? || id = ?"
        if not self.db.execute(sql, [_PREFIX, pack]).rowcount:
            raise PackError(f"There is no imported pack {pack[:60]!r}.")


@contextmanager
def changing(data: Path) -> Iterator[Imported]:
    """Open the imported packs for one transaction. Matches deal from the old ones meanwhile."""
    path = data / FILE
    with database.errors_named(path), closing(database.connect(path, SCHEMA)) as db:
        try:
            db.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise PackError("An import is under way. Try again when it is done.") from None
            raise
        with db:
            yield Imported(db)


class _StoredGroup(CategoryGroup):
    """A group in the database. A deal reads only the places that it draws."""

    def __init__(
        self,
        db: sqlite3.Connection,
        label: PackLabel,
        id: int,
        round: int,
        year: int | None,
        size: int,
    ) -> None:
        self.label, self.round, self.year, self.size = label, round, year, size
        self._db, self._id = db, id
        self._refs: list[CategoryRef] = []
        """A cache of `refs`, since a group that has been played out is listed for every deal."""

    def ref(self, place: int) -> CategoryRef:
        if self._refs:
            return self._refs[place]
        sql = "SELECT key, title FROM categories WHERE shelf = ? AND place = ?"
        return CategoryRef(*self._db.execute(sql, [self._id, place]).fetchone())

    def refs(self) -> Sequence[CategoryRef]:
        if not self._refs:
            sql = "SELECT key, title FROM categories WHERE shelf = ? ORDER BY place"
            self._refs = [CategoryRef(*row) for row in self._db.execute(sql, [self._id])]
        return self._refs

    def category(self, place: int) -> Category:
        sql = "SELECT body FROM categories WHERE shelf = ? AND place = ?"
        return _decode(*self._db.execute(sql, [self._id, place]).fetchone())

    def categories(self) -> Iterator[Category]:
        sql = "SELECT body FROM categories WHERE shelf = ? ORDER BY place"
        return (_decode(body) for (body,) in self._db.execute(sql, [self._id]))


def _encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _decode(body: str) -> Category:
    try:
        return _CATEGORY.decode(body)
    except msgspec.DecodeError as error:
        raise PackError(f"{FILE} holds a damaged category: {error}") from None

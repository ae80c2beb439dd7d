"""Imported packs, in a database of their own, so that a long import never holds up a match."""

import shutil
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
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
        # A `body` can have `exact`, which a reader of version 1 would ignore, and drop on a change.
        "",
    ),
)

PREFIX = "imported/"
_CATEGORY = msgspec.json.Decoder(Category)
_UNWRITTEN_BYTES = 4 * 2**20  # More than SQLite holds in memory until it commits.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class DamagedPack(PackError):
    """Damage that was met in reading."""

    def __init__(self, pack: str) -> None:
        super().__init__(remedy(FILE))
        self.pack = pack
        """The pack's id, or "" if the damage is in no one pack."""


def remedy(file: Path | str) -> str:
    return (
        f"{file} is damaged. Stop the server, then put a backup in the file's place, "
        "or move it away and import your files again."
    )


@contextmanager
def noticing_damage(pack: str = "") -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DamagedPack(pack) from error
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)  # Bad UTF-8 has none.
        if code & 0xFF in _DAMAGE or code == sqlite3.SQLITE_IOERR_READ:
            raise DamagedPack(pack) from error
        raise


class Added(NamedTuple):
    categories: int
    finals: int
    known: int
    """How many categories and finals the library had already."""


class Imported:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    @noticing_damage()
    def groups(self) -> list[CategoryGroup]:
        rows = self.db.execute(
            "SELECT shelves.id, round, year, size, packs.id, title, credit, archive"
            " FROM shelves JOIN packs ON packs.id = pack ORDER BY shelves.id"
        )
        return [
            _StoredGroup(
                self.db,
                PackLabel(f"{PREFIX}{pack}", title, credit, "imported", bool(archive)),
                *group,
            )
            for *group, pack, title, credit, archive in rows
        ]

    def has(self, key: str) -> bool:
        return bool(self.db.execute("SELECT 1 FROM categories WHERE key = ?", [key]).fetchone())

    def find(self, key: str) -> Category | None:
        row = self.db.execute("SELECT body FROM categories WHERE key = ?", [key]).fetchone()
        return _CATEGORY.decode(row[0]) if row else None

    def with_clue(self, text: str) -> list[Category]:
        """Find the categories that have a clue with this text."""
        sql = "SELECT body FROM categories WHERE instr(body, ?)"
        found = (_CATEGORY.decode(body) for (body,) in self.db.execute(sql, [_encode(text)]))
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
        if not self.db.execute(sql, [PREFIX, pack]).rowcount:
            raise PackError(f"There is no imported pack {pack[:60]!r}.")

    def check_space(self) -> None:
        """Refuse a change that would stay in the log, with no room to copy it to the database."""
        sql = "SELECT file, page_count * page_size FROM pragma_database_list, pragma_page_count,"
        file, size = self.db.execute(f"{sql} pragma_page_size WHERE name = 'main'").fetchone()
        growth = size - Path(file).stat().st_size
        if growth + min(growth, _UNWRITTEN_BYTES) > shutil.disk_usage(Path(file).parent).free:
            raise PackError(
                f"The disk of the data folder is too full. This import needs about "
                f"{max(1, 2 * growth / 1e6):,.0f} MB free, and nothing was added."
            )


@contextmanager
def changing(data: Path) -> Iterator[Imported]:
    """Open the imported packs for one transaction. Matches deal from the old ones meanwhile."""
    path = data / FILE
    try:
        with (
            database.errors_named(path),
            noticing_damage(),
            closing(database.connect(path, SCHEMA)) as db,
        ):
            try:
                db.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise PackError("An import is under way. Try again when it is done.") from None
                raise
            with db:
                yield Imported(db)
    finally:
        free_log(data)


def free_log(data: Path) -> None:
    """Empty the write-ahead log if it is idle. SQLite would wait until every user had closed it."""
    with suppress(sqlite3.Error, OSError):
        if (data / f"{FILE}-wal").stat().st_size and (data / FILE).exists():
            with closing(sqlite3.connect(data / FILE, timeout=0.2)) as db:
                db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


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
        (row,) = self._rows(sql, place)
        return CategoryRef(*row)

    def refs(self) -> Sequence[CategoryRef]:
        if not self._refs:
            sql = "SELECT key, title FROM categories WHERE shelf = ? ORDER BY place"
            self._refs = [CategoryRef(*row) for row in self._rows(sql)]
        return self._refs

    def category(self, place: int) -> Category:
        (row,) = self._rows("SELECT body FROM categories WHERE shelf = ? AND place = ?", place)
        return self._decode(*row)

    def categories(self) -> Iterator[Category]:
        sql = "SELECT body FROM categories WHERE shelf = ? ORDER BY place"
        return (self._decode(*row) for row in self._rows(sql))

    def _rows(self, sql: str, *place: int) -> Iterator[tuple[str, ...]]:
        """Read the row at a place, or all. Damage can also show as rows that are empty or gone."""
        missing = 1 if place else self.size
        with noticing_damage(self.label.id):
            for row in self._db.execute(sql, [self._id, *place]):
                missing -= 1
                if missing < 0 or not all(isinstance(value, str) for value in row):
                    raise DamagedPack(self.label.id)
                yield row
        if missing:
            raise DamagedPack(self.label.id)

    def _decode(self, body: str) -> Category:
        with noticing_damage(self.label.id):
            return _CATEGORY.decode(body)


def _encode(value: object) -> str:
    return msgspec.json.encode(value).decode()

"""Imported packs, in a database of their own, so that a long import never holds up a match."""

import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import starmap
from pathlib import Path
from typing import NamedTuple

import msgspec

from hostless import database
from hostless.clues import Category
from hostless.errors import Refused
from hostless.library.dealing.groups import CategoryGroup, CategoryRef, Kind, PackLabel
from hostless.library.packs import forms
from hostless.library.packs.source import PackError
from hostless.library.schema import SCHEMA as SCHEMA

FILE = "library.db"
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


class Stored(NamedTuple):
    """A category as one pack has it."""

    id: int
    pack: str
    given: str
    """The forms that came with its file, as `forms.listing` writes them."""
    category: Category


class Imported:
    """The imported packs. Each is whole: a category that is in two packs is stored twice."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    @noticing_damage()
    def groups(self) -> list[CategoryGroup]:
        labels = {
            pack: PackLabel(f"{PREFIX}{pack}", title, credit, "imported", *map(bool, flags))
            for pack, title, credit, *flags in self.db.execute(
                "SELECT id, title, credit, archive, board FROM packs"
            )
        }
        sql = "SELECT id, pack, size, clues, round, year, fives, level FROM shelves WHERE size"
        return [
            _StoredGroup(self.db, shelf, labels[pack], Kind(*kind), size, clues)
            for shelf, pack, size, clues, *kind in self.db.execute(f"{sql} ORDER BY pack, id")
            if pack in labels
        ]

    def label(self, pack: str) -> PackLabel:
        for group in self.groups():
            if group.label.id == pack:
                return group.label
        raise PackError(f"There is no imported pack {pack[:60]!r}.")

    def keys(self) -> set[str]:
        return {key for (key,) in self.db.execute("SELECT key FROM categories")}

    def with_id(self, id: int) -> Stored:
        if not (found := list(self._select("categories.id = ?", id))):
            raise Refused("stale", "That category has been changed or removed since you opened it.")
        return found[0]

    def with_key(self, key: str) -> list[Stored]:
        return list(self._select("key = ?", key))

    def with_clue(self, text: str) -> list[Stored]:
        """Find the categories that have a clue with this text."""
        found = self._select("instr(body, ?)", _encode(text))
        return [each for each in found if any(clue.text == text for clue in each.category.clues)]

    def in_pack(self, pack: str, after: int = 0) -> Iterator[Stored]:
        """Yield a pack's categories in the order of its file, from after an id."""
        sql = "SELECT id FROM categories WHERE shelf IN (SELECT id FROM shelves WHERE pack = ?)"
        return self._select(f"categories.id IN ({sql} AND id > ?)", _number(pack), after)

    def in_episode(self, pack: str, aired: str, show: str) -> list[Stored]:
        return list(self._select("aired = ? AND show = ? AND pack = ?", aired, show, _number(pack)))

    def episodes(self) -> Iterator[tuple[str, str, str, list[str]]]:
        """Yield each pack's id with the date, the number and the keys of each of its episodes."""
        rows = self.db.execute(
            "SELECT pack, aired, show, group_concat(key)"
            " FROM categories INDEXED BY categories_by_episode JOIN shelves ON shelves.id = shelf"
            " WHERE aired != '' OR show != '' GROUP BY aired, show, pack"
        )
        return ((f"{PREFIX}{p}", aired, show, keys.split(",")) for p, aired, show, keys in rows)

    def undated(self) -> Iterator[tuple[int, str, str, int | None]]:
        """Yield the id, key, title and year of each category that is of no episode."""
        return self.db.execute(
            "SELECT categories.id, key, categories.title, year FROM categories"
            " JOIN shelves ON shelves.id = shelf JOIN packs ON packs.id = pack"
            " WHERE aired = '' AND show = '' AND NOT board"
        )

    def repeats(self, elsewhere: Iterable[str]) -> Iterator[Stored]:
        """Yield each copy of a category but the first, and every copy of those with these keys."""
        later = (
            "SELECT b.id FROM categories AS a JOIN categories AS b ON a.key = b.key AND a.id < b.id"
            " WHERE a.key IN (SELECT key FROM categories GROUP BY key HAVING count(*) > 1)"
        )
        listed = "SELECT id FROM categories WHERE key IN (SELECT value FROM json_each(?))"
        return self._select(f"categories.id IN ({later} UNION {listed})", _encode(list(elsewhere)))

    def add(
        self, title: str, credit: str, categories: Iterable[Category], *, archive: bool | None
    ) -> str:
        """Add a pack, and give its id. Unless told, it is of the archive if most has a year."""
        sql = "INSERT INTO packs (title, credit, archive) VALUES (?, ?, 0)"
        pack = f"{PREFIX}{self.db.execute(sql, [title, credit]).lastrowid}"
        self.extend(pack, ((each, forms.listing(each)) for each in categories))
        self.set_archive(pack, archive)
        return pack

    def make_board(self, pack: str, title: str) -> None:
        sql = "UPDATE packs SET board = 1, title = ? WHERE id = ?"
        self.db.execute(sql, [title, _number(pack)])

    def set_archive(self, pack: str, archive: bool | None) -> None:
        most = "SELECT 2 * total(iif(year, size, 0)) > total(size) FROM shelves WHERE pack = ?2"
        sql = f"UPDATE packs SET archive = coalesce(?1, ({most})) WHERE id = ?2"
        self.db.execute(sql, [archive, _number(pack)])

    def extend(
        self, pack: str, categories: Iterable[tuple[Category, str]], id: int | None = None
    ) -> None:
        """Add categories to the end of a pack, each with its given forms. One may have an id."""
        sql = "SELECT round, year, fives, level, id, size, clues FROM shelves WHERE pack = ?"
        shelves = {Kind(*row[:4]): list(row[4:]) for row in self.db.execute(sql, [_number(pack)])}
        grown: dict[Kind, list[int]] = {}

        def row(category: Category, given: str) -> tuple[object, ...]:
            if (kind := Kind.of(category)) not in shelves:
                sql = (
                    "INSERT INTO shelves (pack, round, year, fives, level, size)"
                    " VALUES (?, ?, ?, ?, ?, 0)"
                )
                shelves[kind] = [self.db.execute(sql, [_number(pack), *kind]).lastrowid, 0, 0]
            shelf, size, clues = shelves[kind]
            shelves[kind] = grown[kind] = [shelf, size + 1, clues + len(category.clues)]
            about = category.key, category.title, category.aired, category.show
            return id, shelf, size, *about, given, _encode(category)

        self.db.executemany(
            "INSERT INTO categories (id, shelf, place, key, title, aired, show, given, body)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            starmap(row, categories),
        )
        sql = "UPDATE shelves SET size = ?2, clues = ?3 WHERE id = ?1"
        self.db.executemany(sql, grown.values())

    def amend(self, stored: Stored, category: Category) -> None:
        """Put a category in the place of one that is stored."""
        self.discard(stored)
        self.extend(stored.pack, [(category, stored.given)], stored.id)

    def discard(self, stored: Stored) -> None:
        """Delete a category. The last of its shelf takes its place, as a deal draws by place."""
        db = self.db
        sql = "DELETE FROM categories WHERE id = ? RETURNING shelf, place"
        ((shelf, place),) = db.execute(sql, [stored.id])
        sql = "UPDATE shelves SET size = size - 1, clues = clues - ? WHERE id = ? RETURNING size"
        ((last,),) = db.execute(sql, [len(stored.category.clues), shelf])
        sql = "UPDATE categories SET place = ? WHERE shelf = ? AND place = ?"
        db.execute(sql, [place, shelf, last])

    def empty(self, pack: str) -> None:
        self.db.execute("DELETE FROM shelves WHERE pack = ?", [_number(pack)])

    def remove(self, pack: str) -> PackLabel:
        label = self.label(pack)
        self.db.execute("DELETE FROM packs WHERE id = ?", [_number(pack)])
        return label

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

    def _select(self, condition: str, *values: object) -> Iterator[Stored]:
        rows = self.db.execute(
            "SELECT categories.id, pack, given, body FROM categories"
            f" JOIN shelves ON shelves.id = shelf WHERE {condition} ORDER BY categories.id",
            values,
        )
        for id, pack, given, body in rows:
            yield Stored(id, f"{PREFIX}{pack}", given, _CATEGORY.decode(body))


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
        self, db: sqlite3.Connection, id: int, label: PackLabel, kind: Kind, size: int, clues: int
    ) -> None:
        super().__init__(label, kind, size, clues)
        self._db, self._id = db, id

    def category(self, place: int) -> Category:
        (row,) = self._rows("SELECT body FROM categories WHERE shelf = ? AND place = ?", place)
        return self._decode(*row)

    def categories(self) -> Iterator[Category]:
        sql = "SELECT body FROM categories WHERE shelf = ? ORDER BY place"
        return (self._decode(*row) for row in self._rows(sql))

    def _read_ref(self, place: int) -> CategoryRef:
        sql = "SELECT key, title FROM categories WHERE shelf = ? AND place = ?"
        (row,) = self._rows(sql, place)
        return CategoryRef(*row)

    def _read_refs(self) -> list[CategoryRef]:
        sql = "SELECT key, title FROM categories WHERE shelf = ? ORDER BY place"
        return [CategoryRef(*row) for row in self._rows(sql)]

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


def _number(pack: str) -> str:
    return pack.removeprefix(PREFIX)


def _encode(value: object) -> str:
    return msgspec.json.encode(value).decode()

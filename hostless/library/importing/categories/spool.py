"""Entries brought together by category, on disk, as a file's rows may come in any order."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from hashlib import blake2b

import msgspec

from hostless.clues import Category
from hostless.library.importing import cells
from hostless.library.importing.categories import gathering
from hostless.library.importing.limits import MAX_ROWS
from hostless.library.importing.reading import Entry, Progress, Skipped, Unreadable

_ENTRY = msgspec.msgpack.Decoder(Entry)

_CATEGORIES = """
    SELECT category, count(*), max(exact) FROM entries GROUP BY category ORDER BY min(rowid)
"""
_IN_FILE_ORDER = "SELECT body FROM entries WHERE category = ? ORDER BY rowid"
# A value that comes again starts another board, and a row that is repeated is read once.
_EASIEST_FIRST = """
    SELECT body FROM (
        SELECT min(rowid) AS place, value, difficulty, flawed, body FROM entries
        WHERE category = ? GROUP BY words
    )
    ORDER BY
        iif(value IS NULL, 1, row_number() OVER (PARTITION BY value, flawed ORDER BY place)),
        value NULLS LAST, difficulty NULLS LAST, place
"""


class Spool:
    def __init__(self, entries: Iterable[Entry | Skipped]) -> None:
        self._skipped: list[Skipped] = []
        self._size = 0
        # With no name, SQLite keeps it in a temporary file that goes when it is closed.
        self._db = db = sqlite3.connect("", check_same_thread=False)
        try:
            db.execute("PRAGMA cache_size = -32000")  # 32 MB
            columns = "category, words, value, difficulty, flawed, exact, body"
            db.execute(f"CREATE TABLE entries ({columns})")
            sql = f"INSERT INTO entries ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?)"
            db.executemany(sql, self._rows(entries))
            db.execute("CREATE INDEX by_category ON entries (category)")
            if not self._size and not self._skipped:
                raise Unreadable("holds no clues")
        except BaseException:
            db.close()
            raise

    def _rows(self, entries: Iterable[Entry | Skipped]) -> Iterator[tuple[object, ...]]:
        for entry in entries:
            if isinstance(entry, Skipped):
                self._skipped.append(entry)
                continue
            self._size += 1
            if self._size > MAX_ROWS:
                raise Unreadable(f"is over the limit of {MAX_ROWS:,} rows; split it into several")
            gathering.fit(entry)
            category = f"{entry.game}\n{entry.round}\n{cells.folded(entry.title)}"
            yield (
                blake2b(category.encode(), digest_size=10).digest(),
                self._size if entry.flaw else hash((entry.text, entry.response)),
                entry.value or None,
                entry.difficulty,
                bool(entry.flaw),
                entry.exact,
                msgspec.msgpack.encode(entry),
            )

    def gather(self, progress: Progress) -> Iterator[Category | Skipped]:
        """Yield the categories, in the order in which the file first names them."""
        with closing(self._db) as db:
            done = 0
            for number, (category, size, exact) in enumerate(db.execute(_CATEGORIES)):
                query = _IN_FILE_ORDER if size <= gathering.FIVE else _EASIEST_FIRST
                entries = (_ENTRY.decode(body) for (body,) in db.execute(query, [category]))
                ordered = size > gathering.FIVE
                yield from gathering.categories(entries, ordered=ordered, exact=bool(exact))
                done += size
                if number % 200 == 0:
                    progress(done / self._size)
        yield from self._skipped
        progress(1)

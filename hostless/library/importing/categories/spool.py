"""Entries brought together by category, on disk, as a file's rows may come in any order."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import lru_cache, partial
from itertools import starmap

import msgspec

from hostless.clues import Category
from hostless.library.importing import cells
from hostless.library.importing.categories import gathering, rows
from hostless.library.importing.limits import MAX_ROWS
from hostless.library.importing.reading import Entry, Progress, Skipped, Unreadable

_ENTRY = msgspec.msgpack.Decoder(Entry)

_CATEGORIES = """
    SELECT board, title, count(*), max(exact), max(rowid) - min(rowid) >= count(*) FROM entries
    GROUP BY board, title ORDER BY min(rowid)
"""
_ENTRIES = "SELECT body FROM entries WHERE board = ? AND title = ? ORDER BY rowid"
_VALUES = """
    SELECT value, count(*) FROM entries WHERE board = ? AND value
    GROUP BY value ORDER BY count(*) DESC LIMIT 100
"""
_LONGEST = """
    SELECT DISTINCT value FROM entries WHERE board = ?1 AND value AND title = (
        SELECT title FROM entries WHERE board = ?1
        GROUP BY title ORDER BY count(DISTINCT nullif(value, 0)) DESC, min(rowid) LIMIT 1
    )
    ORDER BY value LIMIT 100
"""
_SIZE = "SELECT count(*) FROM (SELECT 1 FROM entries WHERE board = ? LIMIT 2)"


class Spool:
    def __init__(self, entries: Iterable[Entry | Skipped], *, doubtful: bool) -> None:
        self._doubtful = doubtful
        self._skipped: list[Skipped] = []
        self._size = 0
        # With no name, SQLite keeps it in a temporary file that goes when it is closed.
        self._db = db = sqlite3.connect("", check_same_thread=False)
        try:
            db.execute("PRAGMA cache_size = -32000")  # 32 MB
            columns = "board, title, value, exact, body"
            db.execute(f"CREATE TABLE entries ({columns})")
            sql = f"INSERT INTO entries ({columns}) VALUES (?, ?, ?, ?, ?)"
            db.executemany(sql, self._rows(entries))
            db.execute("CREATE INDEX by_category ON entries (board, title)")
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
            if entry.doubt and not self._doubtful:
                entry.flaw = entry.flaw or entry.doubt
            yield (  # sqlite3 is much slower to bind None or a bool than a number.
                _board(entry.game, entry.round),
                _title(entry.title),
                entry.value or 0,
                int(entry.exact),
                msgspec.msgpack.encode(entry),
            )

    def gather(self, progress: Progress) -> Iterator[Category | Skipped]:
        """Yield the categories, in the order in which the file first names them."""
        with closing(self._db) as db:
            done = 0
            values = lru_cache(maxsize=256)(self._values)
            for number, (board, title, size, exact, scattered) in enumerate(
                db.execute(_CATEGORIES)
            ):
                entries = starmap(_ENTRY.decode, db.execute(_ENTRIES, [board, title]))
                yield from gathering.categories(
                    gathering.Group(
                        entries,
                        size,
                        bool(exact),
                        bool(scattered),
                        partial(values, board),
                        self._ends_game,
                    )
                )
                done += size
                if number % 200 == 0:
                    progress(done / self._size)
        yield from self._skipped
        progress(1)

    def _values(self, board: int) -> rows.Board:
        counts = Counter[float](dict(self._db.execute(_VALUES, [board])))
        return rows.Board(counts, [value for (value,) in self._db.execute(_LONGEST, [board])])

    def _ends_game(self, entry: Entry) -> bool:
        if entry.round < 3:
            return False
        boards = (_board(entry.game, entry.round + later) for later in (0, 1))
        return [self._db.execute(_SIZE, [board]).fetchone()[0] for board in boards] == [1, 0]


@lru_cache(maxsize=16384)
def _title(title: str) -> int:
    return hash(cells.folded(title))


def _board(game: str, played_in: int) -> int:
    return hash((game, played_in))

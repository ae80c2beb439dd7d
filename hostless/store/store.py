"""Reading and writing matches. One thread does it all, so a slow disk never stalls the server."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from hostless import database
from hostless.clues import Category
from hostless.database import StoreError
from hostless.errors import Refused
from hostless.show import Show
from hostless.show.facts import Ended, Fact, Picked
from hostless.show.stages import Over
from hostless.store import snapshots
from hostless.store.schema import FILE, SCHEMA

FACT_FORMAT = 1

_T = TypeVar("_T")
_UNCLAIMED_MS = 6 * 3_600_000
_MOST_UNCLAIMED = 100
# A deleted match keeps its row, emptied, so that a server that still holds it cannot save it again.
_KEPT = "length(snapshot) > 0"


class StoredMatch(msgspec.Struct, frozen=True):
    id: str
    code: str
    opened: float
    seated: int
    ended: Ended | None


class Store:
    _db: sqlite3.Connection

    def __init__(self, data: Path) -> None:
        self._path = data / FILE
        self._thread = ThreadPoolExecutor(1, "store")

    @property
    def exists(self) -> bool:
        return self._path.exists()

    async def open(self) -> None:
        self._db = await self._run(lambda: database.connect(self._path, SCHEMA))

    async def close(self) -> None:
        await self._run(self._db.close)
        self._thread.shutdown()

    async def commit(self, show: Show, facts: Sequence[Fact], now: float) -> None:
        """One transaction holds the snapshot and its new facts."""
        snapshot = msgspec.json.encode(show)
        rows = [(show.match, now, FACT_FORMAT, msgspec.json.encode(f).decode()) for f in facts]
        played = [(fact.category, now) for fact in facts if isinstance(fact, Picked)]

        def write() -> None:
            with self._db as db:
                db.executemany("REPLACE INTO played VALUES (?, ?)", played)
                saved = db.execute(
                    "INSERT INTO matches VALUES (:id, :code, :now, :now, :format, :snapshot, :open)"
                    " ON CONFLICT (id) DO UPDATE SET updated = :now, format = :format,"
                    f" snapshot = :snapshot, unfinished = :open WHERE {_KEPT}",
                    {
                        "id": show.match,
                        "code": show.code,
                        "now": now,
                        "format": snapshots.FORMAT,
                        "snapshot": snapshot,
                        "open": not isinstance(show.stage, Over),
                    },
                )
                if saved.rowcount:
                    db.executemany("INSERT INTO facts VALUES (NULL, ?, ?, ?, ?)", rows)

        await self._run(write)

    async def latest(self, code: str) -> Show | None:
        rows = await self._query(
            "SELECT format, snapshot FROM matches WHERE code = ? ORDER BY opened DESC LIMIT 1", code
        )
        version, snapshot = rows[0] if rows else (0, b"")
        if not snapshot:  # Deleting a room's latest match closes the room.
            return None
        return snapshots.decode(code, version, snapshot)

    async def code_used_since(self, code: str, since: float) -> bool:
        sql = "SELECT 1 FROM matches WHERE code = ? AND updated > ?"
        return bool(await self._query(sql, code, since))

    async def unfinished(self, before: float) -> list[str]:
        """The codes of rooms in which nothing has happened since then."""
        sql = "SELECT code FROM matches WHERE unfinished AND updated < ?"
        return [code for (code,) in await self._query(sql, before)]

    async def set_aside(self, code: str) -> None:
        """Stop counting it as unfinished."""
        await self._query("UPDATE matches SET unfinished = 0 WHERE unfinished AND code = ?", code)

    async def size(self) -> int:
        """In bytes, less what deleting has freed."""
        sql = "SELECT (page_count - freelist_count) * page_size FROM"
        rows = await self._query(
            f"{sql} pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        return int(rows[0][0])

    async def matches(self) -> list[StoredMatch]:
        """The newest first."""
        of_kind = "FROM facts WHERE match = matches.id AND json_extract(fact, '$.fact') = ?"
        rows = await self._query(
            f"SELECT id, code, opened, (SELECT count(*) {of_kind}), (SELECT fact {of_kind})"
            f" FROM matches WHERE {_KEPT} ORDER BY opened DESC",
            "seated",
            "ended",
        )
        return [
            StoredMatch(match, code, opened, seated, _ending(ended))
            for match, code, opened, seated, ended in rows
        ]

    async def delete(self, match: str) -> None:
        """All or nothing. A photo stays for as long as another match in its room shows it."""

        def erase() -> None:
            self._db.execute("PRAGMA secure_delete = ON")
            with self._db as db:
                db.execute(
                    "UPDATE matches SET snapshot = x'', unfinished = 0 WHERE id = ?", [match]
                )
                db.execute("DELETE FROM facts WHERE match = ?", [match])
                db.execute("DELETE FROM brought WHERE match = ?", [match])
                db.execute(
                    "WITH room AS ("
                    "  SELECT * FROM matches WHERE code = (SELECT code FROM matches WHERE id = ?)"
                    f") DELETE FROM photos WHERE match IN (SELECT id FROM room WHERE NOT {_KEPT})"
                    " AND NOT EXISTS ("
                    "  SELECT 1 FROM room WHERE instr(snapshot, CAST(photos.name AS BLOB))"
                    ")",
                    [match],
                )

        await self._run(erase)

    async def facts(self, code: str, match: str) -> list[Fact]:
        rows = await self._query(
            "SELECT fact FROM facts JOIN matches ON matches.id = match"
            " WHERE match = ? AND code = ? ORDER BY facts.id",
            match,
            code,
        )
        return [_decode(fact) for (fact,) in rows]

    async def reversed_clues(self) -> list[list[Fact]]:
        """For each match, the facts about those of its clues on which a ruling was reversed."""
        rows = await self._query(
            "SELECT match, fact FROM facts WHERE (match, json_extract(fact, '$.clue')) IN ("
            "  SELECT match, json_extract(fact, '$.clue') FROM facts"
            "  WHERE json_extract(fact, '$.reversed')"
            ") ORDER BY match, id"
        )
        matches = groupby(rows, key=lambda row: row[0])
        return [[_decode(fact) for _, fact in facts] for _, facts in matches]

    async def save_photo(self, match: str, player: str, name: str, jpeg: bytes) -> None:
        def write() -> int:
            sql = f"REPLACE INTO photos SELECT ?, id, ?, ? FROM matches WHERE id = ? AND {_KEPT}"
            with self._db as db:
                return db.execute(sql, (name, player, jpeg, match)).rowcount

        if not await self._run(write):
            raise Refused("not_found", "This match has been deleted, so it cannot keep a photo.")

    async def photo(self, name: str) -> bytes | None:
        rows = await self._query("SELECT jpeg FROM photos WHERE name = ?", name)
        return rows[0][0] if rows else None

    async def played(self) -> dict[str, float]:
        """When each category was last played here, by its key."""
        return dict(await self._query("SELECT category, at FROM played"))

    async def bring(self, name: str, categories: Sequence[Category], now: float) -> None:
        """Keep a host's pack for a while, until a match claims it."""

        def write() -> None:
            with self._db as db:
                db.execute(
                    "INSERT INTO brought VALUES (?, ?, NULL, ?)",
                    [name, now, msgspec.json.encode(categories)],
                )
                db.execute(
                    "DELETE FROM brought WHERE match IS NULL AND name NOT IN ("
                    "  SELECT name FROM brought WHERE match IS NULL AND at > ?"
                    "  ORDER BY at DESC LIMIT ?"
                    ")",
                    [now - _UNCLAIMED_MS, _MOST_UNCLAIMED],
                )

        await self._run(write)

    async def brought(self, name: str, *, unclaimed: bool = False) -> tuple[Category, ...]:
        sql = "SELECT categories FROM brought WHERE name = ? AND (match IS NULL OR NOT ?)"
        rows = await self._query(sql, name, unclaimed)
        return msgspec.json.decode(rows[0][0], type=tuple[Category, ...]) if rows else ()

    async def claim(self, name: str, match: str) -> None:
        await self._query("UPDATE brought SET match = ? WHERE name = ?", match, name)

    async def _query(self, sql: str, *values: object) -> list[Any]:
        def run() -> list[Any]:
            with self._db as db:
                return db.execute(sql, values).fetchall()

        return await self._run(run)

    async def _run(self, work: Callable[[], _T]) -> _T:
        with database.errors_named(self._path):
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)


_FACTS: msgspec.json.Decoder[Fact] = msgspec.json.Decoder(Fact)


def _ending(fact: str | None) -> Ended | None:
    ended = fact and _decode(fact)
    return ended if isinstance(ended, Ended) else None


def _decode(fact: str) -> Fact:
    try:
        return _FACTS.decode(fact)
    except msgspec.DecodeError as error:
        why = f"A match's record is damaged, or was written by a newer Hostless: {error}"
        raise StoreError(why) from error

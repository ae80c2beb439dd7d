"""Reading and writing matches. One thread does it all, so a slow disk never stalls the server."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from hostless.show import Show
from hostless.show.facts import Fact
from hostless.store.schema import StoreError, connect

SNAPSHOT_FORMAT = 1
FACT_FORMAT = 1

_T = TypeVar("_T")


class Store:
    _db: sqlite3.Connection

    def __init__(self, data: Path) -> None:
        self._path = data / "hostless.db"
        self._thread = ThreadPoolExecutor(1, "store")

    @property
    def exists(self) -> bool:
        return self._path.exists()

    async def open(self) -> None:
        self._db = await self._run(lambda: connect(self._path))

    async def close(self) -> None:
        await self._run(self._db.close)
        self._thread.shutdown()

    async def commit(self, show: Show, facts: Sequence[Fact], now: float) -> None:
        """One transaction holds the snapshot and its new facts."""
        snapshot = msgspec.json.encode(show)
        rows = [(show.match, now, FACT_FORMAT, msgspec.json.encode(f).decode()) for f in facts]

        def write() -> None:
            with self._db as db:
                db.execute(
                    "INSERT INTO matches VALUES (:id, :code, :now, :now, :format, :snapshot)"
                    " ON CONFLICT (id) DO UPDATE"
                    " SET updated = :now, format = :format, snapshot = :snapshot",
                    {
                        "id": show.match,
                        "code": show.code,
                        "now": now,
                        "format": SNAPSHOT_FORMAT,
                        "snapshot": snapshot,
                    },
                )
                db.executemany("INSERT INTO facts VALUES (NULL, ?, ?, ?, ?)", rows)

        await self._run(write)

    async def latest(self, code: str) -> Show | None:
        rows = await self._query(
            "SELECT format, snapshot FROM matches WHERE code = ? ORDER BY opened DESC LIMIT 1", code
        )
        if not rows:
            return None
        version, snapshot = rows[0]
        if version > SNAPSHOT_FORMAT:
            raise StoreError(f"Room {code} was saved by a newer Hostless. Upgrade to open it.")
        try:
            return msgspec.json.decode(snapshot, type=Show)
        except msgspec.DecodeError as error:
            raise StoreError(f"The saved state of room {code} is damaged: {error}") from error

    async def code_used_since(self, code: str, since: float) -> bool:
        sql = "SELECT 1 FROM matches WHERE code = ? AND updated > ?"
        return bool(await self._query(sql, code, since))

    async def facts(self, code: str, match: str) -> list[Fact]:
        rows = await self._query(
            "SELECT fact FROM facts JOIN matches ON matches.id = match"
            " WHERE match = ? AND code = ? ORDER BY facts.id",
            match,
            code,
        )
        return [_FACTS.decode(fact) for (fact,) in rows]

    async def reversed_clues(self) -> list[list[Fact]]:
        """For each match, the facts about those of its clues on which a ruling was reversed."""
        rows = await self._query(
            "SELECT match, fact FROM facts WHERE (match, json_extract(fact, '$.clue')) IN ("
            "  SELECT match, json_extract(fact, '$.clue') FROM facts"
            "  WHERE json_extract(fact, '$.reversed')"
            ") ORDER BY match, id"
        )
        matches = groupby(rows, key=lambda row: row[0])
        return [[_FACTS.decode(fact) for _, fact in facts] for _, facts in matches]

    async def save_photo(self, match: str, player: str, name: str, jpeg: bytes) -> None:
        await self._query("REPLACE INTO photos VALUES (?, ?, ?, ?)", name, match, player, jpeg)

    async def photo(self, name: str) -> bytes | None:
        rows = await self._query("SELECT jpeg FROM photos WHERE name = ?", name)
        return rows[0][0] if rows else None

    async def _query(self, sql: str, *values: object) -> list[Any]:
        def run() -> list[Any]:
            with self._db as db:
                return db.execute(sql, values).fetchall()

        return await self._run(run)

    async def _run(self, work: Callable[[], _T]) -> _T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"Cannot use {self._path}: {error}.") from error


_FACTS: msgspec.json.Decoder[Fact] = msgspec.json.Decoder(Fact)

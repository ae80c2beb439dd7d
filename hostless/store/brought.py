"""Packs that hosts bring, each for one match."""

import sqlite3
from collections.abc import Sequence

import msgspec

from hostless.clues import Category
from hostless.store.connection import Connection

_UNASSIGNED_MS = 6 * 3_600_000
_MOST_UNASSIGNED = 100


class BroughtPacks:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    async def keep(self, name: str, categories: Sequence[Category], now: float) -> None:
        """For a while, until a match claims it."""

        def write(db: sqlite3.Connection) -> None:
            db.execute(
                "INSERT INTO brought VALUES (?, ?, NULL, ?)",
                [name, now, msgspec.json.encode(categories)],
            )
            db.execute(
                "DELETE FROM brought WHERE match IS NULL AND name NOT IN ("
                "  SELECT name FROM brought WHERE match IS NULL AND at > ?"
                "  ORDER BY at DESC LIMIT ?"
                ")",
                [now - _UNASSIGNED_MS, _MOST_UNASSIGNED],
            )

        await self._db.transact(write)

    async def categories(self, name: str, *, unassigned: bool = False) -> tuple[Category, ...]:
        sql = "SELECT categories FROM brought WHERE name = ? AND (match IS NULL OR NOT ?)"
        rows = await self._db.query(sql, name, unassigned)
        return msgspec.json.decode(rows[0][0], type=tuple[Category, ...]) if rows else ()

    async def assign(self, name: str, match: str) -> None:
        await self._db.query("UPDATE brought SET match = ? WHERE name = ?", match, name)

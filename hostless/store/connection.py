"""The open database. One thread does all its work, so a slow disk never stalls the server."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from hostless import database
from hostless.store.schema import SCHEMA

_T = TypeVar("_T")


class Connection:
    _db: sqlite3.Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self._thread = ThreadPoolExecutor(1, "store")

    async def open(self) -> None:
        self._db = await self._run(lambda: database.connect(self.path, SCHEMA))

    async def close(self) -> None:
        await self._run(self._db.close)
        self._thread.shutdown()

    async def transact(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        """All or nothing."""

        def run() -> _T:
            with self._db as db:
                return work(db)

        return await self._run(run)

    async def query(self, sql: str, *values: object) -> list[Any]:
        return await self.transact(lambda db: db.execute(sql, values).fetchall())

    async def _run(self, work: Callable[[], _T]) -> _T:
        with database.errors_named(self.path):
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)

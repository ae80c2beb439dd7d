"""The open database. One thread does all its work, so a slow disk never stalls the server."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Self, TypeVar

from hostless import database
from hostless.store.schema import FILE, SCHEMA

_T = TypeVar("_T")


class Connection:
    _db: sqlite3.Connection

    def __init__(self, data: Path) -> None:
        self.path = data / FILE
        self._thread = ThreadPoolExecutor(1, "store")

    async def __aenter__(self) -> Self:
        self._db = await self._run(lambda: database.connect(self.path, SCHEMA))
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._run(self._db.close)
        self._thread.shutdown()

    def run_once(self, work: Callable[[Self], Awaitable[_T]]) -> _T:
        """Open, do one piece of work and close, for a caller that has no event loop."""

        async def run() -> _T:
            async with self:
                return await work(self)

        return asyncio.run(run())

    async def _transact(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        """Run `work` in one transaction, on the database's thread."""

        def run() -> _T:
            with self._db as db:
                return work(db)

        return await self._run(run)

    async def _query(self, sql: str, *values: object) -> list[Any]:
        return await self._transact(lambda db: db.execute(sql, values).fetchall())

    async def _run(self, work: Callable[[], _T]) -> _T:
        with database.errors_named(self.path):
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)

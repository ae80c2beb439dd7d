"""The open database. One thread writes and another reads, so that the server never waits for a
slow disk, nor a commit for a read."""

import asyncio
import sqlite3
import time
from collections import deque
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, Self, TypeVar

from hostless import database
from hostless.store.schema import FILE, SCHEMA

_T = TypeVar("_T")
_Write = tuple[Callable[[sqlite3.Connection], object], Future[None]]

_MOST_REBUILT = 40_000_000
"""The largest database, in bytes, that is rebuilt at once after deleting, as every room waits."""
_READERS_SECONDS = 30


class Connection:
    _db: sqlite3.Connection
    _reading_db: sqlite3.Connection

    def __init__(self, data: Path) -> None:
        self.path = data / FILE
        self._rebuild_due = data / f"{FILE}-rebuild"
        self._rebuild_failed: int | None = None
        """The time on that file, if a rebuild for it has failed."""
        self._thread = ThreadPoolExecutor(1, "store")
        self._reading_thread = ThreadPoolExecutor(1, "store-reading")
        self._waiting: deque[_Write] = deque()
        self._emptying: asyncio.Task[bool] | None = None

    async def __aenter__(self) -> Self:
        self._db = await self._run(lambda: database.connect(self.path, SCHEMA))
        # Or each snapshot that is replaced would stay behind in free pages.
        await self._query("PRAGMA secure_delete = ON")
        self._reading_db = await self._run(
            lambda: database.read_only(self.path, live=True), self._reading_thread
        )
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._emptying:
            self._emptying.cancel()
        # The writer closes last, since only it can fold the write-ahead log into the file.
        await self._run(self._reading_db.close, self._reading_thread)
        self._reading_thread.shutdown()
        await self._run(self._db.close)
        self._thread.shutdown()

    def run_once(self, work: Callable[[Self], Awaitable[_T]]) -> _T:
        """Open, do one piece of work and close, for a caller that has no event loop."""
        # Not the task's result, since `asyncio.run` takes the repr of that, however large.
        results: list[_T] = []

        async def run() -> None:
            async with self:
                results.append(await work(self))

        asyncio.run(run())
        return results[0]

    async def size(self) -> int:
        """The database's size in bytes, less what deleting has freed."""
        sql = "SELECT (page_count - freelist_count) * page_size FROM"
        rows = await self._read(f"{sql} pragma_page_count, pragma_freelist_count, pragma_page_size")
        return int(rows[0][0])

    async def purge(self) -> None:
        """Erase what deleted rows have left in old copies, unused space and the write-ahead log."""
        for copy in database.old_copies(self.path):
            await self._run(copy.unlink)
        await self._run(lambda: self._rebuild_due.touch(0o600))
        if await self.size() <= _MOST_REBUILT:
            await self.rebuild_if_due()
        else:  # A server has the lock, and rebuilds once no room is awake.
            with suppress(database.StoreError), database.lock(self.path.parent, "In use."):
                await self.rebuild_if_due()
        if not await self._empty_log_after_readers(wait_ms=100):
            raise database.StoreError(
                f"Deleted, but another program is reading {self.path}, so traces stay in its "
                "files. They go once that program and the server have both stopped."
            )

    async def rebuild_if_due(self) -> None:
        """Rebuild the file after a purge. SQLite leaves copies of moved rows in unused space."""
        try:
            due = self._rebuild_due.stat().st_mtime_ns
        except OSError:
            return
        if due == self._rebuild_failed:  # On a disk that is nearly full, it waits for a restart.
            return
        try:
            small = await self.size() <= _MOST_REBUILT
            await self._query(f"PRAGMA temp_store = {'MEMORY' if small else 'DEFAULT'}")
            await self._query("VACUUM")
            await self._run(self._rebuild_due.unlink)
            await self._empty_log()
        except database.StoreError:
            self._rebuild_failed = due

    async def _empty_log_soon(self) -> None:
        """Empty the write-ahead log now, or else in the background once its readers are done."""
        if self._emptying:
            self._emptying.cancel()
        if not await self._empty_log():
            self._emptying = asyncio.create_task(self._empty_log_after_readers())

    async def _empty_log_after_readers(self, wait_ms: int = 0) -> bool:
        until = time.monotonic() + _READERS_SECONDS
        while not await self._empty_log(wait_ms):
            if time.monotonic() > until:
                return False
            await asyncio.sleep(0.1)
        return True

    async def _empty_log(self, wait_ms: int = 0) -> bool:
        """Try to empty the write-ahead log. No room can save while this waits for a reader."""

        def empty(db: sqlite3.Connection) -> bool:
            (usual,) = db.execute("PRAGMA busy_timeout").fetchone()
            db.execute(f"PRAGMA busy_timeout = {wait_ms}")
            try:
                return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0][0]
            finally:
                db.execute(f"PRAGMA busy_timeout = {usual}")

        return await self._transact(empty)

    async def _write(self, work: Callable[[sqlite3.Connection], object]) -> None:
        """Run `work` in a transaction with all else that is waiting, to wait for the disk once."""
        done: Future[None] = Future()
        self._waiting.append((work, done))
        self._thread.submit(self._commit_waiting)
        with database.errors_named(self.path):
            await asyncio.wrap_future(done)

    def _commit_waiting(self) -> None:
        taken = [self._waiting.popleft() for _ in range(len(self._waiting))]
        self._commit([(work, done) for work, done in taken if done.set_running_or_notify_cancel()])

    def _commit(self, writes: list[_Write]) -> None:
        try:
            with self._db as db:
                for work, _ in writes:
                    work(db)
        except Exception as error:
            if len(writes) == 1:
                writes[0][1].set_exception(error)
            else:
                for write in writes:  # Each alone, so that one room's fault stops no other.
                    self._commit([write])
        else:
            for _, done in writes:
                done.set_result(None)

    async def _transact(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        """Run `work` in one transaction, on the writing thread."""

        def run() -> _T:
            with self._db as db:
                return work(db)

        return await self._run(run)

    async def _query(self, sql: str, *values: object) -> list[Any]:
        return await self._transact(lambda db: db.execute(sql, values).fetchall())

    async def _read(self, sql: str, *values: object) -> list[Any]:
        """Select from all that has been committed, on the reading thread."""
        return await self._run(
            lambda: self._reading_db.execute(sql, values).fetchall(), self._reading_thread
        )

    async def _read_together(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        """Make several selections, all as of one moment, on the reading thread."""

        def read() -> _T:
            with self._reading_db as db:
                db.execute("BEGIN")
                return work(db)

        return await self._run(read, self._reading_thread)

    async def _run(self, work: Callable[[], _T], thread: ThreadPoolExecutor | None = None) -> _T:
        with database.errors_named(self.path):
            return await asyncio.get_running_loop().run_in_executor(thread or self._thread, work)

"""Locking the data folder for one server, and checking its databases."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import filelock

from hostless import database
from hostless.errors import UserError
from hostless.library import imported
from hostless.store import schema

_LOCK = "server.lock"


@contextmanager
def locked(data: Path) -> Iterator[None]:
    """Lock the folder and check its databases. The lock ends with the process that holds it."""
    with database.errors_named(data):
        data.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        with database.errors_named(data / _LOCK):
            try:
                # Unlike FileLock, this kind is an SQLite lock, as other releases of Hostless hold.
                lock = filelock.ReadWriteLock(data / _LOCK, is_singleton=False)
                stack.enter_context(closing(lock)).acquire_write(blocking=False)
            except filelock.Timeout:
                raise UserError(
                    f"Another Hostless server is using {data}. "
                    "Stop it, or give this one its own --data."
                ) from None
        database.inspect(data / schema.FILE, schema.SCHEMA, every_page=True)
        # Searching a large library would slow every start, and play only ever reads it.
        database.inspect(data / imported.FILE, imported.SCHEMA, every_page=False)
        yield

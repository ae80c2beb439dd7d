"""Locking the data folder for one server, and checking and migrating its databases."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hostless import database
from hostless.library import imported
from hostless.store import schema


@contextmanager
def locked(data: Path) -> Iterator[None]:
    with database.errors_named(data):
        data.mkdir(0o700, parents=True, exist_ok=True)
    busy = f"Another Hostless server is using {data}. Stop it, or give this one its own --data."
    with database.lock(data, busy):
        database.inspect(data / schema.FILE, schema.SCHEMA, every_page=True)
        # Searching a large library would slow every start, and play only ever reads it.
        database.inspect(data / imported.FILE, imported.SCHEMA, every_page=False)
        for each in (schema, imported):
            if (path := data / each.FILE).exists():
                with database.errors_named(path):
                    database.connect(path, each.SCHEMA, locked=True).close()
        yield

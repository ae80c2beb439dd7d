"""Locking the data folder for one server, and checking and migrating its databases."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from hostless import database
from hostless.library import imported
from hostless.store import schema


@contextmanager
def locked(data: Path) -> Iterator[None]:
    with database.errors_named(data):
        data.mkdir(0o700, parents=True, exist_ok=True)
    imported.free_log(data)  # A killed import may have left no room for anything else.
    busy = f"Another Hostless server is using {data}. Stop it, or give this one its own --data."
    with database.lock(data, busy):
        database.inspect(data / schema.FILE, schema.SCHEMA, every_page=True)
        sound = [schema]
        with suppress(database.Damaged):  # The other packs can still be played.
            database.inspect(data / imported.FILE, imported.SCHEMA, every_page=False)
            sound.append(imported)
        for each in sound:
            if (path := data / each.FILE).exists():
                with database.errors_named(path):
                    database.connect(path, each.SCHEMA, locked=True).close()
        yield

"""Every clue that this server can play."""

import logging
import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import MappingProxyType
from typing import Self

from msgspec import Struct

from hostless import database
from hostless.clues import CLUES_PER_CATEGORY, FINAL_ROUND, Category, Order
from hostless.library.dealing import choosing
from hostless.library import imported
from hostless.library.packs.folder import Folder
from hostless.library.dealing.groups import Label, Shelf, shelve
from hostless.library.packs.source import PackError

_log = logging.getLogger(__name__)

_BROUGHT = Label("brought", "", "", "brought")


class Stats(Struct, frozen=True):
    categories: int
    clues: int
    finals: int


class Holding(Struct, frozen=True):
    """A pack, as anyone setting up a match may know it."""

    label: Label
    stats: Stats
    years: tuple[int, int] | None


class Library:
    """It follows its files, so what is imported or written is dealt without a restart.

    Any thread may call it. Each call sees the library as it stood at one moment.
    """

    def __init__(self, data: Path) -> None:
        self._path = data / imported.FILE
        self._folder = Folder(data)
        self._db: sqlite3.Connection | None = None
        self._stored: tuple[int, list[Shelf]] = (-1, [])
        self._complaint = ""
        self._lock = threading.Lock()

    @classmethod
    def open(cls, data: Path) -> Self:
        """Raises `UserError` for a pack or a database that cannot be read."""
        library = cls(data)
        library._folder.refresh()
        library.stats()
        return library

    def close(self) -> None:
        with self._lock:
            if self._db:
                self._db.close()
            self._db, self._stored = None, (-1, [])

    def deal(
        self,
        order: Order,
        played: Mapping[str, float] = MappingProxyType({}),
        brought: Sequence[Category] = (),
    ) -> tuple[Category, ...]:
        """`played` is when each category was last played here, by its key."""
        with self._shelves() as shelves:
            return choosing.deal([*shelve(_BROUGHT, brought), *shelves], order, played)

    def stats(self) -> Stats:
        with self._shelves() as shelves:
            return _count(shelves)

    def packs(self) -> list[Holding]:
        packs: dict[Label, list[Shelf]] = {}
        with self._shelves() as shelves:
            for shelf in shelves:
                packs.setdefault(shelf.label, []).append(shelf)
        return [Holding(label, _count(held), _years(held)) for label, held in packs.items()]

    def categories(self, *packs: str) -> Iterator[Category]:
        """Those of these packs, or of all, with finals. Other calls wait until it ends."""
        with self._shelves() as shelves:
            for shelf in shelves:
                if shelf.label.id in packs or not packs:
                    yield from shelf.categories()

    @contextmanager
    def _shelves(self) -> Iterator[list[Shelf]]:
        with self._lock, database.errors_named(self._path):
            self._follow_the_folder()
            if self._db is None and self._path.exists():
                self._db = database.connect(self._path, imported.SCHEMA)
            if self._db is None:
                yield self._folder.shelves
                return
            with self._db as db:
                db.execute("BEGIN")
                (version,) = db.execute("PRAGMA data_version").fetchone()
                if version != self._stored[0]:
                    self._stored = version, imported.Imported(db).shelves()
                yield [*self._folder.shelves, *self._stored[1]]

    def _follow_the_folder(self) -> None:
        """A pack that is half edited must not stop a match."""
        try:
            self._folder.refresh()
        except PackError as error:
            if str(error) != self._complaint:
                _log.warning("Playing the packs as they were: %s", error)
            self._complaint = str(error)


def _count(shelves: Sequence[Shelf]) -> Stats:
    finals = sum(shelf.size for shelf in shelves if shelf.round == FINAL_ROUND)
    categories = sum(shelf.size for shelf in shelves) - finals
    return Stats(categories, categories * CLUES_PER_CATEGORY, finals)


def _years(shelves: Sequence[Shelf]) -> tuple[int, int] | None:
    years = [shelf.year for shelf in shelves if shelf.year]
    return (min(years), max(years)) if years else None

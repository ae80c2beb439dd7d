"""The library: every clue that this server can play."""

import logging
import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import MappingProxyType
from typing import Self

from msgspec import Struct

from hostless import database, folders
from hostless.clues import Category, Order
from hostless.layout import FINAL_ROUND, ROWS
from hostless.library import imported
from hostless.library.damage import ALL, Damage
from hostless.library.dealing.groups import CategoryGroup, PackLabel, grouped
from hostless.library.open_packs import OpenPacks
from hostless.library.packs.folder import Folder
from hostless.library.packs.source import PackError

_log = logging.getLogger(__name__)

_BROUGHT = PackLabel("brought", "", "", "brought")
_FILES = PackLabel("files", "", "", "folder")


class Stats(Struct, frozen=True):
    categories: int
    clues: int
    finals: int


class PackSummary(Struct, frozen=True):
    """What someone setting up a match is told of a pack."""

    label: PackLabel
    stats: Stats
    years: tuple[int, int] | None
    open: bool
    """Whether guests may see it and play it."""


class Library:
    """The shipped, owner's and imported packs. Changes to them are dealt without a restart.

    Any thread may call it. Each call sees the library as it stood at one moment.
    """

    def __init__(self, data: Path) -> None:
        self._path = data / imported.FILE
        self.damage = Damage(self._path)
        self._folder = Folder(data)
        self._open_packs = OpenPacks(data)
        self._db: sqlite3.Connection | None = None
        self._stored: tuple[int, list[CategoryGroup]] = (-1, [])
        self._last_error = ""
        self._lock = threading.Lock()

    @classmethod
    def open(cls, data: Path) -> Self:
        """Open and read the library. Raises `UserError` for a pack or database that is unusable."""
        folders.make_private(data)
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
        """Deal an order. `played` is when each category was last played here, by its key."""
        selection = order.selection
        with self._groups() as groups:
            allowed = self._open_packs.among(groups)
            if selection.by_owner:
                # A choice that runs out is never made up from a private pack that was left out.
                allowed.update(selection.packs or (group.label.id for group in groups))
            groups = [group for group in groups if group.label.id in allowed]
            return self.damage.deal_around([*grouped(_BROUGHT, brought), *groups], order, played)

    def stats(self) -> Stats:
        """Count the library. A category that is in several pack files counts once."""
        with self._groups() as groups:
            stored = [g for g in self.damage.sound(groups) if g.label.origin == "imported"]
            return _count([*grouped(_FILES, self._folder.categories.values()), *stored])

    def packs(self, *, by_owner: bool = True) -> list[PackSummary]:
        """List every pack for the owner, and for a guest only those that are open."""
        packs: dict[PackLabel, list[CategoryGroup]] = {}
        with self._groups() as groups:
            for group in groups:
                packs.setdefault(group.label, []).append(group)
            opened = self._open_packs.among(groups)
        return [
            PackSummary(label, _count(held), _years(held), label.id in opened)
            for label, held in packs.items()
            if by_owner or label.id in opened
        ]

    def set_open(self, pack: str, is_open: bool) -> None:
        """Open one of the owner's packs to guests, or close it."""
        with self._groups() as groups:
            origins = {group.label.id: group.label.origin for group in groups}
            if pack not in origins:
                raise PackError(f"There is no pack called {pack[:60]!r}.")
            if origins[pack] == "shipped":
                raise PackError(f"{pack} ships with Hostless, so it is always open to guests.")
            if is_open:
                self._open_packs.open(pack, groups)
            else:
                self._open_packs.close(pack)

    def categories(self, *packs: str) -> Iterator[Category]:
        """Yield the categories and finals of these packs, or all. Other calls wait meanwhile."""
        with self._groups() as groups:
            for group in groups:
                if group.label.id in packs or not packs:
                    yield from group.categories() if packs else self.damage.readable(group)

    @contextmanager
    def _groups(self) -> Iterator[list[CategoryGroup]]:
        with self._lock, database.errors_named(self._path):
            self._refresh_folder()
            try:
                yield [*self._folder.groups, *self._imported_groups()]
            finally:
                if self._db:
                    self._db.rollback()

    def _imported_groups(self) -> list[CategoryGroup]:
        """Begin a transaction that reads the imported packs, and list their groups."""
        if self.damage.unlisted or not (self._db or self._path.exists()):
            return []
        try:
            with imported.noticing_damage():
                db = self._db = self._db or database.connect(self._path, imported.SCHEMA)
                db.execute("BEGIN")
                (version,) = db.execute("PRAGMA data_version").fetchone()
                if version != self._stored[0]:
                    self._stored = version, imported.Imported(db).groups()
        except imported.DamagedPack:
            self.damage.note(ALL)
            return []
        return self._stored[1]

    def _refresh_folder(self) -> None:
        """Read changed packs. A half-edited one is only logged, so that it cannot stop a match."""
        try:
            self._folder.refresh()
        except PackError as error:
            if str(error) != self._last_error:
                _log.warning("Playing the packs as they were: %s", error)
            self._last_error = str(error)


def _count(groups: Sequence[CategoryGroup]) -> Stats:
    finals = sum(group.size for group in groups if group.round == FINAL_ROUND)
    categories = sum(group.size for group in groups) - finals
    return Stats(categories, categories * ROWS, finals)


def _years(groups: Sequence[CategoryGroup]) -> tuple[int, int] | None:
    years = [group.year for group in groups if group.year]
    return (min(years), max(years)) if years else None

"""The library: every clue that this server can play."""

import logging
import sqlite3
import threading
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from types import MappingProxyType
from typing import Self

from msgspec import Struct

from hostless import database, folders
from hostless.clues import LEVELS, Category, Level, Order, Quiz
from hostless.layout import FINAL_ROUND
from hostless.library import episodes, imported
from hostless.library.damage import ALL, Damage
from hostless.library.dealing.groups import CategoryGroup, PackLabel, grouped
from hostless.library.episodes import Copy
from hostless.library.importing import Skipped
from hostless.library.open_packs import OpenPacks
from hostless.library.packs.folder import Folder
from hostless.library.packs.source import PackError
from hostless.library.quiz import MAX_CATEGORIES, Episode, lay_out

_log = logging.getLogger(__name__)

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
    dealt: Stats
    """What ordinary deals can take from it. The rest is played only in a board or an episode."""
    levels: dict[Level, Stats]
    """`dealt`, by level."""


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
        with library._groups():
            return library

    def close(self) -> None:
        with self._lock:
            if self._db:
                self._db.close()
            self._db, self._stored = None, (-1, [])

    def deal(
        self, order: Order, played: Mapping[str, float] = MappingProxyType({})
    ) -> tuple[Category, ...]:
        """Deal an order. `played` is when each category was last played here, by its key."""
        selection = order.selection
        with self._groups() as groups:
            allowed = self._open_packs.among(groups)
            if selection.by_owner:
                # A choice that runs out is never made up from a private pack that was left out.
                allowed.update(selection.packs or (group.label.id for group in groups))
            groups = [group for group in groups if group.label.id in allowed]
            return self.damage.deal_around(groups, order, played)

    def stats(self) -> Stats:
        """Count the library. A category that is in several packs counts once."""
        return _count(*self._with_repeats())

    def levels(self) -> dict[Level, Stats]:
        """`stats`, by level."""
        return _by_level(*self._with_repeats())

    def packs(self, *, by_owner: bool = True) -> list[PackSummary]:
        """List every pack for the owner, and for a guest only those that are open."""
        packs: dict[PackLabel, list[CategoryGroup]] = {}
        with self._groups() as groups:
            for group in groups:
                packs.setdefault(group.label, []).append(group)
            opened = self._open_packs.among(groups)
        return [
            PackSummary(
                label,
                _count(held),
                _years(held),
                label.id in opened,
                _count(dealable),
                _by_level(dealable),
            )
            for label, held in packs.items()
            for dealable in [[group.dealable for group in held]]
            if by_owner or label.id in opened
        ]

    def set_open(self, pack: str, is_open: bool) -> PackLabel:
        """Open one of the owner's packs to guests, or close it."""
        with self._groups() as groups:
            label = _label(pack, groups)
            if label.origin == "shipped":
                raise PackError(
                    f"“{label.title}” ships with Hostless, so it is always open to guests."
                )
            self._open_packs.set_open(pack, is_open, groups)
        return label

    def categories(self, *packs: str) -> Iterator[Category]:
        """Yield what these packs hold, in order, or all that can be read. Other calls wait."""
        with self._groups() as groups:
            for pack in packs:
                yield from self._contents(pack, groups)
            for group in () if packs else groups:
                yield from self.damage.readable(group)

    def quiz(self, pack: str, *, by_owner: bool) -> tuple[Quiz, list[Skipped]]:
        """Lay a whole pack out as one quiz, as a saved board is played."""
        with self._groups() as groups:
            own = [group for group in self._visible(groups, by_owner) if group.label.id == pack]
            title = _label(pack, own).title
            if sum(group.size for group in own) > MAX_CATEGORIES + 1:
                raise PackError(
                    f"“{title}” is over the limit of {MAX_CATEGORIES} categories for one board."
                )
            return lay_out(title, self._contents(pack, own))

    def episodes(self, *, by_owner: bool) -> list[Episode]:
        """List the games that can be replayed, the earliest first."""
        with self._groups() as groups:
            return [copy.episode for copy in self._episodes(groups, by_owner)]

    def episode(
        self, name: str | None, *, by_owner: bool, played: Container[str] = ()
    ) -> tuple[Quiz, list[Skipped]]:
        """Lay out the game of a date or number or, with no name, one that was not `played`."""
        with self._groups() as groups:
            if not (copies := self._episodes(groups, by_owner)):
                raise PackError("There are no episodes. Import an archive that has air dates.")
            pack, episode, _ = (
                episodes.unplayed(copies, played) if name is None else episodes.called(name, copies)
            )
            if self._db and pack.startswith(imported.PREFIX):
                with imported.noticing_damage(pack):
                    stored = imported.Imported(self._db).in_episode(pack, *episode)
                categories = [each.category for each in stored]
            else:
                categories = [
                    c for c in self._folder.contents[pack] if (c.aired, c.show) == episode
                ]
        return lay_out(episodes.title(episode), categories)

    def _with_repeats(self) -> tuple[list[CategoryGroup], list[CategoryGroup]]:
        """Every sound group, and groups of the categories that those have more than once."""
        with self._groups() as groups:
            stored = [g for g in self.damage.sound(groups) if g.label.origin == "imported"]
            in_files = grouped(_FILES, self._folder.categories.values())
            return [*in_files, *stored], grouped(_FILES, self._repeats(stored))

    def _visible(self, groups: Sequence[CategoryGroup], by_owner: bool) -> list[CategoryGroup]:
        opened = self._open_packs.among(groups)
        return [group for group in groups if by_owner or group.label.id in opened]

    def _episodes(self, groups: Sequence[CategoryGroup], by_owner: bool) -> list[Copy]:
        # A saved board may have been made from an episode, but is no longer as it aired.
        sound = self.damage.sound(self._visible(groups, by_owner))
        packs = {group.label.id for group in sound if not group.label.board}
        copies = list(episodes.copies_in(self._folder.contents))
        if self._db and any(pack.startswith(imported.PREFIX) for pack in packs):
            with imported.noticing_damage():
                for pack, aired, show, keys in imported.Imported(self._db).episodes():
                    copies.append(Copy(pack, Episode(aired, show), keys))
        return episodes.fullest(copy for copy in copies if copy.pack in packs)

    def _contents(self, pack: str, groups: Sequence[CategoryGroup]) -> Iterator[Category]:
        if not (self._db and pack.startswith(imported.PREFIX)):
            yield from self._folder.contents.get(pack, ())
            return
        missing = sum(group.size for group in groups if group.label.id == pack)
        with imported.noticing_damage(pack):
            for each in imported.Imported(self._db).in_pack(pack):
                missing -= 1
                yield each.category
        if missing:
            raise imported.DamagedPack(pack)

    def _repeats(self, stored: Sequence[CategoryGroup]) -> list[Category]:
        """The categories of these imported groups that an earlier pack has too."""
        packs = {group.label.id for group in stored}
        if self._db and packs:
            with suppress(imported.DamagedPack), imported.noticing_damage():
                repeats = imported.Imported(self._db).repeats(self._folder.categories)
                return [each.category for each in repeats if each.pack in packs]
        return []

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
                    self.damage.learn_titles(self._stored[1])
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


def _label(pack: str, groups: Sequence[CategoryGroup]) -> PackLabel:
    for group in groups:
        if group.label.id == pack:
            return group.label
    raise PackError(f"There is no pack called {pack[:60]!r}.")


def _count(groups: Sequence[CategoryGroup], without: Sequence[CategoryGroup] = ()) -> Stats:
    signed = [*((1, group) for group in groups), *((-1, group) for group in without)]
    columns = [(sign, group) for sign, group in signed if group.round != FINAL_ROUND]
    return Stats(
        categories=sum(sign * group.size for sign, group in columns),
        clues=sum(sign * group.clues for sign, group in columns),
        finals=sum(sign * group.size for sign, group in signed if group.round == FINAL_ROUND),
    )


def _by_level(
    groups: Sequence[CategoryGroup], without: Sequence[CategoryGroup] = ()
) -> dict[Level, Stats]:
    return {
        level: _count(
            [group for group in groups if group.level == level],
            [group for group in without if group.level == level],
        )
        for level in LEVELS
    }


def _years(groups: Sequence[CategoryGroup]) -> tuple[int, int] | None:
    years = [group.year for group in groups if group.year]
    return (min(years), max(years)) if years else None

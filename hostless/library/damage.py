"""Which imported packs cannot be read, so that play goes on without them."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path

from hostless import database
from hostless.clues import Category, Order, Selection
from hostless.errors import Refused
from hostless.library import imported
from hostless.library.dealing import choosing
from hostless.library.dealing.groups import CategoryGroup

_log = logging.getLogger(__name__)

ALL = "any imported pack"
"""What stands for a pack's id when even the list of packs cannot be read."""


class Damage:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lost: frozenset[str] = frozenset()
        """The ids of the damaged packs, with "" for damage that is in no one pack."""
        self._titles: dict[str, str] = {}
        self._checked: object = None

    @property
    def unlisted(self) -> bool:
        return ALL in self._lost

    @property
    def advice(self) -> str:
        """What the owner is told, or "" when all is well."""
        if not self._lost:
            return ""
        titles = (f"“{self._titles.get(pack, pack)}”" for pack in sorted(self._lost - {""}))
        lost = ALL if self.unlisted else ", ".join(titles)
        return imported.remedy(self._path) + (f" Matches do not deal from {lost}." if lost else "")

    def learn_titles(self, groups: Iterable[CategoryGroup]) -> None:
        self._titles = {group.label.id: group.label.title for group in groups}

    def note(self, *packs: str) -> None:
        told, self._lost = self.advice, self._lost.union(packs)
        if self.advice != told:
            _log.error("%s", self.advice)

    def spoils(self, pack: str) -> bool:
        return pack in self._lost or (self.unlisted and pack.startswith(imported.PREFIX))

    def sound(self, groups: Iterable[CategoryGroup]) -> list[CategoryGroup]:
        return [group for group in groups if group.label.id not in self._lost]

    def deal_around(
        self, groups: Sequence[CategoryGroup], order: Order, played: Mapping[str, float]
    ) -> tuple[Category, ...]:
        """Deal from the sound groups, and start again whenever another proves to be damaged."""
        while True:
            if order.start == 0:
                self.refuse(order.selection)
            try:
                return choosing.deal(self.sound(groups), order, played)
            except imported.DamagedPack as error:
                self.note(error.pack)

    def readable(self, group: CategoryGroup) -> Iterator[Category]:
        try:
            yield from group.categories()
        except imported.DamagedPack as error:
            self.note(error.pack)

    def notice(self, selection: Selection) -> str:
        """What a room is told if every pack that its host chose is damaged, or else ""."""
        if selection.packs and all(map(self.spoils, selection.packs)):
            return "The chosen clues are damaged on the server, so others are being dealt."
        return ""

    def refuse(self, selection: Selection) -> None:
        if self.notice(selection):
            raise Refused(
                "illegal",
                "The chosen clues are damaged on the server. Choose another pack. "
                "The library page tells the owner how to mend them.",
            )

    def search(self) -> None:
        """Check every page, if the file has changed. This has its own connection: no deal waits."""
        if (stamp := self._stamp()) != self._checked:
            try:
                database.inspect(self._path, imported.SCHEMA, every_page=True)
            except database.Damaged:
                lost = self._unreadable()
                if stamp == self._stamp():  # A file that changed as it was read may only seem so.
                    self.note("", *lost)
            self._checked = stamp

    def _stamp(self) -> tuple[int, int] | None:
        with suppress(OSError):
            status = self._path.stat()
            return status.st_mtime_ns, status.st_size
        return None

    def _unreadable(self) -> set[str]:
        lost = set()
        with database.errors_named(self._path), closing(database.read_only(self._path)) as db:
            try:
                groups = imported.Imported(db).groups()
            except imported.DamagedPack:
                return {ALL}
            self.learn_titles(groups)
            for group in groups:
                try:
                    sum(1 for _ in group.categories())
                except imported.DamagedPack:
                    lost.add(group.label.id)
        return lost

"""The categories that the owner writes on the library page: `clues/written.toml`."""

from hashlib import blake2b
from pathlib import Path

import msgspec

from hostless.clues import Category
from hostless.errors import Refused
from hostless.library.open_packs import OpenPacks
from hostless.library.packs.editing import Entry, PackFile, as_read, write_lock
from hostless.library.packs.pack import read_pack


def edition(category: Category) -> str:
    """A hash of a category's whole content, by which a stale edit is detected."""
    return blake2b(msgspec.json.encode(category, order="sorted"), digest_size=8).hexdigest()


class Written:
    def __init__(self, data: Path) -> None:
        self._path = data / "clues" / "written.toml"
        self._open_packs = OpenPacks(data)

    def categories(self) -> tuple[Category, ...]:
        with write_lock:
            return read_pack(self._path).everything if self._path.exists() else ()

    def save(self, draft: Category, replacing: str | None = None) -> Category:
        """Add a category, or replace an edition with it. Saving the same twice is harmless."""
        category = as_read(draft)
        with write_lock:
            pack = self._open()
            old = _find(pack, replacing)
            if not old and _find(pack, edition(category)):
                return category
            if replacing and not old:
                raise _stale()
            others = (e.category for e in pack.entries() if edition(e.category) != replacing)
            if any(other.key == category.key for other in others):
                raise Refused(
                    "illegal",
                    "You already have a category with this title and these clues. "
                    "Edit that one, or give this one another title.",
                )
            if old and old.category.is_final == category.is_final:
                pack.put(old, category)
            else:
                if old:
                    del old.tables[old.at]
                pack.append(category)
            pack.save()
        return category

    def delete(self, name: str) -> None:
        with write_lock:
            pack = self._open()
            if not (old := _find(pack, name)):
                raise _stale()
            del old.tables[old.at]
            pack.save()
            if not self._path.exists():
                self._open_packs.close("folder/written")

    def _open(self) -> PackFile:
        return PackFile(
            self._path,
            title="Written here",
            credit="This server's owner",
            comment="Written on the library page. You can edit this file too.",
        )


def _find(pack: PackFile, name: str | None) -> Entry | None:
    return next((entry for entry in pack.entries() if edition(entry.category) == name), None)


def _stale() -> Refused:
    return Refused("stale", "That category has been changed or deleted since you opened it.")

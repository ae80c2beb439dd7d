"""Which of the owner's packs are open to guests. Each has a record in `open-packs/`."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from hostless import files
from hostless.library.dealing.groups import CategoryGroup
from hostless.library.packs.folder import pack_files
from hostless.library.packs.source import PackError

FOLDER = "open-packs"
_MOST_MARKS = 500


class _Record(Struct):
    format: Literal[1]
    pack: str
    marks: list[str]
    """What the pack held when it was opened. One with none of them is another pack of that name."""


class OpenPacks:
    """The records. A pack whose record is missing or cannot be read is closed."""

    def __init__(self, data: Path) -> None:
        self._data = data

    def among(self, groups: Sequence[CategoryGroup]) -> set[str]:
        """The ids of the packs that guests may play, which include all that ship."""
        ids = {group.label.id for group in groups if group.label.origin == "shipped"}
        for record in self._records():
            if record.pack.startswith("folder/") and not self._has_file(record.pack):
                with suppress(PackError):
                    self.close(record.pack)
            elif not set(record.marks).isdisjoint(_marks(record.pack, groups)):
                ids.add(record.pack)
        return ids

    def set_open(self, pack: str, is_open: bool, groups: Sequence[CategoryGroup]) -> None:
        if not is_open:
            self.close(pack)
            return
        record = msgspec.json.encode(_Record(1, pack, _marks(pack, groups)))
        with files.os_errors("Cannot open that pack to guests", PackError):
            files.write_private(self._path(pack), record)

    def close(self, pack: str) -> None:
        with files.os_errors("Cannot close that pack to guests", PackError):
            self._path(pack).unlink(missing_ok=True)

    def _records(self) -> Iterable[_Record]:
        for path in list((self._data / FOLDER).glob("*.json")):
            with suppress(OSError, ValueError, msgspec.DecodeError):
                record = msgspec.json.decode(path.read_bytes(), type=_Record)
                if path == self._path(record.pack):  # A stray copy could never be closed.
                    yield record

    def _has_file(self, pack: str) -> bool:
        with suppress(PackError):
            return any(f"folder/{path.stem}" == pack for path in pack_files(self._data / "clues"))
        return True

    def _path(self, pack: str) -> Path:
        return self._data / FOLDER / f"{blake2b(pack.encode(), digest_size=8).hexdigest()}.json"


def _marks(pack: str, groups: Sequence[CategoryGroup]) -> list[str]:
    """The keys of a file's categories, or the title of an import, which only Hostless changes."""
    own = [group for group in groups if group.label.id == pack]
    if own and own[0].label.origin == "imported":
        return [own[0].label.title]
    return list(islice((ref.key for group in own for ref in group.refs()), _MOST_MARKS))

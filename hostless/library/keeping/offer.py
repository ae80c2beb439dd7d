"""A file's categories, held on disk while they are compared with the library's."""

from collections.abc import Iterable, Iterator
from tempfile import SpooledTemporaryFile

import msgspec

from hostless.clues import Category

_CATEGORY = msgspec.json.Decoder(Category)
_IN_MEMORY = 4_000_000


class Offer:
    """Categories that can be gone through many times, but not twice at once. Close it after."""

    def __init__(self) -> None:
        self.keys: set[str] = set()
        self.categories = self.finals = self.clues = 0
        self.has_episodes = False
        self._file = SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115

    def extend(self, categories: Iterable[Category]) -> None:
        for category in categories:
            self.keys.add(category.key)
            self.finals += category.is_final
            self.categories += not category.is_final
            self.clues += len(category.clues)
            self.has_episodes |= bool(category.aired or category.show)
            self._file.write(msgspec.json.encode(category) + b"\n")

    def __iter__(self) -> Iterator[Category]:
        self._file.seek(0)
        return map(_CATEGORY.decode, self._file)

    def close(self) -> None:
        self._file.close()

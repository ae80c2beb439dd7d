"""Every clue that this server can play."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from msgspec import Struct

from hostless import folders
from hostless.clues import Category, Clue
from hostless.library import order
from hostless.library.pack import Pack, read_pack
from hostless.library.source import PackError


class Stats(Struct, frozen=True):
    categories: int
    clues: int
    finals: int


class Library:
    def __init__(self, packs: Sequence[Pack]) -> None:
        # An owner's copy of a shipped category, with forms of their own, takes its place.
        latest = {_identity(each): each for pack in packs for each in pack.categories}
        self._categories = tuple(latest.values())
        self._finals = tuple(dict.fromkeys(each for pack in packs for each in pack.finals))

    @classmethod
    def open(cls, data: Path) -> Self:
        """The shipped packs and the owner's own, from the `clues` folder in `data` if it exists."""
        paths = pack_files(folders.CLUES) + pack_files(data / "clues")
        return cls([read_pack(path) for path in paths])

    def deal(self, seed: str, start: int, count: int) -> tuple[Category, ...]:
        """Positions `start` up to `start + count` of this seed's endless order.

        Nothing repeats until the library runs out. After that a category returns late, but a
        column that nobody picks can outlast any gap: skip one that is still on the board.
        """
        if not self._categories:
            raise PackError("the library has no categories to deal")
        dealt = order.indices(seed, len(self._categories), start, count)
        return tuple(self._categories[index] for index in dealt)

    def find(self, text: str, response: str) -> Clue | None:
        clues = (clue for category in self._categories for clue in category.clues)
        return next((c for c in clues if (c.text, c.response) == (text, response)), None)

    def stats(self) -> Stats:
        return Stats(
            categories=len(self._categories),
            clues=sum(len(category.clues) for category in self._categories),
            finals=len(self._finals),
        )


def _identity(category: Category) -> tuple[str, ...]:
    return (category.title, *(clue.text for clue in category.clues))


def pack_files(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir(), key=lambda path: path.name)
    except FileNotFoundError:
        return []
    except OSError as error:
        raise PackError(f"{folder}: cannot be read as a folder: {error.strerror}") from None
    # Editors and macOS leave hidden companions, such as "._pub.toml", that are not packs.
    return [path for path in paths if path.suffix.lower() == ".toml" and path.name[0] != "."]

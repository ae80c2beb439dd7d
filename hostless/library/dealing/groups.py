"""The library as laid out for dealing: categories of one pack, round and year stand together."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct

from hostless.clues import Category

Origin = Literal["shipped", "folder", "imported", "brought"]


class Label(Struct, frozen=True):
    """What is known of a pack, apart from its clues."""

    id: str
    title: str
    credit: str
    origin: Origin
    archive: bool = False


class Spine(NamedTuple):
    key: str
    title: str


class Shelf(Protocol):
    """A large library is never read whole: a deal looks only at the places that it draws."""

    label: Label
    round: int
    year: int | None
    size: int

    def spine(self, place: int) -> Spine: ...

    def spines(self) -> Sequence[Spine]: ...

    def category(self, place: int) -> Category: ...

    def categories(self) -> Iterator[Category]: ...


class SmallShelf:
    """One that is held in memory."""

    def __init__(self, label: Label, categories: Sequence[Category]) -> None:
        self.label, self.size = label, len(categories)
        self.round, self.year = categories[0].round, categories[0].year
        self._categories = categories
        self._spines = [Spine(category.key, category.title) for category in categories]

    def spine(self, place: int) -> Spine:
        return self._spines[place]

    def spines(self) -> Sequence[Spine]:
        return self._spines

    def category(self, place: int) -> Category:
        return self._categories[place]

    def categories(self) -> Iterator[Category]:
        return iter(self._categories)


def shelve(label: Label, categories: Iterable[Category]) -> list[Shelf]:
    def kind(category: Category) -> tuple[int, int]:
        return category.round, category.year or 0

    groups = groupby(sorted(categories, key=kind), key=kind)
    return [SmallShelf(label, list(group)) for _, group in groups]

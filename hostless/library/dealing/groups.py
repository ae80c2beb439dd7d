"""The library as laid out for dealing: categories of one pack, round and year stand together."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct

from hostless.clues import Category

Origin = Literal["shipped", "folder", "imported", "brought"]


class PackLabel(Struct, frozen=True):
    """What is known of a pack, apart from its clues."""

    id: str
    title: str
    credit: str
    origin: Origin
    archive: bool = False


class CategoryRef(NamedTuple):
    key: str
    title: str


class CategoryGroup(Protocol):
    """A large library is never read whole: a deal looks only at the places that it draws."""

    label: PackLabel
    round: int
    year: int | None
    size: int

    def ref(self, place: int) -> CategoryRef: ...

    def refs(self) -> Sequence[CategoryRef]: ...

    def category(self, place: int) -> Category: ...

    def categories(self) -> Iterator[Category]: ...


class MemoryGroup:
    """One that is held in memory."""

    def __init__(self, label: PackLabel, categories: Sequence[Category]) -> None:
        self.label, self.size = label, len(categories)
        self.round, self.year = categories[0].round, categories[0].year
        self._categories = categories
        self._refs = [CategoryRef(category.key, category.title) for category in categories]

    def ref(self, place: int) -> CategoryRef:
        return self._refs[place]

    def refs(self) -> Sequence[CategoryRef]:
        return self._refs

    def category(self, place: int) -> Category:
        return self._categories[place]

    def categories(self) -> Iterator[Category]:
        return iter(self._categories)


def grouped(label: PackLabel, categories: Iterable[Category]) -> list[CategoryGroup]:
    def kind(category: Category) -> tuple[int, int]:
        return category.round, category.year or 0

    runs = groupby(sorted(categories, key=kind), key=kind)
    return [MemoryGroup(label, list(group)) for _, group in runs]

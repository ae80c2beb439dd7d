"""Groups of categories that share a pack, round and year, which is what a deal chooses by."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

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


class CategoryGroup:
    """The categories of one pack, round and year. Those of an imported pack stay on disk."""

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
    return [CategoryGroup(label, list(group)) for _, group in runs]

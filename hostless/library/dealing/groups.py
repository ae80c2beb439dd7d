"""Groups of categories that share a pack, round, year, shape and level, by which a deal chooses."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple, Self

from msgspec import Struct

from hostless.clues import Category, Clue, Level
from hostless.layout import ROWS
from hostless.structs import replace

Origin = Literal["shipped", "folder", "imported"]


class PackLabel(Struct, frozen=True):
    """What is known of a pack, apart from its clues."""

    id: str
    title: str
    credit: str
    origin: Origin
    archive: bool = False
    board: bool = False
    """Whether it is a board that the owner saved, to be played as it is."""


class CategoryRef(NamedTuple):
    key: str
    title: str


class Kind(NamedTuple):
    """What the categories of a group have in common."""

    round: int
    year: int | None
    fives: int | None
    """How many categories an ordinary deal cuts from each. None if it takes each as it is."""
    level: Level

    @classmethod
    def of(cls, category: Category) -> Self:
        playable = len(_playable(category))
        whole = playable == len(category.clues) == (1 if category.is_final else ROWS)
        fives = None if whole else playable // ROWS
        return cls(category.round, category.year, fives, category.level)


class CategoryGroup:
    """The categories of one pack and kind. Those of an imported pack stay on disk."""

    def __init__(self, label: PackLabel, kind: Kind, size: int, clues: int) -> None:
        self.label, self.size, self.clues = label, size, clues
        self.round, self.year, self._fives, self.level = kind
        self._refs: list[CategoryRef] = []
        """A cache of `refs`, since a group that has been played out is listed for every deal."""

    def category(self, place: int) -> Category:
        raise NotImplementedError

    def categories(self) -> Iterator[Category]:
        return map(self.category, range(self.size))

    def ref(self, place: int) -> CategoryRef:
        return self._refs[place] if self._refs else self._read_ref(place)

    def refs(self) -> Sequence[CategoryRef]:
        self._refs = self._refs or self._read_refs()
        return self._refs

    @cached_property
    def dealable(self) -> "CategoryGroup":
        """What an ordinary deal may draw: finals and fives, with no clue that lacks its picture."""
        return self if self._fives is None else _Fives(self, self._fives)

    def _read_ref(self, place: int) -> CategoryRef:
        return _ref(self.category(place))

    def _read_refs(self) -> list[CategoryRef]:
        return list(map(_ref, self.categories()))


class _Listed(CategoryGroup):
    def __init__(self, label: PackLabel, kind: Kind, categories: Sequence[Category]) -> None:
        super().__init__(label, kind, len(categories), sum(len(c.clues) for c in categories))
        self._categories = categories

    def category(self, place: int) -> Category:
        return self._categories[place]

    def ref(self, place: int) -> CategoryRef:
        return self.refs()[place]


class _Fives(CategoryGroup):
    """The categories of five that are cut from a group's uneven ones, from the top."""

    def __init__(self, whole: CategoryGroup, each: int) -> None:
        size = whole.size * each
        kind = Kind(whole.round, whole.year, None, whole.level)
        super().__init__(whole.label, kind, size, size * ROWS)
        self._whole, self._each = whole, each

    def category(self, place: int) -> Category:
        number, part = divmod(place, self._each)
        whole = self._whole.category(number)
        return replace(whole, clues=_playable(whole)[part * ROWS : (part + 1) * ROWS])


def grouped(label: PackLabel, categories: Iterable[Category]) -> list[CategoryGroup]:
    kinds: dict[Kind, list[Category]] = {}
    for category in sorted(
        categories, key=lambda each: (each.is_final, each.round, each.year or 0)
    ):
        kinds.setdefault(Kind.of(category), []).append(category)
    return [_Listed(label, kind, members) for kind, members in kinds.items()]


def _playable(category: Category) -> tuple[Clue, ...]:
    return tuple([clue for clue in category.clues if not clue.lacks_media])


def _ref(category: Category) -> CategoryRef:
    return CategoryRef(category.key, category.title)

"""Choosing categories for a match: as its host asked, and those played here last of all."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate
from math import floor
from random import Random

from msgspec.structs import replace

from hostless.clues import ANY_ROUND, FINAL_ROUND, Category, Order, Selection
from hostless.library.dealing.groups import Shelf, Spine
from hostless.library.packs.source import PackError

# If this many draws all fail, nearly the whole pool is used up, and so it is small enough to list.
_DRAWS = 60
_STALEST_SHARE = 0.25

_Place = tuple[Shelf, int]


def deal(
    shelves: Sequence[Shelf], order: Order, played: Mapping[str, float]
) -> tuple[Category, ...]:
    """Each comes marked with the round that it was dealt for."""
    hand = _Hand(shelves, order, played)
    return tuple(hand.draw(order.start + n, wanted) for n, wanted in enumerate(order.rounds))


class _Hand:
    def __init__(self, shelves: Sequence[Shelf], order: Order, played: Mapping[str, float]) -> None:
        self._shelves, self._order, self._played = shelves, order, played
        self._seen = {key: position for position, key in enumerate(order.seen)}
        self._titles = {title.casefold() for title in order.titles}
        self._luck = Random(f"{order.seed}/{order.start}")
        self._listed: dict[int, Sequence[Spine]] = {}

    def draw(self, position: int, wanted: int) -> Category:
        fitting = [shelf for shelf in self._shelves if _fits(shelf.round, wanted)]
        if not fitting:
            raise PackError(f"The library has no {'finals' if wanted == FINAL_ROUND else 'clues'}.")
        shelf, place = next(filter(None, self._choices(fitting, position)))
        category = shelf.category(place)
        self._seen[category.key] = max(self._seen.values(), default=0) + 1
        self._titles.add(category.title.casefold())
        return replace(category, round=wanted)

    def _choices(self, fitting: list[Shelf], position: int) -> Iterator[_Place | None]:
        """The best first. A choice that runs out is made up from the rest, before any repeat."""
        selection = self._order.selection
        yield self._any([s for s in fitting if s.label.origin == "brought"], self._unseen)
        chosen = [shelf for shelf in fitting if _is_chosen(shelf, selection)]
        archive = _archives_turn(selection.archive_share, position)
        for pool in (chosen, fitting):
            due = [shelf for shelf in pool if shelf.label.archive == archive]
            other = [shelf for shelf in pool if shelf.label.archive != archive]
            sides = [[*due, *other]] if 0 < selection.archive_share < 1 else [due, other]
            yield self._any(due, self._unplayed)
            for side in sides:
                yield self._any(side, self._unplayed)
                yield self._stalest(side, self._unseen, self._played)
        yield self._stalest(fitting, self._off_the_board, self._seen)
        yield self._stalest(fitting, lambda _: True, self._seen)

    def _off_the_board(self, spine: Spine) -> bool:
        return spine.title.casefold() not in self._titles

    def _unseen(self, spine: Spine) -> bool:
        return spine.key not in self._seen and self._off_the_board(spine)

    def _unplayed(self, spine: Spine) -> bool:
        return spine.key not in self._played and self._unseen(spine)

    def _any(self, pool: list[Shelf], wanted: Callable[[Spine], bool]) -> _Place | None:
        starts = [0, *accumulate(shelf.size for shelf in pool)]
        for _ in range(_DRAWS if starts[-1] > _DRAWS else 0):
            drawn = self._luck.randrange(starts[-1])
            number = bisect_right(starts, drawn) - 1
            if wanted(pool[number].spine(drawn - starts[number])):
                return pool[number], drawn - starts[number]
        places = [place for place, spine in self._all(pool) if wanted(spine)]
        return self._luck.choice(places) if places else None

    def _stalest(
        self, pool: list[Shelf], wanted: Callable[[Spine], bool], when: Mapping[str, float]
    ) -> _Place | None:
        """One of those used longest ago, by lot, so that old boards do not come back whole."""
        found = [(when.get(s.key, -1), place) for place, s in self._all(pool) if wanted(s)]
        found.sort(key=lambda entry: entry[0])
        return (
            self._luck.choice(found[: int(len(found) * _STALEST_SHARE) + 1])[1] if found else None
        )

    def _all(self, pool: list[Shelf]) -> Iterator[tuple[_Place, Spine]]:
        for shelf in pool:
            if id(shelf) not in self._listed:
                self._listed[id(shelf)] = shelf.spines()
            for place, spine in enumerate(self._listed[id(shelf)]):
                yield (shelf, place), spine


def _fits(written_for: int, wanted: int) -> bool:
    if FINAL_ROUND in (written_for, wanted):
        return written_for == wanted
    return ANY_ROUND in (written_for, wanted) or written_for == wanted


def _is_chosen(shelf: Shelf, selection: Selection) -> bool:
    if selection.packs and shelf.label.id not in selection.packs:
        return False
    year = shelf.year
    return year is None or (selection.from_year or year) <= year <= (selection.to_year or year)


def _archives_turn(share: float, position: int) -> bool:
    """Spread evenly, so that every board has the mix and not only the evening as a whole."""
    return floor((position + 1) * share + 0.5) > floor(position * share + 0.5)

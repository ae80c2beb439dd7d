"""Choosing categories for a match: as its host asked, and those played here last of all."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate
from math import floor
from random import Random

from msgspec.structs import replace

from hostless.clues import LEVELS, Category, Clue, Order, Selection
from hostless.layout import ANY_ROUND, FINAL_ROUND
from hostless.library.dealing.groups import CategoryGroup, CategoryRef
from hostless.library.packs.source import PackError

# If this many draws all fail, nearly the whole pool is used up, and so it is small enough to list.
_DRAWS = 60
_STALEST_SHARE = 0.25
_HARDER = 2
"""The round from which all are alike."""

_Position = tuple[CategoryGroup, int]


def deal(
    groups: Sequence[CategoryGroup], order: Order, played: Mapping[str, float]
) -> tuple[Category, ...]:
    """Choose a category for each round in the order, marked with the round it was dealt for."""
    drawing = _Deal([each for group in groups if (each := group.dealable).size], order, played)
    return tuple(drawing.draw(order.start + n, wanted) for n, wanted in enumerate(order.rounds))


class _Deal:
    def __init__(
        self, groups: Sequence[CategoryGroup], order: Order, played: Mapping[str, float]
    ) -> None:
        self._order, self._played = order, played
        self._seen = {key: position for position, key in enumerate(order.seen)}
        self._titles = {title.casefold() for title in order.titles}
        self._rng = Random(f"{order.seed}/{order.start}")
        self._levels = [level for level in LEVELS if level in order.selection.levels]
        # Or the Final, which always has the same position, would always have the same level.
        Random(order.seed).shuffle(self._levels)
        allowed = [group for group in groups if group.level in (*self._levels, "standard")]
        self._fitting = {
            wanted: [group for group in allowed if _fits(group.round, wanted)]
            for wanted in set(order.rounds)
        }

    def draw(self, position: int, wanted: int) -> Category:
        if not (fitting := self._fitting[wanted]):
            raise PackError(f"The library has no {'finals' if wanted == FINAL_ROUND else 'clues'}.")
        group, place = next(filter(None, self._choices(fitting, position)))
        category = group.category(place)
        self._seen[category.key] = max(self._seen.values(), default=0) + 1
        self._titles.add(category.title.casefold())
        return replace(category, round=wanted, clues=tuple(map(_without_cell, category.clues)))

    def _choices(self, fitting: list[CategoryGroup], position: int) -> Iterator[_Position | None]:
        """Yield candidates, best first. Before a match has any repeat, unchosen packs are used.

        After them comes the standard level, which is the only one that is ever dealt unasked.
        """
        selection = self._order.selection
        levelled = [group for group in fitting if group.level in self._levels]
        chosen = [group for group in levelled if _is_chosen(group, selection)]
        lap, turn = divmod(position, len(self._levels))
        archive = _archives_turn(selection.archive_share, lap)
        if len(self._levels) > 1:
            its_turn = [group for group in chosen if group.level == self._levels[turn]]
            due = [group for group in its_turn if group.label.archive == archive]
            yield self._fresh(due or its_turn)
        for pool in (chosen, levelled, fitting):
            due = [group for group in pool if group.label.archive == archive]
            other = [group for group in pool if group.label.archive != archive]
            sides = [[*due, *other]] if 0 < selection.archive_share < 1 else [due, other]
            yield self._fresh(due)
            for side in sides:
                yield self._fresh(side)
                yield self._stalest(side, self._unseen, self._played)
        yield self._stalest(fitting, self._off_the_board, self._seen)
        yield self._stalest(fitting, lambda _: True, self._seen)

    def _off_the_board(self, ref: CategoryRef) -> bool:
        return ref.title.casefold() not in self._titles

    def _unseen(self, ref: CategoryRef) -> bool:
        return ref.key not in self._seen and self._off_the_board(ref)

    def _unplayed(self, ref: CategoryRef) -> bool:
        return ref.key not in self._played and self._unseen(ref)

    def _fresh(self, pool: list[CategoryGroup]) -> _Position | None:
        """Something unplayed, and if it can be, that no other room of the league is to play."""
        held = self._order.elsewhere
        free = self._any(pool, lambda ref: ref.key not in held and self._unplayed(ref))
        return self._any(pool, self._unplayed) if held and not free else free

    def _any(
        self, pool: list[CategoryGroup], wanted: Callable[[CategoryRef], bool]
    ) -> _Position | None:
        starts = [0, *accumulate(group.size for group in pool)]
        for _ in range(_DRAWS if starts[-1] > _DRAWS else 0):
            drawn = self._rng.randrange(starts[-1])
            number = bisect_right(starts, drawn) - 1
            if wanted(pool[number].ref(drawn - starts[number])):
                return pool[number], drawn - starts[number]
        places = [place for place, ref in self._all(pool) if wanted(ref)]
        return self._rng.choice(places) if places else None

    def _stalest(
        self,
        pool: list[CategoryGroup],
        wanted: Callable[[CategoryRef], bool],
        when: Mapping[str, float],
    ) -> _Position | None:
        """Pick at random among those used longest ago, so old boards do not come back whole."""
        found = [(when.get(s.key, -1), place) for place, s in self._all(pool) if wanted(s)]
        found.sort(key=lambda entry: entry[0])
        return self._rng.choice(found[: int(len(found) * _STALEST_SHARE) + 1])[1] if found else None

    def _all(self, pool: list[CategoryGroup]) -> Iterator[tuple[_Position, CategoryRef]]:
        for group in pool:
            for place, ref in enumerate(group.refs()):
                yield (group, place), ref


def _without_cell(clue: Clue) -> Clue:
    """A board that is dealt has its own values and Daily Doubles, and no gaps."""
    return replace(clue, row=None, value=None, daily_double=False)


def _fits(written_for: int, wanted: int) -> bool:
    if FINAL_ROUND in (written_for, wanted):
        return written_for == wanted
    return ANY_ROUND in (written_for, wanted) or min(written_for, _HARDER) == min(wanted, _HARDER)


def _is_chosen(group: CategoryGroup, selection: Selection) -> bool:
    if selection.packs and group.label.id not in selection.packs:
        return False
    year = group.year
    return year is None or (selection.from_year or year) <= year <= (selection.to_year or year)


def _archives_turn(share: float, position: int) -> bool:
    """Whether this position is dealt from the archive, spread so that every board has the mix."""
    return floor((position + 1) * share + 0.5) > floor(position * share + 0.5)

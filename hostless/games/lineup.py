"""What a match will be played on: each category's round and shape, with none of its text."""

from collections.abc import Sequence

from msgspec import Struct

from hostless.layout import ROWS


class Shape(Struct, frozen=True, array_like=True, omit_defaults=True):
    values: tuple[int | None, ...] = (0,) * ROWS
    """Face values by row: None for an empty cell, and 0 for one that is yet to be priced."""
    doubles: tuple[int, ...] = ()
    """The rows that its author made Daily Doubles."""

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(row for row, value in enumerate(self.values) if value is not None)

    def priced(self, step: int) -> "Shape":
        """These cells, each worth `step` more than the one above, whatever their author said."""
        values = enumerate(self.values, 1)
        return Shape(tuple(None if value is None else step * nth for nth, value in values))


class Place(Struct, frozen=True):
    """One category's place in a match."""

    round: int
    shape: Shape
    own: int | None = None
    """Which of the host's categories it is. With None, the library deals one for `round`."""


class Lineup(Struct, frozen=True, omit_defaults=True):
    """The places of a match's categories, which are numbered in the order that they come up."""

    places: tuple[tuple[int, int, int | None], ...]
    """Each `Place`, with its shape as an index. Shapes repeat, and a long quiz is saved often."""
    shapes: tuple[Shape, ...]
    filler: Place | None = None
    """The place of every later category, if there is no end to them."""

    @classmethod
    def of(cls, places: Sequence[Place], filler: Place | None = None) -> "Lineup":
        shapes = {shape: n for n, shape in enumerate(dict.fromkeys(p.shape for p in places))}
        return cls(tuple((p.round, shapes[p.shape], p.own) for p in places), tuple(shapes), filler)

    @property
    def opening(self) -> dict[int, Place]:
        """The places that are settled before the bell, by number."""
        numbered = enumerate(self.places)
        return {n: Place(played_in, self.shapes[at], own) for n, (played_in, at, own) in numbered}

    @property
    def from_library(self) -> dict[int, int]:
        """The round of each of those that the library must fill."""
        return {n: played_in for n, (played_in, _, own) in enumerate(self.places) if own is None}

    def in_round(self, number: int) -> list[int]:
        return [n for n, (played_in, _, _) in enumerate(self.places) if played_in == number]

    def place(self, number: int) -> Place | None:
        """A category's place, or None if the match runs out before it."""
        if number >= len(self.places):
            return self.filler
        played_in, at, own = self.places[number]
        return Place(played_in, self.shapes[at], own)

    def is_own(self, number: int) -> bool:
        return number < len(self.places) and self.places[number][2] is not None

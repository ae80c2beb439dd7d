"""The record of a match. Facts hold outcomes, so history opens without the rules or the judge.

They are only ever added: a correction is a new fact about the same clue.
"""

from typing import Any

from msgspec import Struct

from hostless.rules.events import Event
from hostless.show.state import Attempt, Authority, Outcome


class _Fact(Struct, frozen=True, tag=str.lower, tag_field="fact"):
    pass


class Seated(_Fact, frozen=True):
    player: str
    name: str
    robot: str | None


class Began(_Fact, frozen=True):
    settings: dict[str, Any]


class Picked(_Fact, frozen=True):
    clue: int
    player: str | None
    """None if Mike picked."""
    title: str
    value: int
    text: str
    response: str


class Pressed(_Fact, frozen=True):
    """A press from the ring, in a race for the clue last picked. Negative is early."""

    race: int
    player: str
    ms: float


class Ruled(_Fact, frozen=True):
    ruling: int
    clue: int
    outcome: Outcome
    player: str | None
    by: Authority
    reversed: bool
    attempts: tuple[Attempt, ...]
    changes: dict[str, int]
    clues: int
    """How many had settled once this ruling was made."""
    scores: dict[str, int]
    """Of everyone in the ring or out, likewise."""


class Objected(_Fact, frozen=True):
    ruling: int
    player: str


class Voted(_Fact, frozen=True):
    ruling: int
    player: str
    choice: str | None


class Happened(_Fact, frozen=True):
    events: tuple[Event, ...]


class Ended(_Fact, frozen=True):
    standings: dict[str, Any]


Fact = Seated | Began | Picked | Pressed | Ruled | Objected | Voted | Happened | Ended

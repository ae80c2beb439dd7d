"""What is stored of a league: the organiser's decisions, and how each of its matches ended."""

from collections.abc import Mapping, Sequence

from msgspec import Struct


class Person(Struct, frozen=True):
    id: str
    name: str
    photo: str | None = None
    """The photo's address."""


class Season(Struct, frozen=True):
    """The nights from `starts` until the next season's start. The first takes any before it too."""

    id: str
    name: str
    starts: float
    best: int | None = None
    """How many of a person's nights count, if not all."""


class Finish(Struct, frozen=True, gc=False):
    """The part of a stored row of the standings that a league reads."""

    player: str
    place: int
    score: int = 0
    correct: int = 0
    peak: int = 0
    toss_outs: int = 0
    survived: int = 0
    best_ms: float | None = None
    robot: str | None = None
    junior: bool = False
    never_entered: bool = False
    team: str | None = None
    """With one, `place`, `score` and `peak` are the team's."""


class Ending(Struct, frozen=True):
    """The part of `Ended.standings` that a league reads. Decode the stored JSON straight to it."""

    game: str
    ended: float
    clues: int
    rows: tuple[Finish, ...]
    winners: tuple[str, ...] = ()
    early: bool = False


class Night(Struct, frozen=True):
    """A finished match of the league."""

    match: str
    code: str
    """Its room's."""
    ending: Ending
    people: Mapping[str, str]
    """The person in each row, by the row's `player`, with merges followed. A removed person's id
    stays here, so that the others keep their points and ratings."""
    void: bool = False


class League(Struct, frozen=True):
    code: str
    name: str
    people: Sequence[Person]
    """The roster: nobody who was removed, or merged into another."""
    seasons: Sequence[Season]
    """At least one."""
    nights: Sequence[Night]
    """In any order."""
    rate_juniors: bool = True
    """Whether a match with a junior in it is rated."""

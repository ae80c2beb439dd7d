"""A league as anyone may read it. All of it is worked out from its matches' standings."""

from typing import Literal

from hostless.protocol.section import Section

RecordKind = Literal["wins", "streak", "correct", "peak", "toss_outs", "survived", "fastest"]


class LeaguePerson(Section):
    id: str
    name: str
    nights: int
    """With `wins`, in all seasons."""
    wins: int
    photo: str | None = None
    """The photo's address."""


class LeagueSeason(Section):
    id: str
    name: str
    starts: int
    nights: int
    """How many of its matches count."""
    best: int | None = None
    """How many of a person's nights count, if not all."""


class TableRow(Section):
    person: str
    name: str
    place: int
    """From 1. People share a place if neither tie-break parts them."""
    points: float
    """From their best nights. A shared place can earn a half."""
    nights: int
    counted: int
    """How many of their nights gave `points`."""
    wins: int
    """In all of their nights of the season."""
    tie_break: Literal["wins", "head_to_head"] | None = None
    """What parted them from others who have the same points."""


class LeagueNight(Section):
    """A match of the league. Its standings are at its room's `code` and its `match`."""

    match: str
    code: str
    game: str
    ended: int
    people: int
    """How many played, robots aside. First place earns this."""
    winners: list[str] = []
    """The people on the roster who came first, robots aside."""
    void: bool = False
    """The organiser voided it, so it counts for nothing."""
    early: bool = False
    """It ended before it was played out. It counts, unless no clue was played."""
    rated: bool = False


class RecordHolder(Section):
    person: str
    name: str
    match: str
    """With `code`, the match in which they reached it."""
    code: str


class LeagueRecord(Section):
    kind: RecordKind
    title: str
    value: float
    text: str
    """The value in words, with its unit."""
    holders: list[RecordHolder]
    """The first to reach it comes first."""


class LeaguePage(Section):
    """A league, with the table and nights of one season."""

    code: str
    name: str
    rate_juniors: bool
    """Whether a match with a junior in it is rated."""
    people: list[LeaguePerson]
    """The roster, by name."""
    seasons: list[LeagueSeason]
    """The oldest first."""
    season: str
    """The id of the season shown: the latest, unless another was asked for."""
    table: list[TableRow]
    """Those who have played in the season, best first."""
    rules: str
    """How the table is worked out, in words."""
    nights: list[LeagueNight]
    """The season's, the newest first."""
    records: list[LeagueRecord]
    """Of all seasons."""
    text: str
    """The table, for a group chat."""


class Rating(Section):
    person: str
    name: str
    rating: int
    """Everyone starts at 1,000."""
    provisional: bool
    """They have played fewer than three rated nights."""
    nights: list[int]
    """Their rated nights, as indexes into the `dates` of `Ratings`."""
    history: list[int]
    """Their rating after each of those."""


class Ratings(Section):
    """The ratings, which run on through all seasons."""

    dates: list[int]
    """When each rated night ended, the oldest first."""
    people: list[Rating]
    """Those who have played a rated night, best first."""


class PersonNight(Section):
    match: str
    code: str
    game: str
    ended: int
    season: str
    place: int
    """Among the `people` who played, robots aside."""
    people: int
    points: float
    counted: bool
    """It is among their best nights of its season."""
    score: int
    correct: int


class HeadToHead(Section):
    """How often one person finished ahead of another, behind them and level, in all seasons."""

    person: str
    name: str
    ahead: int
    behind: int
    level: int


class PersonPage(Section):
    person: LeaguePerson
    history: list[PersonNight]
    """The newest first, without voided matches."""
    head_to_heads: list[HeadToHead]
    """The most often met first."""
    bests: list[LeagueRecord]
    """Their own best of each kind."""

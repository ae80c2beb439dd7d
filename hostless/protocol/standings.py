"""A finished match: its standings, and the history of how it got there."""

from typing import Literal

from msgspec import field

from hostless.protocol.bench import BenchRow
from hostless.protocol.messages import Skill
from hostless.protocol.section import Section
from hostless.protocol.stages import Award
from hostless.protocol.teams import TeamRow
from hostless.protocol.view import Authority, Outcome, RoomLeague, SpecialClue


class Placing(Section):
    """What the game adds to a `Row`. Each game subclasses this, with a `score` and its figures."""

    player: str
    place: int
    """From 1. Players can share a place."""
    draw: int


class Row(Placing):
    name: str
    score: int
    """Their last."""
    attempts: int
    """Presses from the ring that counted."""
    early: int
    """Early presses."""
    races_won: int
    robot: Skill | None = None
    photo: str | None = None
    """The photo's address."""
    average_ms: float | None = None
    """With `best_ms`, real reaction times, in every mode."""
    best_ms: float | None = None
    removed: bool = False
    """A console removed them."""
    junior: bool = False
    """They were a junior for some or all of the match."""
    best_moment: str = ""
    """A sentence with no subject. Absent for a match that was stored without one."""
    team: str | None = None
    """Their team at the end. Answers and buzzing are their own, and the other figures the team's.
    A member who was removed is placed after every team that still played."""


class Standings(Section):
    code: str
    match: str
    game: str
    mode: str
    ended: int
    """When the match ended."""
    clues: int
    rows: list[Row]
    """One for each player, best place first. Anyone who came too late to play has none."""
    winners: list[str] = []
    winner: str | None = None
    """The first of `winners`."""
    early: bool = False
    """A console ended the match, or it expired, before it was played out."""
    bench: list[BenchRow] = []
    """The bench's table, best first."""
    awards: list[Award] = []
    """Up to three, and then the bench's. Absent for a match that was stored without them."""
    league: RoomLeague | None = None
    """The league that has the match."""
    teams: list[TeamRow] = []
    """Those that played, best place first."""


class Stay(Section):
    """A player's time in the ring."""

    start: int = field(name="from")
    """How many clues had settled when they entered."""
    scores: list[int]
    """Theirs on entering, then after each clue. Their last of all is that of the standings."""


class TimedPress(Section):
    player: str
    ms: float
    """Negative is early."""


class Step(Section, tag_field="kind"):
    """Something that happened on a clue."""


class RaceStep(Step, tag="race"):
    """The presses from the ring, by time."""

    presses: list[TimedPress]


class RulingStep(Step, tag="ruling"):
    """A ruling, which is `reversed` or `upheld` if it reviews an earlier one."""

    outcome: Outcome
    player: str | None = None
    by: Authority | None = None
    heard: str = ""
    reason: str = ""
    reversed: bool = False
    upheld: bool = False
    team: str | None = None
    """The team that `player` answered for, which they may since have left."""


class ObjectionStep(Step, tag="objection"):
    """`players` objected to the ruling before this, or in a write-in to that on `player`."""

    players: list[str]
    player: str | None = None


class BallotStep(Step, tag="ballot"):
    """The votes, by voter: a player, or `throw_out`."""

    votes: dict[str, str]


class OutageStep(Step, tag="outage"):
    """The server stopped play during this clue, or before the next was picked."""

    text: str
    """What happened, in words."""


class LogEntry(Section):
    title: str
    value: int
    text: str
    response: str
    outcome: Outcome | Literal["cut_short"]
    """The last word on the clue, or `cut_short` if a walk-back, a restart or the end cut in."""
    player: str | None = None
    """Who that ruling was on."""
    picker: str | None = None
    """Who called the clue. Absent if Mike did."""
    kind: SpecialClue | None = field(default=None, name="manner")
    """As in a view's `clue`, as is `wagers`."""
    wagers: dict[str, int] = {}
    steps: list[Step] = []
    """What happened, in order."""
    number: int | None = None
    """The clue's place among those that counted, from 1. Only they have the fields below."""
    scores: dict[str, int] = {}
    """With `changes`, by player, for those who were in the ring for the clue."""
    changes: dict[str, int] = {}
    out: list[str] = []
    """The players who went out."""
    entered: dict[str, int] = {}
    """The stakes of those who came in, by player."""
    bench: dict[str, bool] = {}
    """Whether each who answered from the bench was right. Their words stay private."""


class Marks(Section):
    """How a player did on some clues. They gave no answer to those neither right nor wrong."""

    clues: int
    right: int
    wrong: int


class CategoryMarks(Marks):
    title: str
    round: int | None = None


class RowMarks(Marks):
    row: int
    """From 0, at the top of the board."""


class Accuracy(Section):
    """One player's marks on the clues that counted while they were in play, but for a Final."""

    player: str
    categories: list[CategoryMarks] = []
    """By round, and then in the order that they were first picked."""
    rows: list[RowMarks] = []
    """Absent for a match that was stored before rows were recorded."""


class History(Section):
    chart: dict[str, list[Stay]]
    """By player."""
    log: list[LogEntry]
    """An entry for each clue that was picked, in order."""
    text: str = ""
    """The standings, for a group chat."""
    accuracy: Accuracy | None = None
    """Present if one person played, alone or against robots."""

"""The record of a match. Facts hold outcomes, so history opens without the rules or the judge.

They are only ever added: a correction is a new fact about the same clue.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import Struct, field

from hostless.protocol.events import Event
from hostless.protocol.view import Authority, Outcome
from hostless.show import answers
from hostless.show.state import Attempt, ClueKind
from hostless.show.state.bench import BenchAnswer


class _Fact(Struct, frozen=True, tag_field="fact"):
    """A stored outcome. Each spells out its tag, so that the class can be renamed."""


class Seated(_Fact, frozen=True, tag="seated"):
    player: str
    name: str
    robot: str | None


class Began(_Fact, frozen=True, tag="began"):
    settings: dict[str, Any]


class Picked(_Fact, frozen=True, tag="picked"):
    clue: int
    player: str | None
    """The picker, or None if Mike picked."""
    title: str
    value: int
    text: str
    response: str
    category: str
    """The category's key in the library."""
    row: int | None = None
    """From 0. Older matches did not record it."""


class Pressed(_Fact, frozen=True, tag="pressed"):
    """A press from the ring, in a race for the clue last picked. Negative is early."""

    race: int
    player: str
    ms: float


class Ruled(_Fact, frozen=True, tag="ruled"):
    ruling: int
    clue: int
    outcome: Outcome
    player: str | None
    by: Authority
    reversed: bool
    attempts: tuple[Attempt, ...]
    changes: dict[str, int]
    clues: int
    """How many clues had settled once this ruling was made."""
    before: dict[str, int]
    """The ring, as the clue was read."""
    after: dict[str, int]
    """The ring now."""
    fallen: dict[str, int]
    """The last score of each who has left the ring since, even if revived straight back into it."""
    kind: ClueKind = field(name="manner")
    wagers: dict[str, int]

    @property
    def answers(self) -> Sequence[Attempt]:
        """The attempts that count, if this is the clue's last ruling."""
        return answers.that_count(self.attempts, self.kind, self.outcome, self.player)

    @property
    def played(self) -> dict[str, int]:
        """What the clue left each of its players with."""
        return {p: self.fallen[p] if p in self.fallen else self.after[p] for p in self.before}

    @property
    def entered(self) -> dict[str, int]:
        return {p: s for p, s in self.after.items() if p in self.fallen or p not in self.before}


class Benched(_Fact, frozen=True, tag="benched"):
    """The bench's answers to a clue that is over. They count if it is among the `settlements`."""

    clue: int
    answers: dict[str, BenchAnswer]


class Objected(_Fact, frozen=True, tag="objected"):
    ruling: int
    player: str
    writer: str | None
    """The writer whose ruling was objected to, in a write-in."""


class Voted(_Fact, frozen=True, tag="voted"):
    ruling: int
    player: str
    choice: str | None


class Happened(_Fact, frozen=True, tag="happened"):
    events: tuple[Event, ...]


class Ended(_Fact, frozen=True, tag="ended"):
    standings: dict[str, Any]
    ring: tuple[str, ...]


Fact = Seated | Began | Picked | Pressed | Ruled | Benched | Objected | Voted | Happened | Ended


def ending(facts: Sequence[Fact]) -> Ended | None:
    return next((fact for fact in reversed(facts) if isinstance(fact, Ended)), None)


def settlements(facts: Iterable[Fact]) -> list[Ruled]:
    """The last ruling on each clue that counted: not one thrown out, or cut short after a miss."""
    last = {fact.clue: fact for fact in facts if isinstance(fact, Ruled)}
    settled: list[Ruled] = []
    for ruling in last.values():
        if ruling.clues > len(settled):
            settled.append(ruling)
    return settled


class Reversal(Struct, frozen=True):
    """An answer on which the last ruling went against the first."""

    title: str
    text: str
    response: str
    heard: str
    correct: bool
    """What the room or a console decided."""


def reversals(facts: Iterable[Fact]) -> Iterator[Reversal]:
    """The reversals among the facts of one match, in order."""
    picks: dict[int, Picked] = {}
    first: dict[tuple[int, str | None], Ruled] = {}
    last: dict[tuple[int, str | None], Ruled] = {}
    for fact in facts:
        if isinstance(fact, Picked):
            picks[fact.clue] = fact
        elif isinstance(fact, Ruled):
            first.setdefault((fact.clue, fact.player), fact)
            last[fact.clue, fact.player if fact.kind == "write_in" else None] = fact
    for (clue, _), ruling in last.items():
        # Only the player whom a ruling names was judged. Later answerers just lost their turn.
        if ruling.player and ruling.outcome != first[clue, ruling.player].outcome:
            pick = picks[clue]
            heard = next(a.heard for a in ruling.attempts if a.player == ruling.player)
            yield Reversal(pick.title, pick.text, pick.response, heard, ruling.outcome == "correct")

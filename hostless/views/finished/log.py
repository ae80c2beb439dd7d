"""A match clue by clue: who buzzed, what was heard, what was ruled and what was reversed."""

from collections.abc import Hashable, Sequence
from typing import TypeVar, cast

from hostless.protocol.events import OUTAGES, SOLO_FOUND
from hostless.protocol.standings import (
    BallotStep,
    LogEntry,
    ObjectionStep,
    OutageStep,
    RaceStep,
    RulingStep,
    Step,
    TimedPress,
)
from hostless.show.answers import seat_behind
from hostless.show.facts import (
    Benched,
    Fact,
    Happened,
    Objected,
    Picked,
    Pressed,
    Ruled,
    Voted,
    settlements,
)
from hostless.views.teams import SeatsOf, spread

_S = TypeVar("_S", bound=Step)


def log(facts: Sequence[Fact], seats_of: SeatsOf) -> list[LogEntry]:
    clues: dict[int, _ClueLog] = {}
    # An objection may come once the next clue is up, so it finds its clue by the ruling.
    by_ruling: dict[int, _ClueLog] = {}
    for fact in facts:
        match fact:
            case Picked():
                live = clues[fact.clue] = _ClueLog(fact, seats_of)
            case Happened() if clues:
                live.note(fact)
            case Pressed():
                live.press(fact)
            case Ruled():
                by_ruling[fact.ruling] = clues[fact.clue]
                clues[fact.clue].rule(fact)
            case Objected():
                by_ruling[fact.ruling].object(fact)
            case Voted():
                by_ruling[fact.ruling].vote(fact)
    benched = {fact.clue: fact.answers for fact in facts if isinstance(fact, Benched)}
    for ruling in settlements(facts):
        clues[ruling.clue].settle(ruling)
        answers = benched.get(ruling.clue, {})
        clues[ruling.clue].entry.bench = {p: answer.correct for p, answer in answers.items()}
    return [clue.entry for clue in clues.values()]


class _ClueLog:
    """Builds one clue's entry from its facts."""

    def __init__(self, pick: Picked, seats_of: SeatsOf) -> None:
        self._seats_of = seats_of
        self.entry = LogEntry(
            pick.title, pick.value, pick.text, pick.response, "cut_short", picker=pick.player
        )
        # A clue that is cut short has no ruling to say this. Only a write-in has no value.
        self.entry.kind = None if pick.value else "write_in"
        self._last: Ruled | None = None
        self._steps: dict[tuple[type, Hashable], Step] = {}

    def note(self, fact: Happened) -> None:
        kinds = [event.kind for event in fact.events]
        if SOLO_FOUND in kinds:
            self.entry.kind = "solo"
        if told := [OUTAGES[kind] for kind in kinds if kind in OUTAGES]:
            self.entry.steps.append(OutageStep(" ".join(told)))

    def press(self, fact: Pressed) -> None:
        presses = self._step(RaceStep([]), fact.race).presses
        presses.append(TimedPress(fact.player, fact.ms))
        presses.sort(key=lambda press: press.ms)

    def rule(self, fact: Ruled) -> None:
        last, self._last = self._last, fact
        answer = next((a for a in fact.attempts if a.player == fact.player), None)
        step = RulingStep(
            outcome=fact.outcome,
            player=self._answerer(fact.player),
            by=None if fact.outcome == "stumper" else fact.by,
            heard=answer.heard if answer else "",
            reason=answer.reason if answer else "",
            # A stored match may have its thrown-out clues marked as reversed too.
            reversed=fact.reversed and fact.outcome != "thrown_out",
            upheld=last is not None and (last.outcome, last.player) == (fact.outcome, fact.player),
            team=answer.player if answer and answer.seat else None,
        )
        self.entry.steps.append(step)
        self.entry.wagers = spread(fact.wagers, self._seats_of)
        self.entry.outcome = "thrown_out" if fact.outcome == "thrown_out" else "cut_short"

    def object(self, fact: Objected) -> None:
        # Objections to one writer's ruling add up across the reveals that follow it.
        step = self._step(
            ObjectionStep([], self._answerer(fact.writer)), fact.writer or fact.ruling
        )
        step.players.append(fact.player)

    def vote(self, fact: Voted) -> None:
        choice = self._answerer(fact.choice)
        self._step(BallotStep({}), fact.ruling).votes[fact.player] = choice or "throw_out"

    def settle(self, ruling: Ruled) -> None:
        entry, figures = self.entry, (ruling.before, ruling.played, ruling.entered, ruling.fallen)
        before, after, entered, fallen = (spread(each, self._seats_of) for each in figures)
        entry.number, entry.outcome = ruling.clues, ruling.outcome
        entry.player = self._answerer(ruling.player)
        entry.scores, entry.out, entry.entered = after, list(fallen), entered
        entry.changes = {p: after[p] - score for p, score in before.items() if after[p] != score}

    def _answerer(self, contestant: str | None) -> str | None:
        return contestant and seat_behind(self._last.attempts if self._last else (), contestant)

    def _step(self, empty: _S, which: Hashable) -> _S:
        """The step of this kind that is already under way, or else `empty`, added to the entry."""
        step = self._steps.setdefault((type(empty), which), empty)
        if step is empty:
            self.entry.steps.append(step)
        return cast("_S", step)

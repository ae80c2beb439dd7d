"""A match clue by clue: who buzzed, what was heard, what was ruled and what was reversed."""

from collections.abc import Hashable, Sequence

from hostless.protocol.events import SOLO_FOUND
from hostless.show.facts import (
    Fact,
    Happened,
    Objected,
    Picked,
    Pressed,
    Ruled,
    Voted,
    settlements,
)
from hostless.show.state import ClueKind
from hostless.views.patch import View, section


def log(facts: Sequence[Fact]) -> list[View]:
    settled = {ruling.clue: ruling for ruling in settlements(facts)}
    entries: dict[int, _Entry] = {}
    # An objection may come once the next clue is up, so it finds its clue by the ruling.
    by_ruling: dict[int, _Entry] = {}
    for fact in facts:
        match fact:
            case Picked():
                live = entries[fact.clue] = _Entry(fact)
            case Happened(events) if any(event.kind == SOLO_FOUND for event in events):
                live.kind = "solo"
            case Pressed():
                live.press(fact)
            case Ruled():
                by_ruling[fact.ruling] = entries[fact.clue]
                entries[fact.clue].rule(fact)
            case Objected():
                by_ruling[fact.ruling].object(fact)
            case Voted():
                by_ruling[fact.ruling].vote(fact)
    return [entry.view(settled.get(clue)) for clue, entry in entries.items()]


class _Entry:
    def __init__(self, pick: Picked) -> None:
        self._pick = pick
        # A clue that is cut short has no ruling to say this. Only a write-in has no value.
        self.kind: ClueKind = "race" if pick.value else "write_in"
        self._last: Ruled | None = None
        self._steps: dict[tuple[str, Hashable], View] = {}

    def press(self, fact: Pressed) -> None:
        presses = self._step("race", fact.race).setdefault("presses", [])
        presses.append({"player": fact.player, "ms": fact.ms})
        presses.sort(key=lambda press: press["ms"])

    def rule(self, fact: Ruled) -> None:
        last, self._last = self._last, fact
        answer = next((a for a in fact.attempts if a.player == fact.player), None)
        self._step("ruling", len(self._steps)).update(
            section(
                outcome=fact.outcome,
                player=fact.player,
                by=fact.outcome != "stumper" and fact.by,
                heard=answer and answer.heard,
                reason=answer and answer.reason,
                reversed=fact.reversed,
                upheld=last and (last.outcome, last.player) == (fact.outcome, fact.player),
            )
        )

    def object(self, fact: Objected) -> None:
        # Objections to one writer's ruling add up across the reveals that follow it.
        step = self._step("objection", fact.writer or fact.ruling)
        step.setdefault("players", []).append(fact.player)
        step.update(section(player=fact.writer))

    def vote(self, fact: Voted) -> None:
        votes = self._step("ballot", fact.ruling).setdefault("votes", {})
        votes[fact.player] = fact.choice or "throw_out"

    def view(self, settled: Ruled | None) -> View:
        pick, last = self._pick, self._last
        thrown_out = last is not None and last.outcome == "thrown_out"
        return section(
            title=pick.title,
            value=pick.value,
            text=pick.text,
            response=pick.response,
            picker=pick.player,
            manner=self.kind != "race" and self.kind,
            wagers=last and last.wagers,
            outcome="thrown_out" if thrown_out else "cut_short",
            steps=list(self._steps.values()),
        ) | (_settlement(settled) if settled else {})

    def _step(self, kind: str, which: Hashable) -> View:
        return self._steps.setdefault((kind, which), {"kind": kind})


def _settlement(ruling: Ruled) -> View:
    before, after = ruling.before, ruling.played
    return section(
        number=ruling.clues,
        outcome=ruling.outcome,
        player=ruling.player,
        scores=after,
        changes={p: after[p] - score for p, score in before.items() if after[p] != score},
        out=list(ruling.fallen),
        entered=ruling.entered,
    )

"""Whose answers to a clue count, once any walk-backs have been made."""

from collections.abc import Sequence

from hostless.protocol.view import Outcome
from hostless.show.state import Attempt, ClueKind, Show
from hostless.show.state.team import Answered


def that_count(
    attempts: Sequence[Attempt], kind: ClueKind, outcome: Outcome, ruled_on: str | None
) -> Sequence[Attempt]:
    """A walk-back that settles a clue on one answer takes away the turns of the later ones."""
    if outcome == "thrown_out":
        return ()
    if ruled_on is None or kind == "write_in":
        return attempts
    return attempts[: [attempt.player for attempt in attempts].index(ruled_on) + 1]


def seat_behind(attempts: Sequence[Attempt], contestant: str) -> str:
    """The seat that gave a contestant's answer."""
    return next((each.answerer for each in attempts if each.player == contestant), contestant)


def by_member(show: Show) -> dict[str, Answered]:
    """What each member of a team has answered, as the latest ruling now stands."""
    tally = {p: show.answered.get(p, Answered()) for p, seat in show.seats.items() if seat.team}
    if last := show.ruling:
        for each in that_count(last.play.attempts, last.play.kind, last.outcome, last.player):
            if each.seat:
                had = tally[each.seat]
                tally[each.seat] = Answered(
                    had.correct + each.correct, had.missed + (not each.correct)
                )
    return tally

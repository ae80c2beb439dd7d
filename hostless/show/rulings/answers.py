"""Which answers to a clue count, once any walk-backs have been made."""

from collections.abc import Sequence

from hostless.protocol.view import Outcome
from hostless.show.state import Attempt, ClueKind


def that_count(
    attempts: Sequence[Attempt], kind: ClueKind, outcome: Outcome, ruled_on: str | None
) -> Sequence[Attempt]:
    """A walk-back that settles a clue on one answer takes away the turns of the later ones."""
    if outcome == "thrown_out":
        return ()
    if ruled_on is None or kind == "write_in":
        return attempts
    return attempts[: [attempt.player for attempt in attempts].index(ruled_on) + 1]

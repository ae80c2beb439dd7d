"""Reading the record for answers on which the last word went against the first."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from hostless.show.facts import Fact, Picked, Ruled


class Reversal(Struct, frozen=True):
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

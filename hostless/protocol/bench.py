"""The bench: players who are queued or out, and answer each clue for a table of their own."""

from typing import Literal

from hostless.protocol.section import Section


class BenchRow(Section):
    """One who has answered from the bench, on the clues that counted."""

    player: str
    place: int
    """From 1. Equal scores share a place."""
    score: int
    """The face values of the clues that they got right."""
    right: int
    answered: int


class BenchResult(Section):
    clue: int
    """As in `ruling.clue`."""
    words: str
    outcome: Literal["correct", "wrong", "thrown_out"]
    points: int = 0


class OwnBench(Section):
    open: bool = False
    """You may send `bench_answer` now."""
    sent: str = ""
    """Your answer to the live clue. Nothing tells how it was ruled until that clue is over."""
    result: BenchResult | None = None
    """Your answer to the last clue that was ruled to its end, if you gave one."""

"""What a game can be waiting for. The show branches on these, never on which game it is."""

from typing import Literal

from msgspec import Struct

from hostless.errors import Refused

Form = Literal["free", "remind", "required"]
"""Whether a response must be a question, and if so whether a lapse gets a reminder."""


class TimeLimit(Struct, frozen=True):
    round: int
    minutes: float


class Pick(Struct, frozen=True):
    holder: str
    limit: TimeLimit | None = None


class Race(Struct, frozen=True):
    eligible: tuple[str, ...]
    """The contestants who may buzz: none, once everyone has missed."""
    bands: dict[str, int] = {}
    """Contestants whose times are ranked down to a multiple of this many milliseconds."""
    form: Form = "free"
    head_starts: dict[str, int] = {}
    """Racers who rank this many milliseconds faster, after any band. The show gives them."""

    def rank(self, racer: str, ms: float) -> float:
        """The lowest rank wins the race."""
        band = self.bands.get(racer)
        return (ms // band * band if band else ms) - self.head_starts.get(racer, 0)

    def slowest_to_beat(self, racer: str, rank: float) -> float:
        """No press of this racer's that is slower than this can beat or equal `rank`."""
        band, ms = self.bands.get(racer), rank + self.head_starts.get(racer, 0)
        return (ms // band + 1) * band if band else ms


class Limits(Struct, frozen=True):
    """What one contestant may wager."""

    least: int
    most: int
    step: int
    has: int

    def nearest(self, amount: int) -> int:
        """The greatest wager allowed that is no more than this, or else the least."""
        return max(self.least, min(amount, self.most) // self.step * self.step)

    def check(self, amount: object) -> int:
        if type(amount) is not int or amount != self.nearest(amount):
            steps = f", in steps of ${self.step:,}" * (self.step > 1)
            raise Refused("illegal", f"Wager from ${self.least:,} to ${self.most:,}{steps}.")
        return amount


class Wager(Struct, frozen=True):
    """Wagers, before the live clue is read: secret for a write-in, and open for a solo."""

    limits: dict[str, Limits]
    secret: bool
    seconds: float
    wait_seconds: float = 0
    """How long the last ruling stays open to change before secret wagers are taken."""

    def counting(self, placed: dict[str, int]) -> dict[str, int]:
        """These wagers as they would count. A score may have been adjusted since one was placed."""
        return {p: self.limits[p].nearest(sum_) for p, sum_ in placed.items() if p in self.limits}


class Solo(Struct, frozen=True):
    """One contestant answers, with no race."""

    player: str
    wager: int
    form: Form
    seconds: float


class WriteIn(Struct, frozen=True):
    """Everyone writes a response. Then each is revealed and ruled on."""

    wagers: dict[str, int]
    """The wagers of the contestants still to be ruled on, in their order."""
    form: Form
    seconds: float
    reveal_seconds: float


class Spotlight(Struct, frozen=True):
    """One contestant's introduction or anecdote, which changes no score."""

    player: str
    occasion: Literal["introduction", "anecdote"]
    seconds: float


class Finished(Struct, frozen=True):
    winners: tuple[str, ...]


Need = Pick | Race | Wager | Solo | WriteIn | Spotlight | Finished

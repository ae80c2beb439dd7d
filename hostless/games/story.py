"""The story of a match: the little that is kept of its past, and what any game can remark on.

The story is folded from the moves, so a walk-back rewrites it just as it does the scores.
"""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from hostless.games.calls import Call
from hostless.games.feats import Feats, bettered
from hostless.games.moves import Move, Stump, Take
from hostless.structs import replace

ALWAYS = 100
"""The weight of a remark that is made however busy the voices have been."""

_SHORTEST_STREAK = 3
_FEWEST_STUMPERS = 2
_SETTLING_IN = 3
"""Clues before the lead is worth a word."""


class Remark(Struct, frozen=True):
    """Something that is true of the match now, and may be worth saying."""

    call: Call
    """Its line is the kind of remark, whose key in `voices/` has `remark_` in front."""
    weight: int
    """How much it is worth saying, from 0 to `ALWAYS`."""
    cool_down: int
    """The clues that must pass between two remarks of its kind."""

    @classmethod
    def of(
        cls,
        kind: str,
        *names: str,
        by: str | None = None,
        number: int | None = None,
        weight: int,
        cool_down: int,
    ) -> "Remark":
        return cls(Call(kind, names, by, number), weight, cool_down)


class Run(Struct, frozen=True, array_like=True):
    """Clues in a row that went to one contestant, or with None, that were stumpers."""

    taker: str | None = None
    clues: int = 0

    def after(self, move: Move) -> "Run":
        """The run once a move has settled a clue. One that ends on a miss is no stumper."""
        if not isinstance(move, Take | Stump):
            return Run()
        taker = move.player if isinstance(move, Take) else None
        return Run(taker, self.clues + 1 if self.taker == taker else 1)


class Turn(Struct, frozen=True, omit_defaults=True):
    """What the clue that has just settled did to the story."""

    before: dict[str, int]
    """The ring's scores before it."""
    previous: Run
    """The run that it added to, or ended."""
    eventful: bool = False
    """It gave the voices something else to announce."""
    low: int | None = None
    """The score from which its taker has now climbed to the lead."""
    avenged: str | None = None
    """The contestant whom its taker has put out, after being put out by them."""


class Story(Struct, frozen=True, omit_defaults=True):
    run: Run = Run()
    turn: Turn | None = None
    """Present until the next clue is picked, or a console changes the scores."""
    lows: dict[str, int] = {}
    """The lowest score of each who has fallen far behind, and has not led since."""
    grudges: dict[str, str] = {}
    """Who last put each contestant out, in a game that lets them return."""
    feats: Feats = Feats()

    def streak(self, contestant: str) -> int:
        return self.run.clues if self.run.taker == contestant else 0

    def after_a_clue(
        self,
        before: dict[str, int],
        ring: Mapping[str, int],
        move: Move,
        far: int,
        eventful: bool,
    ) -> "Story":
        """`far` is the least by which a contestant trails when they are far behind."""
        run = self.run.after(move)
        taker, top, ahead = run.taker, max(ring.values()), leaders(ring)
        lows = {
            p: min(score, self.lows.get(p, score))
            for p, score in ring.items()
            if (p,) != ahead and (p in self.lows or top - score >= max(far, top / 2))
        }
        low = self.lows.get(taker) if taker and (taker,) == ahead else None
        feats = self.feats
        if taker and taker in ring:
            score = ring[taker]
            feats = replace(
                feats,
                hauls=bettered(feats.hauls, taker, score - before[taker]),
                recoveries=bettered(feats.recoveries, taker, 0 if low is None else score - low),
            )
        if taker:
            feats = replace(feats, streaks=bettered(feats.streaks, taker, run.clues))
        turn = Turn(before, self.run, eventful, low)
        return replace(self, run=run, turn=turn, lows=lows, feats=feats)


def leaders(ring: Mapping[str, int]) -> tuple[str, ...]:
    top = max(ring.values(), default=0)
    return tuple(contestant for contestant, score in ring.items() if score == top)


def on_runs(story: Story) -> Iterator[Remark]:
    """A streak, the end of one, and a run of stumpers."""
    if story.turn is None:
        return
    (taker, clues), was = (story.run.taker, story.run.clues), story.turn.previous
    if taker and clues >= _SHORTEST_STREAK:
        yield Remark.of("streak", taker, number=clues, weight=min(30 + 10 * clues, 95), cool_down=6)
    if not taker and clues >= _FEWEST_STUMPERS:
        yield Remark.of("stumpers", number=clues, weight=min(35 + 15 * clues, 95), cool_down=10)
    if was.taker and was.taker != taker and was.clues >= _SHORTEST_STREAK:
        weight = min(30 + 10 * was.clues, 90)
        yield Remark.of("streak_over", was.taker, number=was.clues, weight=weight, cool_down=10)


def on_the_lead(story: Story, ring: Mapping[str, int], clues: int) -> Iterator[Remark]:
    """A change at the top, and how the scores stand. A lead that is shared is nobody's."""
    if clues < _SETTLING_IN or len(ring) < 2 or (top := max(ring.values())) <= 0:
        return
    first, *level = leaders(ring)
    if len(level) == 1:
        yield Remark.of("level", first, by=level[0], number=top, weight=45, cool_down=15)
    if level:
        return
    turn = story.turn
    if turn and story.run.taker == first and leaders(turn.before) != (first,):
        yield Remark.of("new_leader", first, number=top, weight=55, cool_down=9)
        if turn.low is not None and turn.low < top:
            yield Remark.of("recovery", first, number=turn.low, weight=85, cool_down=10)
        return
    second = max((p for p in ring if p != first), key=ring.__getitem__)
    yield Remark.of("score", first, number=top, weight=20, cool_down=16)
    yield Remark.of("margin", first, by=second, number=top - ring[second], weight=15, cool_down=16)


def on_answers(story: Story, correct: Mapping[str, int], clues: int) -> Iterator[Remark]:
    """A contestant's first right answer or every tenth, given how many each has."""
    if not (story.turn and (taker := story.run.taker) and clues > _SETTLING_IN):
        return
    if correct[taker] == 1:
        yield Remark.of("first", taker, weight=60, cool_down=10)
    elif correct[taker] % 10 == 0:
        yield Remark.of("tally", taker, number=correct[taker], weight=50, cool_down=20)

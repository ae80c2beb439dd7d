"""The Rumble's standings: who came where, and how that is worded."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from math import inf
from typing import Any

from hostless.games.merits import Merit, of_answers
from hostless.games.results import counted, dollars
from hostless.games.rumble.state import Rumble
from hostless.protocol.standings import Placing

COLUMNS = {
    "draw": "Draw",
    "survived": "Clues survived",
    "correct": "Correct",
    "missed": "Missed",
    "toss_outs": "Toss-outs",
    "drained": "Money drained",
    "peak": "Peak score",
    "score": "Last score",
}


class RumbleResult(Placing):
    """What the Rumble adds to a `Row`. Players who are in the ring at the end, or go out on one
    clue, are placed by score, and equal scores share a place. Those who never entered come last.

    If the clues run out, the longer stay breaks a tie, and the queue comes straight after the ring.
    """

    survived: int
    """Clues spent in the ring."""
    correct: int
    missed: int
    toss_outs: int
    drained: int
    """Money taken from others."""
    peak: int
    """Their highest score."""
    score: int
    never_entered: bool = False
    """The match was ended while they waited."""


def results(game: Rumble) -> list[RumbleResult]:
    """The rows, best first: the ring, the revived who wait, the last to go out, and the rest."""

    def score(player: str) -> int:
        return game.ring.get(player, game.contenders[player].last_score)

    def lasted(player: str) -> tuple[float, ...]:
        contender = game.contenders[player]
        if player in game.ring and game.out_of_clues:
            return inf, score(player), contender.stay(game.clues), player in game.leaders
        if player in game.queue and game.out_of_clues:
            return game.clues + 1, 0
        if player in game.ring:
            return inf, score(player)
        if contender.left is not None:
            return contender.left, score(player)
        if not contender.revivals:
            return -inf, 0
        return game.clues + 1 if player in game.queue else -1, score(player)

    ranks = {player: lasted(player) for player, each in game.contenders.items() if not each.late}
    rows = []
    for player in sorted(ranks, key=ranks.__getitem__, reverse=True):
        contender = game.contenders[player]
        stay = contender.stay(game.clues) if player in game.ring else 0
        rows.append(
            RumbleResult(
                player=player,
                place=1 + sum(rank > ranks[player] for rank in ranks.values()),
                draw=contender.first_draw,
                survived=contender.survived + stay,
                correct=contender.correct,
                missed=contender.missed,
                toss_outs=contender.toss_outs,
                drained=contender.drained,
                peak=contender.peak,
                score=score(player),
                never_entered=contender.entered is None and not contender.revivals,
            )
        )
    return rows


def merits(game: Rumble) -> Iterator[Merit]:
    rows = results(game)
    yield Merit(
        "toss_outs",
        "Most toss-outs",
        lambda n: f"Made {counted(int(n), 'toss-out')}.",
        {row.player: row.toss_outs for row in rows},
    )
    yield Merit(
        "survived",
        "Longest in the ring",
        "Lasted {} clues in the ring.".format,
        {row.player: row.survived for row in rows},
        least=3,
        passive=True,
    )
    yield from of_answers(game.contenders)
    yield Merit(
        "drained",
        "Biggest earner",
        lambda n: f"Won {dollars(int(n))} from the rest of the ring.",
        {row.player: row.drained for row in rows},
    )


def too_late(game: Rumble) -> list[str]:
    return [player for player, each in game.contenders.items() if each.late]


def ended_early(ring: Sequence[Mapping[str, Any]], _: Collection[str]) -> bool:
    return len(ring) > 1


def summary(row: Mapping[str, Any]) -> str:
    if row.get("never_entered"):
        return "never entered"
    figures = f"{counted(row['survived'], 'clue')}, {row['correct']} right"
    return f"{figures}, {counted(row['toss_outs'], 'toss-out')}" if row["toss_outs"] else figures

"""The Rumble's standings: who came where, and how that is worded."""

from collections.abc import Mapping
from typing import Any

from hostless.games.results import counted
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
    """What the Rumble adds to a `Row`. Players who go out on one clue are placed by score, and
    anyone who never entered comes last."""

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


def results(game: Rumble) -> list[RumbleResult]:
    """The rows, best first: the ring, then the last to go out, then anyone still in the queue."""

    def score(player: str) -> int:
        return game.ring.get(player, game.contenders[player].last_score)

    def lasted(player: str) -> tuple[int, int]:
        left = game.contenders[player].left
        until = game.clues + 1 if player in game.ring else -1 if left is None else left
        return until, score(player)

    rows = []
    for place, player in enumerate(sorted(game.contenders, key=lasted, reverse=True), 1):
        contender = game.contenders[player]
        stay = contender.stay(game.clues) if player in game.ring else 0
        rows.append(
            RumbleResult(
                player=player,
                place=place,
                draw=contender.first_draw,
                survived=contender.survived + stay,
                correct=contender.correct,
                missed=contender.missed,
                toss_outs=contender.toss_outs,
                drained=contender.drained,
                peak=contender.peak,
                score=score(player),
            )
        )
    return rows


def summary(row: Mapping[str, Any]) -> str:
    figures = f"{counted(row['survived'], 'clue')}, {row['correct']} right"
    return f"{figures}, {counted(row['toss_outs'], 'toss-out')}" if row["toss_outs"] else figures

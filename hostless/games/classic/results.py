"""The classic game's standings: who came where, and how that is worded."""

from collections.abc import Mapping
from typing import Any

from hostless.games.classic.state import Classic
from hostless.games.results import Result, dollars

COLUMNS = {
    "score": "Score",
    "unwagered": "Score without wagers",
    "correct": "Correct",
    "missed": "Missed",
    "daily_doubles": "Daily Doubles",
    "final_wager": "Final wager",
    "peak": "Peak score",
}


class ClassicResult(Result, kw_only=True):
    """What the classic game adds to a `Row`. Equal scores share a place."""

    unwagered: int
    """The score without wagers."""
    correct: int
    missed: int
    daily_doubles: int
    """How many they played."""
    final_wager: int | None = None
    peak: int
    """Their highest score."""


def results(game: Classic) -> list[ClassicResult]:
    """The rows, best first. A tie shares a place, but nobody who joined after the end wins."""
    winners = game.winners or ()
    ranks = {p: (c.removed, p not in winners, -c.score) for p, c in game.contestants.items()}
    return [
        ClassicResult(
            player=player,
            place=1 + sum(rank < ranks[player] for rank in ranks.values()),
            draw=each.draw,
            score=each.score,
            unwagered=each.unwagered,
            correct=each.correct,
            missed=each.missed,
            daily_doubles=each.daily_doubles,
            final_wager=each.final_wager,
            peak=each.peak,
        )
        for player, each in sorted(game.contestants.items(), key=lambda item: ranks[item[0]])
    ]


def summary(row: Mapping[str, Any]) -> str:
    plain = f"{dollars(row['unwagered'])} without wagers"
    return f"{dollars(row['score'])} ({plain}), {row['correct']} right"

"""The classic game's standings: who came where, and how that is worded."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from hostless.games.classic.state import Classic
from hostless.games.merits import Merit, of_answers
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
    """The rows, best first. A tie shares a place."""
    played = {player: each for player, each in game.contestants.items() if not each.late}
    ranks = {player: (each.removed, -each.score) for player, each in played.items()}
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
        for player, each in sorted(played.items(), key=lambda item: ranks[item[0]])
    ]


def merits(game: Classic) -> Iterator[Merit]:
    yield from of_answers(game.contestants)
    yield Merit(
        "daily_doubles",
        "Treasure hunter",
        "Played {} Daily Doubles.".format,
        {p: each.daily_doubles for p, each in game.contestants.items()},
        least=2,
    )


def too_late(game: Classic) -> list[str]:
    return [player for player, each in game.contestants.items() if each.late]


def ended_early(ring: Sequence[Mapping[str, Any]], kinds: Collection[str]) -> bool:
    """It was played out if there could be no Final, or if every finalist's wager was revealed."""
    unrevealed = any(row["score"] > 0 and row["final_wager"] is None for row in ring)
    return unrevealed or not ("no_final" in kinds or "final_wager" in kinds)


def summary(row: Mapping[str, Any]) -> str:
    plain = f"{dollars(row['unwagered'])} without wagers"
    return f"{dollars(row['score'])} ({plain}), {row['correct']} right"

"""Who came where."""

from msgspec import Struct

from hostless.games.classic.state import Classic


class Result(Struct, frozen=True):
    player: str
    place: int
    draw: int
    score: int
    unwagered: int
    correct: int
    missed: int
    daily_doubles: int
    final_wager: int | None
    peak: int


def results(game: Classic) -> list[Result]:
    """Equal scores share a place, but someone who joined after the end cannot share the win."""
    winners = game.winners or ()
    ranks = {p: (c.removed, p not in winners, -c.score) for p, c in game.contestants.items()}
    return [
        Result(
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

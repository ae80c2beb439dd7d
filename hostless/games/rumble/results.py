"""Who came where."""

from msgspec import Struct

from hostless.games.rumble.state import Rumble


class Result(Struct, frozen=True):
    player: str
    place: int
    draw: int
    survived: int
    correct: int
    missed: int
    toss_outs: int
    drained: int
    peak: int
    score: int


def results(game: Rumble) -> list[Result]:
    """Best first: the ring, then the last to go out, then anyone still in the queue."""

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
            Result(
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

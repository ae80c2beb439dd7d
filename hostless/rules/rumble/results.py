"""Who came where."""

from msgspec import Struct

from hostless.rules.rumble.state import Rumble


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
    """Best first: the ring, then the last to go out, then anyone who never entered."""

    def score(player: str) -> int:
        return game.ring.get(player, game.contenders[player].last_score)

    def lasted(player: str) -> tuple[int, int]:
        until = game.clues + 1 if player in game.ring else game.contenders[player].left or -1
        return until, score(player)

    rows = []
    for place, player in enumerate(sorted(game.contenders, key=lasted, reverse=True), 1):
        contender = game.contenders[player]
        entered = game.clues if contender.entered is None else contender.entered
        rows.append(
            Result(
                player=player,
                place=place,
                draw=contender.draw,
                survived=(contender.left or game.clues) - entered,
                correct=contender.correct,
                missed=contender.missed,
                toss_outs=contender.toss_outs,
                drained=contender.drained,
                peak=contender.peak,
                score=score(player),
            )
        )
    return rows

"""What only the classic game shows: its rounds."""

from hostless.games.classic.state import Classic
from hostless.show.state import RoundClock
from hostless.views.patch import View, section


def player(game: Classic, player: str) -> View:
    return section(
        status="ring" if player in game.ring else "out", draw=game.contestants[player].draw
    )


def tally(game: Classic, clock: RoundClock | None) -> View:
    return section(
        round=None if game.in_final else game.round or None,
        final=game.in_final,
        left=None if game.in_final or game.spotlit else len(game.board.open_cells),
        round_ends=clock and clock.since and round(clock.since + clock.left_ms),
    )

"""What only the classic game shows: its rounds."""

from hostless.games.classic.state import Classic
from hostless.protocol.view import PlayerPart, TallyPart

EVENT_KINDS = {
    "round_over": "Round `number` has ended.",
    "own_values": "Round two's values are the host's, and not double those of round one.",
    "time_up": "The round's time limit has run out.",
    "final": "The Final begins.",
    "no_final": "There is no Final, since nobody can play it.",
    "wager": "`player`'s open wager of `number` stands.",
    "final_wager": "`player`'s wager of `number` in the Final is revealed.",
}


class ClassicTally(TallyPart):
    """What the classic game adds to the `Tally`."""

    round: int | None = None
    """The round, once one has opened, and until the Final."""
    final: bool = False
    left: int | None = None
    """How many clues are on the board."""


def player(game: Classic, player: str) -> PlayerPart:
    return PlayerPart("ring" if player in game.ring else "out", game.contestants[player].draw)


def tally(game: Classic) -> ClassicTally:
    return ClassicTally(
        round=None if game.in_final else game.round or None,
        final=game.in_final,
        left=None if game.in_final or game.spotlit else len(game.board.open_cells),
    )

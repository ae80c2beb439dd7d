"""What only the classic game shows: its rounds."""

from typing import Any

from hostless.games.classic.state import Classic


def player(game: Classic, player: str) -> dict[str, Any]:
    return {
        "status": "ring" if player in game.ring else "out",
        "draw": game.contestants[player].draw,
    }


def tally(game: Classic) -> dict[str, Any]:
    return {
        "round": None if game.in_final else game.round or None,
        "final": game.in_final,
        "left": None if game.in_final or game.spotlit else len(game.board.open_cells),
    }

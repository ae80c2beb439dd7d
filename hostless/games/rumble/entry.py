"""What a player in the queue will walk in with, and under which number."""

from hostless.games.rumble.state import Rumble


def stake(game: Rumble, player: str) -> int:
    share = game.settings.revival_share if game.contenders[player].revivals else 1
    return round(game.settings.stake * share)


def left(game: Rumble, player: str) -> int:
    """After their gifts and bounties, and before any overtime."""
    return stake(game, player) - game.contenders[player].spent


def next_number(game: Rumble) -> int:
    return max(contender.draw for contender in game.contenders.values()) + 1

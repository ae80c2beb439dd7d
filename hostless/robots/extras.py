"""How robots use the extras: now and then, and for plain reasons."""

from collections.abc import Iterable
from random import Random

from hostless import games
from hostless.errors import Refused
from hostless.games import Game
from hostless.games.moves import Declare
from hostless.games.offer import Offer
from hostless.games.rumble.state import Rumble

_WHIM = 0.06
_GENEROSITY = 0.2


def tempted(players: Iterable[str], luck: Random) -> list[str]:
    """Those who think of the extras between these two clues."""
    return [player for player in players if luck.random() < _WHIM]


def declaration(game: Game, player: str, luck: Random) -> Declare | None:
    """What a robot that has thought of the extras would declare. It is always legal."""
    offers = games.offers(game, player)
    if not (offers and isinstance(game, Rumble)):
        return None
    extra = luck.choice(list(offers))
    move = _use(game, player, extra, offers[extra], luck)
    try:
        return move if move and games.apply(game, move) else None
    except Refused:
        return None


def _use(game: Rumble, player: str, extra: str, offer: Offer, luck: Random) -> Declare | None:
    ring = game.ring
    amount = round(offer.most * _GENEROSITY / 100) * 100
    match extra:
        case "top_rope" if ring[player] < max(ring.values()):
            return Declare(player, extra)
        case "targeting":
            return Declare(player, extra, max(offer.targets, key=ring.__getitem__))
        case "bounties" if not game.contenders[player].spent:
            return Declare(player, extra, max(offer.targets, key=ring.__getitem__), amount)
        case "gifts" if not game.contenders[player].spent:
            return Declare(player, extra, min(offer.targets, key=ring.__getitem__), amount)
        # Only while others are still to come, or the match would never end.
        case "saves" if game.queue and ring[player] > 2 * game.settings.stake:
            return Declare(player, extra, luck.choice(offer.targets), amount)
    return None


def can_act_only_between_clues(game: Game, player: str) -> bool:
    return not games.offers(game, player).keys().isdisjoint(("top_rope", "targeting"))

"""Declaring an extra: the one check that every declaration goes through."""

from hostless.errors import Refused
from hostless.games.moves import Declare, Offer
from hostless.games.rumble.extras import bounties, gifts, saves, targeting, top_rope
from hostless.games.rumble.state import Draft, Rumble

_DECLARED = {
    "top_rope": (top_rope.offer, top_rope.declare, top_rope.WHEN),
    "targeting": (targeting.offer, targeting.declare, targeting.WHEN),
    "bounties": (bounties.offer, bounties.declare, bounties.WHEN),
    "saves": (saves.offer, saves.declare, saves.WHEN),
    "gifts": (gifts.offer, gifts.declare, gifts.WHEN),
}


def offers(game: Rumble, contestant: str) -> dict[str, Offer]:
    """What this player can declare now, by the name of its setting."""
    if game.winner is not None:
        return {}
    return {
        extra: terms
        for extra, (offer, _, _) in _DECLARED.items()
        if getattr(game.settings, extra) and (terms := offer(game, contestant))
    }


def declare(draft: Draft, move: Declare) -> None:
    if move.extra not in _DECLARED or not getattr(draft.settings, move.extra):
        raise Refused("illegal", "That extra is not switched on in this match.")
    offer, make, when = _DECLARED[move.extra]
    terms = offer(draft.game, move.player)
    if terms is None:
        raise Refused("illegal", when)
    terms.check(move)
    make(draft, move)

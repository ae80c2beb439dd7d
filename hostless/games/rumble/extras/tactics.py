"""How robots use the extras."""

from random import Random

from hostless.games.moves import Declare
from hostless.games.rumble.extras.declaring import offers
from hostless.games.rumble.state import Rumble

_SHARE_PUT_UP = 0.2


def declaration(game: Rumble, contestant: str, luck: Random) -> Declare | None:
    if not (offered := offers(game, contestant)):
        return None
    extra = luck.choice(list(offered))
    offer, ring = offered[extra], game.ring
    amount = round(offer.most * _SHARE_PUT_UP / 100) * 100
    match extra:
        case "top_rope" if ring[contestant] < max(ring.values()):
            return Declare(contestant, extra)
        case "targeting":
            return Declare(contestant, extra, max(offer.targets, key=ring.__getitem__))
        case "bounties" if not game.contenders[contestant].spent:
            return Declare(contestant, extra, max(offer.targets, key=ring.__getitem__), amount)
        case "gifts" if not game.contenders[contestant].spent:
            return Declare(contestant, extra, min(offer.targets, key=ring.__getitem__), amount)
        # Only while others are still to come, or the match would never end.
        case "saves" if game.queue and ring[contestant] > 2 * game.settings.stake:
            return Declare(contestant, extra, luck.choice(offer.targets), amount)
    return None


def can_act_between_clues(game: Rumble, contestant: str) -> bool:
    return not offers(game, contestant).keys().isdisjoint(("top_rope", "targeting"))

"""The extras: the marks that everyone sees, and what each player is offered."""

from hostless import rules
from hostless.rules import Game
from hostless.rules.rumble import entry
from hostless.rules.rumble.extras import top_rope
from hostless.views.patch import View, section


def marks(game: Game, player: str) -> View:
    return section(
        rider=player in game.riders,
        aim=game.aims.get(player),
        bounty=sum(b.amount for b in game.bounties if b.target == player) or None,
        pledged=sum(p.amount for p in game.pledges if p.target == player) or None,
        revived=game.contenders[player].revivals > 0,
    )


def mine(game: Game, player: str) -> View:
    offers = {
        extra: section(
            targets=list(offer.targets), most=offer.most or None, can_withdraw=offer.can_withdraw
        )
        for extra, offer in rules.offers(game, player).items()
    }
    return section(
        offers=offers,
        entry=entry.left(game, player) if player in game.queue else None,
        rest=top_rope.clues_to_rest(game, player) or None,
    )

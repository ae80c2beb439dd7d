"""What only the Rumble shows: the ring and queue, the ceiling, and the extras."""

from hostless import games
from hostless.games.rumble import ceiling, entrances, entry
from hostless.games.rumble.extras import top_rope
from hostless.games.rumble.state import Rumble
from hostless.views.patch import View, section


def player(game: Rumble, player: str) -> View:
    """The queue's order and draw numbers would tell who is next."""
    contender = game.contenders[player]
    entered = player in game.ring or contender.left is not None
    view = section(
        status="ring" if player in game.ring else "queue" if player in game.queue else "out",
        draw=entered and contender.draw,
        edge=(entered and contender.edge) or None,
        revived=contender.revivals > 0,
    )
    marked = game.riders or game.aims or game.bounties or game.pledges
    return view | _marks(game, player) if marked else view


def _marks(game: Rumble, player: str) -> View:
    return section(
        rider=player in game.riders,
        aim=game.aims.get(player),
        bounty=sum(b.amount for b in game.bounties if b.target == player) or None,
        pledged=sum(p.amount for p in game.pledges if p.target == player) or None,
    )


def tally(game: Rumble) -> View:
    return section(
        queue=len(game.queue),
        next_entry=entrances.clues_until_entrance(game, 0) if game.queue else None,
        ceiling=game.ceiling,
        falling=ceiling.is_falling(game),
        overtime=game.in_overtime and game.board.multiplier,
    )


def mine(game: Rumble, player: str) -> View:
    offers = {
        extra: section(
            targets=list(offer.targets), most=offer.most or None, can_withdraw=offer.can_withdraw
        )
        for extra, offer in games.offers(game, player).items()
    }
    me = section(
        draw=game.contenders[player].draw,
        offers=offers,
        rest=top_rope.clues_to_rest(game, player) or None,
    )
    if player in game.queue:
        me["entry"] = entry.left(game, player)
        me["enters_in"] = entrances.clues_until_entrance(game, game.queue.index(player))
    return me

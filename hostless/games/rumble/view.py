"""What only the Rumble shows: the ring and queue, the ceiling, and the extras."""

from typing import Any

from msgspec.structs import asdict

from hostless.games.rumble import ceiling, entrances
from hostless.games.rumble.extras import declaring, top_rope
from hostless.games.rumble.state import Rumble


def player(game: Rumble, player: str) -> dict[str, Any]:
    """The queue's order and draw numbers would tell who is next."""
    contender = game.contenders[player]
    entered = player in game.ring or contender.left is not None
    view = {
        "status": "ring" if player in game.ring else "queue" if player in game.queue else "out",
        "draw": entered and contender.draw,
        "edge": (entered and contender.edge) or None,
        "revived": contender.revivals > 0,
    }
    marked = game.riders or game.aims or game.bounties or game.pledges
    return view | _marks(game, player) if marked else view


def _marks(game: Rumble, player: str) -> dict[str, Any]:
    return {
        "rider": player in game.riders,
        "aim": game.aims.get(player),
        "bounty": sum(b.amount for b in game.bounties if b.target == player) or None,
        "pledged": sum(p.amount for p in game.pledges if p.target == player) or None,
    }


def tally(game: Rumble) -> dict[str, Any]:
    return {
        "queue": len(game.queue),
        "next_entry": entrances.clues_until_entrance(game, 0) if game.queue else None,
        "ceiling": game.ceiling,
        "falling": ceiling.is_falling(game),
        "overtime": game.in_overtime and game.board.multiplier,
    }


def mine(game: Rumble, player: str) -> dict[str, Any]:
    offers = {
        extra: {k: v for k, v in (asdict(offer) | {"targets": list(offer.targets)}).items() if v}
        for extra, offer in declaring.offers(game, player).items()
    }
    me = {
        "draw": game.contenders[player].draw,
        "offers": offers,
        "rest": top_rope.clues_to_rest(game, player) or None,
    }
    if player in game.queue:
        me["entry"] = game.entry_left(player)
        me["enters_in"] = entrances.clues_until_entrance(game, game.queue.index(player))
    return me

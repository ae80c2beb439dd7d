"""Gifts: from the queue, hand part of your entry to somebody in the ring."""

from hostless.errors import Refused
from hostless.games.moves import Declare, Offer
from hostless.games.rumble import ceiling
from hostless.games.rumble.state import Draft, Pledge, Rumble
from hostless.protocol.events import Event

WHEN = "A gift is made from the queue, out of what is left of your entry."


def offer(game: Rumble, contestant: str) -> Offer | None:
    if contestant not in game.queue or game.entry_left(contestant) <= 0:
        return None
    return Offer(targets=tuple(game.ring), most=game.entry_left(contestant))


def declare(draft: Draft, move: Declare) -> None:
    gift = Pledge.of(move)
    room = max(0, ceiling.over(draft.game, gift.target) - draft.ring[gift.target])
    if gift.amount > room:
        raise Refused("illegal", f"They have room for only ${room:,} under the ceiling.")
    draft.spend_entry(gift.giver, gift.amount)
    draft.ring[gift.target] += gift.amount
    draft.events.append(Event("gift", gift.target, by=gift.giver, number=gift.amount))

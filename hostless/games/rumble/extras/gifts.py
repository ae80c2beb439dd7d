"""Gifts: from the queue, hand part of your entry to somebody in the ring."""

from hostless.games.moves import Declare, Offer
from hostless.games.rumble import ceiling
from hostless.games.rumble.state import Draft, Pledge, Rumble
from hostless.protocol.events import Event

WHEN = "A gift is made from the queue, out of what is left of your entry, under the ceiling."


def offer(game: Rumble, contestant: str) -> Offer | None:
    if contestant not in game.queue:
        return None
    room = {p: ceiling.over(game, p) - score for p, score in game.ring.items()}
    return Offer.within(game.entry_left(contestant), room)


def declare(draft: Draft, move: Declare) -> None:
    gift = Pledge.of(move)
    draft.spend_entry(gift.giver, gift.amount)
    draft.ring[gift.target] += gift.amount
    draft.events.append(Event("gift", gift.target, by=gift.giver, number=gift.amount))

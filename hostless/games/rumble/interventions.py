"""What a console can do to the game itself, apart from ruling."""

from hostless.errors import Refused
from hostless.games.rumble import ceiling, eliminations
from hostless.games.rumble.extras import bounties, saves
from hostless.games.rumble.settle import after_departures
from hostless.games.rumble.state import Draft
from hostless.protocol.events import Event
from hostless.structs import replace


def adjust(draft: Draft, contestant: str, amount: int) -> None:
    if contestant not in draft.ring:
        raise Refused("illegal", "Only a score in the ring can be adjusted.")
    highest = ceiling.over(draft.game, contestant)
    if not 0 <= draft.ring[contestant] + amount <= highest:
        raise Refused("illegal", f"A score must stay between $0 and ${highest:,}.")
    draft.ring[contestant] += amount
    draft.events.append(Event("adjustment", contestant, number=amount))


def remove(draft: Draft, contestant: str) -> None:
    """Take a contestant out for good. Nobody is credited, and nothing brings them back."""
    game = draft.game
    if contestant not in game.contenders or game.contenders[contestant].removed:
        raise Refused("illegal", "That player is not in the match.")
    if contestant in draft.ring and game.live:
        raise Refused("illegal", "Wait for this clue to end, or throw it out first.")
    draft.contenders[contestant] = replace(draft.contenders[contestant], removed=True)
    draft.game = replace(game, queue=tuple(p for p in game.queue if p != contestant))
    draft.events.append(Event("removal", contestant))
    saves.refund(draft, contestant)
    if contestant in draft.ring:
        eliminations.leave_the_ring(draft, contestant)
        bounties.pay_out(draft, contestant, None)
        ceiling.clip(draft)
        after_departures(draft)

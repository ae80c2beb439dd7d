"""What a console can do to the game itself, apart from ruling."""

from hostless.errors import Refused
from hostless.games.rumble import ceiling, eliminations
from hostless.games.rumble.extras import bounties, saves
from hostless.games.rumble.settle import after_departures
from hostless.games.rumble.state import Draft
from hostless.protocol.events import Event
from hostless.structs import replace


def adjust(draft: Draft, player: str, amount: int) -> None:
    if player not in draft.ring:
        raise Refused("illegal", "Only a score in the ring can be adjusted.")
    highest = ceiling.over(draft.game, player)
    if not 0 <= draft.ring[player] + amount <= highest:
        raise Refused("illegal", f"A score must stay between $0 and ${highest:,}.")
    draft.ring[player] += amount
    draft.events.append(Event("adjustment", player, number=amount))


def remove(draft: Draft, player: str) -> None:
    """Take a contestant out for good. Nobody is credited, and nothing brings them back."""
    game = draft.game
    if player not in game.contenders or game.contenders[player].removed:
        raise Refused("illegal", "That player is not in the match.")
    if player in draft.ring and game.live:
        raise Refused("illegal", "Wait for this clue to end, or throw it out first.")
    draft.contenders[player] = replace(draft.contenders[player], removed=True)
    draft.game = replace(game, queue=tuple(waiting for waiting in game.queue if waiting != player))
    draft.events.append(Event("removal", player))
    saves.refund(draft, player)
    if player in draft.ring:
        eliminations.leave_the_ring(draft, player)
        bounties.pay_out(draft, player, None)
        ceiling.clip(draft)
        after_departures(draft)

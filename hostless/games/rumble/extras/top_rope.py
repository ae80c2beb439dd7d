"""The top rope: the next clue is worth double to the rider, both ways, and above the ceiling."""

from hostless.errors import Refused
from hostless.games.moves import Declare, Offer
from hostless.games.rumble.state import Draft, Rumble
from hostless.protocol.events import Event
from hostless.structs import replace

WHEN = "The top rope is climbed from the ring, between clues, once you have rested from the last."


def offer(game: Rumble, contestant: str) -> Offer | None:
    if game.live or contestant not in game.ring or clues_to_rest(game, contestant):
        return None
    return Offer(can_withdraw=contestant in game.riders)


def clues_to_rest(game: Rumble, contestant: str) -> int:
    rode = game.contenders[contestant].rode
    return 0 if rode is None else max(0, rode + game.settings.top_rope_rest - game.clues)


def declare(draft: Draft, move: Declare) -> None:
    riders = draft.game.riders
    if move.withdraw:
        draft.game = replace(draft.game, riders=tuple(p for p in riders if p != move.player))
    elif move.player in riders:
        raise Refused("stale", "You are already on the top rope.")
    else:
        draft.game = replace(draft.game, riders=(*riders, move.player))
        draft.events.append(Event("top_rope", move.player))


def stakes(game: Rumble, contestant: str) -> int:
    """What this player's side of the live clue is multiplied by."""
    return game.settings.top_rope_factor if contestant in game.riders else 1


def come_down(draft: Draft) -> None:
    """Bring the riders down after a clue, and start their rest."""
    if draft.game.riders:
        for rider in draft.game.riders:
            draft.contenders[rider] = replace(draft.contenders[rider], rode=draft.game.clues)
        draft.game = replace(draft.game, riders=())

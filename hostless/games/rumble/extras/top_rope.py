"""The top rope: the next clue is worth double to the rider, both ways, and above the ceiling.

It is always asked for unseen: during one clue, it is for the clue after.
"""

from hostless.errors import Refused
from hostless.games.moves import Declare, Offer
from hostless.games.rumble.state import Draft, Rumble
from hostless.protocol.events import Event
from hostless.structs import replace

WHEN = "The top rope is climbed from the ring, once you have rested. A picked clue must be ridden."


def offer(game: Rumble, contestant: str) -> Offer | None:
    if contestant in _up_next(game):
        return Offer(can_withdraw=True)
    return Offer() if contestant in game.ring and not clues_to_rest(game, contestant) else None


def clues_to_rest(game: Rumble, contestant: str) -> int:
    """How many more clues must be picked before one that this player can ride."""
    picked = game.clues + bool(game.live)
    riding = game.live and contestant in game.riders
    rode = picked if riding else game.contenders[contestant].rode
    return 0 if rode is None else max(0, rode + game.settings.top_rope_rest - picked)


def declare(draft: Draft, move: Declare) -> None:
    game, player = draft.game, move.player
    if move.withdraw and game.live:
        draft.game = replace(game, climbers=_without(game.climbers, player))
    elif move.withdraw:
        leave(draft, player)
    elif player in _up_next(game):
        raise Refused("stale", "You have already asked for the top rope.")
    else:
        if game.live:
            draft.game = replace(game, climbers=(*game.climbers, player))
        else:
            draft.game = replace(game, riders=(*game.riders, player))
        draft.events.append(Event("top_rope", player))


def stakes(game: Rumble, contestant: str) -> int:
    """What this player's side of the live clue is multiplied by."""
    return game.settings.top_rope_factor if contestant in game.riders else 1


def change_riders(draft: Draft) -> None:
    """After a clue, bring its riders down to rest, and send up those who asked for the next."""
    game = draft.game
    if game.riders or game.climbers:
        for rider in game.riders:
            draft.contenders[rider] = replace(draft.contenders[rider], rode=game.clues)
        draft.game = replace(game, riders=game.climbers, climbers=())


def send_up_climbers(draft: Draft) -> None:
    """Send up those who asked during a clue that is withdrawn, and so was no ride and no rest."""
    game = draft.game
    rested = (p for p in game.climbers if p not in game.riders and not clues_to_rest(game, p))
    draft.game = replace(game, riders=(*game.riders, *rested), climbers=())


def leave(draft: Draft, contestant: str) -> None:
    game = draft.game
    riders, climbers = _without(game.riders, contestant), _without(game.climbers, contestant)
    draft.game = replace(game, riders=riders, climbers=climbers)


def _up_next(game: Rumble) -> tuple[str, ...]:
    return game.climbers if game.live else game.riders


def _without(contestants: tuple[str, ...], one: str) -> tuple[str, ...]:
    return tuple(each for each in contestants if each != one)

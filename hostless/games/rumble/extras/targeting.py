"""Targeting: take the whole pot from one player, and pay extra whenever they take a clue."""

from hostless.games.moves import Declare, Offer
from hostless.games.rumble.state import Draft, Rumble
from hostless.protocol.events import Event
from hostless.structs import replace

WHEN = "Aim is taken from the ring, between clues."


def offer(game: Rumble, contestant: str) -> Offer | None:
    if game.live or contestant not in game.ring:
        return None
    rivals = tuple(rival for rival in game.ring if rival != contestant)
    return Offer(targets=rivals, can_withdraw=contestant in game.aims)


def declare(draft: Draft, move: Declare) -> None:
    aims = draft.game.aims
    if move.withdraw:
        draft.game = replace(draft.game, aims={p: a for p, a in aims.items() if p != move.player})
    elif move.target and aims.get(move.player) != move.target:
        draft.game = replace(draft.game, aims=aims | {move.player: move.target})
        draft.events.append(Event("aim", move.target, by=move.player))


def shares(game: Rumble, taker: str, value: int) -> dict[str, int]:
    """What each of the others owes the taker. With nobody aiming, that is the clue's value."""
    owed = {contestant: value for contestant in game.ring if contestant != taker}
    pot, mark = value * len(owed), game.aims.get(taker)
    if mark:
        owed = dict.fromkeys(owed, 0) | {mark: pot}
    for contestant, aim in game.aims.items():
        if aim == taker and contestant != mark:
            owed[contestant] += round(pot * game.settings.backfire)
    return owed


def leave(draft: Draft, contestant: str) -> None:
    if aims := draft.game.aims:
        kept = {aimer: aim for aimer, aim in aims.items() if contestant not in (aimer, aim)}
        draft.game = replace(draft.game, aims=kept)

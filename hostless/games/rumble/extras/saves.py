"""Saves: those in the ring buy back a player who is out. It settles with the next clue."""

from hostless.games.moves import Declare, Offer
from hostless.games.rumble import ceiling, money
from hostless.games.rumble.state import Draft, Pledge, Rumble
from hostless.protocol.events import Event
from hostless.structs import replace

WHEN = "A save is paid for from the ring, for somebody who is out, up to the ceiling."


def offer(game: Rumble, contestant: str) -> Offer | None:
    if contestant not in game.ring:
        return None
    out = [p for p, c in game.contenders.items() if c.left is not None and not c.removed]
    highest = ceiling.after_the_next_clue(game)
    room = {p: highest - _pledged(game, p) for p in out}
    return Offer.within(money.standing(game, contestant), room)


def returning_with(game: Rumble, contestant: str) -> int:
    """What a player who is out will come back with, as the next clue settles."""
    return min(_pledged(game, contestant), ceiling.after_the_next_clue(game))


def _pledged(game: Rumble, contestant: str) -> int:
    return sum(pledge.amount for pledge in game.pledges if pledge.target == contestant)


def declare(draft: Draft, move: Declare) -> None:
    draft.ring[move.player] -= move.amount
    draft.game = replace(draft.game, pledges=Pledge.of(move).added_to(draft.game.pledges))
    draft.events.append(Event("pledge", move.target, by=move.player, number=move.amount))


def bring_back(draft: Draft) -> None:
    if not draft.game.pledges:
        return
    sums = {pledge.target: _pledged(draft.game, pledge.target) for pledge in draft.game.pledges}
    draft.game = replace(draft.game, pledges=())
    for contestant, total in sums.items():
        draft.ring[contestant] = min(total, draft.game.ceiling)
        saved = draft.contenders[contestant]
        draft.contenders[contestant] = replace(
            saved, entered=draft.game.clues, left=None, grace=False
        )
        draft.events.append(Event("saved", contestant, number=draft.ring[contestant]))
    # They keep their entry numbers, and the ring is kept in draw order.
    for contestant in sorted(draft.ring, key=lambda p: draft.contenders[p].draw):
        draft.ring[contestant] = draft.ring.pop(contestant)


def refund(draft: Draft, target: str | None = None) -> None:
    """Give back what was pledged for a player, or for anyone, when no save can follow."""
    void = [pledge for pledge in draft.game.pledges if target in (None, pledge.target)]
    for pledge in void:
        draft.refund(pledge)
    draft.game = replace(draft.game, pledges=tuple(p for p in draft.game.pledges if p not in void))

"""Bounties: from the queue, put part of your entry on somebody's head."""

from hostless.games.moves import Declare, Offer
from hostless.games.rumble.state import Draft, Pledge, Rumble
from hostless.protocol.events import Event
from hostless.structs import replace

WHEN = "A bounty is placed from the queue, out of your entry, up to the limit."


def offer(game: Rumble, contestant: str) -> Offer | None:
    if contestant not in game.queue:
        return None
    limit = round(game.settings.stake * game.settings.bounty_share)
    most = min(limit - game.contenders[contestant].bounties_placed, game.entry_left(contestant))
    return Offer(targets=tuple(game.ring), most=most) if most > 0 else None


def declare(draft: Draft, move: Declare) -> None:
    giver = draft.contenders[move.player]
    placed = giver.bounties_placed + move.amount
    draft.contenders[move.player] = replace(giver, bounties_placed=placed)
    draft.spend_entry(move.player, move.amount)
    draft.game = replace(draft.game, bounties=Pledge.of(move).added_to(draft.game.bounties))
    draft.events.append(Event("bounty", move.target, by=move.player, number=move.amount))


def pay_out(draft: Draft, gone: str, taker: str | None) -> None:
    """Pay the bounties on a head to whoever tossed it out, or else back to their givers."""
    due = _take_off(draft, gone)
    if taker and due:
        total = sum(bounty.amount for bounty in due)
        draft.ring[taker] += total
        draft.events.append(Event("bounty_paid", gone, by=taker, number=total))
        return
    for bounty in due:
        if bounty.giver in draft.game.queue:
            draft.spend_entry(bounty.giver, -bounty.amount)
        else:
            draft.refund(bounty)


def let_the_winner_keep(draft: Draft, winner: str) -> None:
    draft.ring[winner] += sum(bounty.amount for bounty in _take_off(draft, winner))


def _take_off(draft: Draft, head: str) -> list[Pledge]:
    due = [bounty for bounty in draft.game.bounties if bounty.target == head]
    if due:
        rest = tuple(bounty for bounty in draft.game.bounties if bounty.target != head)
        draft.game = replace(draft.game, bounties=rest)
    return due

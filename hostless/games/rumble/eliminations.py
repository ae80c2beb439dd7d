"""Going out, and the two ways of not going out: the comeback and the ring wipe."""

from hostless.games.rumble import ceiling
from hostless.games.rumble.extras import bounties, revival, targeting, top_rope
from hostless.games.rumble.state import Draft, Rumble
from hostless.protocol.events import Event
from hostless.structs import replace


def spend_edges(draft: Draft, races: int) -> None:
    for contestant in draft.ring:
        if (contender := draft.contenders[contestant]).edge:
            draft.contenders[contestant] = replace(contender, edge=max(0, contender.edge - races))


def eliminate(draft: Draft, taker: str | None) -> bool:
    """Deal with everyone below zero, and return whether anyone went out."""
    sunk = []
    for contestant in [p for p, score in draft.ring.items() if score < 0]:
        if has_a_foot_on_the_floor(draft.game, contestant):
            _come_back(draft, contestant)
        else:
            sunk.append(contestant)
    if len(sunk) == len(draft.ring):
        survivor = draft.game.leader
        sunk.remove(survivor)
        draft.ring[survivor] = 0
        draft.events.append(Event("ring_wipe", survivor))
    for contestant in sunk:
        stay = draft.contenders[contestant].stay(draft.game.clues)
        leave_the_ring(draft, contestant)
        draft.events.append(Event("elimination", contestant, by=taker, number=stay))
        revival.revive(draft, contestant)
    for contestant in sunk:
        bounties.pay_out(draft, contestant, taker)
    if taker and sunk:
        tosser = draft.contenders[taker]
        draft.contenders[taker] = replace(tosser, toss_outs=tosser.toss_outs + len(sunk))
    return bool(sunk)


def leave_the_ring(draft: Draft, contestant: str) -> None:
    game, contender = draft.game, draft.contenders[contestant]
    survived, score = contender.survived + contender.stay(game.clues), draft.ring.pop(contestant)
    draft.contenders[contestant] = replace(
        contender, survived=survived, left=game.clues, last_score=score, edge=0, grace=False
    )
    top_rope.leave(draft, contestant)
    targeting.leave(draft, contestant)


def has_a_foot_on_the_floor(game: Rumble, contestant: str) -> bool:
    contender, settings = game.contenders[contestant], game.settings
    return (
        settings.comeback and not contender.came_back and contender.correct < settings.comeback_gate
    )


def _come_back(draft: Draft, contestant: str) -> None:
    settings = draft.settings
    stake = round(settings.stake * settings.comeback_share)
    ceiling.arrive(draft, contestant, ceiling.arriving_with(draft.game, stake))
    contender = draft.contenders[contestant]
    draft.contenders[contestant] = replace(contender, came_back=True, edge=settings.comeback_races)
    draft.events.append(Event("comeback", contestant, number=draft.ring[contestant]))

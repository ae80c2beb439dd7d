"""Going out, and the two ways of not going out: the comeback and the ring wipe."""

from collections.abc import Mapping

from hostless.games.rumble import ceiling
from hostless.games.rumble.extras import bounties, revival, targeting
from hostless.games.rumble.state import Contender, Draft
from hostless.protocol.events import Event
from hostless.structs import replace


def leader(ring: Mapping[str, int], contenders: Mapping[str, Contender]) -> str:
    """The highest score. A tie goes to the longest stay, and then to the earlier draw."""
    return max(ring, key=lambda player: (ring[player], -(contenders[player].entered or 0)))


def spend_edges(draft: Draft, races: int) -> None:
    for player in draft.ring:
        if (contender := draft.contenders[player]).edge:
            draft.contenders[player] = replace(contender, edge=max(0, contender.edge - races))


def eliminate(draft: Draft, taker: str | None) -> bool:
    """Deal with everyone below zero, and say whether anyone went out."""
    sunk = []
    for player in [player for player, score in draft.ring.items() if score < 0]:
        if _has_a_foot_on_the_floor(draft, player):
            _come_back(draft, player)
        else:
            sunk.append(player)
    if len(sunk) == len(draft.ring):
        survivor = leader(draft.ring, draft.contenders)
        sunk.remove(survivor)
        draft.ring[survivor] = 0
        draft.events.append(Event("ring_wipe", survivor))
    for player in sunk:
        stay = draft.contenders[player].stay(draft.game.clues)
        leave_the_ring(draft, player)
        draft.events.append(Event("elimination", player, by=taker, number=stay))
        revival.revive(draft, player)
    for player in sunk:
        bounties.pay_out(draft, player, taker)
    if taker and sunk:
        tosser = draft.contenders[taker]
        draft.contenders[taker] = replace(tosser, toss_outs=tosser.toss_outs + len(sunk))
    return bool(sunk)


def leave_the_ring(draft: Draft, player: str) -> None:
    game, contender = draft.game, draft.contenders[player]
    survived, score = contender.survived + contender.stay(game.clues), draft.ring.pop(player)
    draft.contenders[player] = replace(
        contender, survived=survived, left=game.clues, last_score=score, edge=0, grace=False
    )
    draft.game = replace(game, riders=tuple(rider for rider in game.riders if rider != player))
    targeting.leave(draft, player)


def _has_a_foot_on_the_floor(draft: Draft, player: str) -> bool:
    contender, settings = draft.contenders[player], draft.settings
    return (
        settings.comeback and not contender.came_back and contender.correct < settings.comeback_gate
    )


def _come_back(draft: Draft, player: str) -> None:
    settings = draft.settings
    ceiling.arrive(draft, player, round(settings.stake * settings.comeback_share))
    contender = draft.contenders[player]
    draft.contenders[player] = replace(contender, came_back=True, edge=settings.comeback_races)
    draft.events.append(Event("comeback", player, number=draft.ring[player]))

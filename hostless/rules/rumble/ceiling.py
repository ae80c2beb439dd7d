"""The ceiling: where it starts, how it falls, and the grace that arrivals get."""

from hostless.rules.rumble.draft import Draft
from hostless.rules.rumble.settings import RumbleSettings
from hostless.rules.rumble.state import Rumble


def at_the_bell(settings: RumbleSettings, players: int) -> int:
    chosen = settings.ceiling or (9000 if 9 <= players <= 20 else 10_500)
    return max(chosen, settings.stake)


def is_falling(game: Rumble) -> bool:
    """A ceiling that fell while people were still coming in would favour a late draw."""
    return game.in_overtime if game.settings.overtime else not game.queue


def lower(draft: Draft) -> None:
    if is_falling(draft.game):
        fallen = draft.game.ceiling - draft.settings.ceiling_fall
        draft.set(ceiling=max(fallen, draft.settings.stake))


def clip(draft: Draft) -> None:
    game = draft.game
    for player, score in draft.ring.items():
        grace = draft.contenders[player].grace
        if score > game.ceiling:
            draft.ring[player] = min(score, game.full_ceiling) if grace else game.ceiling
        elif grace:
            draft.note(player, grace=False)


def arrive(draft: Draft, player: str, stake: int) -> None:
    """Give an arrival their stake, which climbs with overtime and may stand above the ceiling."""
    game = draft.game
    draft.ring[player] = min(stake * game.board.multiplier, game.full_ceiling)
    draft.note(player, grace=draft.ring[player] > game.ceiling)

"""The ceiling: where it starts, how it falls, and the grace that arrivals get."""

from hostless.games.rumble.settings import RumbleSettings
from hostless.games.rumble.state import Draft, Rumble
from hostless.structs import replace


def at_the_bell(settings: RumbleSettings, players: int) -> int:
    mid_field = settings.mid_field_from <= players <= settings.mid_field_to
    automatic = settings.mid_field_ceiling if mid_field else settings.usual_ceiling
    return max(settings.ceiling or automatic, settings.stake)


def is_falling(game: Rumble) -> bool:
    """Whether the ceiling falls. If it did while people came in, a late draw would gain."""
    return game.in_overtime if game.settings.overtime else not game.queue


def lower(draft: Draft) -> None:
    if is_falling(draft.game):
        fallen = draft.game.ceiling - draft.settings.ceiling_fall
        draft.game = replace(draft.game, ceiling=max(fallen, draft.settings.stake))


def over(game: Rumble, player: str) -> int:
    return game.full_ceiling if game.contenders[player].grace else game.ceiling


def clip(draft: Draft) -> None:
    game = draft.game
    for player, score in draft.ring.items():
        if score <= game.ceiling:
            if draft.contenders[player].grace:
                draft.contenders[player] = replace(draft.contenders[player], grace=False)
        else:
            draft.ring[player] = min(score, max(over(game, player), draft.spared.get(player, 0)))


def arrive(draft: Draft, player: str, stake: int, less: int = 0) -> None:
    """Give an arrival their stake, which climbs with overtime and may stand above the ceiling."""
    game = draft.game
    draft.ring[player] = min(stake * game.board.multiplier, game.full_ceiling) - less
    grace = draft.ring[player] > game.ceiling
    draft.contenders[player] = replace(draft.contenders[player], grace=grace)

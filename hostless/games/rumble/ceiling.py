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


def over(game: Rumble, contestant: str) -> int:
    return game.full_ceiling if game.contenders[contestant].grace else game.ceiling


def clip(draft: Draft) -> None:
    game = draft.game
    for contestant, score in draft.ring.items():
        if score > game.ceiling:
            highest = max(over(game, contestant), draft.spared.get(contestant, 0))
            draft.ring[contestant] = min(score, highest)
        elif draft.contenders[contestant].grace:
            draft.contenders[contestant] = replace(draft.contenders[contestant], grace=False)


def arrive(draft: Draft, contestant: str, stake: int, less: int = 0) -> None:
    """Give an arrival their stake, which climbs with overtime and may stand above the ceiling."""
    game = draft.game
    draft.ring[contestant] = min(stake * game.board.multiplier, game.full_ceiling) - less
    grace = draft.ring[contestant] > game.ceiling
    draft.contenders[contestant] = replace(draft.contenders[contestant], grace=grace)

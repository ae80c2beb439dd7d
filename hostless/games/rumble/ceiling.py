"""The ceiling: where it starts, how it falls, and the grace that arrivals get."""

from hostless.games.rumble.settings import RumbleSettings
from hostless.games.rumble.state import Draft, Rumble
from hostless.structs import replace

AWARDS = ("column_bonus", "survival_bonus", "bounty_paid", "field_clear")
"""The kinds of event whose number is paid to a player, as far as the ceiling allows."""


def at_the_bell(settings: RumbleSettings, players: int) -> int:
    mid_field = settings.mid_field_from <= players <= settings.mid_field_to
    automatic = settings.mid_field_ceiling if mid_field else settings.usual_ceiling
    return max(settings.ceiling or automatic, settings.stake)


def is_falling(game: Rumble) -> bool:
    """Whether the ceiling falls. If it did while people came in, a late draw would gain."""
    return game.in_overtime if game.settings.overtime else not game.queue


def after_the_next_clue(game: Rumble) -> int:
    fall = game.settings.ceiling_fall if is_falling(game) else 0
    return max(game.ceiling - fall, game.settings.stake)


def lower(draft: Draft) -> None:
    if is_falling(draft.game):
        draft.game = replace(draft.game, ceiling=after_the_next_clue(draft.game))


def over(game: Rumble, contestant: str) -> int:
    return game.full_ceiling if game.contenders[contestant].grace else game.ceiling


def clip(draft: Draft) -> None:
    game = draft.game
    for contestant, score in draft.ring.items():
        if score > game.ceiling:
            highest = max(over(game, contestant), draft.spared.get(contestant, 0))
            draft.ring[contestant] = min(score, highest)
            _trim_awards(draft, contestant, score - draft.ring[contestant])
        elif draft.contenders[contestant].grace:
            draft.contenders[contestant] = replace(draft.contenders[contestant], grace=False)


def _trim_awards(draft: Draft, contestant: str, excess: int) -> None:
    """Take what was clipped off this move's awards, latest first, so each tells what was kept."""
    for index, event in reversed(list(enumerate(draft.events))):
        paid_to = event.by if event.kind == "bounty_paid" else event.player
        if event.kind in AWARDS and paid_to == contestant and event.number:
            lost = min(excess, event.number)
            draft.events[index] = replace(event, number=event.number - lost)
            excess -= lost


def arriving_with(game: Rumble, stake: int) -> int:
    """What a stake comes to: it climbs with overtime, and may stand above the falling ceiling."""
    return min(stake * game.board.multiplier, game.full_ceiling)


def arrive(draft: Draft, contestant: str, score: int) -> None:
    draft.ring[contestant] = score
    grace = score > draft.game.ceiling
    draft.contenders[contestant] = replace(draft.contenders[contestant], grace=grace)

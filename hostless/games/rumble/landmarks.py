"""Moments that change nothing, but that the room should hear about."""

from hostless.games.events import LONG_STAY, Event
from hostless.games.rumble.draft import Draft


def note(draft: Draft, someone_out: bool) -> None:
    game = draft.game
    if someone_out and len(draft.ring) == 2 and not game.queue:
        first, second = draft.ring
        draft.events.append(Event("last_two", first, by=second))
        return
    veteran = max(draft.ring, key=lambda player: draft.contenders[player].stay(game.clues))
    stay = draft.contenders[veteran].stay(game.clues)
    if stay and stay % LONG_STAY == 0 and game.winner is None:
        draft.events.append(Event("long_stay", veteran, number=stay))

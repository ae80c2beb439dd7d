"""Moments that change nothing, but that the room should hear about."""

from hostless.rules.events import LONG_STAY, Event
from hostless.rules.rumble.draft import Draft


def note(draft: Draft, someone_out: bool) -> None:
    game = draft.game
    if someone_out and len(draft.ring) == 2 and not game.queue:
        first, second = draft.ring
        draft.events.append(Event("last_two", first, by=second))
        return
    # The ring is in order of entrance, so its first player has stayed longest.
    veteran = next(iter(draft.ring))
    stay = game.clues - (draft.contenders[veteran].entered or 0)
    if stay and stay % LONG_STAY == 0 and game.winner is None:
        draft.events.append(Event("long_stay", veteran, number=stay))

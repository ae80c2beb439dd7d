"""Revival: going out sends you to the back of the queue, on a smaller stake."""

from hostless.games.events import Event
from hostless.games.rumble.draft import Draft


def revive(draft: Draft, player: str) -> None:
    settings = draft.settings
    if settings.revival and draft.contenders[player].revivals < settings.revival_lives:
        draft.note(player, draw=draft.game.next_draw, entered=None, left=None)
        draft.count(player, revivals=1)
        draft.set(queue=(*draft.game.queue, player))
        draft.events.append(Event("revival", player))

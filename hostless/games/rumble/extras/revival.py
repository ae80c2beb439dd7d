"""Revival: going out sends you to the back of the queue, on a smaller stake."""

from hostless.games.rumble.state import Draft
from hostless.protocol.events import Event
from hostless.structs import replace


def revive(draft: Draft, player: str) -> None:
    settings, contender = draft.settings, draft.contenders[player]
    if settings.revival and contender.revivals < settings.revival_lives:
        draw, lives = draft.game.next_draw, contender.revivals + 1
        draft.contenders[player] = replace(
            contender, draw=draw, entered=None, left=None, revivals=lives
        )
        draft.game = replace(draft.game, queue=(*draft.game.queue, player))
        draft.events.append(Event("revival", player))

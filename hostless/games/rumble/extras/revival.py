"""Revival: going out sends you to the back of the queue, on a smaller stake."""

from hostless.games.rumble.state import Draft
from hostless.protocol.events import Event
from hostless.structs import replace


def revive(draft: Draft, contestant: str) -> None:
    settings, contender = draft.settings, draft.contenders[contestant]
    if settings.revival and contender.revivals < settings.revival_lives:
        draw, lives = draft.game.next_draw, contender.revivals + 1
        draft.contenders[contestant] = replace(
            contender, draw=draw, entered=None, left=None, revivals=lives
        )
        draft.game = replace(draft.game, queue=(*draft.game.queue, contestant))
        draft.events.append(Event("revival", contestant))

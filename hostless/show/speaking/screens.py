"""Whether the room's own screen speaks in place of the buzzers, in a match played together.

A line goes to one or the other when it is given its start, and stays theirs. So a change of
speaker never cuts or doubles a line, and everyone in a race arms by the same one.
"""

from hostless.show.draft import Draft
from hostless.show.inputs import FromScreen, ScreenRoundTrip
from hostless.show.state import Show
from hostless.show.state.seat import Screen
from hostless.show.state.stages import Lobby
from hostless.structs import replace

_CLUES_WAITED = 2
"""Clues before the buzzers take over, so that they stay quiet while a screen reloads."""


def speaks(show: Show) -> bool:
    """True while a screen has its sound on, and until two whole clues have passed without one."""
    if not show.settings.host.together:
        return False
    if audible(show):
        return True
    unheard, live = show.clues_unheard, show.play is not None
    return unheard is not None and unheard - live < _CLUES_WAITED


def audible(show: Show) -> list[Screen]:
    return [screen for screen in show.screens.values() if screen.sound]


def set_presence(draft: Draft, screen: str, online: bool) -> None:
    others = {name: other for name, other in draft.show.screens.items() if name != screen}
    _set(draft, others | {screen: Screen()} if online else others)


def report(draft: Draft, given: FromScreen | ScreenRoundTrip) -> None:
    """Note a screen's sound or round trip, unless the screen has gone meanwhile."""
    if screen := draft.show.screens.get(given.screen):
        if isinstance(given, FromScreen):
            screen = replace(screen, sound=given.message.sound, latency_ms=given.message.latency_ms)
        else:
            screen = replace(screen, round_trip_ms=given.ms)
        _set(draft, draft.show.screens | {given.screen: screen})


def disconnect_all(draft: Draft) -> None:
    _set(draft, {})


def count_clue(draft: Draft) -> None:
    """Count a clue that is going up while no screen can be heard."""
    if (unheard := draft.show.clues_unheard) is not None:
        draft.show = replace(draft.show, clues_unheard=unheard + 1)


def _set(draft: Draft, screens: dict[str, Screen]) -> None:
    was_heard = bool(audible(draft.show))
    draft.show = replace(draft.show, screens=screens)
    if audible(draft.show):
        draft.show = replace(draft.show, clues_unheard=None)
    elif was_heard and not isinstance(draft.show.stage, Lobby):
        draft.show = replace(draft.show, clues_unheard=0)

"""Whether the room's own screen speaks in place of the buzzers, in a match played together.

A line goes to one or the other when it is given its start, and stays theirs. So a change of
speaker never cuts or doubles a line, and everyone in a race arms by the same one.
"""

from msgspec.structs import replace

from hostless.show.scene import Scene
from hostless.show.stages import Lobby
from hostless.show.state import Screen, Show

_CLUES_WAITED = 2
"""A screen that is only reloading should not set every phone talking."""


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


def set_presence(scene: Scene, screen: str, online: bool) -> None:
    others = {name: other for name, other in scene.show.screens.items() if name != screen}
    _set(scene, others | {screen: Screen()} if online else others)


def amend(scene: Scene, screen: str, **fields: object) -> None:
    """A report that arrives after its screen has gone is ignored."""
    if known := scene.show.screens.get(screen):
        _set(scene, scene.show.screens | {screen: replace(known, **fields)})


def disconnect_all(scene: Scene) -> None:
    _set(scene, {})


def count_clue(scene: Scene) -> None:
    """Count a clue that is going up while no screen can be heard."""
    if (unheard := scene.show.clues_unheard) is not None:
        scene.set(clues_unheard=unheard + 1)


def _set(scene: Scene, screens: dict[str, Screen]) -> None:
    was_heard = bool(audible(scene.show))
    scene.set(screens=screens)
    if audible(scene.show):
        scene.set(clues_unheard=None)
    elif was_heard and not isinstance(scene.show.stage, Lobby):
        scene.set(clues_unheard=0)

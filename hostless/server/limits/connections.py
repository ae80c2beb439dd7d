"""How many may be connected to a seat or a room, and to how many rooms from one address."""

from collections import Counter

from hostless.room import Viewer
from hostless.server import limits
from hostless.server.limits.quotas import Places


class Crowd:
    def __init__(self) -> None:
        self._places = {
            "player": Places(limits.TABS),
            "watch": Places(limits.WATCHERS),
            "screen": Places(limits.SCREENS),
            "console": Places(limits.CONSOLES),
        }
        # An empty room gives up its place to a new one, so it is being in them that fills a server.
        self._rooms = Places(limits.ROOMS_IN_USE)
        self._inside: Counter[tuple[str, str]] = Counter()

    def enter(self, caller: str, code: str, viewer: Viewer) -> None:
        places, holder = self._places[viewer.role], _holder(code, viewer)
        places.check(holder)
        if not self._inside[caller, code]:
            self._rooms.take(caller)
        places.take(holder)
        self._inside[caller, code] += 1

    def leave(self, caller: str, code: str, viewer: Viewer) -> None:
        self._places[viewer.role].free(_holder(code, viewer))
        self._inside[caller, code] -= 1
        if not self._inside[caller, code]:
            del self._inside[caller, code]
            self._rooms.free(caller)


def _holder(code: str, viewer: Viewer) -> tuple[str, str | None]:
    return code, viewer.player if viewer.role == "player" else None

"""Limits on connections to a seat or a room, and on rooms in use from one address."""

from collections import Counter

from hostless.room import Viewer
from hostless.server import limits
from hostless.server.limits.quotas import Quota


class ConnectionLimits:
    def __init__(self) -> None:
        self._quotas = {
            "player": Quota(limits.TABS),
            "watch": Quota(limits.WATCHERS),
            "screen": Quota(limits.SCREENS),
            "console": Quota(limits.CONSOLES),
        }
        # An empty room gives up its place to a new one, so it is being in them that fills a server.
        self._rooms = Quota(limits.ROOMS_IN_USE)
        self._inside: Counter[tuple[str, str]] = Counter()

    def enter(self, caller: str, code: str, viewer: Viewer) -> None:
        quota, holder = self._quotas[viewer.role], _holder(code, viewer)
        quota.check(holder)
        if not self._inside[caller, code]:
            self._rooms.take(caller)
        quota.take(holder)
        self._inside[caller, code] += 1

    def leave(self, caller: str, code: str, viewer: Viewer) -> None:
        self._quotas[viewer.role].free(_holder(code, viewer))
        self._inside[caller, code] -= 1
        if not self._inside[caller, code]:
            del self._inside[caller, code]
            self._rooms.free(caller)


def _holder(code: str, viewer: Viewer) -> tuple[str, str | None]:
    return code, viewer.player if viewer.role == "player" else None

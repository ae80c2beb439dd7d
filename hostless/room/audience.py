"""Who is connected to a room, and what each has been told."""

from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple

from hostless import views
from hostless.protocol.rooms import Ticket
from hostless.protocol.section import Json, as_json, merge_patch
from hostless.protocol.view import View
from hostless.room import keys
from hostless.show import Show
from hostless.views import ViewContext

Send = Callable[[list[str], str, Json], Awaitable[None]]
"""Takes connections, an event and its data."""


class Viewer(NamedTuple):
    role: Literal["player", "watch", "screen", "console"]
    """A "screen" is the room's own: a watch screen with a key."""
    player: str | None = None
    """A player's seat, or that of a console's operator."""
    key_digest: str | None = None
    """That seat's key when they connected."""


_EVERY_PLAYER = Viewer("player")
_Part = View | dict[str, object]
"""A whole view, or what one player gets on top of what all players do."""


class Audience:
    def __init__(self, send: Send) -> None:
        self._send = send
        self.viewers: dict[str, Viewer] = {}
        self._newcomers: set[str] = set()
        self._told: dict[Viewer, _Part] = {}
        self._ticket = ""

    def add(self, connection: str, viewer: Viewer) -> None:
        self.viewers[connection] = viewer
        self._newcomers.add(connection)

    def remove(self, connection: str) -> Viewer | None:
        return self.viewers.pop(connection, None)

    def unseated(self, show: Show) -> list[str]:
        """Connections whose seat has been removed, handed to another device or turned away."""
        held = keys.digests(show)
        return [
            c for c, v in self.viewers.items() if v.player and held.get(v.player) != v.key_digest
        ]

    def is_applying(self, connection: str) -> bool:
        """Whether the last that a connection was told is that it waits to be let in."""
        own = self._told.get(self.viewers[connection])
        return isinstance(own, dict) and "applying" in own

    async def publish(self, context: ViewContext) -> None:
        """Newcomers get the whole view, and the rest get what changed.

        What all players share is built and compared once, and sent once to all whose own part
        is the same as before.
        """
        viewers, newcomers = dict(self.viewers), self._newcomers
        now = {viewer: _build(context, viewer) for viewer in {_EVERY_PLAYER, *viewers.values()}}
        patches = {v: merge_patch(self._told.get(v, {}), view) for v, view in now.items()}
        self._told, self._newcomers = now, set()

        groups: dict[tuple[str, Viewer], list[str]] = defaultdict(list)
        for connection, viewer in viewers.items():
            if connection in newcomers:
                groups["view", viewer].append(connection)
            elif viewer.role == "player" and not patches[viewer]:
                groups["patch", _EVERY_PLAYER].append(connection)
            else:
                groups["patch", viewer].append(connection)
        for (event, viewer), connections in groups.items():
            data: Json = {}
            for part in (_EVERY_PLAYER, viewer) if viewer.role == "player" else (viewer,):
                data |= as_json(now[part]) if event == "view" else patches[part]
            if data:
                await self._send(connections, event, data)
        if watchers := [c for c, viewer in viewers.items() if viewer.role == "watch"]:
            await self._give_tickets(context.show, watchers, newcomers)

    async def _give_tickets(self, show: Show, watchers: list[str], newcomers: set[str]) -> None:
        """Send the ticket to new watch screens, or to all if it has changed."""
        before, self._ticket = self._ticket, keys.watch_ticket(show)
        if lacking := [c for c in watchers if c in newcomers or self._ticket != before]:
            await self._send(lacking, "ticket", as_json(Ticket(self._ticket)))


def _build(context: ViewContext, viewer: Viewer) -> _Part:
    if viewer.role == "watch":
        return views.for_watchers(context)
    if viewer.role == "screen":
        return views.for_screen(context)
    if viewer.role == "console":
        return views.for_console(context, viewer.player)
    if viewer.player:
        return views.for_one_player(context, viewer.player)
    return views.for_players(context)

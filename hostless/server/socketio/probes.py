"""Noticing, while a player is answering, that their connection has died.

A dead network looks connected until Engine.IO's heartbeat fails, long after an answer's time is up.
So the one seat that is being listened to is pinged often, and is offline for as long as it is mute.
"""

import asyncio

from hostless.room import Room
from hostless.server.socketio.sessions import Session
from hostless.show import Show
from hostless.show.inputs import Presence
from hostless.show.state.stages import Answering

_EVERY_SECONDS = 0.4
_MOST_MISSED = 3
"""Rounds are counted, and not seconds, so that a server that stood still blames nobody."""

_SeatKey = tuple[str, str]
"""A room's code and a seat's id."""


class Probes:
    def __init__(self) -> None:
        self._sessions: dict[_SeatKey, dict[Session, Room]] = {}
        self._tasks: dict[_SeatKey, asyncio.Task[None]] = {}

    def add(self, room: Room, seat_id: str, session: Session) -> None:
        self._sessions.setdefault((room.show.code, seat_id), {})[session] = room
        self.follow(room.show)

    def remove(self, room: Room, seat_id: str, session: Session) -> None:
        key = (room.show.code, seat_id)
        self._sessions[key].pop(session)
        if not self._sessions[key]:
            del self._sessions[key]
            if task := self._tasks.pop(key, None):
                task.cancel()

    def follow(self, show: Show) -> None:
        """Start probing whoever this show is listening to."""
        key = (show.code, _answerer(show) or "")
        if key in self._sessions and (key not in self._tasks or self._tasks[key].done()):
            self._tasks[key] = asyncio.create_task(self._probe(self._sessions[key], key[1]))

    async def _probe(self, sessions: dict[Session, Room], seat_id: str) -> None:
        room, mute = next(iter(sessions.values())), False
        while mute or _answerer(room.show) == seat_id:
            for session in list(sessions):
                await session.probe()
            await asyncio.sleep(_EVERY_SECONDS)
            missed = min(session.probes_missed for session in sessions)
            was_mute, mute = mute, missed >= _MOST_MISSED
            # The room takes a seat to be online again whenever one of its pages comes or goes.
            seat = room.show.seats.get(seat_id)
            if mute != was_mute or (mute and seat and seat.online):
                room.tell(Presence(seat_id, not mute, missed * _EVERY_SECONDS * 1000))


def _answerer(show: Show) -> str | None:
    return show.stage.player if isinstance(show.stage, Answering) and not show.paused else None

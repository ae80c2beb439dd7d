"""Finding a room for someone who may be guessing. Only failures count against an address."""

import re

from hostless.room import Room, Rooms, keys
from hostless.server import limits
from hostless.server.limits.rates import RateLimiter
from hostless.show import Show
from hostless.store import Store


def is_code(text: str) -> bool:
    return re.fullmatch("[A-Z]{4}", text.upper()) is not None


class GuessLimit:
    def __init__(self, rooms: Rooms, store: Store) -> None:
        self._rooms = rooms
        self._store = store
        self._wrong = RateLimiter(limits.WRONG_GUESSES)

    async def find(self, caller: str, code: str, key: str) -> Room:
        """Once an address has run out, all codes get one refusal, unless the key is the room's."""
        if not key:
            self._wrong.check(caller)
        show = await self._look_up(code.upper())
        # Judged only now, or guesses sent together would all pass before the first had counted.
        if show is None:
            self.note_wrong(caller)
        elif not keys.opens(show, key):
            self._wrong.check(caller)
        return await self._rooms.find(code)

    def note_wrong(self, caller: str) -> None:
        """Raises `TooMany` once they have run out."""
        self._wrong.spend(caller)

    async def _look_up(self, code: str) -> Show | None:
        """Without waking it."""
        if room := self._rooms.awake.get(code):
            return room.show
        return await self._store.latest(code) if is_code(code) else None

"""Finding a room by its code, with a limit on the wrong codes and keys from each address."""

from hostless.room import Room, Rooms, keys
from hostless.room.rooms import is_code
from hostless.server import limits
from hostless.server.limits.rates import RateLimiter
from hostless.show import Show
from hostless.store import Store


class GuessLimit:
    def __init__(self, rooms: Rooms, store: Store) -> None:
        self._rooms = rooms
        self._store = store
        self._wrong = RateLimiter(limits.WRONG_GUESSES)

    async def find(self, caller: str, code: str, key: str) -> Room:
        """Find a room. Past its limit an address is refused any code, unless its key fits."""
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
        """Count a wrong guess. Raises `TooMany` once the address is past its limit."""
        self._wrong.spend(caller)

    async def _look_up(self, code: str) -> Show | None:
        """Read a room's show without waking the room."""
        if room := self._rooms.awake.get(code):
            return room.show
        return await self._store.latest(code) if is_code(code) else None

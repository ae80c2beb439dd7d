"""Finding a room by its code, with a limit on the wrong codes and keys from each address."""

from hostless.room import Room, Rooms, keys
from hostless.room.rooms import no_room
from hostless.server import limits
from hostless.server.limits.rates import RateLimiter


class GuessLimit:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._wrong = RateLimiter(limits.WRONG_GUESSES)

    async def find(self, caller: str, code: str, key: str) -> Room:
        """Find a room. Past its limit an address is refused any code, unless its key fits."""
        if not key:
            self._wrong.check(caller)
        show = await self._rooms.look_up(code, key)
        # Judged only now, or guesses sent together would all pass before the first had counted.
        if show is None:
            self.note_wrong(caller)
            raise no_room()
        if not keys.opens(show, key):
            self._wrong.check(caller)
        return await self._rooms.find(code)

    def note_wrong(self, caller: str) -> None:
        """Count a wrong guess. Raises `TooMany` once the address is past its limit."""
        self._wrong.spend(caller)

"""The rooms that one server holds. An empty one sleeps in the store, and in the end expires."""

import asyncio
import logging
import math
import re
import secrets
from contextlib import suppress
from enum import IntEnum

from hostless.errors import Refused, UserError
from hostless.room import keys
from hostless.room.room import Room
from hostless.room.services import Services
from hostless.room.watchdog import OUTAGE_MS
from hostless.show import Show, first_order, open_show, step
from hostless.show.inputs import Expired
from hostless.show.settings import Settings
from hostless.show.state.league import InLeague
from hostless.show.state.stages import Lobby, Over
from hostless.structs import replace

_log = logging.getLogger(__name__)

MOST_ROOMS = 200
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""The letters of room codes. There are no vowels, so that no code is a word."""
LEAGUE_CODE_LENGTH = 12
"""A league lasts, and shows names and photos, so its code must be beyond guessing."""

_MINUTE = 60_000
_CODE_KEPT_MS = 30 * 24 * 60 * _MINUTE
_SLEEP_AFTER_MS = 5 * _MINUTE
_EXPIRE_AFTER_MS = 24 * 60 * _MINUTE
_OPEN_AFTER_THE_END_MS = 24 * 60 * _MINUTE
_REAP_EVERY_MS = 10_000
_MOST_EXPIRED_AT_ONCE = 10


def is_code(text: str) -> bool:
    return re.fullmatch("[A-Z]{4}", text.upper()) is not None


def new_league_code(first_letters: str) -> str:
    return _new_code(first_letters, LEAGUE_CODE_LENGTH)


def _new_code(first_letters: str, length: int) -> str:
    return "".join(map(secrets.choice, (first_letters, *[CODE_LETTERS] * (length - 1))))


def no_room() -> Refused:
    return Refused("no_room", "There is no room with that code. Check it with your host.")


class _Kept(IntEnum):
    """Why an idle room is kept for as long as its code. The least is the first to give way."""

    EMPTY_LOBBY = 0
    PREPARED_LOBBY = 1
    PAUSED = 2


class Rooms:
    def __init__(
        self, services: Services, first_letters: str = CODE_LETTERS, most_mb: float = math.inf
    ) -> None:
        self.awake: dict[str, Room] = {}
        self._services = services
        self.first_letters = first_letters
        self._most_bytes = most_mb * 1_000_000
        self._kept: dict[str, _Kept] = {}
        """The idle rooms that have been read and spared, so that each is read only once."""
        self._lock = asyncio.Lock()
        self._started = services.clock.now()
        services.clock.watchdog.listeners.add(self._note_gap)
        self._reaper = asyncio.create_task(self._reap())

    async def create(self, settings: Settings, league: InLeague | None = None) -> tuple[Room, str]:
        """Open a new room, and return it with its console key."""
        services = self._services
        key, seed = keys.new_key(), keys.new_seed()
        await services.dealer.check(settings.clues)
        async with self._lock:  # Two rooms must not both take one quiz.
            quiz = await services.dealer.quiz(settings.clues.brought)
            order = first_order(seed, settings, quiz)
            await self._make_space()
            show = open_show(
                code=await self._free_code(),
                match=secrets.token_hex(6),
                seed=seed,
                console_digest=keys.digest(key),
                settings=settings,
                categories=await services.dealer.deal(order, league, services.clock.now()),
                quiz=quiz,
            )
            show = replace(show, league=league)
            await services.store.commit(show, [], services.clock.now())
            room = self.awake[show.code] = Room(show, services)
        _log.info("Room %s opened for %s", show.code, settings.rules.mode)
        return room, key

    async def look_up(self, code: str, key: str) -> Show | None:
        """Read a room's show without waking it. Once it has been left, only a key finds it."""
        store, code = self._services.store, code.upper()
        if not is_code(code):
            return None
        show = self.awake[code].show if code in self.awake else await store.latest(code)
        if show and not keys.opens(show, key) and await self._was_left(show):
            return None
        return show

    async def find(self, code: str) -> Room:
        code = code.upper()
        if code not in self.awake and is_code(code):
            async with self._lock:
                if code not in self.awake and (show := await self._services.store.latest(code)):
                    await self._make_space()
                    self.awake[code] = Room(show, self._services, restored=True)
                    self._kept.pop(code, None)
                    _log.info("Room %s woke", code)
        if code not in self.awake:
            raise no_room()
        self.awake[code].visit()
        return self.awake[code]

    async def forget_voices(self, league: str) -> None:
        """Delete the clips that may name someone who has been erased from a league.

        Nothing tells which those are, so all go but those that other rooms are using.
        """
        keep: set[str] = set()
        for room in list(self.awake.values()):
            if room.show.league and room.show.league.code == league:
                with suppress(UserError):  # It has closed, or will soon catch up.
                    await room.follow_league()
                room.said_an_erased_name = False
            else:
                keep |= room.clips_in_use()
                await asyncio.sleep(0)
        await self._services.renderer.delete_clips(keep)

    async def close(self) -> None:
        self._reaper.cancel()
        await asyncio.wait([self._reaper])
        await asyncio.gather(*(room.close() for room in self.awake.values()))

    async def _was_left(self, show: Show) -> bool:
        """Whether it is a day since a match ended, or since anyone was in its rematch's lobby."""
        store, since = self._services.store, self._services.clock.now() - _OPEN_AFTER_THE_END_MS
        if isinstance(show.stage, Over):
            return not await store.ended_since(show.match, since)
        if not (show.rematch and isinstance(show.stage, Lobby)):
            return False
        if show.empty:
            return show.empty_changed <= since
        # Asleep with people in it, it was cut off by the server's stopping.
        return show.code not in self.awake and not await store.saved_since(show.match, since)

    def _note_gap(self, ms: float) -> None:
        if ms >= OUTAGE_MS:
            _log.warning("The server froze or slept for %.0f seconds", ms / 1000)
            # Like a start, this must leave people time to come back before their rooms expire.
            self._started = self._services.clock.now()

    async def _reap(self) -> None:
        clock = self._services.clock
        with suppress(UserError):  # The rounds below report a store that is failing.
            await self._drop_stray_photos()
        while True:
            due = asyncio.Event()
            clock.call_at(clock.now() + _REAP_EVERY_MS, due.set)
            await due.wait()
            try:
                await self._finish_erasing()
                async with self._lock:
                    await self._put_to_sleep()
                    await self._expire()
            except UserError as error:
                _log.error("Empty rooms could not be put away: %s", error)

    async def _finish_erasing(self) -> None:
        """Clear the traces that a command could not, and those that would have held up play."""
        for room in list(self.awake.values()):
            if room.said_an_erased_name and room.show.league:
                await self.forget_voices(room.show.league.code)
        if not self.awake:
            await self._services.store.rebuild_if_due()

    async def _drop_stray_photos(self) -> None:
        """Delete removed players' photos that a crash, or an earlier release, left behind."""
        store = self._services.store
        for code in await store.codes_with_photos():
            with suppress(UserError):  # One damaged room must not shelter the rest.
                async with self._lock:
                    room = self.awake.get(code)
                    if show := room.show if room else await store.latest(code):
                        await store.drop_photos(show)

    async def _put_to_sleep(self) -> None:
        now = self._services.clock.now()
        for code, room in list(self.awake.items()):
            idle_ms = _REAP_EVERY_MS if isinstance(room.show.stage, Over) else _SLEEP_AFTER_MS
            if room.empty_since is not None and room.empty_since < now - idle_ms:
                await self.awake.pop(code).close()

    async def _expire(self) -> None:
        """End rooms that have been idle for too long, but none in the first hour after a start."""
        store, now = self._services.store, self._services.clock.now()
        if now < self._started + 60 * _MINUTE:
            return
        idle = await store.unfinished(before=now - _EXPIRE_AFTER_MS)
        lapsed = set(await store.unfinished(before=now - _CODE_KEPT_MS))
        self._kept = {code: self._kept[code] for code in idle if code in self._kept}
        due = [c for c in idle if c not in self.awake and (c in lapsed or c not in self._kept)]
        for code in due[:_MOST_EXPIRED_AT_ONCE]:
            await self._end(code, may_keep=code not in lapsed)
        if len(due) <= _MOST_EXPIRED_AT_ONCE:
            await self._free_storage()

    async def _free_storage(self) -> None:
        """While storage is full, delete idle lobbies, or they would keep everyone out for weeks."""
        lobbies = [code for code, why in self._kept.items() if why != _Kept.PAUSED]
        for code in sorted(lobbies, key=self._kept.__getitem__)[:_MOST_EXPIRED_AT_ONCE]:
            if await self._services.store.size() < self._most_bytes:
                return
            await self._end(code, may_keep=False)

    async def _end(self, code: str, may_keep: bool) -> None:
        store, now = self._services.store, self._services.clock.now()
        self._kept.pop(code, None)
        try:
            show = await store.latest(code)
            if show and may_keep and (why := _why_kept(show)) is not None:
                self._kept[code] = why
                return
            if show and show.game:
                ended = step(show, Expired(), now, self._services.script)
                await store.commit(ended.show, ended.facts, now)
            elif show:  # It never got beyond its lobby, so there is no record to keep.
                await store.delete(show.match)
            _log.info("Room %s expired", code)
        except UserError as error:
            _log.error("Room %s could not be ended: %s", code, error)
        except Exception:  # Or no other room would ever sleep or expire again.
            _log.exception("Room %s hit a fault as it expired", code)
        await store.mark_finished(code)

    async def _make_space(self) -> None:
        """If the server is full, put the longest empty room to sleep early, or refuse."""
        empty = {code: since for code, room in self.awake.items() if (since := room.empty_since)}
        if len(self.awake) >= MOST_ROOMS and empty:
            await self.awake.pop(min(empty, key=empty.__getitem__)).close()
        if len(self.awake) >= MOST_ROOMS:
            raise Refused("unavailable", "This server is full. Try again in a few minutes.")

    async def _free_code(self) -> str:
        store, since = self._services.store, self._services.clock.now() - _CODE_KEPT_MS
        for _ in range(100):
            code = _new_code(self.first_letters, 4)
            if code not in self.awake and not await store.code_used_since(code, since):
                return code
        raise Refused("unavailable", "This server has run out of room codes.")


def _why_kept(show: Show) -> _Kept | None:
    if show.paused and show.awaited is None:  # A console paused it, and not everyone's leaving.
        return _Kept.PAUSED
    if show.game:
        return None
    prepared = show.seats or show.applicants or show.settings.clues.brought
    return _Kept.PREPARED_LOBBY if prepared else _Kept.EMPTY_LOBBY

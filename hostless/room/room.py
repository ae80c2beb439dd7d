"""One match at run time. Inputs queue up; each batch is stepped, committed, and only then told."""

import asyncio
import logging
from collections import deque
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from hostless import robots
from hostless.clues import Order, Quiz
from hostless.errors import Refused, UserError
from hostless.protocol.messages import PlayAgain
from hostless.protocol.naming import LetIn
from hostless.protocol.rooms import Unseated
from hostless.protocol.section import as_json
from hostless.room.audience import Audience, Viewer
from hostless.room.batch import Batch, Queued, is_quiet, is_slow, not_taken
from hostless.room.league import LeagueWatch
from hostless.room.lost_time import LostTime
from hostless.room.prefetcher import Prefetcher
from hostless.room.services import Services
from hostless.room.watchdog import OUTAGE_MS
from hostless.show import Show, Stepped, deadline
from hostless.show import inputs as i
from hostless.show.seats import people
from hostless.show.speaking.cues import next_line
from hostless.show.speaking.script import Line
from hostless.speech import Clip
from hostless.store import StoreError
from hostless.structs import replace
from hostless.views import CANNOT_SAVE, ViewContext

_log = logging.getLogger(__name__)

_GREETING_SECONDS = 12
_GATHER_MS = 20
_RETRY_MS = 1000
_REDEAL_SECONDS = 10
_REFRESH_MS = 5000
"""The longest between rebuilding views, for what changes outside the show, such as a notice."""
_UNSEATED = "The host has removed this seat, or handed it to another device."
_TURNED_AWAY = "The host did not let that name in. Choose another."


class Room:
    def __init__(self, show: Show, services: Services, restored: bool = False) -> None:
        """`restored` says that the show was left in the store, with its clocks still running."""
        self.show = show
        """The show as last committed."""
        self.said_an_erased_name = False
        """Whether clips may have been made of a name since it was erased from the league."""
        self._services = services
        self._clock = services.clock
        self._audience = Audience(services.send)
        self._last_visit = self._clock.now()
        self._closed = False
        self._greeting = asyncio.Lock()
        self._queue: deque[Queued] = deque()
        self._work = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self._held: list[i.Input] = []
        """The server's own inputs, kept to be stepped again while the store is failing."""
        self._lost = LostTime()
        self._league = LeagueWatch(services)
        self._prefetcher = Prefetcher(show.code, services.renderer, services.script)
        self._batch = self._new_batch()
        self._tasks: set[asyncio.Task[None]] = set()
        self._spawn(self._run())
        # Any input ahead of this, even a gap, would act on deadlines that passed in the store.
        self.tell(i.Restarted() if restored else i.Tick())
        self._clock.watchdog.listeners.add(self._note_gap)

    @property
    def empty_since(self) -> float | None:
        return None if self._audience.viewers else self._last_visit

    def visit(self) -> None:
        self._last_visit = self._clock.now()

    def tell(self, given: i.Input) -> None:
        """Queue an input whose sender needs no answer."""
        self._enqueue(Queued(given, self._clock.now()))

    async def ask(self, given: i.Input) -> None:
        """Queue an input, and return once it is committed. Raises `Refused` if it is not."""
        if isinstance(given, i.FromConsole) and isinstance(given.message, PlayAgain):
            given = replace(given, quiz=await self._other_quiz(given.message.brought))
        if isinstance(given, i.FromConsole) and isinstance(given.message, LetIn):
            return await self._let_in(given, given.message)
        return await self._commit_one(given)

    async def _let_in(self, given: i.FromConsole, message: LetIn) -> None:
        if not self.show.league:
            return await self._commit_one(given)
        try:
            async with self._league.enrolled(self.show, message) as profile:
                await self._commit_one(replace(given, profile=profile))
        except StoreError as error:
            _log.error("Room %s: %s", self.show.code, error)
            raise not_taken() from error
        return self.check_league()  # So that the hosts know of a debut.

    async def _commit_one(self, given: i.Input) -> None:
        if self._closed:
            raise not_taken()
        reply: asyncio.Future[Refused | None] = asyncio.get_running_loop().create_future()
        self._enqueue(Queued(given, self._clock.now(), reply))
        if refusal := await reply:
            raise refusal

    async def greet(self, player: str) -> tuple[Line, Clip | None]:
        """Render Mike's greeting for one player. One at a time, to leave room for matches."""
        async with self._greeting:
            name = self.show.seats[player].called
            line = next_line(self.show, self._services.script, "greeting", name=name)
            with suppress(TimeoutError):
                return line, await asyncio.wait_for(
                    self._prefetcher.render(line), _GREETING_SECONDS
                )
            return line, None

    async def follow_league(self) -> None:
        """Take in whatever has changed in the room's league."""
        async with self._league.turn:
            if news := await self._league.news(self.show):
                erases = people.erases_anyone(self.show, news)
                await self.ask(news)
                self.said_an_erased_name |= erases

    def clips_in_use(self) -> set[str]:
        return self._prefetcher.clips_in_use(self.show)

    def check_league(self) -> None:
        """Start `follow_league`, without waiting for it."""
        if self.show.league and not self._closed:
            self._spawn(self._check_league())

    def admit(self, connection: str, viewer: Viewer) -> None:
        self._audience.add(connection, viewer)
        self._note_presence(connection, viewer)

    def release(self, connection: str) -> None:
        self.visit()
        if viewer := self._audience.remove(connection):
            self._note_presence(connection, viewer)

    async def close(self) -> None:
        self._closed = True
        self._clock.watchdog.listeners.discard(self._note_gap)
        for queued in (*self._batch.taken, *self._queue):
            queued.answer(not_taken())
        if self._timer:
            self._timer.cancel()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._prefetcher.close()

    async def _other_quiz(self, name: str | None) -> Quiz | None:
        if name is None or name == self.show.settings.clues.brought:
            return None
        try:
            return await self._services.store.brought(name)
        except StoreError as error:
            _log.error("Room %s: %s", self.show.code, error)
            raise not_taken() from error

    def _enqueue(self, queued: Queued) -> None:
        """Queue an input. Quiet ones are gathered briefly, but keep their own arrival times."""
        self._clock.watchdog.check()
        if not is_quiet(queued.input):
            self._work.set()
        elif not self._queue:
            self._clock.call_at(queued.arrived + _GATHER_MS, self._work.set)
        self._queue.extend((*self._lost.take_gaps(), queued))

    def _note_gap(self, ms: float) -> None:
        """A short gap waits for the next input, or waking every room would cause another."""
        self._lost.note_gap(ms, self._clock.now())
        if ms >= OUTAGE_MS:
            self.tell(i.Tick())

    def _note_presence(self, connection: str, viewer: Viewer) -> None:
        viewers = self._audience.viewers.values()
        if viewer.role == "console":
            self.tell(i.ConsolePresence(any(other.role == "console" for other in viewers)))
        elif viewer.role == "screen":
            self.tell(i.ScreenPresence(connection, connection in self._audience.viewers))
        elif viewer.player:
            self.tell(i.Presence(viewer.player, viewer in viewers))
        else:
            self.tell(i.Tick())

    async def _run(self) -> None:
        while True:
            await self._work.wait()
            self._work.clear()
            try:
                await self._advance()
            except Exception:
                _log.exception("Room %s hit a fault", self.show.code)
                self._end_batch(not_taken())
                self._set_timer(self._clock.now() + _RETRY_MS)

    async def _advance(self) -> None:
        batch, queue, now = self._batch, self._queue, self._clock.now()
        first, self._held = [*self._lost.store_outage(now), *self._held], []
        queue.extendleft(Queued(given, now) for given in reversed(first))
        while queue and batch.add(queue[0]):
            if is_slow(queue.popleft().input):
                await asyncio.sleep(0)  # Presses are timed as they are read, so let them be read.
        if queue or batch.due <= self._clock.now():
            await self._announce(batch)
        if queue:
            self._work.set()
        # A fault in what is due would come again at once, and crowd out every other room.
        self._set_timer(max(self._next_wake(), batch.faulted + _RETRY_MS))

    async def _announce(self, batch: Batch) -> None:
        if not await self._commit(batch.stepped):
            self._lost.note_failed_commit(batch.taken)
            self._held = batch.reports()
            await self._publish()
            self._end_batch(Refused("unavailable", CANNOT_SAVE))
            return
        for effect in batch.stepped.effects:
            self._spawn(self._perform(effect))
        if any(isinstance(queued.input, i.Stalled) for queued in batch.taken):
            self._spawn(self._ping_players())
        try:
            await self._publish()
        finally:  # It is stored, whatever becomes of the telling.
            self._end_batch(None)
        if self._league.is_due(self.show):
            self.check_league()
        if not self.show.skipper:
            self._prefetcher.look_ahead(self.show, self._clock.now())

    async def _commit(self, stepped: Stepped) -> bool:
        services, now = self._services, self._clock.now()
        if stepped.show is not self.show:
            try:
                await services.store.commit(stepped.show, stepped.facts, now, self.show)
            except StoreError as error:
                if not self._lost.store_is_failing:
                    _log.error("Room %s: %s", self.show.code, error)
                return False
            before, self.show = self.show, stepped.show
            if self.show.stage.opens != before.stage.opens:
                self._lost.note_slow_commit(self._clock.now() - now, self._clock.now())
            services.dealer.note(stepped.facts, now)
            services.on_facts(stepped.show, stepped.facts)
            if any(before.has_seat(p) and not self.show.has_seat(p) for p in before.seats):
                with suppress(StoreError):  # The next start tries again.
                    await services.store.drop_photos(self.show)
        self._lost.note_commit()
        return True

    def _new_batch(self) -> Batch:
        return Batch(self.show, self._services.script, self._prefetcher.cached)

    def _end_batch(self, refusal: Refused | None) -> None:
        self._batch.answer(refusal)
        self._batch = self._new_batch()

    async def _publish(self) -> None:
        for connection in self._audience.unseated(self.show):
            why = _TURNED_AWAY if self._audience.is_applying(connection) else _UNSEATED
            self.release(connection)
            self._spawn(self._unseat(connection, why))
        damage = self._services.dealer.library.damage
        notice = damage.notice(self.show.settings.clues) or self._services.renderer.notice
        script, quick_clips = self._services.script, self._prefetcher.quick_clips
        context = ViewContext(
            self.show, self._clock.now(), script, notice, quick_clips, self._lost.store_is_failing
        )
        await self._audience.publish(context)

    async def _check_league(self) -> None:
        with suppress(UserError):  # Play goes on, and the next check tries again.
            await self.follow_league()

    async def _ping_players(self) -> None:
        """Learn which connections survived. An answer comes after all that waited on a socket."""
        for connection, viewer in list(self._audience.viewers.items()):
            if viewer.role == "player":
                answered = partial(self._note_presence, connection, viewer)
                await self._services.ping(connection, answered)

    async def _unseat(self, connection: str, why: str) -> None:
        await self._services.send([connection], "unseated", as_json(Unseated(why)))
        await self._services.drop(connection)

    async def _perform(self, effect: i.Effect) -> None:
        match effect:
            case i.Render(cue, line, optional):
                render = self._prefetcher.render_when_free if optional else self._prefetcher.render
                clip = await render(line)
                self.tell(i.Rendered(cue, clip.name, clip.ms) if clip else i.Rendered(cue))
            case Order():
                await self._deal(effect)

    async def _deal(self, order: Order) -> None:
        while order.start == self.show.deck.drawn:
            try:
                dealt = await self._services.dealer.deal(order, self.show.league, self._clock.now())
                self.tell(i.Dealt(order.start, dealt))
                return
            except UserError as error:
                _log.error("Room %s cannot be dealt more: %s", self.show.code, error)
                await asyncio.sleep(_REDEAL_SECONDS)

    def _next_wake(self) -> float:
        show, now = self._batch.stepped.show, self._clock.now()
        if self._lost.store_is_failing:
            return now + _RETRY_MS
        if robots.can_skip_a_clue(show):  # One at a time, so that other rooms have their turns.
            return now
        robot = robots.next_intention(show)
        wakes = (deadline(show), robot and robot.at, self._batch.due, now + _REFRESH_MS)
        return min(filter(None, wakes))

    def _set_timer(self, when: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._clock.call_at(when, self._wake)

    def _wake(self) -> None:
        if robots.can_skip_a_clue(self._batch.stepped.show):
            self.tell(i.SkipAClue())
            return
        robot = robots.next_intention(self._batch.stepped.show)
        if robot and robot.at <= self._clock.now():
            self.tell(robot.input)
        self.tell(i.Tick())

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

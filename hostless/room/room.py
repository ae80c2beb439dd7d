"""One match at run time. Inputs queue up; each batch is stepped, committed, and only then told."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from hostless import robots
from hostless.clues import Order
from hostless.errors import Refused, UserError
from hostless.room.audience import Audience, Send, Viewer
from hostless.room.clock import Clock
from hostless.room.dealer import Dealer
from hostless.room.prompter import Prompter
from hostless.show import Show, Stepped, deadline, step
from hostless.show import inputs as i
from hostless.show.cues import next_line
from hostless.show.script import Line, Script
from hostless.speech import Clip, Studio
from hostless.store import Store, StoreError
from hostless.views import Moment

_log = logging.getLogger(__name__)

_GREETING_SECONDS = 12
_RETRY_MS = 1000
_REDEAL_SECONDS = 10
_REFRESH_MS = 5000
"""Views are rebuilt at least this often, for what changes outside the show, such as a notice."""
_UNSEATED = "The host has removed this seat, or handed it to another device."
_CANNOT_SAVE = "The server cannot save the match, so play is waiting until it can."


@dataclass(frozen=True)
class Backstage:
    """What all rooms share."""

    clock: Clock
    store: Store
    dealer: Dealer
    studio: Studio
    script: Script
    send: Send
    drop: Callable[[str], Awaitable[None]]
    """Closes a connection."""


class _Queued(NamedTuple):
    input: i.Input
    arrived: float
    reply: asyncio.Future[Refused | None] | None


class Room:
    def __init__(self, show: Show, backstage: Backstage) -> None:
        self.show = show
        """As last committed."""
        self._backstage = backstage
        self._clock = backstage.clock
        self._audience = Audience(backstage.send)
        self._last_visit = self._clock.now()
        self._closed = False
        self._greeting = asyncio.Lock()
        self._queue: list[_Queued] = []
        self._work = asyncio.Event()
        self._alarm: asyncio.TimerHandle | None = None
        self._held: list[i.Input] = []
        """While the store is failing: what the server itself has reported, which is still true."""
        self._prompter = Prompter(show.code, backstage.studio, backstage.script)
        self._tasks: set[asyncio.Task[None]] = set()
        self._spawn(self._run())
        self._work.set()

    @property
    def empty_since(self) -> float | None:
        return None if self._audience.viewers else self._last_visit

    def visit(self) -> None:
        self._last_visit = self._clock.now()

    def tell(self, given: i.Input) -> None:
        """Queue an input whose sender needs no answer."""
        self._queue.append(_Queued(given, self._clock.now(), None))
        self._work.set()

    async def ask(self, given: i.Input) -> None:
        """Queue an input, and return once it is committed. Raises `Refused` if it is not."""
        if self._closed:
            raise _not_taken()
        reply: asyncio.Future[Refused | None] = asyncio.get_running_loop().create_future()
        self._queue.append(_Queued(given, self._clock.now(), reply))
        self._work.set()
        if refusal := await reply:
            raise refusal

    async def greet(self, player: str) -> tuple[Line, Clip | None]:
        """Mike says a player's name, for them alone. One at a time, to leave room for matches."""
        async with self._greeting:
            name = self.show.seats[player].called
            line = next_line(self.show, self._backstage.script, "greeting", name=name)
            with suppress(TimeoutError):
                return line, await asyncio.wait_for(self._prompter.render(line), _GREETING_SECONDS)
            return line, None

    def admit(self, connection: str, viewer: Viewer) -> None:
        self._audience.add(connection, viewer)
        self._note_presence(viewer)

    def release(self, connection: str) -> None:
        self.visit()
        if viewer := self._audience.remove(connection):
            self._note_presence(viewer)

    async def close(self) -> None:
        self._closed = True
        for queued in self._queue:
            _reply(queued, _not_taken())
        if self._alarm:
            self._alarm.cancel()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._prompter.close()

    def _note_presence(self, viewer: Viewer) -> None:
        viewers = self._audience.viewers.values()
        if viewer.role == "console":
            self.tell(i.ConsolePresence(any(other.role == "console" for other in viewers)))
        elif viewer.player:
            self.tell(i.Presence(viewer.player, viewer in viewers))
        self._work.set()

    async def _run(self) -> None:
        while True:
            await self._work.wait()
            self._work.clear()
            held = [_Queued(given, self._clock.now(), None) for given in self._held]
            batch, self._queue = held + self._queue, []
            try:
                await self._advance(batch)
            except Exception:
                _log.exception("Room %s hit a fault", self.show.code)
                self._set_alarm(self._clock.now() + _RETRY_MS)
            finally:
                for queued in batch:
                    _reply(queued, _not_taken())

    async def _advance(self, batch: list[_Queued]) -> None:
        stepped, refusals = self._step_through(batch)
        if not await self._commit(stepped):
            reports = [q.input for q in batch if not q.reply and not _comes_again(q.input)]
            self._held = [i.Stalled(), *reports]
            await self._publish()
            self._set_alarm(self._clock.now() + _RETRY_MS)
            return
        self._held = []
        for effect in stepped.effects:
            self._spawn(self._perform(effect))
        await self._publish()
        for queued, refusal in zip(batch, refusals, strict=True):
            _reply(queued, refusal)
        self._prompter.look_ahead(self.show, self._clock.now())
        robot = robots.next_intention(self.show)
        wakes = (deadline(self.show), robot and robot.at, self._clock.now() + _REFRESH_MS)
        self._set_alarm(min(filter(None, wakes)))

    def _step_through(self, batch: list[_Queued]) -> tuple[Stepped, list[Refused | None]]:
        total = Stepped(self.show, [], [])
        refusals: list[Refused | None] = []
        for given, arrived, _ in batch:
            try:
                total = self._step(total, given, arrived)
                refusals.append(None)
            except Refused as refusal:
                refusals.append(refusal)
        return total, refusals

    def _step(self, total: Stepped, given: i.Input, now: float) -> Stepped:
        """A clip that is already cached comes straight back, so that one patch tells it all."""
        show, facts, effects = step(total.show, given, now, self._backstage.script)
        if show.match != total.show.match and total.show is not self.show:
            raise _not_taken()  # The old match's last steps must be committed under its own id.
        total = Stepped(show, total.facts + facts, list(total.effects))
        for effect in effects:
            if isinstance(effect, i.Render) and (clip := self._prompter.cached(effect.line)):
                total = self._step(total, i.Rendered(effect.cue, clip.name, clip.ms), now)
            else:
                total.effects.append(effect)
        return total

    async def _commit(self, stepped: Stepped) -> bool:
        if stepped.show is not self.show:
            try:
                await self._backstage.store.commit(stepped.show, stepped.facts, self._clock.now())
            except StoreError as error:
                if not self._held:
                    _log.error("Room %s: %s", self.show.code, error)
                return False
            self.show = stepped.show
            self._backstage.dealer.note(stepped.facts, self._clock.now())
        return True

    async def _publish(self) -> None:
        for connection in self._audience.unseated(self.show):
            self.release(connection)
            self._spawn(self._unseat(connection))
        notice = _CANNOT_SAVE if self._held else self._backstage.studio.notice
        script, stock = self._backstage.script, self._prompter.stock
        moment = Moment(self.show, self._clock.now(), script, notice, stock)
        await self._audience.publish(moment)

    async def _unseat(self, connection: str) -> None:
        await self._backstage.send([connection], "unseated", {"message": _UNSEATED})
        await self._backstage.drop(connection)

    async def _perform(self, effect: i.Effect) -> None:
        match effect:
            case i.Render(cue, line):
                clip = await self._prompter.render(line)
                self.tell(i.Rendered(cue, clip.name, clip.ms) if clip else i.Rendered(cue))
            case Order():
                await self._deal(effect)

    async def _deal(self, order: Order) -> None:
        while order.start == self.show.deck.drawn:
            try:
                self.tell(i.Dealt(order.start, await self._backstage.dealer.deal(order)))
                return
            except UserError as error:
                _log.error("Room %s cannot be dealt more: %s", self.show.code, error)
                await asyncio.sleep(_REDEAL_SECONDS)

    def _set_alarm(self, when: float) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = self._clock.call_at(when, self._wake)

    def _wake(self) -> None:
        robot = robots.next_intention(self.show)
        if robot and robot.at <= self._clock.now():
            self.tell(robot.input)
        self.tell(i.Tick())

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _comes_again(given: i.Input) -> bool:
    """What the next try will send afresh anyway: its ticks, and robots' turns."""
    return isinstance(given, i.Tick | i.Stalled | i.FromPlayer)


def _not_taken() -> Refused:
    return Refused("unavailable", "The server could not take that. Try again.")


def _reply(queued: _Queued, refusal: Refused | None) -> None:
    if queued.reply and not queued.reply.done():
        queued.reply.set_result(refusal)

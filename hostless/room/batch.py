"""A batch of inputs that have been stepped, but not yet committed or announced."""

import asyncio
import logging
from collections.abc import Callable
from typing import NamedTuple

from hostless import robots
from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.show import Show, Stepped, step
from hostless.show import inputs as i
from hostless.show.speaking.script import Line, Script
from hostless.speech import Clip

_log = logging.getLogger(__name__)

_CAN_WAIT_MS = 250


class Queued(NamedTuple):
    input: i.Input
    arrived: float
    reply: asyncio.Future[Refused | None] | None = None

    def answer(self, refusal: Refused | None) -> None:
        if self.reply and not self.reply.done():
            self.reply.set_result(refusal)


class Batch:
    def __init__(self, show: Show, script: Script, cached: Callable[[Line], Clip | None]) -> None:
        self.stepped = Stepped(show, [], [])
        self.taken: list[Queued] = []
        self.due = float("inf")
        """When the batch must be committed."""
        self.faulted = 0.0
        """When one of the room's own inputs last failed."""
        self._script, self._cached = script, cached

    def add(self, queued: Queued) -> bool:
        """Step an input. False if it begins another match, and so must wait for the next batch."""
        before = self.stepped
        try:
            after = self._step(before, queued.input, queued.arrived)
        except Refused as refusal:
            queued.answer(refusal)
            return True
        except Exception:
            _log.exception("Room %s could not take %s", before.show.code, _kind(queued.input))
            queued.answer(not_taken())
            self.faulted = self.faulted if queued.reply else queued.arrived
            return True
        if self.taken and after.show.match != before.show.match:
            return False
        wait = _CAN_WAIT_MS if _can_wait(queued.input, before.show, after) else 0
        self.stepped, self.due = after, min(self.due, queued.arrived + wait)
        self.taken.append(queued)
        return True

    def answer(self, refusal: Refused | None) -> None:
        for queued in self.taken:
            queued.answer(refusal)

    def reports(self) -> list[i.Input]:
        """The inputs that the server itself made and will not repeat, if this batch is lost."""
        # A player's input that wants no reply is a robot's turn.
        again = i.Tick | i.SkipAClue | i.Delayed | i.Stalled | i.FromPlayer
        return [q.input for q in self.taken if not q.reply and not isinstance(q.input, again)]

    def _step(self, total: Stepped, given: i.Input, now: float) -> Stepped:
        """Step one input. A cached clip is fed straight back, so that one patch tells it all."""
        if isinstance(given, i.SkipAClue):
            show, facts, effects = robots.skip_a_clue(total.show, now, self._script)
        else:
            show, facts, effects = step(total.show, given, now, self._script)
        total = Stepped(show, total.facts + facts, list(total.effects))
        for effect in effects:
            if isinstance(effect, i.Render) and (clip := self._cached(effect.line)):
                total = self._step(total, i.Rendered(effect.cue, clip.name, clip.ms), now)
            else:
                total.effects.append(effect)
        return total


def not_taken() -> Refused:
    return Refused("unavailable", "The server could not take that. Try again.")


def is_quiet(given: i.Input) -> bool:
    """Whether an input can wait to share a commit and a patch, as nobody is waiting to see it."""
    if isinstance(given, i.FromPlayer):
        return isinstance(given.message, m.Press | m.Late | m.BenchAnswer | m.Device)
    return isinstance(given, i.RoundTrip | i.ScreenRoundTrip | i.Delayed)


def is_slow(given: i.Input) -> bool:
    """Whether an input needs the judge, and may come by the dozen."""
    return isinstance(given, i.FromPlayer) and isinstance(given.message, m.BenchAnswer)


def _can_wait(given: i.Input, before: Show, after: Stepped) -> bool:
    if isinstance(given, i.SkipAClue):
        return robots.can_skip_a_clue(after.show)
    moved_on = after.show.stage is not before.stage and not isinstance(given, i.Delayed)
    return is_quiet(given) and not (moved_on or after.effects)


def _kind(given: i.Input) -> str:
    return type(getattr(given, "message", given)).__name__

"""The renderer, which records lines: first those needed now, then each room's list in turn.

It chooses afresh after every piece of a line, so no line waits longer than a piece takes.
"""

import asyncio
import logging
from collections.abc import Container, Mapping, Sequence
from pathlib import Path

from hostless.speech import budget, models
from hostless.speech.cache import Cache
from hostless.speech.job import Job
from hostless.speech.models import assign_models
from hostless.speech.render_queue import RenderQueue, RenderRequest
from hostless.speech.values import Clip, Line, Voice
from hostless.speech.worker import Worker, WorkerFailed

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 30.0
_LONGEST_RETRY_SECONDS = 600.0
_MOST_FAILURES = 1000
_URGENT_TIERS = 2  # The rest get one lane, which leaves the other free for a line that is needed.
_LONG_LETTERS = 400
_MOST_OPTIONAL = 16

_FETCHING = "The voices are still being fetched, so the game runs on captions for now."
_FAILING = "The voices are not working just now, so the game runs on captions."


class Renderer:
    """Turns lines into clips. Any method may be called at any time, even with no voice.

    `voices` is keyed by speaker. One whose model cannot be had borrows the first that can.
    """

    def __init__(self, voices: Mapping[str, Voice], folder: Path) -> None:
        self._voices = self._assigned = dict(voices)
        self._cache = Cache(folder)
        self._worker = Worker()
        self._needed: dict[Line, asyncio.Future[Clip | None]] = {}
        self._optional: dict[Line, asyncio.Future[Clip | None]] = {}
        self._ahead = RenderQueue()
        self._jobs: dict[Line, Job] = {}
        self._recording: set[Line] = set()
        self._fetched_again: set[str] = set()
        self._failed: set[Line] = set()  # Tried again only when needed, not on every list.
        self._work = asyncio.Event()
        self._settled = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._taking_lines = self._failing = self._closed = False
        self._notice = ""

    @property
    def notice(self) -> str:
        """One sentence for the players, or "" when all is well."""
        return _FAILING if self._failing else self._notice

    @property
    def queue_length(self) -> int:
        """The number of lines needed now, or listed ahead and not yet looked at."""
        return len(self._needed) + len(self._ahead)

    @property
    def losses(self) -> int:
        """The number of clips that have been found deleted or damaged."""
        return self._cache.losses

    async def start(self) -> None:
        """Fetch and load the models. Cancelling this closes the renderer.

        It returns after one try. If that gave no voice, the renderer goes on trying by itself.
        """
        if self._closed:
            return
        if not self._task:
            self._taking_lines = True
            self._task = asyncio.create_task(self._run())
        try:
            await self._settled.wait()
        except asyncio.CancelledError:
            await self.close()
            raise

    def cached(self, speaker: str, text: str) -> Clip | None:
        line = self._line(speaker, text)
        return self._cache.find(line) if line else None

    async def render(self, speaker: str, text: str) -> Clip | None:
        """Get a clip, ahead of all prepared work. Waits for models to load, not to download."""
        while line := self._line(speaker, text):
            clip = await self._clip_of(line)
            if clip or line == self._line(speaker, text):  # Or else he was given another model.
                return clip
        return None

    async def render_when_free(self, speaker: str, text: str) -> Clip | None:
        """Get a clip that is offered. None if newer offers crowd it out."""
        waiting = self.offer(speaker, text)
        return await asyncio.shield(waiting) if waiting else self.cached(speaker, text)

    def offer(self, speaker: str, text: str) -> asyncio.Future[Clip | None] | None:
        """Have a line that play can do without recorded soon, but after every urgent one."""
        line = self._line(speaker, text)
        if line is None or self._cache.find(line) or not self._taking_lines:
            return None
        if line not in self._optional:
            self._optional[line] = asyncio.get_running_loop().create_future()
            self._work.set()
        unbegun = [each for each in self._optional if each not in self._jobs]
        for stale in unbegun[:-_MOST_OPTIONAL]:
            self._optional.pop(stale).set_result(None)
        return self._optional.get(line)

    async def render_again(self, name: str) -> Path | None:
        """The MP3 of a newer recording of a clip that was handed out, and has since been lost."""
        line = self._cache.line_of(name)
        if line and any(voice.model == line.model for voice in self._assigned.values()):
            clip = await self._clip_of(line)
            return self.path(clip.name) if clip else None
        return None

    def prepare(self, room: str, *tiers: Sequence[RenderRequest]) -> None:
        """Replace what a room wants ahead. Every room's first tier comes before any second."""
        self._ahead.replace(room, tiers)
        self._work.set()

    def path(self, name: str) -> Path | None:
        """The MP3 of the clip with this name, if it is there and whole."""
        return self._cache.path(name)

    async def delete_clips(self, keep: Container[str]) -> None:
        """Delete every clip but those with these names. Whatever is wanted is recorded again."""
        await self._cache.delete(keep)

    async def close(self) -> None:
        if self._task and not self._closed:
            self._task.cancel()
        self._closed = True
        self._give_up()
        if self._task:
            await asyncio.wait([self._task])

    def _line(self, speaker: str, text: str) -> Line | None:
        voice = self._assigned.get(speaker)
        try:
            return Line(voice.model, voice.pace, voice.words(text)) if voice else None
        except ValueError:
            return None

    async def _clip_of(self, line: Line) -> Clip | None:
        if (clip := self._cache.find(line)) or not self._taking_lines:
            return clip
        if line not in self._needed:
            self._needed[line] = asyncio.get_running_loop().create_future()
            self._work.set()
        return await asyncio.shield(self._needed[line])

    async def _run(self) -> None:
        wait = FIRST_RETRY_SECONDS
        while True:
            await self._run_while_able()
            log.warning("There are no voices. Trying again in %g seconds.", wait)
            await asyncio.sleep(wait)
            wait = min(2 * wait, _LONGEST_RETRY_SECONDS)

    async def _run_while_able(self) -> None:
        try:
            if usable := await self._open():
                self._settled.set()
                async with asyncio.TaskGroup() as lanes:
                    for lane in range(budget.lanes()):
                        lanes.create_task(self._run_lane(usable, urgent_only=lane > 0))
                self._failing = True
        except Exception:
            log.exception("The voices have stopped")
            self._failing = True
        finally:
            self._give_up()
            self._jobs.clear()
            await self._worker.close()

    async def _open(self) -> set[str]:
        wanted = list(dict.fromkeys(voice.model for voice in self._voices.values()))
        files = await models.gather(wanted, self._on_download)
        usable = await self._worker.open(files)
        # Only a failure to load shows some damage to a download that has no pin.
        suspect = self._worker.damaged - models.PINNED.keys() - self._fetched_again
        if again := [model for model in suspect if not models.is_file(model)]:
            fresh = await models.gather(again, self._on_download, again=True)
            self._fetched_again |= fresh.keys()
            usable = await self._worker.open(files | fresh)
        self._assigned, self._notice = assign_models(self._voices, usable)
        self._failing = False
        for waiting in (self._needed, self._optional):
            for line in [line for line in waiting if line.model not in usable]:
                waiting.pop(line).set_result(None)
        self._taking_lines = bool(usable)
        return usable

    def _on_download(self) -> None:
        self._notice = _FETCHING
        self._stop_taking_lines()

    def _give_up(self) -> None:
        self._stop_taking_lines()
        self._settled.set()

    def _stop_taking_lines(self) -> None:
        self._taking_lines = False
        for waiting in (self._needed, self._optional):
            while waiting:
                waiting.popitem()[1].set_result(None)

    async def _run_lane(self, usable: set[str], *, urgent_only: bool) -> None:
        """Record one piece after another, until a model that was usable is found damaged."""
        while not usable & self._worker.damaged:
            tier = self._ahead.first_tier
            if needed := [line for line in self._needed if line not in self._recording]:
                await self._advance(min(needed, key=lambda line: len(line.words) > _LONG_LETTERS))
            elif not urgent_only and (optional := self._next_optional()):
                await self._advance(optional)
            elif tier is None or (urgent_only and tier >= _URGENT_TIERS):
                self._work.clear()
                await self._work.wait()
            elif found := self._ahead.pop_next(self._unrecorded):
                line, turn = found
                if not await self._advance(line):
                    self._ahead.put_back(turn)
            else:
                await asyncio.sleep(0)  # Many rooms' lists at once would hold up the event loop.
        self._work.set()

    def _next_optional(self) -> Line | None:
        """The newest, which is the likeliest to be in time, unless an urgent line is waiting."""
        if (tier := self._ahead.first_tier) is not None and tier < _URGENT_TIERS:
            return None
        return next(
            (line for line in reversed(self._optional) if line not in self._recording), None
        )

    def _unrecorded(self, request: RenderRequest) -> Line | None:
        line = self._line(*request)
        if line is None or line in self._failed or line in self._recording:
            return None
        return None if self._cache.find(line) else line

    async def _advance(self, line: Line) -> bool:
        """Record a line's next piece. True if the line is then done with, for better or worse."""
        job, clip = self._jobs.setdefault(line, Job(line)), None
        self._recording.add(line)
        try:
            if not await job.advance(self._worker):
                self._work.set()  # This lane may turn to another line.
                return False
            if job.recording:
                clip = await self._cache.add(line, job.recording)
                self._failing = False
        except (WorkerFailed, OSError) as error:
            if not self._failing:
                log.warning("A line could not be recorded: %s", error)
            self._failing = True
        finally:
            self._recording.remove(line)
        self._finish(line, clip)
        await self._worker.ensure_running()
        return True

    def _finish(self, line: Line, clip: Clip | None) -> None:
        del self._jobs[line]
        if not clip:
            if len(self._failed) >= _MOST_FAILURES:
                self._failed.clear()
            self._failed.add(line)
        for waiting in (self._needed, self._optional):
            if line in waiting:
                waiting.pop(line).set_result(clip)

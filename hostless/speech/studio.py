"""Decides which line is recorded next: what is needed now, then each room's list in turn."""

import asyncio
import logging
from collections import deque
from collections.abc import Mapping, Sequence
from pathlib import Path

from hostless.speech import models
from hostless.speech.booth import Booth, WorkerFailed
from hostless.speech.cache import Cache
from hostless.speech.cast import recast
from hostless.speech.values import Clip, Line, Voice

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 30.0
_LONGEST_RETRY_SECONDS = 600.0
_MOST_FAILURES = 1000

_FETCHING = "The voices are still being fetched, so the game runs on captions for now."
_FAILING = "The voices are not working just now, so the game runs on captions."


class Studio:
    """Every method is safe before, during and after `start`, and none raises for want of a voice.

    `voices` is keyed by speaker. One whose model cannot be had borrows the first that can.
    """

    def __init__(self, voices: Mapping[str, Voice], folder: Path) -> None:
        self._voices = self._cast = dict(voices)
        self._cache = Cache(folder)
        self._booth = Booth()
        self._needed: dict[Line, asyncio.Future[Clip | None]] = {}
        # The room whose turn it is comes first.
        self._ahead: dict[str, deque[tuple[str, str]]] = {}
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
        """Lines needed now, and those listed ahead that have yet to be looked at."""
        return len(self._needed) + sum(map(len, self._ahead.values()))

    async def start(self) -> None:
        """Fetch and load the models. Cancelling this closes the studio.

        It returns after one try. If that gave no voice, the studio goes on trying by itself.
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
        """The clip, ahead of all prepared work. Waits for models to load, but not to download."""
        while line := self._line(speaker, text):
            if (clip := self._cache.find(line)) or not self._taking_lines:
                return clip
            if line not in self._needed:
                self._needed[line] = asyncio.get_running_loop().create_future()
                self._work.set()
            clip = await asyncio.shield(self._needed[line])
            if clip or line == self._line(speaker, text):  # Or else he was recast meanwhile.
                return clip
        return None

    def prepare(self, room: str, lines: Sequence[tuple[str, str]]) -> None:
        """Replace a room's list of (speaker, text) to render ahead, the most urgent first."""
        if lines:
            self._ahead[room] = deque(lines)
            self._work.set()
        else:
            self._ahead.pop(room, None)

    def path(self, name: str) -> Path | None:
        """The MP3 of the clip with this name, if there is one."""
        return self._cache.path(name)

    async def close(self) -> None:
        if self._task and not self._closed:
            self._task.cancel()
        self._closed = True
        self._turn_away()
        if self._task:
            await asyncio.wait([self._task])

    def _line(self, speaker: str, text: str) -> Line | None:
        voice = self._cast.get(speaker)
        try:
            return Line(voice.model, voice.pace, voice.words(text)) if voice else None
        except ValueError:
            return None

    async def _run(self) -> None:
        wait = FIRST_RETRY_SECONDS
        while True:
            await self._run_while_able()
            log.warning("There are no voices. Trying again in %g seconds.", wait)
            await asyncio.sleep(wait)
            wait = min(2 * wait, _LONGEST_RETRY_SECONDS)

    async def _run_while_able(self) -> None:
        try:
            if await self._open():
                self._settled.set()
                while True:
                    await self._record_next()
        except Exception:
            log.exception("The voices have stopped")
            self._failing = True
        finally:
            self._turn_away()
            await self._booth.close()

    async def _open(self) -> bool:
        wanted = list(dict.fromkeys(voice.model for voice in self._voices.values()))
        usable = await self._booth.open(await models.gather(wanted, self._on_download))
        self._cast, self._notice = recast(self._voices, usable)
        self._failing = False
        for line in [line for line in self._needed if line.model not in usable]:
            self._needed.pop(line).set_result(None)
        self._taking_lines = bool(usable)
        return bool(usable)

    def _on_download(self) -> None:
        self._notice = _FETCHING
        self._stop_taking_lines()

    def _turn_away(self) -> None:
        self._stop_taking_lines()
        self._settled.set()

    def _stop_taking_lines(self) -> None:
        self._taking_lines = False
        while self._needed:
            self._needed.popitem()[1].set_result(None)

    async def _record_next(self) -> None:
        if line := next(iter(self._needed), None) or self._next_ahead():
            clip = await self._record(line)
            if waiting := self._needed.pop(line, None):
                waiting.set_result(clip)
            await self._booth.staff()
        elif self._ahead:
            await asyncio.sleep(0)  # Many rooms' lists at once would hold up the event loop.
        else:
            self._work.clear()
            await self._work.wait()

    def _next_ahead(self) -> Line | None:
        """One room's turn: its first line that is still to be recorded."""
        if (room := next(iter(self._ahead), None)) is None:
            return None
        lines = self._ahead.pop(room)
        while lines:
            line = self._line(*lines.popleft())
            if line and line not in self._failed and not self._cache.find(line):
                self._ahead[room] = lines
                return line
        return None

    async def _record(self, line: Line) -> Clip | None:
        clip = None
        try:
            if take := await self._booth.record(line):
                clip = await self._cache.add(line, take)
                self._failing = False
        except (WorkerFailed, OSError) as error:
            if not self._failing:
                log.warning("A line could not be recorded: %s", error)
            self._failing = True
        if not clip:
            if len(self._failed) >= _MOST_FAILURES:
                self._failed.clear()
            self._failed.add(line)
        return clip

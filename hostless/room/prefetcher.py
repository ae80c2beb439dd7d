"""Asking the renderer for a room's lines before the show needs them."""

from hostless.show import Show, lines_ahead
from hostless.show.speaking import remarks
from hostless.show.speaking.cues import QUICK
from hostless.show.speaking.script import Line, Script
from hostless.speech import Clip, Renderer

_RECOUNT_MS = 2000


class Prefetcher:
    def __init__(self, code: str, renderer: Renderer, script: Script) -> None:
        self.quick_clips: tuple[str, ...] = ()
        """The names of the clips that play waits on, which devices fetch in advance."""
        self._code = code
        self._renderer = renderer
        self._script = script
        self._quick = script.fixed_lines(*QUICK)
        self._prepared_for: object = None
        self._remarked_on: int | None = None
        self._recount_at = 0.0
        self._losses = renderer.losses

    def cached(self, line: Line) -> Clip | None:
        return self._renderer.cached(line.speaker, line.spoken)

    async def render(self, line: Line) -> Clip | None:
        return await self._renderer.render(line.speaker, line.spoken)

    async def render_when_free(self, line: Line) -> Clip | None:
        return await self._renderer.render_when_free(line.speaker, line.spoken)

    def look_ahead(self, show: Show, now: float) -> None:
        if self._losses != self._renderer.losses:  # Where one clip has gone, others may have.
            self.quick_clips, self._prepared_for, self._recount_at = (), None, now
            self._losses = self._renderer.losses
        # What may be said next changes with each pick, and with who is here.
        turn = show.stage.id if show.play is None else None
        occasion = (
            turn,
            show.empty,
            show.deck.drawn,
            show.pending_calls,
            show.human_next,
            [seat.called for seat in show.seats.values()],
        )
        if occasion != self._prepared_for:
            self._prepared_for = occasion
            tiers = lines_ahead(show, self._script)
            requests = ([(line.speaker, line.spoken) for line in tier] for tier in tiers)
            self._renderer.prepare(self._code, *requests)
        if show.stage.id != self._remarked_on:
            self._remarked_on = show.stage.id
            for line in reversed(remarks.foreseen(show, self._script)):  # The newest goes first.
                self._renderer.offer(line.speaker, line.spoken)
        if len(self.quick_clips) < len(self._quick) and now >= self._recount_at:
            self._recount_at = now + _RECOUNT_MS
            self.quick_clips = tuple(
                clip.name for line in self._quick if (clip := self.cached(line))
            )

    def close(self) -> None:
        self._renderer.prepare(self._code)

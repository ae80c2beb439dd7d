"""Asking the renderer for a room's lines before the show needs them."""

from hostless.show import Show, lines_ahead
from hostless.show.speaking import remarks
from hostless.show.speaking.ahead import quick_lines
from hostless.show.speaking.script import Line, Script
from hostless.speech import Clip, Renderer

_RECOUNT_MS = 2000


class Prefetcher:
    def __init__(self, code: str, renderer: Renderer, script: Script) -> None:
        self._code = code
        self._renderer = renderer
        self._script = script
        self._stock: dict[Line, Clip] = {}
        self._stocked_for: object = None
        self._prepared_for: object = None
        self._remarked_on: int | None = None
        self._recount_at = 0.0
        self._losses = renderer.losses

    @property
    def quick_clips(self) -> tuple[str, ...]:
        """The names of the clips that play waits on, which devices fetch in advance."""
        return tuple(clip.name for clip in self._stock.values())

    def clips_in_use(self, show: Show) -> set[str]:
        """The names of the clips that a show is playing, or has ready."""
        ahead = (self.cached(line) for tier in lines_ahead(show, self._script) for line in tier)
        playing = (cue.clip for cue in show.cues if cue.clip)
        return {*playing, *self.quick_clips, *(clip.name for clip in ahead if clip)}

    def cached(self, line: Line) -> Clip | None:
        return self._renderer.cached(line.speaker, line.spoken)

    async def render(self, line: Line) -> Clip | None:
        return await self._renderer.render(line.speaker, line.spoken)

    async def render_when_free(self, line: Line) -> Clip | None:
        return await self._renderer.render_when_free(line.speaker, line.spoken)

    def look_ahead(self, show: Show, now: float) -> None:
        if self._losses != self._renderer.losses:  # Where one clip has gone, others may have.
            self._stock, self._prepared_for, self._recount_at = {}, None, now
            self._losses = self._renderer.losses
        # What may be said next changes with each pick, and with who is here.
        turn = show.stage.id if show.play is None else None
        occasion = (
            turn,
            show.empty,
            show.deck.drawn,
            show.pending_calls,
            show.human_next,
            [show.called(each) for each in (*show.seats, *show.teams)],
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
        if show.times_said != self._stocked_for or now >= self._recount_at:
            self._stocked_for, self._recount_at = show.times_said, now + _RECOUNT_MS
            self._restock(show)

    def close(self) -> None:
        self._renderer.prepare(self._code)

    def _restock(self, show: Show) -> None:
        """Renew the stock only once it lacks a line that is next, as a patch sends it all again."""
        next_up = quick_lines(show, self._script, stocks=0)
        if any(line not in self._stock and self.cached(line) for line in next_up):
            lines = dict.fromkeys(next_up + quick_lines(show, self._script))
            self._stock = {line: clip for line in lines if (clip := self.cached(line))}

"""`GET /api/sample`: a short exchange between Mike and Gene, for the front page.

No request chooses any words, and each line is rendered once, so anyone may ask.
"""

from collections.abc import Mapping

import msgspec
from aiohttp import web

from hostless import folders
from hostless.errors import Refused
from hostless.library import read_toml
from hostless.protocol.rooms import Sample, SampleLine
from hostless.protocol.section import as_json
from hostless.server.routes.api import NEVER_KEPT
from hostless.speech import Clip, Renderer

_NO_ROOM = "sample"
"""Its place among the rooms in the renderer's queue. No room has such a code."""


class _Line(msgspec.Struct):
    speaker: str
    text: str


class SampleRoutes:
    def __init__(self, renderer: Renderer, names: Mapping[str, str]) -> None:
        self._renderer, self._names = renderer, names
        written = msgspec.convert(read_toml(folders.VOICES / "sample.toml")["lines"], list[_Line])
        self._lines = [(line.speaker, line.text.format_map(names)) for line in written]

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/sample", self._sample),
            web.get("/api/sample/{number:[0-9]}.mp3", self._clip),
        ]

    async def _sample(self, _: web.Request) -> web.Response:
        ready = all(self._renderer.cached(*line) for line in self._lines)
        troubled = bool(self._renderer.notice)
        if not ready:
            # Behind the lines that any match needs next.
            self._renderer.prepare(_NO_ROOM, (), self._lines)
        lines = [
            SampleLine(self._names[speaker], text, f"/api/sample/{n}.mp3" if ready else None)
            for n, (speaker, text) in enumerate(self._lines)
        ]
        sample = Sample(lines, "ready" if ready else "unavailable" if troubled else "rendering")
        return web.json_response(as_json(sample), headers=NEVER_KEPT)

    async def _clip(self, request: web.Request) -> web.FileResponse:
        number = int(request.match_info["number"])
        clip = await self._recorded(*self._lines[number]) if number < len(self._lines) else None
        if path := clip and self._renderer.path(clip.name):
            return web.FileResponse(path, headers={"Content-Type": "audio/mpeg"})
        raise Refused("not_found", "There is no such clip.")

    async def _recorded(self, speaker: str, text: str) -> Clip | None:
        """Behind a proxy, it may have been another server that said the clip was ready."""
        if self._renderer.notice:  # A line that fails would be tried again at every request.
            return self._renderer.cached(speaker, text)
        return await self._renderer.render(speaker, text)

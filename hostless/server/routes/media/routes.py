"""The routes that take a clue's picture or sound, and give it to its author or to a room."""

import asyncio
from pathlib import Path

import msgspec
from aiohttp import web

from hostless import views
from hostless.clues import Media
from hostless.errors import Refused
from hostless.media import MediaStore
from hostless.media.limits import MAX_MEGABYTES
from hostless.room import Rooms
from hostless.server import limits
from hostless.server.limits.quotas import Quota
from hostless.server.network.proxies import Proxies
from hostless.server.owner import Owner
from hostless.server.routes.media.worker import Outcome, Upload
from hostless.server.routes.uploads.upload_queue import UploadLimits, UploadQueue
from hostless.server.worker import Worker

UPLOADS = UploadLimits(
    largest=MAX_MEGABYTES * 1_000_000,
    queue=20,
    sending_seconds=120,
    reading_seconds=60,
    advice="Choose a smaller picture or sound.",
)
_TYPES = {"picture": "image/jpeg", "sound": "audio/mpeg"}


class MediaRoutes:
    def __init__(self, data: Path, owner: Owner, rooms: Rooms, proxies: Proxies) -> None:
        self._data, self._owner, self._rooms, self._proxies = data, owner, rooms, proxies
        self._store = MediaStore(data)
        self._queue = UploadQueue(data / "uploads" / "media", UPLOADS)
        self._arriving = Quota(limits.ARRIVING_MEDIA)
        self._worker = Worker(
            "hostless.server.routes.media.worker", "The server failed while reading that file."
        )

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/api/media", self._add),
            web.get("/api/media/{name}", self._for_author),
            web.get("/rooms/{code}/media/{key}", self._for_room),
        ]

    async def close(self) -> None:
        await self._queue.close()
        await self._worker.close()

    async def _add(self, request: web.Request) -> web.Response:
        caller = self._proxies.caller(request)
        guest = None if self._owner.sent(request) else caller
        self._arriving.take(caller)
        try:
            async with self._queue.receive(request) as path:
                outcome = await self._worker.ask(Upload(str(path), str(self._data), guest), Outcome)
        finally:
            self._arriving.free(caller)
        if outcome.media is None:
            raise Refused(*outcome.refusal)
        return web.json_response(msgspec.to_builtins(outcome.media), status=201)

    async def _for_author(self, request: web.Request) -> web.FileResponse:
        """Give a file to whoever knows its name, which no player is told."""
        return self._file(await asyncio.to_thread(self._store.get, request.match_info["name"]))

    async def _for_room(self, request: web.Request) -> web.FileResponse:
        """Give a file that a room's views name. A refusal does not tell which rooms exist."""
        room = self._rooms.awake.get(request.match_info["code"])
        return self._file(views.find_media(room.show, request.match_info["key"]) if room else None)

    def _file(self, media: Media | None) -> web.FileResponse:
        if media is None:
            raise Refused("not_found", "There is no such picture or sound.")
        headers = {"Content-Type": _TYPES[media.kind], "Cache-Control": "private, max-age=3600"}
        return web.FileResponse(self._store.path(media), headers=headers)

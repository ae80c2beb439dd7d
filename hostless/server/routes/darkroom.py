"""Taking in photos. They wait on disk and are developed in turn, so memory holds one at most."""

import asyncio
import tempfile
from pathlib import Path
from typing import IO

from aiohttp import web

from hostless.errors import Refused
from hostless.server.routes import photos
from hostless.server import refusals
from hostless.server import limits
from hostless.server.limits.quotas import Quota


class PhotoUploads:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._arriving = Quota(limits.ARRIVING_PHOTOS)
        self._turn = asyncio.Lock()

    async def receive(self, request: web.Request, caller: str) -> bytes:
        """The request's body, as a portrait."""
        self._arriving.take(caller)
        try:
            with tempfile.TemporaryFile(dir=self._folder) as file:
                await _save(request, file)
                async with self._turn:
                    return await asyncio.to_thread(photos.portrait, file)
        except OSError as error:
            why = f"The server cannot hold that photo: {error.strerror}."
            raise Refused("unavailable", why) from error
        finally:
            self._arriving.free(caller)


async def _save(request: web.Request, file: IO[bytes]) -> None:
    async with refusals.arriving(limits.PHOTO_SECONDS):
        refusals.check_size(request.content_length or 0, photos.LARGEST_UPLOAD)
        async for chunk in request.content.iter_any():
            refusals.check_size(file.tell() + len(chunk), photos.LARGEST_UPLOAD)
            await asyncio.to_thread(file.write, chunk)

"""Photo uploads, each made into a small square JPEG that carries nothing but pixels."""

import asyncio
import tempfile
from pathlib import Path

from aiohttp import web

from hostless.errors import Refused
from hostless.media.pictures import portrait
from hostless.server import limits, refusals
from hostless.server.limits.quotas import Quota

LARGEST_UPLOAD = 64 * 2**20
_MOST_WAITING = 20 * LARGEST_UPLOAD


class PhotoUploads:
    """Uploads wait on disk and are decoded in turn, so that memory holds one at most."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._arriving = Quota(limits.ARRIVING_PHOTOS)
        self._turn = asyncio.Lock()
        self._waiting_bytes = 0

    async def receive(self, request: web.Request, caller: str) -> bytes:
        """Read the request's body, and return it as a portrait."""
        self._arriving.take(caller)
        size = 0
        try:
            with tempfile.TemporaryFile(dir=self._folder) as file:
                async with refusals.arriving(limits.PHOTO_SECONDS):
                    refusals.check_size(request.content_length or 0, LARGEST_UPLOAD)
                    async for chunk in request.content.iter_any():
                        size += len(chunk)
                        self._waiting_bytes += len(chunk)
                        refusals.check_size(size, LARGEST_UPLOAD)
                        if self._waiting_bytes > _MOST_WAITING:
                            raise Refused("unavailable", "Too many photos are arriving. Try again.")
                        await asyncio.to_thread(file.write, chunk)
                async with self._turn:
                    return await asyncio.to_thread(portrait, file)
        except OSError as error:
            why = f"The server cannot hold that photo: {error.strerror}."
            raise Refused("unavailable", why) from error
        finally:
            self._waiting_bytes -= size
            self._arriving.free(caller)

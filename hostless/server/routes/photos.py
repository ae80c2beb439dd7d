"""Photo uploads, each made into a small square JPEG that carries nothing but pixels."""

import asyncio
import tempfile
from io import BytesIO
from pathlib import Path
from typing import IO

from aiohttp import web
from PIL import Image, ImageOps

from hostless.errors import Refused
from hostless.server import limits, refusals
from hostless.server.limits.quotas import Quota

LARGEST_UPLOAD = 12 * 2**20
_MOST_PIXELS = 52_000_000  # A "50-megapixel" camera makes a few more than that.
_MOST_DECODED = 17_000_000  # Only a JPEG can be decoded at less than its full size.
_SIDE = 256
_BACKDROP = "#10207a"
_TOO_LARGE = "A JPEG can have 50 megapixels, and other pictures 16. Choose a smaller one."


def portrait(upload: IO[bytes]) -> bytes:
    try:
        with Image.open(upload, formats=("JPEG", "PNG", "WEBP", "GIF")) as image:
            if image.width * image.height > _MOST_PIXELS:
                raise Refused("too_large", _TOO_LARGE)
            image.draft("RGB", (2 * _SIDE, 2 * _SIDE))
            if image.width * image.height > _MOST_DECODED:
                raise Refused("too_large", _TOO_LARGE)
            ImageOps.exif_transpose(image, in_place=True)
            square = ImageOps.fit(image.convert("RGBA"), (_SIDE, _SIDE))
    except Image.DecompressionBombError as error:
        raise Refused("too_large", _TOO_LARGE) from error
    except (OSError, ValueError, SyntaxError) as error:
        raise Refused("malformed", "That is not a JPEG, PNG, WebP or GIF picture.") from error
    flat = Image.new("RGB", square.size, _BACKDROP)
    flat.paste(square, mask=square)
    jpeg = BytesIO()
    flat.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()


class PhotoUploads:
    """Uploads wait on disk and are decoded in turn, so that memory holds one at most."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._arriving = Quota(limits.ARRIVING_PHOTOS)
        self._turn = asyncio.Lock()

    async def receive(self, request: web.Request, caller: str) -> bytes:
        """Read the request's body, and return it as a portrait."""
        self._arriving.take(caller)
        try:
            with tempfile.TemporaryFile(dir=self._folder) as file:
                async with refusals.arriving(limits.PHOTO_SECONDS):
                    refusals.check_size(request.content_length or 0, LARGEST_UPLOAD)
                    async for chunk in request.content.iter_any():
                        refusals.check_size(file.tell() + len(chunk), LARGEST_UPLOAD)
                        await asyncio.to_thread(file.write, chunk)
                async with self._turn:
                    return await asyncio.to_thread(portrait, file)
        except OSError as error:
            why = f"The server cannot hold that photo: {error.strerror}."
            raise Refused("unavailable", why) from error
        finally:
            self._arriving.free(caller)

"""Photo uploads, each made into a small square JPEG that carries nothing but pixels."""

import asyncio
import tempfile
import warnings
from io import SEEK_CUR, BytesIO
from pathlib import Path
from typing import IO

from aiohttp import web
from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile

from hostless.errors import Refused
from hostless.server import limits, refusals
from hostless.server.limits.quotas import Quota

LARGEST_UPLOAD = 64 * 2**20
_MOST_WAITING = 20 * LARGEST_UPLOAD
_LONGEST_SIDE = 20_000
_MOST_PIXELS = 210_000_000  # A "200-megapixel" camera makes a few more than that.
_MOST_DECODED = 17_000_000  # Only a JPEG can be decoded at less than its full size.
_MOST_SAMPLES = 100_000_000  # 64 megapixels, with colour at half the size as cameras have it.
_SIDE = 256
_BACKDROP = "#10207a"
_TOO_LARGE = (
    f"A photo can have {_LONGEST_SIDE:,} pixels on a side, and 200 megapixels if it is a camera's "
    "own JPEG. Any other can have 16. Choose a smaller one."
)

# Pillow sets memory aside for some animations as it opens them, within this limit alone.
Image.MAX_IMAGE_PIXELS = _MOST_DECODED
warnings.simplefilter("error", Image.DecompressionBombWarning)


def portrait(upload: IO[bytes]) -> bytes:
    try:
        with _open(upload) as image:
            if max(image.size) > _LONGEST_SIDE or image.width * image.height > _MOST_PIXELS:
                raise Refused("too_large", _TOO_LARGE)
            image.draft("RGB", (_SIDE, _SIDE))
            if image.width * image.height > _MOST_DECODED:
                raise Refused("too_large", _TOO_LARGE)
            ImageOps.exif_transpose(image, in_place=True)
            opaque = image.mode == "RGB" and not image.has_transparency_data
            whole = image if opaque or image.mode == "RGBA" else image.convert("RGBA")
            square = ImageOps.fit(whole, (_SIDE, _SIDE)).convert("RGBA")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise Refused("too_large", _TOO_LARGE) from error
    except (OSError, ValueError, SyntaxError) as error:
        raise Refused("malformed", "That is not a JPEG, PNG, WebP or GIF picture.") from error
    flat = Image.new("RGB", square.size, _BACKDROP)
    flat.paste(square, mask=square)
    jpeg = BytesIO()
    flat.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()


def _open(upload: IO[bytes]) -> Image.Image:
    """Read a picture's header. A JPEG is spared Pillow's limit, which goes by its full size."""
    upload.seek(0)
    if upload.read(2) != b"\xff\xd8":
        return Image.open(upload, formats=("PNG", "WEBP", "GIF"))
    upload.seek(0)
    image = JpegImageFile(upload)
    if not _is_one_scan(image, upload):  # It is then held whole, however small it is decoded.
        shares = [across * down for _, across, down, _ in image.layer]
        if image.width * image.height * sum(shares) > _MOST_SAMPLES * max(shares):
            raise Refused("too_large", _TOO_LARGE)
    return image


def _is_one_scan(image: JpegImageFile, upload: IO[bytes]) -> bool:
    """Whether the first scan, whose header was the last thing read, has the whole picture."""
    length = 6 + 2 * image.layers
    upload.seek(-length - 2, SEEK_CUR)
    has_every_colour = upload.read(5) == bytes((0xFF, 0xDA, 0, length, image.layers))
    return has_every_colour and image.mode != "CMYK" and "progressive" not in image.info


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

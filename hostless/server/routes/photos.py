"""Turning an upload into a small square JPEG that carries nothing but pixels."""

from io import BytesIO
from typing import IO

from PIL import Image, ImageOps

from hostless.errors import Refused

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

"""Turning an upload into a small square JPEG that carries nothing but pixels."""

from io import BytesIO

from PIL import Image, ImageOps

from hostless.errors import Refused

LARGEST_UPLOAD = 12 * 2**20
_MOST_PIXELS = 52_000_000  # A "50-megapixel" camera makes a few more than that.
_SIDE = 256
_BACKDROP = "#10207a"
_TOO_LARGE = "That photo is over 50 megapixels. Choose a smaller one."


def portrait(upload: bytes) -> bytes:
    try:
        with Image.open(BytesIO(upload), formats=("JPEG", "PNG", "WEBP", "GIF")) as image:
            if image.width * image.height > _MOST_PIXELS:
                raise Refused("too_large", _TOO_LARGE)
            image.draft("RGB", (2 * _SIDE, 2 * _SIDE))
            square = ImageOps.fit(ImageOps.exif_transpose(image).convert("RGBA"), (_SIDE, _SIDE))
    except Image.DecompressionBombError as error:
        raise Refused("too_large", _TOO_LARGE) from error
    except (OSError, ValueError, SyntaxError) as error:
        raise Refused("malformed", "That is not a JPEG, PNG, WebP or GIF picture.") from error
    flat = Image.new("RGB", square.size, _BACKDROP)
    flat.paste(square, mask=square)
    jpeg = BytesIO()
    flat.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()

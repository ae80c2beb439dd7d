"""Decoding a picture within limits, and making of it a JPEG that carries nothing but pixels."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import SEEK_CUR, BytesIO
from typing import IO

from PIL import ExifTags, Image, ImageCms, ImageOps, ImageStat
from PIL.JpegImagePlugin import JpegImageFile

from hostless.errors import Refused
from hostless.media import limits
from hostless.media.crop import WHOLE, Crop

PORTRAIT_SIDE = 256
_PORTRAIT_BACKDROP = "#10207a"
_QUALITIES = (88, 75, 60)
_PALE = 200
"""The brightness, of 255, above which a drawing would be lost on white."""

# Pillow sets memory aside for some animations as it opens them, within this limit alone.
Image.MAX_IMAGE_PIXELS = limits.MOST_DECODED
warnings.simplefilter("error", Image.DecompressionBombWarning)


def portrait(upload: IO[bytes]) -> bytes:
    """Make a player's photo into a small square."""
    with _decoding(upload, "photo", PORTRAIT_SIDE, fill=True) as image:
        square = _in_srgb(ImageOps.fit(image, (PORTRAIT_SIDE, PORTRAIT_SIDE)))
    return _jpeg(_flattened(square, _PORTRAIT_BACKDROP), 85)


def clue_picture(upload: IO[bytes], crop: Crop) -> bytes:
    """Make a clue's picture large enough for a television, and light enough for many phones."""
    with _decoding(upload, "picture", limits.KEPT_SIDE, fill=False) as whole:
        image = whole if crop == WHOLE else whole.crop(crop.box(*whole.size))
        image.thumbnail((limits.KEPT_SIDE, limits.KEPT_SIDE), Image.Resampling.LANCZOS)
        flat = _flattened(_in_srgb(image), _backdrop(image))
    while True:
        for quality in _QUALITIES:
            if len(jpeg := _jpeg(flat, quality)) <= limits.KEPT_PICTURE_BYTES:
                return jpeg
        flat = ImageOps.scale(flat, 0.8)


@contextmanager
def _decoding(upload: IO[bytes], noun: str, side: int, *, fill: bool) -> Iterator[Image.Image]:
    """Give a picture upright, as RGB or RGBA, with the pixels to fill or to fit a square."""
    try:
        with _open(upload) as image:
            if max(image.size) > limits.LONGEST_SIDE or _pixels(image) > limits.MOST_PIXELS:
                raise Image.DecompressionBombError
            share = side / (min if fill else max)(image.size)
            image.draft("RGB", (int(share * image.width) or 1, int(share * image.height) or 1))
            if _pixels(image) > limits.MOST_DECODED:
                raise Image.DecompressionBombError
            _turn_upright(image)
            yield _in_colour(image)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise Refused(
            "too_large",
            f"A {noun} can have {limits.LONGEST_SIDE:,} pixels on a side, and 200 megapixels if it "
            "is a camera's own JPEG. Any other can have 16. Choose a smaller one.",
        ) from error
    except (OSError, ValueError, SyntaxError) as error:
        raise Refused("malformed", "That is not a JPEG, PNG, WebP or GIF picture.") from error


def _open(upload: IO[bytes]) -> Image.Image:
    """Read a picture's header. A JPEG is spared Pillow's limit, which goes by its full size."""
    upload.seek(0)
    if upload.read(2) != b"\xff\xd8":
        return Image.open(upload, formats=("PNG", "WEBP", "GIF"))
    upload.seek(0)
    image = JpegImageFile(upload)
    if not _is_one_scan(image, upload):  # It is then held whole, however small it is decoded.
        shares = [across * down for _, across, down, _ in image.layer]
        if _pixels(image) * sum(shares) > limits.MOST_SAMPLES * max(shares):
            raise Image.DecompressionBombError
    return image


def _is_one_scan(image: JpegImageFile, upload: IO[bytes]) -> bool:
    """Whether the first scan, whose header was the last thing read, has the whole picture."""
    length = 6 + 2 * image.layers
    upload.seek(-length - 2, SEEK_CUR)
    has_every_colour = upload.read(5) == bytes((0xFF, 0xDA, 0, length, image.layers))
    return has_every_colour and image.mode != "CMYK" and "progressive" not in image.info


def _pixels(image: Image.Image) -> int:
    return image.width * image.height


def _turn_upright(image: Image.Image) -> None:
    exif = image.getexif()
    # Pillow writes the other tags out again, and fails on any that is damaged.
    for tag in set(exif) - {ExifTags.Base.Orientation}:
        del exif[tag]
    ImageOps.exif_transpose(image, in_place=True)


def _in_colour(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":  # Converting alone would make all but the darkest greys white.
        image = image.point(lambda grey: grey / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: Image.Image) -> Image.Image:
    """Apply a picture's colour profile, which is about to be dropped. A damaged one is ignored."""
    if profile := image.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError, OSError):
            own = ImageCms.ImageCmsProfile(BytesIO(profile))
            return ImageCms.profileToProfile(image, own, ImageCms.createProfile("sRGB")) or image
    return image


def _backdrop(image: Image.Image) -> str:
    """The colour to put behind a picture's transparent parts, against which the rest shows."""
    if image.mode == "RGB":
        return "white"
    drawn = ImageStat.Stat(image.convert("L"), image.getchannel("A"))
    return "#202020" if drawn.sum[0] > _PALE * drawn.count[0] else "white"


def _flattened(image: Image.Image, backdrop: str) -> Image.Image:
    """Copy a picture's pixels, and none of its metadata, onto a backdrop."""
    flat = Image.new("RGB", image.size, backdrop)
    flat.paste(image, mask=image if image.mode == "RGBA" else None)
    return flat


def _jpeg(image: Image.Image, quality: int) -> bytes:
    jpeg = BytesIO()
    image.save(jpeg, "JPEG", quality=quality, optimize=True)
    return jpeg.getvalue()

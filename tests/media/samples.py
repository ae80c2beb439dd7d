"""Pictures and sounds, made as a host's would be."""

from io import BytesIO

import numpy
import soundfile
from PIL import Image


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def picture(colour="red", size=(60, 40), kind="PNG", **options):
    return saved(Image.new("RGB", size, colour), kind, **options)


def sound(seconds=0.5, kind="WAV", rate=22_050, channels=1, level=0.5, **options):
    tone = level * numpy.sin(2 * numpy.pi * 440 * numpy.arange(round(seconds * rate)) / rate)
    file = BytesIO()
    soundfile.write(file, numpy.tile(tone[:, None], channels), rate, format=kind, **options)
    return file.getvalue()


def colour_of(jpeg):
    """The strongest of red, green and blue in a picture's middle."""
    image = Image.open(BytesIO(jpeg))
    pixel = image.getpixel((image.width // 2, image.height // 2))
    return ("red", "green", "blue")[pixel.index(max(pixel))]

"""Telling a picture from a sound by what its file holds, and re-encoding it as that."""

import re
from typing import IO

from hostless.errors import Refused
from hostless.media.crop import WHOLE, Crop

_PICTURE = re.compile(rb"\xff\xd8|\x89PNG|GIF8|RIFF....WEBP", re.S)
_SOUND = re.compile(rb"(RIFF|RF64)....WAVE|fLaC|OggS|ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]", re.S)
_OTHERS = {
    rb"....ftyp(hei|hev|mif1)": "a HEIC picture",
    rb"....ftypavi": "an AVIF picture",
    rb"....ftypM4A|\xff[\xf1\xf9]": "an AAC sound",
    rb"....ftyp|\x1aE\xdf\xa3|RIFF....AVI": "a video, or a sound in a video's format",
    rb"FORM....AIF": "an AIFF sound",
    rb"MThd": "a MIDI file",
    rb"II\*\0|MM\0\*": "a TIFF picture",
    rb"BM....\0\0\0\0": "a BMP picture",
    rb"\s*<(\?xml|svg)|\x01\0\0\0.{36} EMF|\xd7\xcd\xc6\x9a": "a drawing (SVG, EMF or WMF)",
}


def reencode(upload: IO[bytes], crop: Crop = WHOLE) -> tuple[bytes, int]:
    """Give a picture as a JPEG and 0, or a sound as an MP3 and its length in milliseconds."""
    opening = upload.read(64)
    # Each is imported late, since most processes that keep media never decode any.
    if _PICTURE.match(opening):
        from hostless.media.pictures import clue_picture

        return clue_picture(upload, crop), 0
    if _SOUND.match(opening):
        from hostless.media.sounds import clue_sound

        return clue_sound(upload)
    known = (what for sign, what in _OTHERS.items() if re.match(sign, opening, re.S))
    raise Refused(
        "malformed",
        f"That is {next(known, 'neither a picture nor a sound')}. A picture can be JPEG, PNG, WebP "
        "or GIF, and a sound WAV, MP3, FLAC or Ogg.",
    )

"""Decoding a clue's sound within limits, and making of it an MP3 like those of the voices."""

from typing import IO

import numpy
import soundfile
from numpy.typing import NDArray

from hostless.errors import Refused
from hostless.media import audio, limits

_MP3_RATES = (16_000, 22_050, 24_000, 32_000, 44_100, 48_000)
_SILENCE = 0.001
_SHORTEST_SECONDS = 0.05
_BLOCK = 2**16


class _ForwardOnly(soundfile.SoundFile):  # type: ignore[misc]
    """soundfile otherwise seeks after every read, which is inexact in an MP3."""

    def seekable(self) -> bool:
        return False


def clue_sound(upload: IO[bytes]) -> tuple[bytes, int]:
    """Give a sound as an MP3 in one channel, and its length in milliseconds."""
    upload.seek(0)
    try:
        with _ForwardOnly(upload) as file:
            samples, rate = _mixed(file), file.samplerate
    except soundfile.SoundFileError as error:
        why = "That sound is damaged, or is not in a usual encoding. Save it again as WAV or MP3."
        raise Refused("malformed", why) from error
    peak = numpy.abs(samples).max(initial=0)
    if peak < _SILENCE or len(samples) < _SHORTEST_SECONDS * rate:
        raise Refused("malformed", "That sound has nothing to hear.")
    kept_rate = next((each for each in _MP3_RATES if each >= rate), _MP3_RATES[-1])
    sound = audio.levelled(audio.segment(samples / peak, rate)).set_frame_rate(kept_rate)
    return audio.mp3(sound.raw_data, kept_rate)


def _mixed(file: _ForwardOnly) -> NDArray[numpy.float32]:
    """Mix a sound's channels into one. Its length is counted, as a header's can be wrong."""
    rates = limits.SAMPLE_RATES
    if file.channels > limits.MOST_CHANNELS or file.samplerate not in rates:
        raise Refused(
            "too_large",
            f"A sound can have {limits.MOST_CHANNELS} channels, and from {rates[0]:,} to "
            f"{rates[-1]:,} samples a second.",
        )
    blocks, count = [numpy.zeros(0, numpy.float32)], 0
    while len(block := file.read(_BLOCK, "float32", always_2d=True)):
        # A second's grace, since encoders pad a sound that was cut at the limit.
        if (count := count + len(block)) > (limits.LONGEST_SECONDS + 1) * file.samplerate:
            why = f"A sound can last {limits.LONGEST_SECONDS} seconds. Cut it shorter."
            raise Refused("too_large", why)
        blocks.append((numpy.nan_to_num(block, posinf=0, neginf=0) / file.channels).sum(axis=1))
    return numpy.concatenate(blocks)

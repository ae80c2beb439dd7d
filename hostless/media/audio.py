"""Levelling and encoding, which the voices and clues' sounds share so that they match.

A change to the sound needs a new `RECIPE` in speech/cache.py, or old clips go on being played.
"""

import io
import math
import warnings

import numpy
import soundfile
from numpy.typing import NDArray

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # pydub misses ffmpeg, which nothing here needs.
    from pydub import AudioSegment as AudioSegment

LOUDNESS_DBFS = -20.0
PEAK_DBFS = -1.0  # Decoded MP3 overshoots a little.
FRAME_MS = 10


def segment(samples: NDArray[numpy.float32], rate: int) -> AudioSegment:
    pcm = (samples.clip(-1, 1) * 32767).astype(numpy.int16).tobytes()
    return AudioSegment(pcm, sample_width=2, frame_rate=rate, channels=1)


def levelled(sound: AudioSegment) -> AudioSegment:
    """Set a sound's loudness without counting its pauses, or one full of them would be louder."""
    powers = [frame.rms**2 for frame in sound[::FRAME_MS]]
    floor = max(powers) / 1000
    heard = [power for power in powers if power > floor]
    loudness = 10 * math.log10(sum(heard) / len(heard) / sound.max_possible_amplitude**2)
    return sound.apply_gain(min(LOUDNESS_DBFS - loudness, PEAK_DBFS - sound.max_dBFS))


def mp3(pcm: bytes, rate: int) -> tuple[bytes, int]:
    """Encode one channel of 16-bit samples. Also gives their length in milliseconds."""
    samples, file = numpy.frombuffer(pcm, numpy.int16), io.BytesIO()
    # Only at a variable rate does the file say how much padding a decoder should drop.
    soundfile.write(file, samples, rate, format="MP3", bitrate_mode="VARIABLE")
    return file.getvalue(), round(1000 * len(samples) / rate)

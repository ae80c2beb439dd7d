"""Turning raw sentences into one trimmed, levelled MP3. Only the worker imports this.

A change to the sound needs a new `RECIPE` in cache.py, or old clips go on being played.
"""

import io
import math
import warnings
from collections.abc import Sequence

import numpy
import soundfile
from numpy.typing import NDArray

from hostless.speech.values import Recording, Sound

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # pydub misses ffmpeg, which nothing here needs.
    from pydub import AudioSegment as AudioSegment

LOUDNESS_DBFS = -20.0
PEAK_DBFS = -1.0  # Decoded MP3 overshoots a little.
_AUDIBLE_DBFS = -46.0
_ONSET_DBFS = -56.0  # An F or a TH starts softly, and a little quiet before it costs nothing.
_FRAME_MS = 10
_FADE_MS = 4


def polished(samples: NDArray[numpy.float32], rate: int) -> AudioSegment:
    """Level and trim one sentence. The result is empty if there is nothing to hear."""
    pcm = (samples.clip(-1, 1) * 32767).astype(numpy.int16).tobytes()
    sentence = AudioSegment(pcm, sample_width=2, frame_rate=rate, channels=1)
    if sentence.max_dBFS < _AUDIBLE_DBFS:
        return AudioSegment.empty()
    return _trimmed(_levelled(sentence))


def master(sounds: Sequence[Sound]) -> Recording:
    """Join a line's sounds, of which there is at least one, into a clip."""
    rate = sounds[0].rate
    pauses = [bytes(2 * (sound.pause_ms * rate // 1000)) for sound in sounds[:-1]]
    parts = zip(sounds, [*pauses, b""], strict=True)
    pcm = b"".join(part for sound, pause in parts for part in (sound.pcm, pause))
    samples = numpy.frombuffer(pcm, numpy.int16)
    mp3 = io.BytesIO()
    # Only at a variable rate does the file say how much padding a decoder should drop.
    soundfile.write(mp3, samples, rate, format="MP3", bitrate_mode="VARIABLE")
    return Recording(mp3.getvalue(), round(1000 * len(samples) / rate))


def _levelled(sentence: AudioSegment) -> AudioSegment:
    """Set a sentence's loudness by its speech alone, or one full of pauses would be louder."""
    powers = [frame.rms**2 for frame in sentence[::_FRAME_MS]]
    floor = max(powers) / 1000
    speech = [power for power in powers if power > floor]
    loudness = 10 * math.log10(sum(speech) / len(speech) / sentence.max_possible_amplitude**2)
    return sentence.apply_gain(min(LOUDNESS_DBFS - loudness, PEAK_DBFS - sentence.max_dBFS))


def _trimmed(sentence: AudioSegment) -> AudioSegment:
    levels = [frame.dBFS for frame in sentence[::_FRAME_MS]]
    first = min(i for i, level in enumerate(levels) if level > _ONSET_DBFS)
    last = max(i for i, level in enumerate(levels) if level > _AUDIBLE_DBFS)
    return sentence[first * _FRAME_MS : (last + 1) * _FRAME_MS].fade_in(_FADE_MS).fade_out(_FADE_MS)

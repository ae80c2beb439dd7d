"""Turning raw sentences into one trimmed, levelled MP3. Only the worker imports this.

A change to the sound needs a new `RECIPE` in cache.py, or old clips go on being played.
"""

from collections.abc import Sequence

import numpy
from numpy.typing import NDArray

from hostless.media.audio import FRAME_MS, AudioSegment, levelled, mp3, segment
from hostless.speech.values import Recording, Sound

_AUDIBLE_DBFS = -46.0
_ONSET_DBFS = -56.0  # An F or a TH starts softly, and a little quiet before it costs nothing.
_FADE_MS = 4


def polished(samples: NDArray[numpy.float32], rate: int) -> AudioSegment:
    """Level and trim one sentence. The result is empty if there is nothing to hear."""
    sentence = segment(samples, rate)
    if sentence.max_dBFS < _AUDIBLE_DBFS:
        return AudioSegment.empty()
    return _trimmed(levelled(sentence))


def master(sounds: Sequence[Sound]) -> Recording:
    """Join a line's sounds, of which there is at least one, into a clip."""
    rate = sounds[0].rate
    pauses = [bytes(2 * (sound.pause_ms * rate // 1000)) for sound in sounds[:-1]]
    parts = zip(sounds, [*pauses, b""], strict=True)
    pcm = b"".join(part for sound, pause in parts for part in (sound.pcm, pause))
    return Recording(*mp3(pcm, rate))


def _trimmed(sentence: AudioSegment) -> AudioSegment:
    levels = [frame.dBFS for frame in sentence[::FRAME_MS]]
    first = min(i for i, level in enumerate(levels) if level > _ONSET_DBFS)
    last = max(i for i, level in enumerate(levels) if level > _AUDIBLE_DBFS)
    return sentence[first * FRAME_MS : (last + 1) * FRAME_MS].fade_in(_FADE_MS).fade_out(_FADE_MS)

"""A player's speech, from a Piper voice that is neither Mike's nor Gene's."""

import hashlib
import json
import tempfile
from functools import cache
from pathlib import Path

import numpy
import platformdirs
from piper import PiperConfig, PiperVoice, SynthesisConfig

from . import hub
from .samples import RATE, Samples

_REPOSITORY = "rhasspy/piper-voices"
_REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
_MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
# Without noise, the same words always make the same sound.
_SYNTHESIS = SynthesisConfig(noise_scale=0, noise_w_scale=0, length_scale=1.2, volume=0.5)
_AUDIBLE = 0.005
_CACHE = platformdirs.user_cache_path("hostless-tools", appauthor=False) / "speech"


def speech(*parts: str | float) -> Samples:
    """Phrases, and pauses in seconds: `speech("What is", 0.8, "Paris")`.

    No phrase has silence around it, so the pauses are exact and the speech ends with the samples.
    """
    return numpy.concatenate([_phrase(p) if isinstance(p, str) else _pause(p) for p in parts])


def files() -> list[str]:
    """The voice's model and its settings, fetched if they are not on disk."""
    return [hub.fetch(_REPOSITORY, _REVISION, name) for name in (_MODEL, f"{_MODEL}.json")]


def _pause(seconds: float) -> Samples:
    return numpy.zeros(round(seconds * RATE), numpy.float32)


def _phrase(words: str) -> Samples:
    recipe = repr((_REVISION, _MODEL, _SYNTHESIS, words))
    file = _CACHE / f"{hashlib.sha256(recipe.encode()).hexdigest()}.f32"
    if not file.is_file():
        _CACHE.mkdir(parents=True, exist_ok=True)
        # Moved into place whole, as another process may be after the same phrase.
        with tempfile.TemporaryDirectory(dir=_CACHE) as scratch:
            draft = Path(scratch, file.name)
            _synthesise(words).tofile(draft)
            draft.replace(file)
    samples = numpy.fromfile(file, numpy.float32)
    audible = numpy.flatnonzero(abs(samples) > _AUDIBLE)
    return samples[audible[0] : audible[-1] + 1]


def _synthesise(words: str) -> Samples:
    sentences = [each.audio_float_array for each in _voice().synthesize(words, _SYNTHESIS)]
    if not sentences:
        raise ValueError(f"{words!r} makes no sound")
    return numpy.concatenate(sentences, dtype=numpy.float32)


@cache
def _voice() -> PiperVoice:
    model, config = files()
    return PiperVoice(hub.load(model), PiperConfig.from_dict(json.loads(Path(config).read_bytes())))

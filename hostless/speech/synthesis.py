"""Piper, set up to leave room for the server. Only the worker imports this."""

import json
import os
from pathlib import Path

import numpy
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from hostless import espeak
from hostless.speech.mastering import AudioSegment, master, polished
from hostless.speech.values import Recording

_MOST_THREADS = 4
# Piper rounds each phoneme up to a whole frame, so speech shortens less than its length scale.
_PACE_EXPONENT = 1.5
# The longest that a short sentence should last.
_SHORT_PHONEMES = 40
_SENTENCE_MS = 300
_PHONEME_MS = 60
# At Piper's usual noise, chance swallows whole sounds. docs/figures.md has the figures.
_MOST_NOISE = 0.33
_MOST_TIMING_NOISE = 0.3
_STRETCH = 1.2  # Steadier timing is also shorter. This gives the time back.


class Speaker:
    def __init__(self, file: str) -> None:
        # PiperVoice.load would take every core.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = max(1, min(_cores() - 1, _MOST_THREADS))
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._voice = PiperVoice(
            onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"]),
            PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes())),
            espeak_data_dir=espeak.data_folder(),
        )
        self.say("Ready.", 1.0)  # The first line is slow, and shows that the model works.

    def say(self, words: str, pace: float) -> Recording | None:
        """Synthesise some words. None if they make no sound."""
        sentences = [self._sentence(each, pace) for each in self._voice.phonemize(words) if each]
        return master(sentences)

    def _sentence(self, phonemes: list[str], pace: float) -> AudioSegment:
        """Synthesise a sentence. A model can babble on a short one, so a long try is redone."""
        if len(phonemes) > _SHORT_PHONEMES:
            return self._utter(phonemes, pace)
        attempts = []
        for framed in _framings(phonemes):
            attempts.append(self._utter(framed, pace))
            if len(attempts[-1]) <= (_SENTENCE_MS + _PHONEME_MS * len(phonemes)) / pace:
                break
        return min(attempts, key=len)

    def _utter(self, phonemes: list[str], pace: float) -> AudioSegment:
        voice = self._voice
        config = SynthesisConfig(
            length_scale=_STRETCH * voice.config.length_scale / pace**_PACE_EXPONENT,
            noise_scale=min(voice.config.noise_scale, _MOST_NOISE),
            noise_w_scale=min(voice.config.noise_w_scale, _MOST_TIMING_NOISE),
        )
        samples = voice.phoneme_ids_to_audio(voice.phonemes_to_ids(phonemes), config)
        return polished(numpy.asarray(samples), voice.config.sample_rate)


def _framings(phonemes: list[str]) -> list[list[str]]:
    """The same sounds with more and more silence around them, which steadies the model."""
    unstopped = [phoneme for phoneme in phonemes if phoneme not in ".!?"]
    return [phonemes, [*"  ", *phonemes, *"  "], [" ", *unstopped, *", "]]


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1

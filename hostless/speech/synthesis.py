"""Piper, set up to leave room for the server. Only the worker imports this."""

import json
import os
from pathlib import Path

import onnxruntime  # type: ignore[import-untyped]
from piper import PiperConfig, PiperVoice, SynthesisConfig

from hostless.speech.mastering import master
from hostless.speech.values import Take

_MOST_THREADS = 4


class Speaker:
    def __init__(self, file: str) -> None:
        # PiperVoice.load would take every core, and keep the memory of its longest sentence.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = max(1, min(_cores() - 1, _MOST_THREADS))
        options.enable_cpu_mem_arena = False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._voice = PiperVoice(
            onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"]),
            PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes())),
        )
        self.say("Ready.", 1.0)  # The first line is slow, and shows that the model works.

    def say(self, words: str, pace: float) -> Take | None:
        """None if the words make no sound."""
        config = self._voice.config
        chunks = self._voice.synthesize(
            words, SynthesisConfig(length_scale=config.length_scale / pace)
        )
        return master([chunk.audio_int16_bytes for chunk in chunks], config.sample_rate)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1

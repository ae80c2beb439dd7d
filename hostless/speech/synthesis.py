"""Piper, set up to keep within the voices' budget. Only the worker imports this."""

import json
from collections.abc import Iterable
from pathlib import Path

import numpy
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from hostless import espeak
from hostless.media.audio import AudioSegment
from hostless.speech import budget, pieces
from hostless.speech.mastering import polished
from hostless.speech.values import Piece, Sound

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
_SHORTEST_HALVED = 16
# Loading a model charges the arena a few bytes. If they took it past its limit, it would have none.
_ARENA_SLACK = 10**6
_ONLY_FATAL = 4


def limit_memory(files: Iterable[str]) -> None:
    """Give these models one arena to work in, which cannot grow. Its own would never shrink."""
    size = budget.arena_bytes(
        sum(path.stat().st_size for path in map(Path, files) if path.is_file())
    )
    onnxruntime.create_and_register_allocator(
        onnxruntime.OrtMemoryInfo(
            "Cpu",
            onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR,
            0,
            onnxruntime.OrtMemType.DEFAULT,
        ),
        onnxruntime.OrtArenaCfg({"initial_chunk_size_bytes": size, "max_mem": size + _ARENA_SLACK}),
    )


class Speaker:
    """A model, which several threads may use at once."""

    def __init__(self, file: str) -> None:
        # PiperVoice.load would take every core, and any amount of memory.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = budget.threads()
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.add_session_config_entry("session.use_env_allocators", "1")
        options.enable_mem_pattern = False  # It would keep a plan for each length of piece.
        options.log_severity_level = _ONLY_FATAL  # Errors are raised too, and a full arena is none.
        self._voice = PiperVoice(
            onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"]),
            PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes())),
            espeak_data_dir=espeak.data_folder(),
        )
        for piece in self.cut("Ready.", 1.0):  # The first is slow, and shows that the model works.
            self.say(piece, 1.0)

    def cut(self, words: str, pace: float) -> list[Piece]:
        return pieces.cut(self._voice.phonemize(words), self._length_scale(pace))

    def say(self, piece: Piece, pace: float) -> list[Sound]:
        """Synthesise a piece, in halves if the arena has no room for it whole."""
        try:
            said = self._sentence(piece.phonemes, pace)
        except Exception as error:  # Only its message tells a full arena from other errors.
            if "Available memory" not in str(error) or len(piece.phonemes) < _SHORTEST_HALVED:
                raise
            return [sound for half in pieces.halves(piece) for sound in self.say(half, pace)]
        return [Sound(bytes(said.raw_data), said.frame_rate, piece.pause_ms)] if len(said) else []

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
            length_scale=self._length_scale(pace),
            noise_scale=min(voice.config.noise_scale, _MOST_NOISE),
            noise_w_scale=min(voice.config.noise_w_scale, _MOST_TIMING_NOISE),
        )
        samples = voice.phoneme_ids_to_audio(voice.phonemes_to_ids(phonemes), config)
        return polished(numpy.asarray(samples), voice.config.sample_rate)

    def _length_scale(self, pace: float) -> float:
        return float(_STRETCH * self._voice.config.length_scale / pace**_PACE_EXPONENT)


def _framings(phonemes: list[str]) -> list[list[str]]:
    """The same sounds with more and more silence around them, which steadies the model."""
    unstopped = [phoneme for phoneme in phonemes if phoneme not in ".!?"]
    return [phonemes, [*"  ", *phonemes, *"  "], [" ", *unstopped, *", "]]

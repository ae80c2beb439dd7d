"""Speech to text by Moonshine, taking the likeliest token at each step."""

import json
from pathlib import Path

import numpy

from . import hub
from .samples import Samples

_REPOSITORY = "onnx-community/moonshine-base-ONNX"
_REVISION = "b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad"
_FILES = (
    "onnx/encoder_model_quantized.onnx",
    "onnx/decoder_model_merged_quantized.onnx",
    "tokenizer.json",
)
_RATE = 16_000
_START, _END = 1, 2
_HEADS, _HEAD_SIZE = 8, 52
# Without silence after it, a lone word often comes out twice.
_PADDING = _RATE * 3 // 10
# On noise the model can repeat itself for ever.
_TOKENS_A_SECOND, _SPARE_TOKENS = 6, 4


class Moonshine:
    def __init__(self) -> None:
        encoder, decoder, tokenizer = files()
        self._encoder, self._decoder = hub.load(encoder), hub.load(decoder)
        vocabulary = json.loads(Path(tokenizer).read_bytes())["model"]["vocab"]
        self._spellings = {token: _spelling(piece) for piece, token in vocabulary.items()}

    def transcribe(self, samples: Samples, rate: int) -> str:
        samples = numpy.pad(_resampled(samples, rate), (0, _PADDING))
        (encoded,) = self._encoder.run(None, {"input_values": samples[None]})
        names = [each.name for each in self._decoder.get_inputs() if "past_key" in each.name]
        past = dict.fromkeys(names, numpy.zeros((1, _HEADS, 0, _HEAD_SIZE), numpy.float32))
        wanted = ["logits", *(name.replace("past_key_values", "present") for name in names)]
        token, text = _START, b""
        for step in range(_SPARE_TOKENS + _TOKENS_A_SECOND * len(samples) // _RATE):
            inputs = {
                "input_ids": numpy.array([[token]], numpy.int64),
                "encoder_hidden_states": encoded,
                "use_cache_branch": numpy.array([step > 0]),
            }
            logits, *present = self._decoder.run(wanted, inputs | past)
            token = int(logits[0, -1].argmax())
            if token == _END:
                break
            text += self._spellings.get(token, b"")
            for name, value in zip(names, present, strict=True):
                # The encoder's keys and values are valid only from the first step.
                if step == 0 or ".decoder." in name:
                    past[name] = value
        return text.decode(errors="ignore").strip()


def files() -> list[str]:
    """The encoder, the decoder and the tokenizer, fetched if they are not on disk."""
    return [hub.fetch(_REPOSITORY, _REVISION, name) for name in _FILES]


def _resampled(samples: Samples, rate: int) -> Samples:
    spectrum = numpy.fft.rfft(samples, norm="forward")
    length = len(samples) * _RATE // rate
    return numpy.fft.irfft(spectrum, length, norm="forward").astype(numpy.float32)


def _spelling(piece: str) -> bytes:
    if piece.startswith("<0x"):
        return bytes.fromhex(piece[3:-1])
    return piece.replace("\N{LOWER ONE EIGHTH BLOCK}", " ").encode()

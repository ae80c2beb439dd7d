"""Reading a file of recordings."""

from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy
import soundfile

from hostless.errors import UserError
from sound.samples import Samples

_FRAMES_A_SECOND = 50


class _Line(msgspec.Struct):
    audio: str
    answer: str = ""


class Case(NamedTuple):
    samples: Samples
    rate: int
    answer: str

    @property
    def speech_ends(self) -> float:
        """The end of the last sound within 25 dB of the loudest, and 12 dB above the background."""
        size = self.rate // _FRAMES_A_SECOND
        frames = self.samples[: len(self.samples) // size * size].reshape(-1, size)
        levels = 10 * numpy.log10((frames**2).mean(axis=1) + 1e-10)
        least = min(levels.max(), max(levels.max() - 25, numpy.percentile(levels, 25) + 12))
        return (int(numpy.flatnonzero(levels >= least)[-1]) + 1) / _FRAMES_A_SECOND


def read_cases(file: Path) -> list[Case]:
    try:
        lines = msgspec.json.Decoder(_Line).decode_lines(file.read_text(encoding="utf-8-sig"))
        return [_read(file.parent / line.audio, line.answer) for line in lines]
    except (OSError, UnicodeError, msgspec.DecodeError, soundfile.LibsndfileError) as error:
        raise UserError(f"Cannot read the cases in {file}: {error}") from None


def _read(audio: Path, answer: str) -> Case:
    with audio.open("rb") as stream:
        channels, rate = soundfile.read(stream, dtype="float32", always_2d=True)
    return Case(channels.mean(axis=1), rate, answer)

"""How well the voices say their lines: each is recorded by Piper, then transcribed by Moonshine.

Fields are filled with samples. Each line is reported on standard error as it is done, with its
length and what was heard. A word error can be the recogniser's, so listen before rewording.
"""

import asyncio
import io
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import soundfile
from rapidfuzz.distance import Levenshtein

from hostless import folders
from hostless.errors import UserError
from hostless.judge.english.words import split
from hostless.room import read_voices
from hostless.show.speaking.script import Line
from hostless.speech import Voice, models, spoken
from hostless.speech.mastering import master
from hostless.speech.synthesis import Speaker
from sound.moonshine import Moonshine

from .figures import Figures

_SAMPLES = {
    **{"name": "Alice", "by": "Robert", "number": 12, "profession": "teacher", "place": "Boston"},
    **{"title": "Rivers", "note": "", "value": 400, "text": "London", "response": "London"},
}


class Heard(NamedTuple):
    event: str
    line: Line
    ms: int
    transcript: str
    words: int
    errors: int

    def __str__(self) -> str:
        return f"{self.event} | {self.ms} ms | {self.errors} | {self.line.text} | {self.transcript}"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("events", nargs="*", default=["*"], help="such as correct or 'award_*'")
    parser.add_argument("--data", type=Path, metavar="DIR", help="a data folder with own voices")


def measure(arguments: Namespace) -> Figures:
    script, voices = read_voices(arguments.data / "voices" if arguments.data else folders.VOICES)
    lines = [
        (event, script.line(event, index, **_SAMPLES))
        for event, part in script.parts.items()
        if any(fnmatchcase(event, pattern) for pattern in arguments.events)
        for index in range(len(part.templates))
    ]
    if not lines:
        raise UserError(f"No event matches {' or '.join(arguments.events)}.")
    heard = list(transcribe(lines, voices))
    return {
        "misheard": [str(each) for each in heard if each.errors],
        **{
            speaker: _summary(own)
            for speaker in voices
            if (own := [each for each in heard if each.line.speaker == speaker])
        },
    }


def transcribe(lines: list[tuple[str, Line]], voices: dict[str, Voice]) -> Iterator[Heard]:
    wanted = {voices[line.speaker].model for _, line in lines}
    files = asyncio.run(models.gather(list(wanted), lambda: None))
    if missing := wanted - files.keys():
        raise UserError(f"The voice {min(missing)} could not be loaded.")
    speakers, moonshine = {model: Speaker(str(files[model])) for model in wanted}, Moonshine()
    for event, line in lines:
        voice = voices[line.speaker]
        speaker, words = speakers[voice.model], voice.words(line.spoken)
        pieces = speaker.cut(words, voice.pace)
        recording = master([sound for piece in pieces for sound in speaker.say(piece, voice.pace)])
        samples, rate = soundfile.read(io.BytesIO(recording.mp3), dtype="float32")
        transcript = moonshine.transcribe(samples, rate)
        # Both sides are read as for the voice, so that "$12" and "twelve dollars" agree.
        meant, got = split(words), split(spoken(transcript, voice.pronunciations))
        errors = Levenshtein.distance(meant, got)
        heard = Heard(event, line, recording.ms, transcript, len(meant), errors)
        print(heard, file=sys.stderr)
        yield heard


def _summary(heard: list[Heard]) -> Figures:
    errors, words = sum(each.errors for each in heard), sum(each.words for each in heard)
    return {
        "lines": len(heard),
        "mean_ms": round(mean(each.ms for each in heard)),
        "word_error_percent": round(100 * errors / words, 1),
    }

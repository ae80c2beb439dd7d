"""All that Mike and Gene say in one Arcade match between robots, and how varied it is.

The match goes through the real show on a virtual clock, with each line's length estimated from its
letters. A line's `wording` is as it stands in the voice file. A clue, a choice, a response or a
title that is read with no words of the host's around it is its own wording.
"""

import re
import tempfile
from argparse import ArgumentParser, Namespace
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict

from hostless.errors import Refused, UserError
from hostless.show.inputs import Render
from hostless.show.speaking import cues
from hostless.show.speaking.script import Line

from . import virtual
from .figures import Figures

_OFTEN = 25
_ONLY_THE_QUIZ = re.compile(r"(?:\{(?:text|response|title|note)\}|[ .])+")
_SECOND_LINE = re.compile(r"_(?:reply|too)$")


class Said(Struct, frozen=True):
    clue: int
    """The latest clue to have been picked, from 1. The opening is 0."""
    speaker: str
    event: str
    wording: str
    text: str
    commentary: bool


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--players", type=int, default=12, metavar="N")
    parser.add_argument("--seed", default="0", metavar="S")


def measure(arguments: Namespace) -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        try:
            lines = _listen(Path(folder), arguments.players, arguments.seed)
        except Refused as refusal:
            raise UserError(f"--players {arguments.players}: {refusal}") from None
    clues, remarks = lines[-1].clue, [line for line in lines if line.commentary]
    return {
        "lines": [asdict(line) for line in lines] if arguments.json else list(_readable(lines)),
        "clues": clues,
        "said_often": dict(_variety(lines)),
        "commentary": {
            "kinds": len({_SECOND_LINE.sub("", line.event) for line in remarks}),
            "percent_of_clues": round(100 * len({line.clue for line in remarks}) / clues, 1),
        },
    }


def _listen(data: Path, players: int, seed: str) -> list[Said]:
    """Each line that began, in order. One that was dropped before its start was never heard."""
    asked: dict[int, tuple[int, Line]] = {}
    starts: dict[int, float] = {}
    heard: dict[int, Said] = {}
    picked: set[int] = set()
    for now, (show, _, effects) in virtual.play(data, "arcade", players, seed):
        picked |= {show.play.id} if show.play else set()
        asked |= {e.cue: (len(picked), e.line) for e in effects if isinstance(e, Render)}
        timed = {cue.id: cue for cue in show.cues if cue.at is not None and cue.id in asked}
        for dropped in starts.keys() - timed.keys():
            if starts[dropped] > now:
                del heard[dropped]
        starts = {cue.id: cue.at or 0 for cue in timed.values()}
        for cue in timed.values():
            clue, line = asked[cue.id]
            wording = line.text if _ONLY_THE_QUIZ.fullmatch(line.wording) else line.wording
            is_remark = cues.is_remark(cue.event)
            heard[cue.id] = Said(clue, line.speaker, cue.event, wording, line.text, is_remark)
    return list(heard.values())


def _readable(lines: list[Said]) -> Iterator[str]:
    for clue, said in groupby(lines, key=lambda line: line.clue):
        yield f"Clue {clue}" if clue else "Opening"
        yield from (f"{'*' * s.commentary:2}{s.speaker.title()}: {s.text}" for s in said)


def _variety(lines: list[Said]) -> Iterator[tuple[str, Figures]]:
    wordings = defaultdict[str, Counter[str]](Counter)
    for line in lines:
        wordings[line.event][line.wording] += 1
    for event, counts in wordings.items():
        if (times := counts.total()) >= _OFTEN:
            share = round(100 * max(counts.values()) / times, 1)
            yield event, {"times": times, "wordings": len(counts), "commonest_percent": share}

"""Cutting a stream of sound into phrases by its loudness, and putting words to each."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy

from .samples import Samples

BLOCK_MS = 20

_LOUD = 0.01
# These are counts of blocks.
_LEAD_IN = 200 // BLOCK_MS
_EARLY_GUESS = 400 // BLOCK_MS
_INTERIM_SILENCE = 200 // BLOCK_MS
_FINAL_SILENCE = 500 // BLOCK_MS
_SHORTEST = 80 // BLOCK_MS
_LONGEST = 15_000 // BLOCK_MS

Transcribe = Callable[[Samples], str]


class Result(NamedTuple):
    words: str
    final: bool


def results(blocks: Iterable[Samples], transcribe: Transcribe) -> Iterator[Result]:
    """For each phrase, one or more interim results and then a final one."""
    stream = iter(blocks)
    lead_in: deque[Samples] = deque(maxlen=_LEAD_IN)
    for block in stream:
        lead_in.append(block)
        if _is_loud(block):
            # Words are misheard without some silence before them.
            silence = [numpy.zeros_like(block)] * (_LEAD_IN - len(lead_in))
            yield from _phrase([*silence, *lead_in], stream, transcribe)
            lead_in.clear()


def _phrase(
    heard: list[Samples], stream: Iterator[Samples], transcribe: Transcribe
) -> Iterator[Result]:
    loud, quiet, words, loud_when_guessed = 1, 0, "", 0

    def guess() -> Iterator[Result]:
        nonlocal words, loud_when_guessed
        if loud >= _SHORTEST and loud > loud_when_guessed:
            words, loud_when_guessed = transcribe(numpy.concatenate(heard)), loud
            if words:
                yield Result(words, final=False)

    for block in stream:
        heard.append(block)
        loud, quiet = (loud + 1, 0) if _is_loud(block) else (loud, quiet + 1)
        if quiet == _FINAL_SILENCE or len(heard) == _LONGEST:
            break
        # A page gives up on a service that is slow with its first words.
        if quiet == _INTERIM_SILENCE or (not words and loud % _EARLY_GUESS == 0):
            yield from guess()
    yield from guess()
    if words:
        yield Result(words, final=True)


def _is_loud(block: Samples) -> bool:
    return bool(block.std() > _LOUD)

"""The worker's memory, with real Piper voices and the worst lines that are legal."""

import asyncio
import sys

import psutil
import pytest

from hostless.speech import Renderer, budget
from hostless.speech.values import Cut, Line, Piece, Say, Sound
from tests.speech.helpers import MIKE, VOICES, worker_of

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("patient")]


@pytest.fixture
async def fresh(tmp_path):
    renderer = Renderer(VOICES, tmp_path)
    await renderer.start()
    yield renderer
    await renderer.close()


def megabytes(renderer):
    """The worker's memory, which is near its peak because the arena gives nothing back."""
    worker = psutil.Process(worker_of(renderer).pid)
    launched = worker.children() if sys.platform == "win32" else []
    return sum(process.memory_info().rss for process in (worker, *launched)) / 1e6


async def test_long_lines_without_a_pause_are_said_in_full_within_the_limit(fresh):
    digits, letters = await asyncio.gather(
        fresh.render("mike", "Pi is " + "3141592653" * 35),
        fresh.render("gene", "blah" * 100),
    )
    assert digits.ms > 350 * 200
    assert letters.ms > 3000
    assert megabytes(fresh) < budget.MOST_MB


async def test_a_piece_that_the_arena_cannot_hold_is_said_in_parts(fresh):
    line = Line(MIKE.model, 1, "The quick brown fox jumps over the lazy dog and runs away")
    (piece,) = await fresh._worker.ask(Cut(line), list[Piece])
    huge = Piece([*piece.phonemes, " "] * 7, 0)
    sounds = await fresh._worker.ask(Say(MIKE.model, 1, huge), list[Sound])
    assert len(sounds) > 1
    assert sum(len(sound.pcm) / 2 / sound.rate for sound in sounds) > 15
    assert megabytes(fresh) < budget.MOST_MB

"""The `hostless` command with no luck, and with less work for Piper, which is most of a test's CPU.

The first argument is "none", "on-demand" or "ahead", and the rest are the command's own.
"""

import asyncio
import sys
from contextlib import contextmanager
from unittest.mock import patch

from hostless import cli
from hostless.room import keys
from hostless.room.dealer import Dealer
from hostless.server import app
from hostless.show import Show
from hostless.speech import Renderer
from hostless.speech.recogniser.files import RecogniserFiles

SEED = "5eed" * 8


@contextmanager
def without_luck():
    """Every room has the same deal, draw and Daily Doubles, and every line the same sound."""
    with (
        patch.object(keys, "new_seed", lambda: SEED),
        patch.object(Show, "match_seed", SEED),
        patch("hostless.speech.worker._PROGRAM", "tests.noiseless_voices"),
    ):
        yield


@contextmanager
def without_voices():
    """The game runs on captions and typing, as it does until the models have been fetched."""
    with (
        patch.object(Renderer, "start", lambda _: asyncio.sleep(0)),
        patch.object(RecogniserFiles, "fetch_missing", lambda _: None),
    ):
        yield


@contextmanager
def render_patiently():
    """Load the voices before listening, and wait for each line."""
    open_services = app._open_services

    async def open_with_voices(*arguments, **options):
        services, leagues = await open_services(*arguments, **options)
        await services.renderer.start()
        return services, leagues

    patch.object(app, "_open_services", open_with_voices).start()
    # A busy machine must not cost a line its clip, nor have a worker taken for hung.
    patch("hostless.show.speaking.cues._RENDER_TIMEOUT_MS", 60_000).start()
    patch("hostless.speech.worker.PIECE_SECONDS", 60).start()
    yield


@contextmanager
def render_on_demand():
    """Render only the lines that are said."""
    with render_patiently(), patch("hostless.room.prefetcher.lines_ahead", lambda *_: []):
        yield


if __name__ == "__main__":
    ways = {"none": without_voices, "on-demand": render_on_demand, "ahead": render_patiently}
    # Tests share a server in any order, so a deal must not depend on what was played before it.
    with without_luck(), patch.object(Dealer, "note", lambda *_: None), ways[sys.argv.pop(1)]():
        cli.main()

"""A real server whose speech worker is killed, or hangs, just as a clue is picked."""

import signal
import sys

import pytest

from hostless.room import Clock
from hostless.speech import Renderer
from tests.server.clients import Site
from tests.server.serving import serving
from tests.speech.helpers import until, worker_of

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.fixture
def studios(monkeypatch):
    """The server's renderer. It renders nothing ahead, so that each clue needs the worker."""
    started, start = [], Renderer.start

    def spy(renderer):
        started.append(renderer)
        return start(renderer)

    monkeypatch.setattr(Renderer, "start", spy)
    monkeypatch.setattr(Renderer, "prepare", lambda *_: None)
    return started


async def read_of_next_clue(console, players, row):
    """Pick a clue, and give its cue once the race has a time to arm."""
    stage = (await console.until(lambda view: view["stage"]["name"] == "pick"))["stage"]
    pick = {"turn": stage["id"], "column": 0, "row": row}
    assert await players[stage["player"]].send("pick", **pick) == {"ok": True}
    view = await console.until(lambda v: v["stage"]["name"] == "race" and "arms" in v["race"])
    cue = view["cues"][str(view["race"]["cue"])]
    assert view["race"]["arms"] == cue["at"] + cue["ms"]
    return cue


@pytest.mark.parametrize("blow", ["SIGKILL", "SIGSTOP"])
@pytest.mark.slow
async def test_the_clue_goes_on_and_later_clues_have_clips(studios, tmp_path, monkeypatch, blow):
    async with (
        serving("127.0.0.1", 0, tmp_path, Clock()) as port,
        Site(f"http://127.0.0.1:{port}") as site,
    ):
        code, key = await site.open_room()
        players = {f"p{n}": await site.player(code, f"Player {n}") for n in (1, 2, 3)}
        console = await site.connect(code, role="console", key=key)
        (renderer,) = studios
        await renderer.start()
        await console.send("start")
        await console.stage("pick")

        worker = worker_of(renderer)
        monkeypatch.setattr("hostless.speech.worker.PIECE_SECONDS", 4)
        worker.send_signal(signal.Signals[blow])
        cue = await read_of_next_clue(console, players, row=0)
        assert cue["ms"] > 30 * len(cue["text"])
        if blow == "SIGSTOP":  # A killed worker's successor may be in time.
            assert "clip" not in cue

        await until(lambda: worker.returncode is not None)
        # From here on the worker is sound, however slow a busy machine makes it.
        monkeypatch.setattr("hostless.speech.worker.PIECE_SECONDS", 60)
        monkeypatch.setattr("hostless.show.speaking.cues._RENDER_TIMEOUT_MS", 60_000)
        assert await renderer.render("mike", "Back at work.")
        assert worker_of(renderer) is not worker
        await console.until(lambda view: view["stage"]["name"] == "pick")
        cue = await read_of_next_clue(console, players, row=1)
        async with site.http.get(cue["clip"]) as response:
            assert (response.status, response.content_type) == (200, "audio/mpeg")
        assert "voices" not in console.view["room"].get("notice", "")

"""A real server whose clips are deleted or cut short while a room is open."""

import io
import shutil

import pytest
import soundfile

from hostless.room import Clock
from hostless.show.speaking.ahead import quick_lines
from hostless.speech import Renderer
from tests.server.clients import Site
from tests.server.serving import serving
from tests.speech.helpers import until


def cut_short(clips):
    for n, file in enumerate(clips.glob("*.mp3")):
        file.write_bytes(file.read_bytes()[: n % 2 * 500])


def count_whole(clips):
    return sum(file.stat().st_size > 500 for file in clips.glob("*.mp3"))


@pytest.mark.slow
@pytest.mark.parametrize("harm", [shutil.rmtree, cut_short])
async def test_stock_clips_are_rendered_again(tmp_path, monkeypatch, harm):
    def stock(show, script):
        return [quick_lines(show, script, stocks=0)]

    renderers, start = [], Renderer.start
    monkeypatch.setattr(Renderer, "start", lambda self: renderers.append(self) or start(self))
    monkeypatch.setattr("hostless.room.prefetcher.lines_ahead", stock)
    monkeypatch.setattr("hostless.room.prefetcher._RECOUNT_MS", 0)
    monkeypatch.setattr("hostless.speech.worker.PIECE_SECONDS", 60)
    async with (
        serving("127.0.0.1", 0, tmp_path, Clock()) as port,
        Site(f"http://127.0.0.1:{port}") as site,
    ):
        code, key = await site.open_room()
        await site.player(code, "Ann")
        console = await site.connect(code, role="console", key=key)
        (renderer,) = renderers
        await renderer.start()
        await until(lambda: not renderer.queue_length and not renderer._recording)
        await site.sit(code, "Bo")
        player = await site.player(code, "Cy")
        before = (await player.until(lambda view: view.get("stock")))["stock"]

        harm(tmp_path / "clips")
        for address in before[:2]:
            async with site.http.get(address) as response:
                assert response.status == 200
                assert soundfile.info(io.BytesIO(await response.read())).duration > 0.2
        await console.leave()
        await until(lambda: count_whole(tmp_path / "clips") == len(before))
        await until(lambda: not renderer.queue_length and not renderer._recording)
        await site.sit(code, "Di")
        after = (await site.player(code, "Ed")).view["stock"]
        assert len(after) == len(before)
        assert all(renderer.path(address[-36:-4]) for address in after)

"""One renderer with real Piper voices: how clips sound, their order, and a failing worker."""

import asyncio
import os
import re
import signal
import sys

import numpy
import pytest
import soundfile

from hostless.speech import worker as speech_worker
from hostless.speech.values import Cut, Line, Piece
from tests.speech.helpers import until, worker_of

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.usefixtures("patient")]
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def levels(samples, rate):
    """Decibels in each 10 ms."""
    size = rate // 100
    frames = samples[: len(samples) // size * size].reshape(-1, size)
    return 10 * numpy.log10((frames**2).mean(axis=1) + 1e-12)


@pytest.fixture
def recorded(renderer, monkeypatch):
    """The words that reach the worker, in order."""
    words, ask = [], renderer._worker.ask

    def spy(request, kind):
        if isinstance(request, Cut):
            words.append(request.line.words)
        return ask(request, kind)

    monkeypatch.setattr(renderer._worker, "ask", spy)
    return words


@pytest.mark.parametrize("speaker", ["mike", "gene"])
async def test_a_clip_is_trimmed_levelled_and_as_long_as_it_says(renderer, speaker):
    text = "Welcome to the ring. Here is the first clue of the evening."
    clip = await renderer.render(speaker, text)
    assert re.fullmatch("[0-9a-f]{32}", clip.name)
    assert renderer.cached(speaker, text) == clip

    samples, rate = soundfile.read(renderer.path(clip.name))
    assert len(samples) / rate * 1000 == pytest.approx(clip.ms, abs=2)
    heard = levels(samples, rate)
    assert heard[:3].max() > -60
    assert heard[-3:].max() > -52
    assert "_" * 18 in "".join("_" if level < -70 else "x" for level in heard)
    speech = heard[heard > heard.max() - 30]
    assert 10 * numpy.log10(numpy.mean(10 ** (speech / 10))) == pytest.approx(-20.5, abs=2)
    assert abs(samples).max() < 1
    assert renderer.path(clip.name).stat().st_size < 10 * clip.ms


@pytest.mark.parametrize("text", ["Yes.", "Sam!", "Ann!"])
async def test_gene_does_not_babble_on_a_short_line(renderer, text):
    assert 100 < (await renderer.render("gene", text)).ms < 1100


async def test_a_line_that_cannot_be_said_is_none(renderer):
    for speaker, text in [("mike", ""), ("mike", "..."), ("mike", "la " * 999), ("bob", "Hello")]:
        assert await renderer.render(speaker, text) is None
    assert not renderer._failing


async def test_callers_share_a_render_and_one_may_give_up(renderer, recorded):
    callers = [asyncio.create_task(renderer.render("mike", "Shared.")) for _ in range(3)]
    await until(lambda: recorded)
    callers[0].cancel()
    assert await callers[1] is not None
    assert await callers[2] == await callers[1] == await renderer.render("mike", "Shared.")
    assert recorded == ["Shared."]


async def test_what_is_needed_goes_first_and_then_rooms_take_turns(renderer, recorded):
    renderer.prepare("A", [("mike", "replaced")])
    renderer.prepare("A", [("mike", text) for text in ("ant", "now", "ape", "asp")])
    renderer.prepare("B", [("mike", text) for text in ("bat", "ant", "bee")])
    renderer.prepare("C", [("mike", "forgotten")])
    renderer.prepare("C", [])
    await renderer.render("mike", "now")
    await until(lambda: renderer.cached("mike", "asp"))
    assert recorded == ["now", "ant", "bat", "ape", "bee", "asp"]


async def test_an_optional_line_comes_after_the_urgent_and_before_the_rest(renderer, recorded):
    renderer.prepare("A", [("mike", "read")], [("mike", "soon")], [("mike", "later")])
    assert await renderer.render_when_free("mike", "remark")
    await until(lambda: renderer.cached("mike", "later"))
    assert recorded.index("read") < recorded.index("soon") < recorded.index("remark")
    assert recorded[-1] == "later"


@pytest.mark.slow
@pytest.mark.parametrize("needed", [False, True])
async def test_a_line_that_is_needed_comes_between_the_pieces_of_long_ones(
    renderer, recorded, needed
):
    long = [f"{start} {needed} " + "and on it goes " * 28 for start in ("First", "Second")]
    renderer.prepare("A", [("mike", text) for text in long if not needed])
    waiting = [asyncio.create_task(renderer.render("mike", text)) for text in long if needed]
    await until(lambda: recorded)
    assert await renderer.render("mike", f"That is {needed}.")
    assert not any(renderer.cached("mike", text) for text in long)
    await until(lambda: all(renderer.cached("mike", text) for text in long))
    await asyncio.gather(*waiting)
    assert len(recorded) == 3  # Neither was begun again.


async def test_an_error_in_the_worker_costs_only_its_request(renderer):
    worker = worker_of(renderer)
    with pytest.raises(speech_worker.WorkerFailed, match="nobody"):
        await renderer._worker.ask(Cut(Line("nobody", 1, "Hello.")), list[Piece])
    assert await renderer.render("mike", "Unharmed.")
    assert worker_of(renderer) is worker


async def test_a_worker_killed_in_mid_line_is_replaced(renderer, recorded):
    worker = worker_of(renderer)
    clip = asyncio.create_task(renderer.render("mike", "This line outlives the one who began it."))
    await until(lambda: recorded)
    worker.kill()
    assert await clip is not None
    assert worker_of(renderer) is not worker


@posix
async def test_the_worker_ignores_ctrl_c_and_has_a_fair_share_of_the_processor(renderer):
    worker = worker_of(renderer)
    worker.send_signal(signal.SIGINT)
    assert await renderer.render("mike", "Still here.") is not None
    assert worker_of(renderer) is worker
    ours = os.getpriority(os.PRIO_PROCESS, 0)
    assert os.getpriority(os.PRIO_PROCESS, worker.pid) == ours


@posix
async def test_a_hung_worker_costs_one_line(renderer, monkeypatch):
    worker, notice = worker_of(renderer), renderer.notice
    worker.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(speech_worker, "PIECE_SECONDS", 0)
        assert await renderer.render("mike", "Stuck") is None
    assert worker.returncode is not None
    assert "not working" in renderer.notice
    await until(lambda: renderer._worker._connection)  # Before any line asks for one.
    assert await renderer.render("mike", "Stuck") is not None
    assert renderer.notice == notice


async def test_the_two_voices_are_equally_loud(renderer):
    async def loudness(speaker):
        clip = await renderer.render(speaker, "Make way for Maria! The board is yours. Good luck.")
        heard = levels(*soundfile.read(renderer.path(clip.name)))
        return 10 * numpy.log10(numpy.mean(10 ** (heard[heard > heard.max() - 30] / 10)))

    assert await loudness("mike") == pytest.approx(await loudness("gene"), abs=1.5)

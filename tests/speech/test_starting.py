"""Starting and stopping, with models that are missing and a hub that fails."""

import asyncio
import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from hostless.room import read_voices
from hostless.speech import Renderer, Voice
from hostless.speech.models import PINNED, REPOSITORY, gather
from tests.speech.helpers import MIKE, VOICES, until

pytestmark = pytest.mark.usefixtures("patient")

NO_VOICE = "No voice could be loaded, so the game runs on captions."


@pytest.fixture
async def hub(monkeypatch):
    """A stand-in for the model hub. It is out of order until it is given something to `serve`."""

    class Hub:
        asked = ()

        async def serve(self, request):
            return web.Response(status=503)

    async def handle(request):
        hub.asked += (request.path,)
        return await hub.serve(request)

    hub, app = Hub(), web.Application()
    app.router.add_get("/rhasspy/{file:.*}", handle)
    async with Server(app) as server:
        hub.use = lambda: monkeypatch.setenv("HF_ENDPOINT", str(server.make_url("")))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield hub


@pytest.fixture
def no_models(hub, monkeypatch, tmp_path):
    hub.use()
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "models"))
    return tmp_path / "models"


def file_headers(request, size):
    etag = "config" if request.path.endswith(".json") else "model"
    return {"X-Repo-Commit": "a" * 40, "ETag": etag, "Content-Length": str(size)}


@pytest.mark.slow
async def test_gene_borrows_mikes_voice_at_his_own_pace(hub, tmp_path, capfd):
    assert await gather([MIKE.model], lambda: None)
    hub.use()
    capfd.readouterr()
    voices = {"mike": MIKE, "gene": Voice("Gene", "en_US-nobody-medium", 1.5)}
    renderer = Renderer(voices, tmp_path / "clips")
    text = "Here comes the next challenger, all the way from the kitchen."
    renderer.prepare("A", [("gene", text)])
    assert await renderer.render("gene", text) is None

    await renderer.start()
    assert renderer.notice == "Gene is borrowing Mike's voice."
    assert [path for path in hub.asked if "nobody" not in path] == []
    await until(lambda: renderer.cached("gene", text))
    mike = await renderer.render("mike", text)
    assert renderer.cached("gene", text).ms < 0.85 * mike.ms
    assert Renderer(voices, tmp_path / "clips").cached("mike", text) == mike

    shutil.rmtree(tmp_path / "clips")
    (tmp_path / "clips").touch()
    assert await renderer.render("mike", "Nowhere to put this.") is None
    assert "not working" in renderer.notice

    waiting = asyncio.create_task(renderer.render("mike", text))
    await asyncio.sleep(0)
    await renderer.close()
    assert await waiting is None
    assert capfd.readouterr().err == ""


async def test_with_no_hub_and_no_model_the_game_runs_on_captions(hub, no_models, tmp_path):
    renderer = Renderer({**VOICES, "typo": Voice("Typo", "../john", 1.0)}, tmp_path / "clips")
    await renderer.start()
    assert renderer.notice == NO_VOICE
    assert len(hub.asked) == 2
    assert await renderer.render("mike", "Hello.") is None
    await renderer.close()


async def test_a_damaged_model_counts_as_missing(hub, no_models, tmp_path, caplog):
    async def rubbish(request):
        return web.Response(body=b"rubbish", headers=file_headers(request, 7))

    hub.serve = rubbish
    renderer = Renderer({"mike": MIKE}, tmp_path / "clips")
    await renderer.start()
    assert renderer.notice == NO_VOICE
    assert "damaged" in caplog.text
    await renderer.close()


@pytest.fixture
async def eager_renderer(monkeypatch, tmp_path):
    monkeypatch.setattr("hostless.speech.renderer.FIRST_RETRY_SECONDS", 0.01)
    renderer = Renderer({"mike": MIKE}, tmp_path / "clips")
    yield renderer
    await renderer.close()


async def test_voices_that_were_slow_to_load_are_tried_again(eager_renderer, monkeypatch):
    eager_renderer.prepare("A", [("mike", "Listed while there was no voice.")])
    with monkeypatch.context() as busy:
        busy.setattr("hostless.speech.worker.LOAD_SECONDS", 0)
        await eager_renderer.start()
        assert (eager_renderer.notice, eager_renderer.queue_length) == (NO_VOICE, 1)
        assert await eager_renderer.render("mike", "Hello.") is None
    await until(lambda: eager_renderer.cached("mike", "Listed while there was no voice."))
    assert (eager_renderer.notice, eager_renderer.queue_length) == ("", 0)


@pytest.mark.slow
async def test_voices_that_could_not_be_fetched_are_tried_again(
    eager_renderer, hub, monkeypatch, tmp_path
):
    model = (await gather([MIKE.model], lambda: None))[MIKE.model]

    async def serve(request):
        file = model + ".json" * request.path.endswith(".json")
        body = await asyncio.to_thread(Path(file).read_bytes)
        return web.Response(body=body, headers=file_headers(request, len(body)))

    hub.use()
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "models"))
    await eager_renderer.start()
    assert eager_renderer.notice == NO_VOICE
    hub.serve = serve
    await until(lambda: not eager_renderer.notice)
    assert await eager_renderer.render("mike", "Hello.")


@pytest.fixture
async def mirror(hub, monkeypatch, tmp_path):
    """The hub serves Mike's files under any name, into an empty cache. Gives his model's bytes."""
    model = (await gather([MIKE.model], lambda: None))[MIKE.model]
    bodies = {end: await asyncio.to_thread(Path(model + end).read_bytes) for end in ("", ".json")}

    async def serve(request):
        body = bodies[".json" * request.path.endswith(".json")]
        etag = {"ETag": hashlib.sha256(body).hexdigest()}
        return web.Response(body=body, headers=file_headers(request, len(body)) | etag)

    hub.serve = serve
    hub.use()
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "models"))
    return bodies


def test_every_shipped_voice_is_pinned(tmp_path):
    assert {voice.model for voice in read_voices(tmp_path)[1].values()} == set(PINNED)


@pytest.mark.slow
@pytest.mark.parametrize("name", [MIKE.model, "en_US-own-medium"])
@pytest.mark.parametrize("end", ["", ".json"])
async def test_a_damaged_download_is_replaced(hub, mirror, tmp_path, name, end):
    file = Path((await gather([name], lambda: None))[name] + end)
    assert all(REPOSITORY.revision in path for path in hub.asked) == (name in PINNED)
    # The model would still load, which its settings would not.
    damaged = b"{" if end else mirror[""][:9_000_000] + b"1234" + mirror[""][9_000_004:]
    await asyncio.to_thread(file.write_bytes, damaged)
    renderer = Renderer({"mike": Voice("Mike", name)}, tmp_path / "clips")
    await renderer.start()
    clip = await renderer.render("mike", "Hello.")
    await renderer.close()
    assert clip
    assert (await asyncio.to_thread(file.read_bytes) == mirror[end]) is True


@pytest.mark.slow
async def test_the_pinned_bytes_from_any_revision_need_no_hub(hub, mirror, tmp_path):
    folder = tmp_path / "models/models--rhasspy--piper-voices/snapshots/old/en/en_US/john/medium"
    folder.mkdir(parents=True)
    for end, body in mirror.items():
        (folder / f"{MIKE.model}.onnx{end}").write_bytes(body)
    assert Path((await gather([MIKE.model], lambda: None))[MIKE.model]).parent == folder
    assert not hub.asked


DLL_FAILURE = 'raise ImportError("DLL load failed while importing it: module not found.")'


async def test_a_missing_cpp_runtime_is_named_by_the_worker(monkeypatch, tmp_path, caplog, capfd):
    (tmp_path / "onnxruntime.py").write_text(DLL_FAILURE)
    monkeypatch.syspath_prepend(tmp_path)
    renderer = Renderer({"mike": Voice("Mike", "own.onnx")}, tmp_path / "clips")
    await renderer.start()
    await renderer.close()
    assert renderer.notice == NO_VOICE
    assert "Visual C++ runtime: install it" in caplog.text
    assert "Traceback" not in capfd.readouterr().err


@pytest.mark.slow
def test_a_missing_cpp_runtime_is_named_by_the_server(tmp_path):
    (tmp_path / "rapidfuzz.py").write_text(DLL_FAILURE)
    command = [sys.executable, "-m", "hostless", "serve", "--host", "127.0.0.1", "--data", "."]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60).stderr
    assert said.startswith("hostless: Windows lacks the Microsoft Visual C++ runtime")
    assert said.count("\n") == 1


async def test_a_stalled_download_holds_up_neither_lines_nor_cancelling(hub, no_models, tmp_path):
    stalled, over = asyncio.Event(), asyncio.Event()

    async def stall(request):
        if request.method == "GET":
            stalled.set()
            await over.wait()
        return web.Response(body=b"{}", headers=file_headers(request, 2))

    hub.serve = stall
    renderer = Renderer(VOICES, tmp_path / "clips")
    starting = asyncio.create_task(renderer.start())
    await asyncio.sleep(0)
    assert await renderer.render("mike", "Asked before the download began.") is None
    await stalled.wait()
    assert "being fetched" in renderer.notice
    assert await renderer.render("mike", "Hello.") is None
    starting.cancel()
    with pytest.raises(asyncio.CancelledError):
        await starting
    over.set()


SERVER = f"""
import asyncio, pathlib, sys
from hostless.speech import Renderer, Voice, worker as speech_worker

async def main():
    speech_worker.PIECE_SECONDS = 60
    renderer = Renderer({{"mike": {MIKE!r}}}, pathlib.Path(sys.argv[1]))
    await renderer.start()
    clip = await renderer.render("mike", "Hello.")
    heavy = {{"piper", "pydub", "numpy", "huggingface_hub"}} & set(sys.modules)
    print(bool(clip), sorted(heavy), flush=True)
    await renderer.render("mike", "and on " * 200)

asyncio.run(main())
"""


def test_the_server_stays_light_and_its_worker_dies_with_it(tmp_path):
    command = [sys.executable, "-c", SERVER, tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as server:
        said = server.stdout.readline()
        server.kill()
        server.communicate(timeout=30)  # The worker holds this stderr open for as long as it lives.
    assert said.split() == [b"True", b"[]"]

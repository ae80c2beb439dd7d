"""Serving the pages' recogniser."""

import asyncio
import gzip
import hashlib
import shutil
from contextlib import asynccontextmanager

import aiohttp
import pytest

from hostless.speech.recogniser import fetcher
from hostless.speech.recogniser.pins import SIZES
from tests.process import ServerProcess


@pytest.fixture(scope="module")
def tiny():
    """The smaller model's stored files, by part."""
    return {
        part: fetcher.prepare(pin, fetcher.cache_folder(), None)
        for part, pin in SIZES["tiny"].items()
    }


@pytest.fixture
def cache(tiny, tmp_path, monkeypatch):
    """A server's own, which has only the smaller model."""
    monkeypatch.setenv("HF_ASSETS_CACHE", str(tmp_path / "assets"))
    folder = tmp_path / "assets/hostless/recogniser"
    folder.mkdir(parents=True)
    for file in tiny.values():
        shutil.copy(file, folder)
    return folder


@asynccontextmanager
async def offline_server(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    options = ["--recogniser-files", str(folder)]
    with ServerProcess(tmp_path / "data", options=options, voices="on-demand") as server:
        async with aiohttp.ClientSession(server.url) as http:
            yield http


async def models(http):
    """Once the server has all that it is going to have."""
    async with asyncio.timeout(60):
        while (listed := await (await http.get("/api/recogniser")).json())["fetching"]:
            pass
    return listed["models"]


async def download(http, file):
    pieces = []
    for piece in range(file["pieces"]):
        response = await http.get(f"{file['address']}/{piece}", raise_for_status=True)
        pieces.append(await response.read())

    return hashlib.sha256(gzip.decompress(b"".join(pieces))).hexdigest()


async def test_what_the_server_has_is_served_in_pieces_and_nothing_else(cache, tmp_path):
    async with offline_server(tmp_path) as http:
        listed = await models(http)
        assert list(listed) == ["tiny"]
        for part, file in listed["tiny"].items():
            assert await download(http, file) == SIZES["tiny"][part].sha256
        address = file["address"]
        for wrong in (
            f"{address}/{file['pieces']}",
            f"{address}/-1",
            "/recogniser/..%2Fowner.key/0",
        ):
            assert (await http.get(wrong)).status == 404

        (cache / address.rpartition("/")[2]).unlink()
        assert (await http.get(f"{address}/0")).status == 404
        assert await models(http) == {}


@pytest.mark.slow
async def test_48_phones_at_one_address_all_get_it(cache, tmp_path):
    async with offline_server(tmp_path) as http:
        files = (await models(http))["tiny"]

        async def phone():
            return [await download(http, file) for file in files.values()]

        got = await asyncio.gather(*(phone() for _ in range(48)))
        assert got == [[pin.sha256 for pin in SIZES["tiny"].values()]] * 48

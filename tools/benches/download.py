"""How long a clip takes to come while a roomful of phones download the recogniser.

They all start at once, from one address and over loopback, so this shows what the server does and
not what a Wi-Fi network does.
"""

import asyncio
import json
import time
import urllib.request
from argparse import ArgumentParser, Namespace
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import aiohttp

from .figures import Figures, percentiles
from .server import fresh_server, post

_BETWEEN_CLIPS_S = 0.02
_IDLE_CLIPS = 100


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--phones", type=int, default=30, metavar="N")


def measure(arguments: Namespace) -> Figures:
    with fresh_server() as (site, _), ProcessPoolExecutor(1) as elsewhere:
        clip, files = site + _a_clip(site), _files(site)
        idle = [_time(clip) for _ in range(_IDLE_CLIPS)]
        began, busy = time.perf_counter(), []
        downloading = elsewhere.submit(_download, site, files, arguments.phones)
        while not downloading.done():
            busy.append(_time(clip))
        return {
            "refused": downloading.result(),
            "megabytes_each": round(sum(file["bytes"] for file in files) / 1e6, 1),
            "seconds": round(time.perf_counter() - began, 1),
            "clip_ms": percentiles(busy, 50, 99),
            "idle_clip_ms": percentiles(idle, 50, 99),
        }


def _a_clip(site: str) -> str:
    room = f"{site}/api/rooms/{post(f'{site}/api/rooms', {})['code']}"
    key = post(f"{room}/players", {"name": "Ann"})["key"]
    request = urllib.request.Request(f"{room}/greeting", b"{}", {"Authorization": f"Bearer {key}"})
    while not (clip := _read(request).get("clip")):
        time.sleep(10)
    return str(clip)


def _files(site: str) -> list[Any]:
    """List the recogniser's files in both sizes, as a quick phone fetches them."""
    while (listed := _read(f"{site}/api/recogniser"))["fetching"]:
        time.sleep(1)
    files = (file for model in listed["models"].values() for file in model.values())
    return list({file["address"]: file for file in files}.values())


def _read(request: str | urllib.request.Request) -> Any:
    with urllib.request.urlopen(request) as response:
        return json.load(response)


def _time(clip: str) -> float:
    time.sleep(_BETWEEN_CLIPS_S)
    began = time.perf_counter()
    with urllib.request.urlopen(clip) as response:
        response.read()
    return 1000 * (time.perf_counter() - began)


def _download(site: str, files: list[Any], phones: int) -> int:
    """Download the files, and return the number of pieces that were refused."""
    addresses = [f"{file['address']}/{piece}" for file in files for piece in range(file["pieces"])]

    async def phone() -> int:
        refused = 0
        async with aiohttp.ClientSession(site) as http:
            for address in addresses:
                async with http.get(address) as response:
                    await response.read()
                    refused += not response.ok
        return refused

    async def everyone() -> int:
        return sum(await asyncio.gather(*(phone() for _ in range(phones))))

    return asyncio.run(everyone())

"""The routes from which a page downloads its recogniser.

Files go in pieces. A page on bad Wi-Fi then loses one piece and not the whole, and can stop between
two of them while its room is waiting for a clip.
"""

import asyncio
import math
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from hostless.errors import Refused
from hostless.server import limits
from hostless.server.limits.rates import RateLimiter
from hostless.server.network.proxies import Proxies
from hostless.speech.recogniser.files import RecogniserFiles
from hostless.speech.recogniser.pins import SIZES

PIECE_BYTES = 512 * 1024
# Pieces leave one at a time with this between them, so that a clip or a ruling never queues
# behind thirty of them.
_GAP_SECONDS = 0.005


class RecogniserRoutes:
    def __init__(self, files: RecogniserFiles, proxies: Proxies) -> None:
        self._files, self._proxies = files, proxies
        self._pieces = RateLimiter(limits.RECOGNISER_PIECES)
        self._one_at_a_time = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/recogniser", self._list),
            web.get(r"/recogniser/{file}/{piece:[0-9]{1,4}}", self._piece),
        ]

    async def _list(self, _: web.Request) -> web.Response:
        models = {}
        for size, pins in SIZES.items():
            with suppress(KeyError):
                models[size] = {
                    part: self._describe(self._files.stored[pin]) for part, pin in pins.items()
                }
        self._files.fetch_missing()
        return web.json_response({"models": models, "fetching": self._files.fetching})

    def _describe(self, file: Path) -> dict[str, object]:
        try:
            size = file.stat().st_size
        except OSError:
            self._files.forget(file)
            raise KeyError(file) from None
        pieces = math.ceil(size / PIECE_BYTES)
        return {"address": f"/recogniser/{file.name}", "bytes": size, "pieces": pieces}

    async def _piece(self, request: web.Request) -> web.Response:
        self._pieces.spend(self._proxies.caller(request))
        files = {file.name: file for file in self._files.stored.values()}
        piece = b""
        if file := files.get(request.match_info["file"]):
            async with self._one_at_a_time:
                piece = await asyncio.to_thread(_read, file, int(request.match_info["piece"]))
                await asyncio.sleep(_GAP_SECONDS)
        if not piece:
            raise Refused("not_found", "The recogniser has no such piece.")
        # The page stores it, and a second copy would only push other sites out of the cache.
        return web.Response(body=piece, headers={"Cache-Control": "no-store"})


def _read(file: Path, piece: int) -> bytes:
    with suppress(OSError), file.open("rb") as stream:
        stream.seek(piece * PIECE_BYTES)
        return stream.read(PIECE_BYTES)
    return b""

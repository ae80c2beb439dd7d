"""The routes that take a file of clues; see docs/reference/protocol.md."""

import secrets
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any

import msgspec
from aiohttp import web

from hostless.errors import Refused
from hostless.library.importing.limits import MAX_MEGABYTES
from hostless.library.quiz import as_pool
from hostless.room import Clock
from hostless.server import refusals
from hostless.server.network.proxies import Proxies
from hostless.server.owner import Owner
from hostless.server.routes.uploads.jobs import (
    MOST_BROUGHT,
    Added,
    Board,
    Brought,
    Failure,
    Job,
    Purpose,
)
from hostless.server.routes.uploads.upload_queue import UploadLimits, UploadQueue
from hostless.store import Store, StoreError

ANYONE = UploadLimits(
    largest=5_000_000,
    queue=4,
    sending_seconds=60,
    reading_seconds=60,
    advice="Bring a smaller one, or ask the server's owner to add it to the library.",
    largest_zip=40_000_000,
)
OWNER = UploadLimits(
    largest=MAX_MEGABYTES * 1_000_000,
    queue=2,
    sending_seconds=1800,
    reading_seconds=900,
    advice="Split it into several.",
)

_LINES = "application/x-ndjson"
_LONGEST_NAME = 120


class Uploads:
    """The upload routes. The owner has a separate queue, so that hosts and owner never wait."""

    def __init__(
        self, data: Path, owner: Owner, store: Store, clock: Clock, proxies: Proxies
    ) -> None:
        self._proxies = proxies
        self._data, self._owner, self._store, self._clock = data, owner, store, clock
        self._anyones = UploadQueue(data / "uploads" / "anyone", ANYONE)
        self._owners = UploadQueue(data / "uploads" / "owner", OWNER)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/files", self._limits),
            web.post("/api/files/board", self._board),
            web.post("/api/files/preview", self._preview),
            web.post("/api/files/bring", self._bring),
            web.post("/api/files/import", self._import),
        ]

    async def close(self) -> None:
        await self._anyones.close()
        await self._owners.close()

    async def _limits(self, _: web.Request) -> web.Response:
        limits = {
            "match_bytes": self._anyones.limits.largest,
            "match_categories": MOST_BROUGHT,
            "library_bytes": self._owners.limits.largest,
        }
        return web.json_response(limits)

    async def _board(self, request: web.Request) -> web.StreamResponse:
        queue = self._owners if self._owner.sent(request) else self._anyones
        return await self._answer(request, "board", queue)

    async def _preview(self, request: web.Request) -> web.StreamResponse:
        # A proxy that asks for a password sends an Authorization of another kind.
        if not request.headers.get("Authorization", "").startswith("Bearer "):
            return await self._answer(request, "preview", self._anyones)
        self._owner.check(request)
        return await self._answer(request, "preview", self._owners)

    async def _bring(self, request: web.Request) -> web.StreamResponse:
        return await self._answer(request, "bring", self._anyones)

    async def _import(self, request: web.Request) -> web.StreamResponse:
        self._owner.check(request)
        return await self._answer(request, "import", self._owners)

    async def _answer(
        self, request: web.Request, purpose: Purpose, queue: UploadQueue
    ) -> web.StreamResponse:
        answer, columns = _Answer(request), request.query.get("columns") or None
        try:
            async with queue.receive(request) as path:
                job = Job(purpose, str(path), _name(request), columns, str(self._data))
                job.replace = _printable(request, "replace") or None
                job.ask, job.episode = "ask" in request.query, _printable(request, "episode")
                job.guest = None if self._owner.sent(request) else self._proxies.caller(request)
                reply = await queue.read(job, answer.progress)
            if isinstance(reply, Brought):
                name = secrets.token_urlsafe(24)
                await self._store.save_brought(name, as_pool(reply.categories), self._clock.now())
                return await answer.end({"brought": name}, 201)
        except StoreError as error:
            return await answer.refuse(refusals.unavailable(error))
        except Refused as refusal:
            return await answer.refuse(refusal)
        if isinstance(reply, Failure):
            return await answer.refuse(Refused(reply.code, reply.message), reply.asks)
        if isinstance(reply, Board):
            return await answer.end(_about(reply))
        return await answer.end(
            reply.report if isinstance(reply, Added) else msgspec.structs.asdict(reply)
        )


class _Answer:
    """One JSON body or, for a client that asks, lines of progress and then that body."""

    def __init__(self, request: web.Request) -> None:
        self._request = request
        # The header asks nginx to pass each line on as it comes.
        self._lines = web.StreamResponse(
            headers={"Content-Type": _LINES, "X-Accel-Buffering": "no"}
        )

    async def progress(self, share: float) -> None:
        """Report progress. Raises `Refused` once the client has gone, which cancels the job."""
        try:
            if self._request.transport is None:
                raise ConnectionResetError
            if _LINES in self._request.headers.get("Accept", ""):
                await self._lines.prepare(self._request)
                await self._write({"progress": share})
        except ConnectionError:
            raise Refused("unavailable", "The connection was lost.") from None

    async def refuse(
        self, refusal: Refused, asks: dict[str, list[str]] | None = None
    ) -> web.StreamResponse:
        if asks:
            error = refusals.describe(refusal)["error"] | asks
            return await self.end({"error": error}, 400)
        if not self._lines.prepared:
            raise refusal
        return await self.end(refusals.describe(refusal))

    async def end(self, body: dict[str, Any], status: int = 200) -> web.StreamResponse:
        if not self._lines.prepared:
            encoded = msgspec.json.encode(body)
            return web.Response(body=encoded, status=status, content_type="application/json")
        with suppress(ConnectionError):
            await self._write(body)
        return self._lines

    async def _write(self, body: dict[str, Any]) -> None:
        await self._lines.write(msgspec.json.encode(body) + b"\n")


def _about(reply: Board) -> dict[str, Any]:
    counts = {"found": reply.found, "read": reply.read}
    table = reply.table._asdict() if reply.table else {}
    return msgspec.structs.asdict(reply.board) | counts | table


def _name(request: web.Request) -> str:
    """The file's name, for messages and a pack's title. A long one keeps its extension."""
    return PureWindowsPath(_printable(request, "name")).name[-_LONGEST_NAME:].strip() or "Your file"


def _printable(request: web.Request, name: str) -> str:
    return "".join(filter(str.isprintable, request.query.get(name, "")))

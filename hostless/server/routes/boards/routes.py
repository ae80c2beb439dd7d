"""The routes for a host's own board; see docs/reference/protocol.md."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import msgspec
from aiohttp import web
from msgspec import Meta, Raw, Struct

from hostless.clues import Quiz
from hostless.errors import Refused
from hostless.layout import MOST_COLUMNS, MOST_ROUNDS, MOST_ROWS
from hostless.library import PackError
from hostless.library.keeping.owned import NameTaken, save_board
from hostless.library.packs.pack import MAX_CLUE, MAX_NOTE, MAX_RESPONSE, MAX_TITLE
from hostless.room import Services
from hostless.server import limits, refusals
from hostless.server.limits.quotas import Quota
from hostless.server.network.proxies import Proxies
from hostless.server.owner import BY_OWNER, Owner
from hostless.server.routes.api import NEVER_KEPT
from hostless.server.routes.boards import jobs
from hostless.server.routes.boards.found import Found
from hostless.server.routes.uploads.routes import ANYONE, OWNER
from hostless.server.worker import Worker
from hostless.show.settings import read_settings

LARGEST_BOARD = 6 * 2**20

_Handler = Callable[[web.Request], Awaitable[web.Response]]


class _FromLibrary(Struct, forbid_unknown_fields=True):
    pack: Annotated[str, Meta(max_length=300)] | None = None
    episode: Annotated[str, Meta(max_length=300)] | None = None
    """A date or a number, or "" for one that has not been played here."""


class _ToBring(_FromLibrary):
    quiz: Raw = Raw()


class _Edited(Struct, forbid_unknown_fields=True):
    quiz: Raw


class _ToCheck(_Edited):
    preset: str = "arcade"
    settings: dict[str, Any] = {}
    only_brought: bool = True


class _ToSave(_Edited):
    replace: bool = False


class BoardRoutes:
    """An edited board may be large, so only a worker looks into it, and no room waits."""

    def __init__(self, data: Path, owner: Owner, services: Services, proxies: Proxies) -> None:
        self._data, self._owner, self._services, self._proxies = data, owner, services, proxies
        self._in_hand = Quota(limits.BOARDS_IN_HAND)
        self._worker = Worker(
            "hostless.server.routes.boards.worker", "The server failed while reading that board."
        )

    def routes(self) -> list[web.RouteDef]:
        posts = {
            "/api/boards/open": self._open,
            "/api/boards/check": self._check,
            "/api/boards/bring": self._bring,
            "/api/boards/download": self._download,
            "/api/library/boards": self._save,
        }
        counted = (web.post(path, partial(self._counted, each)) for path, each in posts.items())
        return [web.get("/api/boards", self._limits), *counted]

    async def close(self) -> None:
        await self._worker.close()

    async def _counted(self, handler: _Handler, request: web.Request) -> web.Response:
        caller = self._proxies.caller(request)
        self._in_hand.take(caller)
        try:
            return await handler(request)
        finally:
            self._in_hand.free(caller)

    async def _limits(self, request: web.Request) -> web.Response:
        files = OWNER if self._owner.sent(request) else ANYONE
        return _reply(
            {"rounds": MOST_ROUNDS, "columns": MOST_COLUMNS, "rows": MOST_ROWS}
            | {"title": MAX_TITLE, "note": MAX_NOTE, "clue": MAX_CLUE, "response": MAX_RESPONSE}
            | {"bytes": files.largest, "zip_bytes": max(files.largest, files.largest_zip)}
        )

    async def _open(self, request: web.Request) -> web.Response:
        wanted = await refusals.read_json(request, _FromLibrary)
        found = await self._from_library(wanted, request)
        first = found.quiz.categories[0]
        episode = wanted.episode or first.show or first.aired
        named = {"episode": episode} if wanted.pack is None else {"pack": wanted.pack}
        # The passphrase lets a host play the owner's packs, but not read them.
        if self._owner.sent(request):
            return _reply(msgspec.structs.asdict(found) | named | {"outline": False})
        doubles = sum(clue.daily_double for each in found.quiz.categories for clue in each.clues)
        outline = msgspec.structs.asdict(found.outline())
        return _reply(outline | named | {"outline": True, "doubles": doubles})

    async def _check(self, request: web.Request) -> web.Response:
        wanted = await refusals.read_json(request, _ToCheck, LARGEST_BOARD)
        settings = read_settings(wanted.preset, wanted.settings)
        job = jobs.Check(str(self._data), bytes(wanted.quiz), settings, wanted.only_brought)
        return _reply(msgspec.structs.asdict(await self._ask(job)))

    async def _bring(self, request: web.Request) -> web.Response:
        wanted = await refusals.read_json(request, _ToBring, LARGEST_BOARD)
        if not wanted.quiz:
            quiz = (await self._from_library(wanted, request)).quiz
        elif wanted.pack is None and wanted.episode is None:
            quiz = await self._tidied(wanted.quiz)
        else:
            raise Refused("malformed", "Give a quiz, a pack or an episode, and only one.")
        name = secrets.token_urlsafe(24)
        await self._services.store.save_brought(name, quiz, self._services.clock.now())
        return _reply({"brought": name}, 201)

    async def _download(self, request: web.Request) -> web.Response:
        wanted = await refusals.read_json(request, _Edited, LARGEST_BOARD)
        file: jobs.Written = await self._ask(jobs.Write(str(self._data), bytes(wanted.quiz)))
        return web.Response(body=file.content, content_type=file.content_type, headers=NEVER_KEPT)

    async def _save(self, request: web.Request) -> web.Response:
        self._owner.check(request)
        wanted = await refusals.read_json(request, _ToSave, LARGEST_BOARD)
        quiz = await self._tidied(wanted.quiz)

        def save() -> str:
            try:
                return save_board(self._data, quiz)
            except NameTaken as taken:
                if not wanted.replace:
                    raise Refused("taken", str(taken)) from None
                return save_board(self._data, quiz, replacing=taken.pack)

        try:
            return _reply({"pack": await asyncio.to_thread(save)}, 201)
        except PackError as error:
            raise Refused("illegal", str(error)) from None

    async def _from_library(self, wanted: _FromLibrary, request: web.Request) -> Found:
        dealer, by_owner = self._services.dealer, request[BY_OWNER]
        if wanted.pack is not None and wanted.episode is None:
            read = partial(dealer.library.quiz, wanted.pack)
        elif wanted.episode is not None and wanted.pack is None:
            read = partial(dealer.library.episode, wanted.episode or None, played=dealer.played)
        else:
            raise Refused("malformed", "Give a pack or an episode, and only one.")
        try:
            return Found.of(*await asyncio.to_thread(read, by_owner=by_owner))
        except PackError as error:
            raise Refused("not_found", str(error)) from None

    async def _tidied(self, quiz: Raw) -> Quiz:
        tidied: jobs.Tidied = await self._ask(jobs.Tidy(str(self._data), bytes(quiz)))
        return tidied.quiz

    async def _ask(self, job: object) -> Any:
        reply = await self._worker.ask(job, jobs.Reply)
        if isinstance(reply, jobs.Failure):
            raise Refused(reply.code, reply.message)
        return reply


def _reply(body: object, status: int = 200) -> web.Response:
    return web.json_response(body=msgspec.json.encode(body), status=status, headers=NEVER_KEPT)

"""The library's routes. Anyone may list its open packs, and the rest are the owner's."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from hostless.errors import Refused
from hostless.library import FormList, Library, PackError, imported
from hostless.library.packs.adopt import adopt
from hostless.server import refusals
from hostless.server.owner import BY_OWNER, Owner
from hostless.server.reading.questions import AllSuggestions, CluesOf
from hostless.server.reading.reader import Reader
from hostless.server.routes.api import NEVER_KEPT

_T = TypeVar("_T")


class _Adoption(Struct, forbid_unknown_fields=True):
    clue: str
    response: str
    form: str
    into: FormList


class _Opening(Struct, forbid_unknown_fields=True):
    pack: str
    open: bool


class _Search(Struct):
    pack: Annotated[str, Meta(max_length=300)]
    search: Annotated[str, Meta(max_length=200)] = ""
    after: Annotated[int, Meta(ge=0, lt=2**53)] = 0


class LibraryRoutes:
    """The routes for packs and suggestions. They work apart from the rooms, so none waits."""

    def __init__(self, data: Path, owner: Owner, dealt_from: Library, has_passphrase: bool) -> None:
        self._data, self._owner, self._dealt_from = data, owner, dealt_from
        self._has_passphrase = has_passphrase
        self._reader = Reader(keeps_answers=False)
        self._thread = ThreadPoolExecutor(1, "library")

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/packs", self._playable_packs),
            owner_route(self._owner, "GET", "packs", self._packs),
            owner_route(self._owner, "POST", "guests", self._set_open),
            owner_route(self._owner, "DELETE", "packs/{origin}/{name}", self._remove),
            web.get("/api/library/clues", self._clues),
            web.get("/api/library/suggestions", self._suggestions),
            owner_route(self._owner, "POST", "adopt", self._adopt),
        ]

    async def close(self) -> None:
        await self._reader.close()
        await asyncio.to_thread(self._thread.shutdown)

    async def _playable_packs(self, request: web.Request) -> web.Response:
        held = await asyncio.to_thread(self._dealt_from.packs, by_owner=request[BY_OWNER])
        held.sort(key=lambda pack: pack.label.origin == "shipped")  # The owner's come first.
        packs = [
            {
                "id": pack.label.id,
                "title": pack.label.title,
                "archive": pack.label.archive,
                "categories": pack.dealt.categories,
                "finals": pack.dealt.finals,
                "levels": {
                    level: {"categories": dealt.categories, "finals": dealt.finals}
                    for level, dealt in pack.levels.items()
                    if dealt.clues or dealt.finals
                },
                "years": pack.years,
            }
            for pack in held
        ]
        listing = {"packs": packs, "owner": request[BY_OWNER], "passphrase": self._has_passphrase}
        return web.json_response(listing, headers=NEVER_KEPT)

    async def _set_open(self, request: web.Request) -> object:
        wanted = await refusals.read_json(request, _Opening)
        await asyncio.to_thread(self._dealt_from.set_open, wanted.pack, wanted.open)
        return {}

    async def _packs(self, _: web.Request) -> object:
        damage = self._dealt_from.damage
        await self._run(damage.search)
        packs = await asyncio.to_thread(self._dealt_from.packs)
        return {"packs": packs} | ({"damage": damage.advice} if damage.advice else {})

    async def _remove(self, request: web.Request) -> object:
        def remove() -> None:
            with imported.changing(self._data) as stored:
                stored.remove("{origin}/{name}".format_map(request.match_info))

        await self._run(remove)
        return {}

    async def _clues(self, request: web.Request) -> web.StreamResponse:
        self._owner.check(request)
        try:  # By way of JSON, which refuses text that is not Unicode.
            wanted = msgspec.json.decode(
                json.dumps(dict(request.query)), type=_Search, strict=False
            )
        except msgspec.DecodeError as error:
            raise Refused("malformed", f"That search cannot be made: {error}.") from None
        question = CluesOf(str(self._data), wanted.pack, wanted.search, wanted.after)
        return await self._reader.respond(request, question, NEVER_KEPT)

    async def _suggestions(self, request: web.Request) -> web.StreamResponse:
        self._owner.check(request)
        return await self._reader.respond(request, AllSuggestions(str(self._data)), NEVER_KEPT)

    async def _adopt(self, request: web.Request) -> object:
        wanted = await refusals.read_json(request, _Adoption)
        await self._run(
            lambda: adopt(self._data, wanted.clue, wanted.response, wanted.form, wanted.into)
        )
        return {}

    async def _run(self, job: Callable[[], _T]) -> _T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)


def owner_route(
    owner: Owner, method: str, path: str, answer: Callable[[web.Request], Awaitable[object]]
) -> web.RouteDef:
    """A route under /api/library/ that checks the owner key first, and that no cache may keep."""

    async def handle(request: web.Request) -> web.Response:
        owner.check(request)
        try:
            body = msgspec.json.encode(await answer(request))
        except PackError as error:
            raise Refused("illegal", str(error)) from None
        return web.json_response(body=body, headers=NEVER_KEPT)

    return web.route(method, f"/api/library/{path}", handle)

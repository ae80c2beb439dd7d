"""The owner's routes for looking after the library; see docs/clues.md."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from aiohttp import web
from msgspec import Struct
from msgspec.json import Decoder

from hostless.library import FormList, Library, imported
from hostless.library.packs import adopt
from hostless.library.suggestions import suggestions
from hostless.server import refusals
from hostless.server.routes.library.guard import for_the_owner
from hostless.server.owner import Owner
from hostless.store import Store

_T = TypeVar("_T")


class _Adoption(Struct, forbid_unknown_fields=True):
    clue: str
    response: str
    form: str
    into: FormList


class LibraryRoutes:
    """Reads the library and the records apart from the matches, which never wait for it."""

    def __init__(self, data: Path, owner: Owner, dealt_from: Library) -> None:
        self._data, self._owner, self._dealt_from = data, owner, dealt_from
        self._library = Library(data)
        self._thread = ThreadPoolExecutor(1, "librarian")

    def routes(self) -> list[web.RouteDef]:
        return [
            web.route(method, f"/api/library/{path}", for_the_owner(self._owner, answer))
            for method, path, answer in (
                ("GET", "packs", self._packs),
                ("DELETE", "packs/{origin}/{name}", self._remove),
                ("GET", "suggestions", self._suggestions),
                ("POST", "adopt", self._adopt),
            )
        ]

    async def close(self) -> None:
        await self._run(self._library.close)
        self._thread.shutdown()

    async def _packs(self, _: web.Request) -> object:
        return {"packs": await asyncio.to_thread(self._dealt_from.packs)}

    async def _remove(self, request: web.Request) -> object:
        def remove() -> None:
            with imported.changing(self._data) as stored:
                stored.remove("{origin}/{name}".format_map(request.match_info))

        await self._run(remove)
        return {}

    async def _suggestions(self, _: web.Request) -> object:
        records = Store(self._data)
        await records.open()
        try:
            matches = await records.reversed_clues()
        finally:
            await records.close()
        return {"suggestions": await self._run(lambda: suggestions(matches, self._library))}

    async def _adopt(self, request: web.Request) -> object:
        wanted = refusals.decode(await refusals.read_body(request), Decoder(_Adoption))
        await self._run(lambda: adopt(self._data, wanted.clue, wanted.response, wanted.form, wanted.into))
        return {}

    async def _run(self, job: Callable[[], _T]) -> _T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)

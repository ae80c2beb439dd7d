"""The owner's routes for writing, trying out and correcting clues; see docs/clues.md."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import Annotated, TypeVar

from aiohttp import web
from msgspec import Meta, Struct
from msgspec.structs import replace

from hostless.clues import Category, Clue
from hostless.errors import Refused
from hostless.judge import Via, judge_answer
from hostless.layout import ANY_ROUND, FINAL_ROUND, MOST_ROWS
from hostless.library.keeping.owned import edit_clue
from hostless.library.packs import pack
from hostless.library.packs.editing import as_read
from hostless.library.packs.giveaways import given_away
from hostless.library.packs.written import Written, edition
from hostless.library.suggestions import form_of
from hostless.media import MediaStore
from hostless.server import refusals
from hostless.server.owner import Owner
from hostless.server.routes.library import owner_route
from hostless.show.speaking.script import Line, Respelled, Script
from hostless.speech import Clip, Renderer
from hostless.views import addresses

_T = TypeVar("_T")
_Words = Annotated[str, Meta(max_length=300)]

_LARGEST_BODY = 256 * 1024
_LIMITS = {
    "title": pack.MAX_TITLE,
    "note": pack.MAX_NOTE,
    "text": pack.MAX_CLUE,
    "response": pack.MAX_RESPONSE,
    "clues": MOST_ROWS,
}
_ROOM = "library"
"""The room code that the renderer knows this page by. No real room has so long a code."""
_TIMEOUT_SECONDS = 12
_POLL_SECONDS = 0.05
_FINAL = 3
"""The round of a final in these routes, whose categories are for the first two boards or any."""


class _Draft(Struct, forbid_unknown_fields=True):
    category: Category

    def __post_init__(self) -> None:
        if self.category.round == _FINAL:
            self.category = replace(self.category, round=FINAL_ROUND)
        elif not ANY_ROUND <= self.category.round < _FINAL:
            raise Refused("illegal", f"'round' must be 0 for any, 1, 2, or {_FINAL} for a final.")


class _Row(_Draft):
    row: Annotated[int, Meta(ge=0)]


class _Answer(_Row):
    words: _Words
    alternatives: Annotated[list[_Words], Meta(max_length=10)] = []
    via: Via = Via.EAR


class _Correction(Struct, forbid_unknown_fields=True):
    pack: Annotated[str, Meta(max_length=300)]
    category: Annotated[int, Meta(ge=0, lt=2**53)]
    at: int
    was: Clue
    clue: Clue


class WritingRoutes:
    def __init__(self, data: Path, owner: Owner, renderer: Renderer, script: Script) -> None:
        self._data, self._written, self._media = data, Written(data), MediaStore(data)
        self._owner, self._renderer, self._script = owner, renderer, script
        self._lock = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        return [
            owner_route(self._owner, "GET", "written", self._list),
            owner_route(self._owner, "POST", "written", self._save),
            owner_route(self._owner, "PUT", "written/{id}", self._save),
            owner_route(self._owner, "DELETE", "written/{id}", self._delete),
            owner_route(self._owner, "PUT", "clue", self._correct),
            owner_route(self._owner, "POST", "giveaways", self._giveaways),
            owner_route(self._owner, "POST", "reading", self._reading),
            owner_route(self._owner, "POST", "ruling", self._ruling),
        ]

    async def _list(self, _: web.Request) -> object:
        written = await asyncio.to_thread(lambda: list(map(_named, self._written.categories())))
        return {"written": written, "limits": _LIMITS}

    async def _save(self, request: web.Request) -> object:
        draft, replacing = await _read(request, _Draft), request.match_info.get("id")
        await asyncio.to_thread(self._check_media, *draft.category.clues)
        return _named(await asyncio.to_thread(self._written.save, draft.category, replacing))

    async def _correct(self, request: web.Request) -> object:
        fix = await _read(request, _Correction)
        await asyncio.to_thread(self._check_media, fix.clue)
        category = await asyncio.to_thread(
            edit_clue, self._data, fix.pack, fix.category, fix.at, fix.was, fix.clue
        )
        return {"clue": category.clues[fix.at]}

    def _check_media(self, *clues: Clue) -> None:
        for number, clue in enumerate(clues, 1):
            if clue.media and not self._media.get(clue.media.name):
                which = f"Clue {number}" if len(clues) > 1 else "This clue"
                why = f"its {clue.media.kind} is not on the server. Choose it again, or remove it."
                raise Refused("illegal", f"{which}: {why}")

    async def _delete(self, request: web.Request) -> object:
        await asyncio.to_thread(self._written.delete, request.match_info["id"])
        return {}

    async def _giveaways(self, request: web.Request) -> object:
        draft = await _read(request, _Draft)
        return {"giveaways": await asyncio.to_thread(lambda: given_away(_so_far(draft)))}

    async def _reading(self, request: web.Request) -> object:
        wanted = await _read(request, _Row)
        category = await asyncio.to_thread(_so_far, wanted)
        text = category.clues[wanted.row].text
        if not any(map(str.isalnum, text)):
            raise Refused("illegal", "Write the clue first: it has no words for Mike to read.")
        line = self._script.line("clue", 0, text=Respelled.of(text, category.respellings))
        if not (clip := await self._record(line)):
            busy = "Mike is busy with a match, or cannot say that. Try again."
            raise Refused("unavailable", self._renderer.notice or busy)
        return {"text": line.text, "clip": addresses.clip(_ROOM, clip.name), "ms": clip.ms}

    async def _ruling(self, request: web.Request) -> object:
        return await asyncio.to_thread(_rule, await _read(request, _Answer))

    async def _record(self, line: Line) -> Clip | None:
        """Render a line in turn with those that rooms prepare; `render` would go before them."""
        clip = self._renderer.cached(line.speaker, line.spoken)
        with suppress(TimeoutError):
            async with asyncio.timeout(_TIMEOUT_SECONDS), self._lock:
                try:
                    self._renderer.prepare(_ROOM, [(line.speaker, line.spoken)])
                    while not clip:
                        await asyncio.sleep(_POLL_SECONDS)
                        clip = self._renderer.cached(line.speaker, line.spoken)
                finally:
                    self._renderer.prepare(_ROOM, [])
        return clip


async def _read(request: web.Request, shape: type[_T]) -> _T:
    return await refusals.read_json(request, shape, _LARGEST_BODY)


def _named(category: Category) -> dict[str, object]:
    board = category.round if category.round < _FINAL else ANY_ROUND
    sent = replace(category, round=_FINAL if category.is_final else board)
    return {"id": edition(category), "category": sent}


def _so_far(draft: _Draft) -> Category:
    """Check an unfinished category as a finished one is checked, with its blanks filled in."""

    def filled(text: str) -> str:
        return text.strip() or "…"

    def so_far(clue: Clue) -> Clue:
        has_choices = len(clue.choices) > 1 and clue.response.strip() in clue.choices
        choices = clue.choices if has_choices else ()
        return replace(
            clue, text=filled(clue.text), response=filled(clue.response), choices=choices
        )

    category = draft.category
    if isinstance(draft, _Row) and draft.row >= len(category.clues):
        raise Refused("malformed", f"That category has no row {draft.row}.")
    clues = map(so_far, category.clues)
    return as_read(replace(category, title=filled(category.title), clues=tuple(clues)))


def _rule(answer: _Answer) -> object:
    category = _so_far(answer)
    judgement = judge_answer(
        category.clues[answer.row],
        answer.words.strip(),
        category=category.title,
        alternatives=answer.alternatives,
        via=Via.TYPED if category.exact else answer.via,
        exact=category.exact,
    )
    return {"verdict": judgement.verdict, "reason": judgement.reason, "form": form_of(answer.words)}

"""What every one of the owner's routes goes through."""

from collections.abc import Awaitable, Callable

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from hostless.errors import Refused
from hostless.library import PackError
from hostless.server.owner import Owner


def for_the_owner(owner: Owner, answer: Callable[[web.Request], Awaitable[object]]) -> Handler:
    """A route that wants the key before anything else, and whose JSON no cache may keep."""

    async def handle(request: web.Request) -> web.Response:
        owner.check(request)
        try:
            body = msgspec.json.encode(await answer(request))
        except PackError as error:
            raise Refused("illegal", str(error)) from None
        return web.json_response(body=body, headers={"Cache-Control": "no-store"})

    return handle

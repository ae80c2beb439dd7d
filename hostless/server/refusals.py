"""Reading what a client sent, and telling it why not."""

import logging
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from hostless.errors import Refused
from hostless.store import StoreError

_log = logging.getLogger(__name__)

_T = TypeVar("_T")
_LARGEST_BODY = 16 * 1024
_STATUS = {
    "malformed": 400,
    "bad_key": 403,
    "forbidden": 403,
    "no_room": 404,
    "not_found": 404,
    "too_large": 413,
    "unavailable": 503,
}


def describe(refusal: Refused) -> dict[str, dict[str, str]]:
    return {"error": {"code": refusal.code, "message": str(refusal)}}


async def read_body(request: web.Request, limit: int = _LARGEST_BODY) -> bytes:
    try:
        return await request.clone(client_max_size=limit).read()
    except web.HTTPRequestEntityTooLarge as error:
        size = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
        raise Refused("too_large", f"That is too large. The limit is {size}.") from error


def decode(data: bytes, decoder: msgspec.json.Decoder[_T]) -> _T:
    try:
        return decoder.decode(data)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise Refused("malformed", f"That message is not valid: {str(error)[:200]}") from error


def reread(value: object, decoder: msgspec.json.Decoder[_T]) -> _T:
    """Validate what Socket.IO has parsed. Going back through JSON stops NaN and broken Unicode."""
    try:
        data = msgspec.json.encode(value)
    except (ValueError, RecursionError) as error:
        raise Refused("malformed", "That message is not valid JSON text.") from error
    return decode(data, decoder)


def unavailable(error: StoreError) -> Refused:
    """The owner gets the details, which name their files."""
    _log.error("%s", error)
    return Refused("unavailable", "The server cannot use its records. Tell whoever runs it.")


@web.middleware
async def as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except (Refused, StoreError) as error:
        refusal = error if isinstance(error, Refused) else unavailable(error)
        return web.json_response(describe(refusal), status=_STATUS.get(refusal.code, 409))

"""Reading and validating what a client sent, and turning a refusal into a reply."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from hostless.errors import Refused
from hostless.protocol.rooms import Refusal, SeatPresence
from hostless.protocol.section import Json
from hostless.store import StoreError

_log = logging.getLogger(__name__)

_T = TypeVar("_T")
_LARGEST_BODY = 16 * 1024
_BODY_SECONDS = 30.0
_STATUS = {
    "malformed": 400,
    "bad_key": 403,
    "forbidden": 403,
    "insecure": 403,
    "locked": 403,
    "passphrase": 403,
    "no_room": 404,
    "not_found": 404,
    "too_slow": 408,
    "too_large": 413,
    "too_many": 429,
    "unavailable": 503,
}


class TooMany(Refused):
    def __init__(self, message: str, retry_seconds: int) -> None:
        super().__init__("too_many", message)
        self.retry_seconds = retry_seconds


def status(refusal: Refused) -> int:
    return _STATUS.get(refusal.code, 409)


def describe(refusal: Refused, seat: SeatPresence | None = None) -> Json:
    return {"error": msgspec.to_builtins(Refusal(refusal.code, str(refusal), seat))}


async def read_body(request: web.Request, limit: int = _LARGEST_BODY) -> bytes:
    body = bytearray()
    async with arriving(_BODY_SECONDS):
        async for chunk in request.content.iter_any():
            check_size(len(body) + len(chunk), limit)
            body += chunk
    return bytes(body)


async def read_json(request: web.Request, shape: type[_T], limit: int = _LARGEST_BODY) -> _T:
    return decode(await read_body(request, limit), msgspec.json.Decoder(shape))


def check_size(size: int, limit: int) -> None:
    if size > limit:
        most = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
        raise Refused("too_large", f"That is too large. The limit is {most}.")


@asynccontextmanager
async def arriving(seconds: float) -> AsyncIterator[None]:
    """Limit the time for reading a body, and refuse one that stalls or breaks off."""
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        raise Refused("too_slow", f"That took over {seconds:g} seconds to arrive.") from None
    except (ConnectionError, web.RequestPayloadError):
        raise Refused("malformed", "That did not arrive whole. Try again.") from None


def decode(data: bytes, decoder: msgspec.json.Decoder[_T]) -> _T:
    try:
        return decoder.decode(data)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise Refused("malformed", f"That message is not valid: {str(error)[:200]}") from error


def validate(value: object, decoder: msgspec.json.Decoder[_T]) -> _T:
    """Validate what Socket.IO has parsed. Going back through JSON stops NaN and broken Unicode."""
    try:
        data = msgspec.json.encode(value)
    except (ValueError, RecursionError) as error:
        raise Refused("malformed", "That message is not valid JSON text.") from error
    return decode(data, decoder)


def unavailable(error: StoreError) -> Refused:
    """Log a store error, which names the owner's files, and return a refusal that does not."""
    _log.error("%s", error)
    return Refused("unavailable", "The server cannot use its records. Tell whoever runs it.")


@web.middleware
async def as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except (Refused, StoreError) as error:
        refusal = error if isinstance(error, Refused) else unavailable(error)
        wait = {"Retry-After": str(refusal.retry_seconds)} if isinstance(refusal, TooMany) else {}
        return web.json_response(describe(refusal), status=status(refusal), headers=wait)

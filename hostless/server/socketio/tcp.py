"""Limits on TCP connections, which cost a file and some memory before any request."""

import asyncio
import sys
from contextlib import suppress
from typing import Any

import msgspec
from aiohttp import web

from hostless.errors import Refused
from hostless.server import limits, refusals
from hostless.server.limits.quotas import Quota
from hostless.server.network.proxies import Proxies, client_network

_SPARE_FILES = 2000
FILES_WANTED = int(limits.TCP_CONNECTIONS.in_all) + _SPARE_FILES


def limit(runner: web.AppRunner, proxies: Proxies) -> None:
    """Limit connections by wrapping two methods of aiohttp's server, which has no hook for it."""
    server = runner.server
    assert server
    quota, holders = Quota(limits.TCP_CONNECTIONS), dict[object, object]()
    made, lost = server.connection_made, server.connection_lost

    def connection_made(handler: Any, transport: asyncio.Transport) -> None:
        made(handler, transport)
        peer = (transport.get_extra_info("peername") or ("",))[0]
        # A proxy carries everyone, so its connections count only toward the total.
        holder = handler if proxies.is_named(peer) else client_network(peer)
        try:
            quota.take(holder)
            holders[handler] = holder
        except Refused as refusal:
            transport.write(_reply(refusal))
            transport.close()

    def connection_lost(handler: Any, exc: BaseException | None = None) -> None:
        lost(handler, exc)
        if handler in holders:
            quota.free(holders.pop(handler))

    vars(server).update(connection_made=connection_made, connection_lost=connection_lost)


def allow_enough_files() -> None:
    """Raise the limit on open files, which most systems start at 1,024 or fewer."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = FILES_WANTED if hard == resource.RLIM_INFINITY else min(FILES_WANTED, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _reply(refusal: Refused) -> bytes:
    body = msgspec.json.encode(refusals.describe(refusal))
    return (
        f"HTTP/1.1 {refusals.status(refusal)} Refused\r\nRetry-After: 5\r\nConnection: close\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    ).encode() + body

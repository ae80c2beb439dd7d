"""The owner key, which lets its holder read and change the library, and the link to it."""

import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
from aiohttp import web
from msgspec import Struct

from hostless import files
from hostless.errors import Refused, UserError
from hostless.server.network.addresses import is_this_machine
from hostless.server.network.listeners import Listeners

FILE = "owner.key"
ADDRESSES_FILE = "addresses.json"

BY_OWNER = web.RequestKey("by_owner", bool)
"""Whether a request to list or deal packs came with the owner key or the passphrase."""

_KEY = re.compile(rb"[A-Za-z0-9_-]{22,200}")


class _Addresses(Struct):
    """Where the server that last started here takes the owner key."""

    format: Literal[1] = 1
    here: str | None = "http://localhost:8000"
    elsewhere: str | None = None


class Owner:
    def __init__(self, data: Path) -> None:
        path = data / FILE
        with files.os_errors(f"Cannot use the owner key, {path}"):
            if not path.exists():
                files.write_private(path, f"{secrets.token_urlsafe(24)}\n".encode())
            key = files.read_start(path, 1000).removeprefix(b"\xef\xbb\xbf").strip()
        if not _KEY.fullmatch(key):
            raise UserError(
                f"The owner key, {path}, is {'damaged' if key else 'empty'}. "
                "Delete the file, and Hostless will make a new key when it next starts."
            )
        self.key = key.decode()

    def sent(self, request: web.Request) -> bool:
        offered = request.headers.get("Authorization", "").encode(errors="replace")
        return secrets.compare_digest(offered, f"Bearer {self.key}".encode())

    def check(self, request: web.Request) -> None:
        if not self.sent(request):
            raise Refused(
                "bad_key",
                "Only this server's owner can do that. "
                "On the server, run “hostless owner” and open the link that it gives.",
            )


def note_addresses(data: Path, listeners: Listeners) -> None:
    """Keep the addresses for `links`. A full disk does not stop the start."""
    own, friends = listeners.own_address, listeners.friends_address
    secure = [url for url in (friends, listeners.secured(own)) if url and url.scheme == "https"]
    here = str(own) if is_this_machine(own.host) else None
    elsewhere = next((str(url) for url in secure if not is_this_machine(url.host)), None)
    with suppress(OSError):
        noted = msgspec.json.encode(_Addresses(1, here, elsewhere))
        files.write_private(data / ADDRESSES_FILE, noted)


def links(data: Path) -> dict[str, str]:
    """The links that give a browser the key, by where each is to be opened."""
    with files.os_errors(f"Cannot read {data}"):
        if not (data / FILE).exists():
            raise UserError(
                f"There is no owner key in {data}. "
                "Start the server first, or name its folder with --data."
            )
    key, noted = Owner(data).key, _Addresses()
    with suppress(OSError, ValueError, msgspec.DecodeError):
        noted = msgspec.json.decode((data / ADDRESSES_FILE).read_bytes(), type=_Addresses)
    places = {"On this machine": noted.here, "From any device": noted.elsewhere}
    if not any(places.values()):
        raise UserError(
            "This server has only plain http, which would show the key to the network. "
            "Start it without --no-https, or without --host, or give an https --public-url."
        )
    # The key is the link's fragment, which a browser sends to no server or proxy.
    return {where: f"{address}/library#{key}" for where, address in places.items() if address}

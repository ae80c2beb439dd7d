"""The owner key, which lets its holder read and change the library from any address."""

import re
import secrets
from pathlib import Path

from aiohttp import web

from hostless import files
from hostless.errors import Refused, UserError

FILE = "owner.key"

_KEY = re.compile(rb"[A-Za-z0-9_-]{22,200}")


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
                "Open the library link that Hostless prints when it starts.",
            )

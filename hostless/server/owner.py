"""The owner key. Whoever holds it may read and change the library; an address proves nothing."""

import os
import re
import secrets
import tempfile
from pathlib import Path

from aiohttp import web

from hostless.errors import Refused, UserError

FILE = "owner.key"

_KEY = re.compile(rb"[A-Za-z0-9_-]{22,200}")


class Owner:
    def __init__(self, data: Path) -> None:
        path = data / FILE
        try:
            if not path.exists():
                _make(path)
            self.key = _read(path)
        except OSError as error:
            raise UserError(f"Cannot use the owner key, {path}: {error.strerror}.") from None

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


def _make(path: Path) -> None:
    """Whole or not at all. A temporary file is readable by its user alone from the first."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(prefix=f".{FILE}.", dir=path.parent)
    try:
        with os.fdopen(descriptor, "w", encoding="ascii") as file:
            file.write(f"{secrets.token_urlsafe(24)}\n")
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _read(path: Path) -> str:
    with path.open("rb") as file:
        key = file.read(1000).removeprefix(b"\xef\xbb\xbf").strip()
    if not _KEY.fullmatch(key):
        raise UserError(
            f"The owner key, {path}, is {'damaged' if key else 'empty'}. "
            "Delete the file, and Hostless will make a new key when it next starts."
        )
    return key.decode()

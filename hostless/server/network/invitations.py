"""Showing the server's addresses: in the terminal, and as QR codes."""

import os
import shlex
import shutil
import subprocess
import sysconfig
from functools import lru_cache
from io import BytesIO, StringIO
from pathlib import Path

import segno
from rich.console import Console
from yarl import URL

from hostless import folders
from hostless.server.network.listeners import Listeners

_WARNING = (
    "Browsers warn about once a week, as Hostless made its own certificate: "
    "choose Advanced (or Show Details) and go on."
)


def announce(listeners: Listeners, data: Path) -> None:
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    own, friends = listeners.own_address, listeners.friends_address
    console.print(f"Hostless is ready. Open {own}")
    if friends:
        console.print(f"Friends can open {friends}")
        if not console.options.ascii_only:
            blocks = StringIO()
            segno.make_qr(str(friends)).terminal(blocks, border=2, compact=True)
            # The blocks are the light squares, whatever the terminal's own colours.
            console.print(blocks.getvalue(), style="bright_white on black", end="")
        if listeners.is_self_signed(friends):
            console.print(_WARNING)
    if listeners.https_port and not (friends and friends.port == listeners.https_port):
        console.print(f"On this machine, https is at {listeners.secured(own)}")
    console.print(f"For the link to your clue library, run: {_owner_command(data)}")


def _owner_command(data: Path) -> str:
    """`hostless owner`, as it must be typed here. A checkout's program is not on the PATH."""
    program = shutil.which("hostless", path=sysconfig.get_path("scripts"))
    words = [program if program and program != shutil.which("hostless") else "hostless", "owner"]
    if data != folders.default_data():
        words += ["--data", str(data.absolute())]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


@lru_cache(maxsize=256)  # Drawing one takes milliseconds, and a whole lobby asks for the same.
def qr_svg(link: URL) -> bytes:
    picture = BytesIO()
    segno.make_qr(str(link)).save(picture, kind="svg", light="white", omitsize=True)
    return picture.getvalue()

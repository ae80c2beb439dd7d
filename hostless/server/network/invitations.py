"""Showing the server's addresses: in the terminal, and as QR codes."""

from io import BytesIO, StringIO

import segno
from rich.console import Console
from yarl import URL

from hostless.server.network.listeners import Listeners

_WARNING = (
    "Browsers warn once, as Hostless made its own certificate: "
    "choose Advanced (or Show Details) and go on."
)


def announce(listeners: Listeners, owner_key: str) -> None:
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
    # The key is the link's fragment, which a browser sends to no server or proxy.
    link = (own / "library").with_fragment(owner_key)
    console.print(f"Your clue library (keep this link to yourself): {link}")


def qr_svg(link: URL) -> bytes:
    picture = BytesIO()
    segno.make_qr(str(link)).save(picture, kind="svg", light="white", omitsize=True)
    return picture.getvalue()

"""Refusing the owner key and the passphrase where the network could read them."""

from aiohttp import web

from hostless.errors import Refused
from hostless.server.network import addresses
from hostless.server.network.listeners import Listeners


def check_not_plain(listeners: Listeners, request: web.Request) -> None:
    """Refuse a request that crossed a network as plain http, and say where to send it instead."""
    said = listeners.proxies.forwarded(request, "Proto").lower()
    peer = request.remote
    is_near = bool(peer) and (
        addresses.is_this_machine(peer) or listeners.proxies.is_named(peer or "")
    )
    if said != "http" and (request.secure or is_near):
        return
    address = listeners.address_to_share(request)
    if address.scheme != "https":
        address = (
            address.with_port(None).with_scheme("https") if said else listeners.secured(address)
        )
    advice = (
        f"Use {address} instead."
        if address.scheme == "https"
        else "This server has no https. Use localhost on its own machine, "
        "or start it without --no-https."
    )
    raise Refused(
        "insecure", f"Plain http would show the owner key or passphrase to the network. {advice}"
    )

"""Finding a request's real client. X-Forwarded headers count only from a trusted proxy."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from aiohttp import web

from hostless.errors import UserError

_Address = IPv4Address | IPv6Address


class Proxies:
    def __init__(self, named: Iterable[str] = ()) -> None:
        self._networks = [_read_network(text) for text in named]

    def caller(self, request: web.BaseRequest) -> str:
        """The address that limits count against."""
        address = request.remote or ""
        # Each proxy adds its own caller at the end; what comes before is that caller's word.
        hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        while hops and self.is_named(address) and _read_address(hops[-1]):
            address = hops.pop()
        return client_network(address)

    def forwarded(self, request: web.BaseRequest, what: str) -> str:
        """The `Host` or `Proto` that the browser asked for, if a named proxy says."""
        header = request.headers.get(f"X-Forwarded-{what}")
        if header and self.is_named(request.remote or ""):
            return header.split(",")[0].strip()
        return ""

    def is_named(self, peer: str) -> bool:
        address = _read_address(peer)
        return address is not None and any(address in network for network in self._networks)


def client_network(peer: str) -> str:
    """The address to count a client by: for IPv6 its /64, since one home has all of that."""
    address = _read_address(peer)
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)


def _read_network(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text.strip(), strict=False)
    except ValueError:
        raise UserError(
            f"--trusted-proxy cannot be {text!r}. Give one address or network, "
            "such as 127.0.0.1 or 10.0.0.0/8, and repeat the option for more."
        ) from None


def _read_address(text: str) -> _Address | None:
    """Parse an IP address, to which a proxy may add a port: 192.0.2.1:4711, [2001:db8::1]:4711."""
    text = text.strip()
    if text.startswith("[") or text.count(":") == 1:
        text = text.removeprefix("[").partition("]" if text.startswith("[") else ":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address

"""This machine's addresses, and parsing web origins."""

import re
import socket
from contextlib import suppress
from ipaddress import ip_address

import ifaddr
from yarl import URL

EVERYWHERE = ("", "0.0.0.0", "::")
_LONGEST_NAME = 253
_NOWHERE = ("203.0.113.1", 9)  # Reserved for examples, so only the default route leads there.
_NARROWEST_LAN = 29  # A longer prefix leaves room for no more than the two ends of a tunnel.
# Adapters' names on Linux and macOS, then words in their descriptions on Windows.
_VPN = re.compile(
    r"^(tap|wg|ppp|ipsec|zt|gpd)|tun|vpn|wireguard|tailscale|zerotier|nordlynx|anyconnect|pangp",
    re.IGNORECASE,
)
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge|virbr|lx[cd]br|vboxnet|vmnet|veth)|virtual|vmware", re.IGNORECASE
)


def own_addresses() -> list[str]:
    """List this machine's IPv4 addresses, likeliest to reach a phone first. IPv6 ones change."""
    routed = _default_route_address()
    ranks = {}
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            ip = each.ip
            if isinstance(ip, str) and not ip.startswith(("127.", "169.254.")):
                # A VPN can hold the default route, but phones are not on it.
                if each.network_prefix > _NARROWEST_LAN or _VPN.search(adapter.nice_name):
                    rank = 2 if ip == routed else 3
                else:
                    rank = 0 if ip == routed else 3 if _VIRTUAL.search(adapter.nice_name) else 1
                # Home routers favour 192.168; containers and virtual machines favour 172.
                ranks[ip] = (rank, not ip.startswith("192.168."), ip.startswith("172."))
    return sorted(ranks, key=ranks.__getitem__)


def _default_route_address() -> str | None:
    """Ask the system which address it would send from. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
        unused.connect(_NOWHERE)
        return str(unused.getsockname()[0])
    return None


def is_this_machine(host: str | None) -> bool:
    """Whether a host is local, such as localhost, and so of no use to another device."""
    try:
        return host in EVERYWHERE or ip_address(host or "").is_loopback
    except ValueError:
        return host == "localhost"


def origin(text: str) -> URL | None:
    """Parse a web origin. None if the text is anything more or less than one."""
    try:
        url = URL(text)
        if url.scheme not in ("http", "https") or not url.host or url.port == 0:
            return None
        # Building it afresh checks the name's characters, and leaves out whatever else there was.
        bare = URL.build(scheme=url.scheme, host=url.host, port=url.port)
    except ValueError:
        return None
    is_whole = str(url).removesuffix("/") == str(bare)
    return bare if is_whole and len(url.host) <= _LONGEST_NAME else None

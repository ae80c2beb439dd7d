"""This machine's addresses, and parsing web origins."""

from ipaddress import ip_address

import ifaddr
from yarl import URL

EVERYWHERE = ("", "0.0.0.0", "::")
_LONGEST_NAME = 253


def own_addresses() -> list[str]:
    """List this machine's IPv4 addresses, likeliest to reach a phone first. IPv6 ones change."""
    found = [
        ip_address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local]
    # Home routers favour 192.168; containers and virtual machines favour 172.
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))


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

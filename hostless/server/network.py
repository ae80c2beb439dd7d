"""The addresses at which this server can be opened."""

from ipaddress import ip_address

import ifaddr

_EVERYWHERE = ("", "0.0.0.0", "::")


def own_address(host: str, port: int) -> str:
    """`localhost` where it will do, since only there does plain http get a microphone."""
    return _url("localhost" if host in _EVERYWHERE else host, port)


def shared_address(host: str, port: int) -> str | None:
    """Where other devices on the network should go, if that is not the same."""
    if host not in _EVERYWHERE:
        return None
    found = [
        ip_address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local]
    # Home routers favour 192.168; containers and virtual machines favour 172.
    usable.sort(key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))
    return _url(usable[0], port) if usable else None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

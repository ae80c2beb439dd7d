"""Which address is given out, and when that takes a new certificate, on made-up adapters."""

import socket
from datetime import UTC, datetime
from unittest.mock import AsyncMock, MagicMock

import ifaddr
import pytest
from cryptography import x509

from hostless.server.network import addresses, certificates
from hostless.server.network.listeners import Https, Listeners

WIFI = ("wlan0", "10.0.0.23", 24)
CAFE = ("wlan0", "172.20.4.9", 16)
VPN = ("tun0", "192.168.200.6", 24)
DOCKER = ("docker0", "172.17.0.1", 16)


@pytest.fixture
def network(monkeypatch):
    """Sets the adapters, as (name, address, prefix). The first has the default route."""
    sockets = MagicMock(SOCK_DGRAM=socket.SOCK_DGRAM)
    monkeypatch.setattr(addresses, "socket", sockets, raising=False)
    probe = sockets.socket.return_value.__enter__.return_value

    def connect(*adapters):
        found = [
            ifaddr.Adapter(name, name, [ifaddr.IP(ip, prefix, name)])
            for name, ip, prefix in (("lo", "127.0.0.1", 8), *reversed(adapters))
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        probe.getsockname.return_value = (adapters[0][1], 1)
        return probe

    yield connect
    assert all(call.args[1] == socket.SOCK_DGRAM for call in sockets.socket.call_args_list)
    assert {name for name, *_ in probe.method_calls} <= {"connect", "getsockname"}


@pytest.fixture
def start(network, tmp_path, monkeypatch):
    """Starts on some adapters, without listening, and gives the certificate."""
    monkeypatch.setattr(Listeners, "_listen", AsyncMock(return_value=8000))

    async def start(*adapters, public_url=None):
        network(*adapters)
        await Listeners("0.0.0.0", 8000, Https(), public_url).open(None, tmp_path)
        return x509.load_pem_x509_certificate((tmp_path / "https/certificate.pem").read_bytes())

    return start


def names(certificate):
    extension = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName)
    return {str(name.value) for name in extension.value}


@pytest.mark.parametrize(
    ("adapters", "given"),
    [
        ([WIFI, ("vboxnet0", "192.168.56.1", 24)], WIFI),
        ([CAFE, ("eth1", "192.168.56.1", 24)], CAFE),
        ([VPN, WIFI, DOCKER, ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", 24)], WIFI),
        ([("utun4", "10.8.0.2", 24), CAFE], CAFE),
        ([("office", "10.8.0.2", 32), CAFE], CAFE),
        ([("TAP-Windows Adapter V9", "10.8.0.2", 24), CAFE], CAFE),
        ([("Hyper-V Virtual Ethernet Adapter", *CAFE[1:]), ("eth1", "192.168.9.1", 24)], CAFE),
        ([("ens4", "172.20.4.9", 32), DOCKER], CAFE),
    ],
)
def test_friends_get_the_default_routes_address_unless_it_is_a_vpns(network, adapters, given):
    network(*adapters)
    assert Listeners("0.0.0.0", 8000).friends_address.host == given[1]


def test_with_no_default_route_a_real_adapter_comes_first(network):
    network(("vmnet8", "192.168.56.1", 24), WIFI, DOCKER).connect.side_effect = OSError
    assert addresses.own_addresses()[0] == WIFI[1]


async def test_a_vpn_coming_up_makes_no_new_certificate(start):
    assert await start(WIFI) == await start(WIFI, VPN, DOCKER) == await start(VPN, WIFI)


async def test_only_a_network_that_is_new_makes_a_new_certificate(start):
    at_home, away = await start(WIFI), await start(CAFE)
    assert away != at_home
    assert await start(WIFI) == await start(CAFE) == away


async def test_the_last_releases_certificate_is_kept(start, tmp_path):
    # It named every address of the day, in the same form.
    certificates.own(tmp_path / "https", [DOCKER[1], WIFI[1]], datetime.now(UTC))
    before = (tmp_path / "https/certificate.pem").read_bytes()
    assert await start(WIFI, VPN) == x509.load_pem_x509_certificate(before)


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("https://192.168.1.20:8001", "192.168.1.20"),
        ("https://[fd00::1]:8001", "fd00::1"),
        ("https://Büro.test", "xn--bro-hoa.test"),
    ],
)
async def test_the_certificate_names_the_public_host_wherever_the_container_is(start, url, name):
    await start(DOCKER)
    certificate = await start(DOCKER, public_url=url)
    assert {name, DOCKER[1]} <= names(certificate)
    assert await start(("eth0", "172.17.0.5", 16), public_url=url) == certificate

import io
import socket
import ssl
import stat
import subprocess
import sys
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import make_mocked_request
from cryptography import x509
from cryptography.hazmat.primitives import serialization
from yarl import URL

from hostless.errors import UserError
from hostless.server.network import addresses, certificates, invitations
from hostless.server.network.listeners import Https, Listeners
from tests.ports import spare_port
from tests.process import ServerProcess

NOW = datetime.now(UTC)
HOME = "192.168.1.20"


def made(folder, hosts=(HOME,), now=NOW):
    certificates.own(folder, hosts, now)
    return folder / "certificate.pem", folder / "key.pem"


def read(cert):
    return x509.load_pem_x509_certificate(cert.read_bytes())


def test_the_certificate_meets_apples_requirements(tmp_path):
    cert, key = made(tmp_path)
    certificate = read(cert)
    extension = certificate.extensions.get_extension_for_class
    names = {str(name.value) for name in extension(x509.SubjectAlternativeName).value}
    assert names == {"localhost", "127.0.0.1", "::1", HOME}
    assert x509.ExtendedKeyUsageOID.SERVER_AUTH in extension(x509.ExtendedKeyUsage).value
    assert (certificate.not_valid_after_utc - certificate.not_valid_before_utc).days < 398
    assert certificate.signature_hash_algorithm.name == "sha256"
    if sys.platform != "win32":
        assert stat.S_IMODE(key.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("hosts", "days", "kept"),
    [([HOME], 300, True), ([], 0, True), (["10.0.0.7"], 0, False), ([HOME], 380, False)],
)
def test_the_certificate_is_kept_while_it_will_do(tmp_path, hosts, days, kept):
    before = read(made(tmp_path)[0])
    assert (read(made(tmp_path, hosts, NOW + timedelta(days))[0]) == before) == kept


@pytest.mark.parametrize("name", ["certificate.pem", "key.pem"])
@pytest.mark.parametrize("damage", ["gone", "empty", "cut", "another's"])
def test_a_damaged_certificate_is_made_again(tmp_path, name, damage):
    before, path = read(made(tmp_path)[0]), tmp_path / name
    other = (made(tmp_path / "other")[0].parent / name).read_bytes()
    path.unlink()
    if damage != "gone":
        path.write_bytes({"empty": b"", "cut": other[:100], "another's": other}[damage])
    cert, key = made(tmp_path)
    assert read(cert) != before
    certificates.load(cert, key)


def test_each_mistake_with_a_certificate_is_named(tmp_path):
    cert, key = made(tmp_path / "one")
    locked = tmp_path / "locked.pem"
    locked.write_bytes(
        serialization.load_pem_private_key(key.read_bytes(), None).private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.PKCS8,
            serialization.BestAvailableEncryption(b"open sesame"),
        )
    )
    with pytest.raises(UserError, match="expired on"):
        made(tmp_path / "old", now=NOW - timedelta(500))
    for why, files in {
        "Cannot read the certificate": (tmp_path / "absent", key),
        "Cannot read the key": (cert, tmp_path),
        "not a certificate": (key, cert),
        "not a private key": (cert, cert),
        "does not match": (cert, made(tmp_path / "two")[1]),
        "passphrase": (cert, locked),
    }.items():
        with pytest.raises(UserError, match=why):
            Listeners("127.0.0.1", 0, Https(files=files))


def test_a_certificate_and_key_may_share_a_file_saved_on_windows(tmp_path):
    both = tmp_path / "both.pem"
    text = "".join(path.read_text() for path in made(tmp_path))
    both.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert isinstance(certificates.load(both, both), ssl.SSLContext)


@pytest.mark.parametrize(
    "url",
    [
        *("", "quiz.test", "ftp://quiz.test", "https://", "https://quiz test", "https://[::1"),
        *("https://quiz.test/party", "https://quiz.test?a", "https://quiz.test#a"),
        *("https://quiz.test:99999", "https://quiz.test:0", "https://ann:pw@quiz.test"),
    ],
)
def test_a_bad_public_url_is_refused(url):
    with pytest.raises(UserError, match="--public-url cannot be"):
        Listeners("127.0.0.1", 0, public_url=url)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" HTTPS://Quiz.Test:443/ ", "https://quiz.test"),
        ("https://büro.test:8443", "https://xn--bro-hoa.test:8443"),
        ("http://[fd00::1]:8000", "http://[fd00::1]:8000"),
    ],
)
def test_a_public_url_is_written_as_browsers_write_it(typed, meant):
    assert str(Listeners("127.0.0.1", 0, public_url=typed).friends_address) == meant


@pytest.mark.parametrize(
    ("options", "why"),
    [
        (["--cert", "a.pem"], "--cert needs --key"),
        (["--key", "a.pem"], "--key needs --cert"),
        (["--trusted-proxy", "nginx"], "--trusted-proxy cannot be"),
        (["--no-https", "--https-port", "0"], "--no-https cannot go with"),
    ],
)
def test_options_that_do_not_go_together_are_refused(tmp_path, options, why):
    command = ["serve", "--host", "127.0.0.1", "--port", "0", "--data", tmp_path, *options]
    done = subprocess.run(
        [sys.executable, "-m", "hostless", *command], capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stderr.startswith(f"hostless: {why}")) == (1, True)


@asynccontextmanager
async def opened(data, port, https):
    listeners, runner = Listeners("127.0.0.1", port, https), web.AppRunner(web.Application())
    await runner.setup()
    try:
        await listeners.open(runner, data)
        yield listeners
    finally:
        await runner.cleanup()


async def test_https_takes_the_next_port_or_else_any(tmp_path):
    port = spare_port()
    following = port + 1
    async with opened(tmp_path, port, Https()) as listeners:
        assert listeners.https_port == following
    with closing(socket.create_server(("127.0.0.1", following))):
        async with opened(tmp_path, port, Https()) as listeners:
            assert listeners.https_port not in (None, port, following)
        with pytest.raises(UserError, match="--https-port"):
            async with opened(tmp_path, port, Https(following)):
                pass
    async with opened(tmp_path, port, None) as listeners:
        assert listeners.https_port is None


@pytest.fixture
def at_home(monkeypatch):
    """As if open to a home network, without listening on one."""
    monkeypatch.setattr(addresses, "own_addresses", lambda: [HOME])
    listeners = Listeners("0.0.0.0", 8000, Https(), trusted_proxies=["127.0.0.1"])
    listeners.https_port = 8001
    return listeners


@pytest.mark.parametrize(
    ("remote", "path", "headers", "address"),
    [
        ("127.0.0.1", "/", {"Host": "localhost:8000"}, f"https://{HOME}:8001"),
        (HOME, "/", {"Host": "den.local:8000"}, "https://den.local:8001"),
        ("172.17.0.1", "/", {"Host": "localhost:8000"}, "http://localhost:8000"),
        (HOME, "/", {"Host": f"{HOME}:9000"}, f"http://{HOME}:9000"),
        ("127.0.0.1", "/?scheme=https", {"Host": "quiz.test"}, "https://quiz.test"),
        (
            "127.0.0.1",
            "/",
            {"Host": "localhost:8000", "X-Forwarded-Host": "q.test", "X-Forwarded-Proto": "https"},
            "https://q.test",
        ),
        (
            HOME,
            "/",
            {"Host": "den.local:9000", "X-Forwarded-Host": "q.test", "X-Forwarded-Proto": "https"},
            "http://den.local:9000",
        ),
    ],
)
def test_the_address_to_share_suits_the_page(at_home, remote, path, headers, address):
    request = make_mocked_request("GET", path, headers).clone(remote=remote)
    shared = at_home.address_to_share(request)
    assert (str(shared), at_home.is_self_signed(shared)) == (address, address.endswith(":8001"))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "ascii"])
def test_the_terminal_gets_a_qr_code_if_it_can_show_one(at_home, monkeypatch, encoding):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stdout", terminal)
    invitations.announce(at_home, Path("/my quiz"))
    terminal.seek(0)
    ready, friends, *code, warning, library = terminal.read().splitlines()
    assert ready == "Hostless is ready. Open http://localhost:8000"
    assert friends == f"Friends can open https://{HOME}:8001"
    assert "█" * 20 in code[0] if encoding == "utf-8" else code == []
    assert warning.startswith("Browsers warn about once a week")
    assert library.endswith("hostless owner --data '/my quiz'")


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    """A server with its owner's certificate and a public URL, and what trusts the certificate."""
    cert, key = made(tmp_path_factory.mktemp("owner"))
    options = ["--cert", cert, "--key", key, "--public-url", "https://party.test"]
    options += ["--trusted-proxy", "192.0.2.0/24", "--trusted-proxy", "127.0.0.1"]
    with ServerProcess(tmp_path_factory.mktemp("data"), options=options, voices="none") as server:
        yield server, ssl.create_default_context(cafile=cert)


async def test_sockets_admit_this_servers_pages_and_no_others(hosted):
    server, trust = hosted
    plain, secure = server.url, f"https://127.0.0.1:{server.https_port}"
    proxy = {"Host": "quiz.test"}
    cases = [
        (200, plain, plain, {}),
        (200, secure, secure, {}),
        (200, plain, "https://party.test", {}),
        (200, plain, "https://quiz.test", proxy),
        (200, plain, "https://quiz.test", proxy | {"X-Forwarded-Proto": "https"}),
        (200, plain, "https://quiz.test", {"X-Forwarded-Host": "quiz.test:443, inner.test"}),
        (400, plain, "https://other.test", proxy),
        (400, secure, "https://other.test", {}),
        (400, plain, "https://party.test.other.test", {}),
        (400, plain, "http://party.test", {}),
        (400, plain, "http://127.0.0.1:1", {}),
        (400, plain, "null", {}),
    ]
    async with aiohttp.ClientSession() as http:
        for status, address, origin, headers in cases:
            handshake = f"{address}/socket.io/?EIO=4&transport=polling"
            reply = await http.get(handshake, headers=headers | {"Origin": origin}, ssl=trust)
            assert reply.status == status, (address, origin, headers)


async def test_links_and_qr_codes_use_the_public_url(hosted):
    server, _ = hosted
    code, _ = server.open_room()
    about = server.request("/api/server")
    assert (about["address"], about["self_signed"]) == ("https://party.test", False)
    async with aiohttp.ClientSession(server.url) as http:
        picture = await (await http.get(f"/rooms/{code.lower()}/qr.svg?text=other")).read()
        assert picture == invitations.qr_svg(URL(f"https://party.test/play/{code}"))
        assert (await http.get("/rooms/0000/qr.svg")).status == 404
    assert not (server.data / "https").exists()


async def test_a_page_with_no_valid_origin_gets_no_qr_code(site):
    code, _ = await site.open_room()
    for query, host in (("?scheme=mailto", "quiz.test"), ("", "a.test/text"), ("", "a" * 4000)):
        headers = {"Host": host}
        assert (await site.http.get(f"/rooms/{code}/qr.svg{query}", headers=headers)).status == 400

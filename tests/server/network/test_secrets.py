"""The owner key stays out of the terminal, and with the passphrase off plain http."""

import shlex
import subprocess
from contextlib import nullcontext

import pytest
from aiohttp.test_utils import make_mocked_request

from hostless import folders
from hostless.errors import Refused, UserError
from hostless.room import Clock
from hostless.server.network import addresses
from hostless.server.network.listeners import Https, Listeners
from hostless.server.network.plain_http import check_not_plain
from hostless.server.owner import Owner, links, note_addresses
from hostless.server.policy import Policy
from tests.process import ServerProcess
from tests.server.clients import Site
from tests.server.serving import serving

HOME, PHONE, PROXY = "192.168.1.20", "192.168.1.31", "10.0.0.2"


def listening(host="0.0.0.0", https_port=8001, public_url=None):
    """As if open to a home network, without listening on one."""
    listeners = Listeners(host, 8000, Https() if https_port else None, public_url, [PROXY])
    listeners.https_port = https_port
    return listeners


@pytest.mark.parametrize(
    ("options", "remote", "scheme", "said", "advice"),
    [
        ({}, "127.0.0.1", "http", None, None),
        ({}, "::1", "http", None, None),
        ({}, PHONE, "https", None, None),
        ({}, PROXY, "http", None, None),
        ({}, PROXY, "http", "https", None),
        ({}, PHONE, "http", None, "Use https://den.local:8001 "),
        ({}, PHONE, "http", "https", "Use https://den.local:8001 "),
        ({}, PROXY, "https", "http", "Use https://den.local"),
        ({"https_port": None}, PROXY, "http", "http", "Use https://den.local "),
        ({"https_port": None}, PHONE, "http", None, "no https"),
        ({"public_url": "https://quiz.test"}, PHONE, "http", None, "Use https://quiz.test "),
    ],
)
def test_plain_http_is_refused_with_where_to_go(options, remote, scheme, said, advice):
    headers = {"Host": "den.local:8000"} | ({"X-Forwarded-Proto": said} if said else {})
    request = make_mocked_request("GET", "/", headers).clone(remote=remote, scheme=scheme)
    with pytest.raises(Refused, match=advice) if advice else nullcontext():
        check_not_plain(listening(**options), request)


async def test_no_route_takes_a_secret_over_plain_http_and_players_need_none(tmp_path):
    key, words = {"Authorization": f"Bearer {Owner(tmp_path).key}"}, {"X-Passphrase": "sesame"}
    policy = Policy(passphrase="sesame")
    async with (
        serving("127.0.0.1", 0, tmp_path, Clock(), policy, ["127.0.0.1"]) as port,
        Site(f"http://127.0.0.1:{port}") as site,
    ):
        _, room = await site.request("POST", "/api/rooms", headers=words)
        site.http.headers.update({"X-Forwarded-Proto": "http", "X-Forwarded-Host": "quiz.test"})
        for method, path in (
            *(("GET", path) for path in ("/metrics", "/api/packs", "/api/library/written")),
            *(("POST", f"/api/files/{path}") for path in ("preview", "bring", "import")),
            ("POST", "/api/rooms"),
        ):
            for secret in (key, words, {"X-Passphrase": "barley"}):
                status, reply = await site.request(method, path, headers=secret)
                assert (status, reply["error"]["code"]) == (403, "insecure"), path
                assert "https://quiz.test" in reply["error"]["message"]
        assert (await site.request("GET", "/api/packs"))[0] == 200
        assert (await site.player(room["code"], "Ann")).view


@pytest.mark.parametrize(
    ("options", "origins"),
    [
        ({}, ["http://localhost:8000", f"https://{HOME}:8001"]),
        ({"https_port": None}, ["http://localhost:8000"]),
        ({"host": HOME}, [f"https://{HOME}:8001"]),
        ({"public_url": "https://quiz.test"}, ["http://localhost:8000", "https://quiz.test"]),
        ({"public_url": "http://quiz.test"}, ["http://localhost:8000"]),
    ],
)
def test_links_name_only_addresses_that_take_the_key(tmp_path, monkeypatch, options, origins):
    monkeypatch.setattr(addresses, "own_addresses", lambda: [HOME])
    key = Owner(tmp_path).key
    note_addresses(tmp_path, listening(**options))
    assert all(folders.is_own(path.name) for path in tmp_path.iterdir())
    assert list(links(tmp_path).values()) == [f"{origin}/library#{key}" for origin in origins]


def test_stored_addresses_are_read_and_having_no_link_is_explained(tmp_path):
    with pytest.raises(UserError, match="Start the server first"):
        links(tmp_path)
    key = Owner(tmp_path).key
    assert links(tmp_path) == {"On this machine": f"http://localhost:8000/library#{key}"}
    (tmp_path / "addresses.json").write_text('{"format":1,"here":null,"elsewhere":"https://a"}')
    assert links(tmp_path) == {"From any device": f"https://a/library#{key}"}
    note_addresses(tmp_path, listening(HOME, None))
    with pytest.raises(UserError, match="only plain http"):
        links(tmp_path)


@pytest.mark.slow
def test_the_start_prints_a_command_that_gives_the_link_and_not_the_key(tmp_path):
    with ServerProcess(tmp_path, voices="none") as server:
        key = Owner(tmp_path).key
        assert key not in server.announcement
        command = shlex.split(server.announcement.split("run: ")[1])
        printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert printed == f"On this machine: {server.url}/library#{key}\n"

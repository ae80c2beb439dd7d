"""Who may open a room, who may join one, and what is kept from everyone else."""

import socket
from urllib.parse import quote

import pytest

from hostless.errors import UserError
from hostless.room import Clock
from hostless.server import limits
from hostless.server.owner import Owner
from hostless.server.policy import PASSPHRASE_VARIABLE, Policy, read_passphrase
from hostless.show.seats import seating
from tests.process import ServerProcess
from tests.server.clients import Site
from tests.server.serving import serving

PASSPHRASE = "crème brûlée 100%"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_passphrase_is_read_as_editors_save_it(tmp_path, encoding):
    (tmp_path / "words").write_text(f"{PASSPHRASE} \n", encoding, newline="\r\n")
    assert read_passphrase(tmp_path / "words") == PASSPHRASE


def test_a_passphrase_that_would_not_work_is_refused(tmp_path, monkeypatch):
    (tmp_path / "two").write_text("one\ntwo")
    (tmp_path / "old").write_text(PASSPHRASE, "cp1252")
    (tmp_path / "wide").write_text(PASSPHRASE, "utf-16")
    monkeypatch.setenv(PASSPHRASE_VARIABLE, " ")
    for name, why in {
        "two": "one line",
        "old": "UTF-8",
        "wide": "UTF-8",
        "absent": "Cannot read",
    }.items():
        with pytest.raises(UserError, match=why):
            read_passphrase(tmp_path / name)
    with pytest.raises(UserError, match=PASSPHRASE_VARIABLE):
        read_passphrase(None)


async def test_the_passphrase_guards_hosting_and_not_playing(tmp_path):
    async with (
        serving("127.0.0.1", 0, tmp_path, Clock(), Policy(passphrase=PASSPHRASE)) as port,
        Site(f"http://127.0.0.1:{port}") as site,
    ):

        async def offer(words, path="/api/rooms"):
            return await site.request("POST", path, headers={"X-Passphrase": quote(words)})

        for path in ("/api/rooms", "/api/files/bring", "/api/files/preview", "/api/media") * 5:
            assert (await offer("", path))[1]["error"]["code"] == "passphrase"
        _, room = await offer(PASSPHRASE.replace("è", "e\u0300") + " ")
        for _ in range(limits.WRONG_PASSPHRASES.burst):
            assert (await offer("a guess"))[0] == 403
        assert [(await offer(words))[0] for words in ("a guess", PASSPHRASE)] == [429, 429]
        assert (await site.player(room["code"], "Ann")).view
        owner = {"Authorization": f"Bearer {Owner(tmp_path).key}"}
        assert (await site.request("POST", "/api/rooms", headers=owner))[0] == 201


async def test_a_locked_room_takes_back_its_own_and_nobody_new(site):
    code, key = await site.open_room(human_host=True)
    seat, _ = await site.sit(code, "Ann"), await site.sit(code, "Bo")
    console = await site.connect(code, role="console", key=key)
    assert await console.send("lock", locked=True) == {"ok": True}
    for event in ("start", "end", "play_again"):
        assert await console.send(event) == {"ok": True}
    status, reply = await site.request("POST", f"/api/rooms/{code}/players", json={"name": "Cy"})
    assert (status, reply["error"]["code"]) == (403, "locked")
    ann = await site.connect(code, role="player", key=seat)
    assert ann.view["room"]["locked"]
    assert (await ann.send("lock", locked=False))["error"]["code"] == "forbidden"
    await console.send("lock", locked=False)
    assert "locked" not in (await site.player(code, "Cy")).view["room"]


async def test_joining_and_removing_cannot_go_on_for_ever(site, monkeypatch):
    monkeypatch.setattr(seating, "MOST_SEATS_GIVEN", 3)
    code, key = await site.open_room(human_host=True)
    console = await site.connect(code, role="console", key=key)
    for player in ("p1", "p2", "p3"):
        await site.sit(code, "Ann")
        assert await console.send("remove", player=player) == {"ok": True}
    assert "3 seats" in (await console.send("add_robot", skill="rookie"))["error"]["message"]


async def test_no_other_sites_page_can_change_anything(site):
    code, _ = await site.open_room(human_host=True)
    for method, path in (
        ("POST", "/api/rooms"),
        ("POST", f"/api/rooms/{code}/players"),
        ("PUT", f"/api/rooms/{code}/photo"),
        ("POST", "/api/files/bring"),
        ("POST", "/api/files/import"),
        ("POST", "/api/estimate"),
    ):
        for origin in ("https://other.test", "null", "http://127.0.0.1:1"):
            headers = {"Origin": origin, "X-Forwarded-Host": "other.test"}
            _, reply = await site.request(method, path, headers=headers)
            assert reply["error"]["code"] == "forbidden", (path, origin)
    for headers in ({"Origin": site.url}, {"Origin": "null", "Sec-Fetch-Site": "same-origin"}):
        assert (await site.request("POST", "/api/rooms", headers=headers))[0] == 201


async def test_no_key_reaches_the_log_or_a_referrer(tmp_path, capfd, monkeypatch):
    monkeypatch.setenv(PASSPHRASE_VARIABLE, "open-sesame")
    with ServerProcess(tmp_path, voices="none") as server:
        async with Site(server.url) as site:
            assert (await site.request("POST", "/api/rooms"))[0] == 403
            site.http.headers["X-Passphrase"] = "open-sesame"
            code, console = await site.open_room(human_host=True)
            seat = await site.sit(code, "Ann")
            secrets = (console, seat, Owner(tmp_path).key, "open-sesame")
            for key in secrets:
                await site.connect(code, role="player", key=key)
                page = await site.http.get(f"/console/{code}%23{key}")
                assert page.headers["Referrer-Policy"] == "no-referrer"
                for broken in (f"GET /#{key} ?", f"GET / HTTP/1.1\r\nAuthorization: {key}\0"):
                    with socket.create_connection(("127.0.0.1", server.port)) as line:
                        line.sendall(f"{broken}\r\n\r\n".encode())
                        assert b" 400 " in line.recv(100)
    log = capfd.readouterr().err
    assert f"Room {code} opened" in log
    assert [key for key in secrets if key in log] == []

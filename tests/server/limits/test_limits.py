"""Each limit refuses by name, and spares everyone else. Addresses come by way of a named proxy."""

import asyncio
import json
from io import BytesIO

import aiohttp
import pytest
from aiohttp.test_utils import make_mocked_request
from PIL import Image

from hostless.room import Clock
from hostless.server import limits, refusals
from hostless.server.limits import rates
from hostless.server.limits.rates import Rate, RateLimiter
from hostless.server.network.proxies import Proxies
from hostless.server.policy import Policy
from tests.server.clients import TIMEOUT, Site
from tests.server.hosting import begin, call_a_stumper
from tests.server.serving import serving

ELSEWHERE = {"X-Forwarded-For": "192.0.2.7"}
NO_ROOM = "AAAA"  # Codes have no vowels.


@pytest.fixture
async def site(tmp_path):
    async with (
        serving("127.0.0.1", 0, tmp_path, Clock(), proxies=["127.0.0.1"]) as port,
        Site(f"http://127.0.0.1:{port}") as site,
    ):
        yield site


@pytest.fixture(autouse=True)
def now(monkeypatch):
    """Allowances grow back only when a test moves this on."""
    now = [0.0]
    monkeypatch.setattr(rates, "monotonic", lambda: now[0])
    return now


def lowered(**changes):
    """Figures are read as the server starts, so this goes before `site`."""

    @pytest.fixture
    def lower(monkeypatch):
        for name, fields in changes.items():
            monkeypatch.setattr(limits, name, getattr(limits, name)._replace(**fields))

    return lower


few_sessions = lowered(SESSIONS={"each": 2, "in_all": 3})
few_rooms = lowered(ROOMS_IN_USE={"each": 2})
few_photos = lowered(ARRIVING_PHOTOS={"each": 1})
few_connections = lowered(TCP_CONNECTIONS={"each": 2})


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def picture(size=(1200, 900), kind="JPEG", mode="RGB"):
    file = BytesIO()
    Image.new(mode, size).save(file, kind)
    return file.getvalue()


async def put_photo(site, code, key, data):
    return await site.request("PUT", f"/api/rooms/{code}/photo", data=data, headers=bearer(key))


async def bare_socket(site, code="", **options):
    socket = await site.http.ws_connect(
        f"/socket.io/?EIO=4&transport=websocket&room={code}", **options
    )
    await socket.receive()
    return socket


async def last_words(socket):
    """Why the server closed it."""
    async with asyncio.timeout(TIMEOUT):
        errors = [message.data async for message in socket if message.data.startswith("44")]
    return json.loads(errors[-1][2:])["message"]


async def eventually(attempt):
    """For what the server notices by itself, such as a closed connection."""
    async with asyncio.timeout(TIMEOUT):
        while not await attempt():
            pass


@pytest.mark.slow
async def test_48_phones_at_one_address_fit_twice_over(tmp_path):
    async def arrive(site, code, number):
        for path in ("/api/server", f"/api/rooms/{code}"):
            assert (await site.request("GET", path))[0] == 200
        if number % 2:
            for _ in range(2):
                assert (await site.request("GET", f"/api/rooms/{NO_ROOM}"))[0] == 404
        key = await site.sit(code, f"Phone {number}")
        phone = await site.connect(code, role="player", key=key)
        assert (await put_photo(site, code, key, picture()))[0] == 200
        assert await phone.send("respell", words=f"Fone {number}") == {"ok": True}
        return key

    def server():
        return serving("127.0.0.1", 0, tmp_path, Clock())

    parties = {}
    async with server() as port, Site(f"http://127.0.0.1:{port}") as site:
        for _ in range(2):
            code, _ = await site.open_room("television", human_host=True, teams=8)
            parties[code] = await asyncio.gather(*(arrive(site, code, n) for n in range(48)))
    async with server() as port, Site(f"http://127.0.0.1:{port}") as site:
        returns = (site.connect(c, role="player", key=key) for c in parties for key in parties[c])
        for phone in await asyncio.gather(*returns):
            assert sum("photo" in player for player in phone.view["players"].values()) == 48


async def test_a_guesser_learns_nothing_and_locks_out_nobody_who_has_a_key(site, now):
    code, console = await site.open_room(human_host=True)
    seat = await site.sit(code, "Ann")
    assert (await site.connect(code, role="console", key="a guess")).refusal
    assert (await site.request("GET", "/api/library/packs", headers=bearer("a guess")))[0] == 403
    most = limits.WRONG_GUESSES.burst
    together = [site.request("GET", f"/api/rooms/{NO_ROOM}") for _ in range(most + 20)]
    assert [status for status, _ in await asyncio.gather(*together)].count(404) == most - 2

    async def answers(code):
        room, guess = f"/api/rooms/{code}", bearer("a guess")
        return [
            await site.request("GET", room),
            await site.request("GET", room, headers=guess),
            await site.request("POST", f"{room}/players", json={"name": "Bo"}),
            await site.request("POST", f"{room}/players/p1/key", headers=guess),
            await site.request("POST", f"{room}/greeting", headers=guess),
            await site.request("PUT", f"{room}/photo", headers=guess),
            await site.request("GET", f"{room}/standings/abc"),
            (await site.http.get(f"/rooms/{code}/qr.svg")).status,
            (await site.connect(code, role="watch")).refusal,
            (await site.connect(code, role="player", key="a guess")).refusal,
        ]

    assert await answers(code) == await answers(NO_ROOM)
    refused = await site.http.get(f"/api/rooms/{code}")
    assert (refused.status, refused.headers["Retry-After"]) == (429, "20")
    assert "wrong room codes or keys" in (await refused.json())["error"]["message"]

    assert (await site.connect(code, role="player", key=seat)).view
    assert (await site.connect(code, role="console", key=console)).view
    assert (await put_photo(site, code, seat, picture()))[0] == 200
    assert (await site.request("GET", f"/api/rooms/{code}", headers=ELSEWHERE))[0] == 200
    now[0] += 20
    assert (await site.request("GET", f"/api/rooms/{code}"))[0] == 200


@pytest.mark.parametrize(
    ("peer", "claimed", "caller"),
    [
        ("192.0.2.1", "198.51.100.1", "192.0.2.1"),
        ("10.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("10.0.0.1", "203.0.113.9, 198.51.100.1, 10.0.0.2", "198.51.100.1"),
        ("::ffff:10.0.0.1", "198.51.100.1:4711", "198.51.100.1"),
        ("10.0.0.1", "[2001:db8:1:2:3::4]:4711", "2001:db8:1:2::/64"),
        ("2001:db8:1:2:ffff::", "", "2001:db8:1:2::/64"),
        ("10.0.0.1", "198.51.100.1, unknown", "10.0.0.1"),
    ],
)
def test_only_a_named_proxy_says_who_is_calling(peer, claimed, caller):
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": claimed}).clone(remote=peer)
    assert Proxies(["10.0.0.0/8"]).caller(request) == caller


def test_an_allowance_forgets_the_quiet_and_not_the_busy():
    limiter = RateLimiter(Rate(1, 1, "tries"))
    for spender in ("quiet", "busy"):
        limiter.spend(spender)
    for other in range(rates.MOST_REMEMBERED):
        limiter.spend(other)
        with pytest.raises(refusals.TooMany):
            limiter.spend("busy")
    limiter.spend("quiet")


@pytest.mark.parametrize(
    ("method", "path", "rate"),
    [
        ("POST", "/api/rooms", limits.NEW_ROOMS),
        ("POST", "/api/estimate", limits.ESTIMATES),
        ("GET", "/api/rooms/BBBB/standings/abc/history", limits.RECORDS),
        ("GET", "/api/rooms/BBBB/standings/abc/report/clues.csv", limits.RECORDS),
    ],
)
async def test_a_costly_route_has_a_rate_for_each_address(site, method, path, rate):
    replies = [await site.request(method, path, data=b"?") for _ in range(rate.burst + 1)]
    assert [status == 429 for status, _ in replies] == [False] * rate.burst + [True]
    assert rate.what in replies[-1][1]["error"]["message"]
    assert (await site.request(method, path, data=b"?", headers=ELSEWHERE))[0] != 429


async def test_a_seat_has_rates_for_what_is_rendered(site):
    code, _ = await site.open_room(human_host=True)
    key = await site.sit(code, "Ann")
    ann, bo = await site.connect(code, role="player", key=key), await site.player(code, "Bo")
    for _ in range(limits.RESPELLINGS.burst):
        assert await ann.send("respell", words="An") == {"ok": True}
    assert "changes of name" in (await ann.send("respell", words="An"))["error"]["message"]
    assert await bo.send("respell", words="Beau") == {"ok": True}
    for method, what, rate in (
        ("POST", "greeting", limits.SEAT_GREETINGS),
        ("PUT", "photo", limits.SEAT_PHOTOS),
    ):
        path = f"/api/rooms/{code}/{what}"
        tries = (site.request(method, path, headers=bearer(key)) for _ in range(rate.burst + 1))
        assert [status for status, _ in await asyncio.gather(*tries)].count(429) == 1


async def test_a_seat_and_a_room_hold_only_so_many_pages(site):
    code, console = await site.open_room(human_host=True)
    for capacity, auth in (
        (limits.TABS, {"role": "player", "key": await site.sit(code, "Ann")}),
        (limits.CONSOLES, {"role": "console", "key": console}),
        (limits.WATCHERS, {"role": "watch"}),
    ):
        pages = await asyncio.gather(*(site.connect(code, **auth) for _ in range(capacity.each)))
        assert all(page.view for page in pages)
        assert capacity.what in (await site.connect(code, **auth)).refusal["message"]
        await pages[0].leave()

        async def another(auth=auth):
            return (await site.connect(code, **auth)).view

        await eventually(another)
    assert (await site.player(code, "Bo")).view


async def test_one_address_cannot_occupy_every_room(few_rooms, site):
    *codes, last = [(await site.open_room(human_host=True))[0] for _ in range(3)]
    for code in codes * 2:
        assert (await site.connect(code, role="watch")).view
    assert "rooms are in use" in (await site.connect(last, role="watch")).refusal["message"]


async def test_sessions_are_counted_by_address_and_in_all(few_sessions, site):
    async def handshake(**options):
        return (await site.http.get("/socket.io/?EIO=4&transport=polling", **options)).status

    socket = await bare_socket(site)
    assert [await handshake() for _ in range(2)] == [200, 429]
    assert [await handshake(headers=ELSEWHERE) for _ in range(2)] == [200, 503]
    await socket.close()

    async def there_is_room():
        return await handshake() == 200

    await eventually(there_is_room)


async def test_a_session_that_never_joins_is_closed(few_sessions, site, monkeypatch):
    code, _ = await site.open_room(human_host=True)
    monkeypatch.setattr(limits, "JOIN_SECONDS", 2)
    ann = await site.player(code, "Ann")
    await site.http.get("/socket.io/?EIO=4&transport=polling", headers=ELSEWHERE)
    assert "did not join" in await last_words(await bare_socket(site))
    for _ in range(2):  # Both have given up their places.
        await bare_socket(site, headers=ELSEWHERE)
    assert (await ann.send("clock"))["ok"]


@pytest.mark.parametrize(
    ("joins", "packets", "why"),
    [
        (False, ['42["clock",{}]'] * 21, "before joining"),
        (False, ["5"] * 21, "before joining"),
        (True, ["3"] * 1000, "connection was closed"),
        (True, ['451-["clock",{"_placeholder":true,"num":0}]'], "no binary"),
        (True, [b"bytes"], "no binary"),
        (True, ["42["], "not a Socket.IO packet"),
    ],
)
async def test_a_connection_that_misbehaves_is_told_why_and_closed(site, joins, packets, why):
    code, _ = await site.open_room(human_host=True)
    other, socket = await site.player(code, "Bo"), await bare_socket(site, code)
    if joins:
        await socket.send_str('40{"role":"watch"}')
        await socket.receive()
    for packet in packets:
        await (socket.send_bytes if isinstance(packet, bytes) else socket.send_str)(packet)
    assert why in await last_words(socket)
    assert (await other.send("clock"))["ok"]


async def test_messages_are_refused_before_their_sender_is_cut_off(site, now):
    code, _ = await site.open_room(human_host=True)
    watch = await site.connect(code, role="watch")
    for _ in range(limits.MESSAGES.burst):
        await watch.socket.emit("clock", {})
    assert (await watch.send("clock"))["error"]["code"] == "too_many"
    now[0] += 1
    assert (await watch.send("clock"))["ok"]


async def test_silent_connections_are_counted_and_then_closed(
    few_connections, tmp_path, monkeypatch
):
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.5)
    async with serving("127.0.0.1", 0, tmp_path, Clock()) as port, asyncio.timeout(TIMEOUT):
        for _ in range(2):
            lines = await asyncio.gather(
                *(asyncio.open_connection("127.0.0.1", port) for _ in "123")
            )
            heard = [(await reader.read())[:12] for reader, _ in lines]
            assert sorted(heard) == [b"", b"", b"HTTP/1.1 429"]
            for _, writer in lines:
                writer.close()


async def test_a_slow_photo_holds_its_place_only_for_a_time(few_photos, site, monkeypatch):
    code, _ = await site.open_room(human_host=True)
    key = await site.sit(code, "Ann")

    async def stalled():
        yield b"\xff\xd8"
        await asyncio.Event().wait()

    with monkeypatch.context() as briefly:
        briefly.setattr(limits, "PHOTO_SECONDS", 0.5)
        replies = await asyncio.gather(*(put_photo(site, code, key, stalled()) for _ in range(2)))
    assert sorted(status for status, _ in replies) == [408, 429]
    assert (await put_photo(site, code, key, picture((8000, 6000), mode="L")))[0] == 200
    assert (await put_photo(site, code, key, picture((5000, 4000), "PNG", "1")))[0] == 413
    assert (await put_photo(site, code, key, BytesIO(bytes(65 * 2**20))))[0] == 413


async def test_a_full_store_takes_nothing_new_and_stops_no_match(tmp_path):
    async with (
        serving("127.0.0.1", 0, tmp_path, Clock()) as port,
        Site(f"http://127.0.0.1:{port}") as site,
    ):
        code, key = await site.open_room(human_host=True)
    async with (
        serving("127.0.0.1", 0, tmp_path, Clock(), Policy(most_stored_mb=0.001)) as port,
        Site(f"http://127.0.0.1:{port}") as site,
    ):
        for status, reply in (
            await site.request("POST", "/api/rooms"),
            await site.request("POST", "/api/files/bring"),
            await put_photo(site, code, await site.sit(code, "Cy"), picture()),
        ):
            assert (status, "storage is full" in reply["error"]["message"]) == (503, True)
        assert await call_a_stumper(await begin(site, code, key))


async def test_a_websocket_cannot_be_opened_from_another_site(site):
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await bare_socket(site, origin="https://other.test")
    assert (await site.http.get("/socket.io/?EIO=4&transport=polling&j=0")).status == 403

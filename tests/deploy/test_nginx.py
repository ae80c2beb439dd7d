import io
import os
import sys

import aiohttp
import pytest
from PIL import Image

from hostless.room.rooms import CODE_LETTERS
from hostless.server.routes.photos import LARGEST_UPLOAD
from hostless.server.routes.uploads.routes import OWNER
from tests.deploy.cluster import CONF, LETTERS, Cluster
from tests.server.clue_files import sheet, titles
from tests.server.hosting import begin, call_a_stumper
from tools.bootstrap import nginx

pytestmark = pytest.mark.slow

BOTH = pytest.mark.parametrize("n", [0, 1])


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("clients come from several loopback addresses, which only Linux has")
    program = nginx.find() or pytest.skip(nginx.WHY_NONE)
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.start_server(0)
        cluster.start_server(1)
        cluster.start_nginx(program)
        yield cluster


def server_of(code):
    return next(n for n, letters in enumerate(LETTERS) if code[0] in letters)


@pytest.fixture
async def near(cluster):
    """For each server, a visitor who is sent there unless they name a room."""
    found = cluster.addresses_near
    for address in (f"127.0.0.{n}" for n in range(2, 60) if len(found) < 2):
        async with cluster.visitor(address) as visitor:
            found[server_of((await visitor.open_room())[0])] = address
    async with cluster.visitor(found[0]) as first, cluster.visitor(found[1]) as second:
        yield first, second


def test_the_servers_share_out_every_letter_and_the_owner_may_send_the_largest_file():
    assert "".join(LETTERS) == CODE_LETTERS
    assert f"client_max_body_size {OWNER.largest // 10**6}m;" in CONF


@BOTH
@pytest.mark.parametrize(("transport", "case"), [("websocket", str.upper), ("polling", str.lower)])
async def test_a_match_is_played_from_the_other_servers_side(cluster, near, n, transport, case):
    code, key = await near[n].open_room(human_host=True)
    assert server_of(code) == n
    friend, named = near[1 - n], case(code)
    seat = await friend.sit(named, "Cy")
    player = await friend.connect(named, transport, role="player", key=seat)
    assert player.socket.transport() == transport
    assert await player.send("respell", words="Sigh") == {"ok": True}
    console = await begin(friend, named, key)
    await call_a_stumper(console)
    await console.send("end")
    view = await player.until(lambda view: view["stage"]["name"] == "over")

    link, standings = view["stage"]["standings"], f"/standings/{view['room']['match']}"
    _, history = await friend.request("GET", f"/api/rooms/{named}{standings}/history")
    assert history["text"].endswith(cluster.url + link)
    for path in (link, f"/api/rooms/{named}{standings}/csv", f"/rooms/{named}/qr.svg"):
        assert (await friend.fetch(path))[0] == 200

    session = player.socket.eio.sid
    await friend.fetch(f"/socket.io/?room={code}&sid={session}", data=io.BytesIO(bytes(14 << 20)))
    await friend.fetch(f"/console/{code}%23{key}")
    await friend.fetch("/healthz")
    assert f"/api/rooms/{named}/players" in cluster.logs()
    assert [secret for secret in (key, seat, session) if secret in cluster.logs()] == []


@BOTH
async def test_clips_and_photos_come_from_the_rooms_server(near, n):
    code, _ = await near[n].open_room()
    friend, picture = near[1 - n], io.BytesIO()
    seat = {"headers": {"Authorization": f"Bearer {await friend.sit(code, f'Ann {n}')}"}}
    _, greeting = await friend.request("POST", f"/api/rooms/{code}/greeting", **seat)
    status, clip = await friend.fetch(greeting["clip"])
    assert (status, len(clip) > 1000) == (200, True)

    Image.frombytes("RGB", (4000, 4000), os.urandom(3 * 4000**2)).save(
        picture, "JPEG", quality=100, subsampling=0
    )
    assert 0.9 * LARGEST_UPLOAD < picture.tell() < LARGEST_UPLOAD
    picture.seek(0)
    _, reply = await friend.request("PUT", f"/api/rooms/{code}/photo", data=picture, **seat)
    assert (await friend.fetch(reply["photo"]))[0] == 200


@BOTH
async def test_a_brought_pack_is_where_its_room_opens(near, n):
    _, brought = await near[n].request("POST", "/api/files/bring?name=pub.csv", data=sheet(3))
    _, room = await near[n].request("POST", "/api/rooms", json={"clues": brought})
    console = await near[1 - n].connect(room["code"], role="console", key=room["key"])
    assert {entry["title"] for entry in console.view["lineup"]} > set(titles(3))


@BOTH
async def test_a_leagues_room_and_its_file_are_on_the_leagues_server_from_either_side(near, n):
    _, made = await near[n].request("POST", "/api/leagues", json={"name": "Tuesdays"})
    assert server_of(made["code"]) == n
    away, path = near[1 - n], f"/api/leagues/{made['code'].lower()}"
    assert (await away.request("GET", path))[1]["name"] == "Tuesdays"
    cookie = {"Cookie": f"hostless_letter={made['code'][0]}"}
    bring = "/api/files/bring?name=pub.csv"
    _, brought = await away.request("POST", bring, data=sheet(3), headers=cookie)
    key = {"X-Organiser-Key": made["key"]}
    _, room = await away.request("POST", f"{path}/rooms", json={"clues": brought}, headers=key)
    assert server_of(room["code"]) == n


async def test_refusals_are_in_the_protocols_form(near):
    for method, path, size, code in (
        ("GET", "/api/rooms/AAAA", 0, "no_room"),
        ("POST", "/api/files/bring", 14 << 20, "too_large"),
        ("GET", "/api/library/packs", 0, "not_found"),
        ("GET", "/metrics", 0, "not_found"),
    ):
        _, reply = await near[0].request(method, path, data=io.BytesIO(bytes(size)))
        assert reply["error"]["code"] == code


async def test_the_address_to_share_is_the_public_one(cluster, near):
    for visitor in near:
        claim = {"X-Forwarded-Host": "elsewhere.invalid"}
        _, server = await visitor.request("GET", "/api/server", headers=claim)
        assert (server["address"], server["self_signed"]) == (cluster.url, False)
        claim["Origin"] = "https://elsewhere.invalid"
        assert (await visitor.fetch("/socket.io/?EIO=4&transport=polling", headers=claim))[0] == 400
    plain = f"http://127.0.0.1:{cluster.ports[80]}/play/BCDF"
    async with aiohttp.request("GET", plain, allow_redirects=False) as response:
        assert response.headers["Location"] == "https://127.0.0.1/play/BCDF"


@BOTH
async def test_the_owner_reaches_each_server_by_itself(cluster, near, n):
    async with cluster.visitor(port=8441 + n) as owner:
        for path in ("/metrics", "/api/library/packs"):
            assert (await owner.fetch(path, headers=cluster.as_owner(n)))[0] == 200
            assert (await owner.fetch(path, headers=cluster.as_owner(1 - n)))[0] == 403
        larger_than_a_guests = io.BytesIO(sheet(2, f"Own {n}", [" " * 10_000] * 1400))
        upload = {"data": larger_than_a_guests, "headers": cluster.as_owner(n)}
        _, added = await owner.request("POST", f"/api/files/import?name=only{n}.csv", **upload)
    assert added["categories"] == 2
    listings = [
        await each.fetch("/api/packs", headers=cluster.as_owner(m)) for m, each in enumerate(near)
    ]
    listed = [f"only{n}".encode() in body for _, body in listings]
    assert listed == [n == 0, n == 1]


async def test_a_killed_server_takes_only_its_own_rooms_and_brings_them_back(cluster, near):
    (lost, lost_key), (code, key) = [await each.open_room(human_host=True) for each in near]
    console = await begin(near[0], code, key)
    cluster.servers[0].process.kill()
    cluster.servers[0].process.wait()
    try:
        await call_a_stumper(console)
        status, reply = await near[0].request("GET", f"/api/rooms/{lost}")
        assert (status, reply["error"]["code"]) == (503, "unavailable")
        assert (await near[0].fetch(f"/play/{lost}"))[0] == 200
        _, brought = await near[0].request("POST", "/api/files/bring?name=a.csv", data=sheet(1))
        _, room = await near[0].request("POST", "/api/rooms", json={"clues": brought})
        assert server_of(room["code"]) == 1
    finally:
        cluster.start_server(0)
    assert (await near[1].connect(lost, role="console", key=lost_key)).view["room"]["code"] == lost
    assert server_of((await near[0].open_room())[0]) == 0

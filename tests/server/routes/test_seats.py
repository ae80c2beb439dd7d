"""Taking a seat back, over real sockets."""

from hostless.room import Clock
from hostless.server import limits
from tests.server.clients import Site
from tests.server.serving import serving


async def join(site, code, name):
    status, body = await site.request("POST", f"/api/rooms/{code}/players", json={"name": name})
    return status, body["error"]["code"], body["error"].get("seat")


async def ask(site, code, name):
    return await site.request("POST", f"/api/rooms/{code}/seat-request", json={"name": name})


async def state(site, code, key, method="GET"):
    headers = {"Authorization": f"Bearer {key}"}
    _, status = await site.request(method, f"/api/rooms/{code}/seat-request", headers=headers)
    return status["state"]


async def test_a_seat_in_a_full_and_locked_room_is_offered_and_its_old_key_stops_working(site):
    code, console_key = await site.open_room(human_host=True)
    old = await site.sit(code, "Ann")
    ann = await site.connect(code, role="player", key=old)
    host = await site.connect(code, role="console", key=console_key)
    for _ in range(29):
        await host.send("add_robot", skill="rookie")
    assert await join(site, code, "ann") == (409, "illegal", "online")
    await host.send("lock", locked=True)
    assert await join(site, code, "Sprocket") == (403, "locked", None)

    new = (await ask(site, code, "ann"))[1]["key"]
    assert await state(site, code, new) == "heartbeat"
    await ann.leave()
    (request,) = (await host.until(lambda view: "seat_requests" in view))["seat_requests"]
    assert await join(site, code, "ann") == (403, "locked", "offline")
    assert await state(site, code, new) == "host"
    assert (await site.connect(code, role="player", key=new)).refusal["data"]["code"] == "bad_key"

    assert await host.send("decide_seat", request=request["id"], allow=True) == {"ok": True}
    assert await state(site, code, new, "DELETE") == "allowed"
    assert (await site.connect(code, role="player", key=new)).view["me"]["player"] == "p1"
    assert (await site.connect(code, role="player", key=old)).refusal["data"]["code"] == "bad_key"


async def test_a_request_outlasts_a_restart(tmp_path):
    def server():
        return serving("127.0.0.1", 0, tmp_path, Clock())

    async with server() as port, Site(f"http://127.0.0.1:{port}") as site:
        code, _ = await site.open_room(human_host=True)
        bos_key = await site.sit(code, "Bo")
        await site.sit(code, "Ann")
        new = (await ask(site, code, "Ann"))[1]["key"]
    async with server() as port, Site(f"http://127.0.0.1:{port}") as site:
        assert await state(site, code, new) == "nobody"
        bo = await site.connect(code, role="player", key=bos_key)
        view = await bo.until(lambda view: "vouchers" in view["seat_requests"][0])
        assert (await bo.send("vouch", request=view["seat_requests"][0]["id"], allow=True))["ok"]
        assert await state(site, code, new) == "allowed"


async def test_asking_for_one_seat_over_and_over_is_limited(site):
    code, _ = await site.open_room(human_host=True)
    for name in ("Ann", "Bo"):
        await site.sit(code, name)
    for _ in range(limits.SEAT_REQUESTS.burst):
        _, asked = await ask(site, code, "Ann")
        assert await state(site, code, asked["key"], "DELETE") == "expired"
    assert [(await ask(site, code, name))[0] for name in ("ANN", "Bo")] == [429, 201]

"""What a room's code opens without a key, once the room is locked or its match is long over."""

from hostless.server import limits
from tests.server.harness import running_harness
from tests.server.routes.test_standings import open_with_a_photo, play, status

HOUR = 3600
UNUSED = "AAAA"


def bearer(key):
    return {"Authorization": f"Bearer {key}"} if key else {}


async def every_answer(site, code, key):
    room = f"/api/rooms/{code}"
    routes = [
        *(("GET", path) for path in (room, f"{room}/screen", f"{room}/standings/abc")),
        *(("POST", f"{room}/{path}") for path in ("players", "players/p1/key", "greeting")),
        *((method, f"{room}/photo") for method in ("PUT", "DELETE")),
    ]
    options = {"json": {"name": "Cy"}, "headers": bearer(key)}
    replies = [await site.request(*route, **options) for route in routes]
    roles = ("watch", "player", "console")
    return replies, [(await site.connect(code, role=role, key=key)).refusal for role in roles]


async def test_a_day_after_the_end_only_keys_and_links_open_a_room(harness):
    site = harness.site
    code, key = await site.open_room(human_host=True)
    seat, _ = await site.sit(code, "Ann"), await site.sit(code, "Bo")
    _, screen = await site.request("GET", f"/api/rooms/{code}/screen", headers=bearer(key))
    console = await site.connect(code, role="console", key=key)
    await play(console, "start", "end")
    await harness.skip(23 * HOUR)
    watch = await site.connect(code, role="watch")
    await watch.until(lambda _: watch.ticket)
    ann = await site.connect(code, role="player", key=seat)  # A visit does not prolong the day.
    await harness.skip(HOUR + 1)
    for guess in (None, "a guess", watch.ticket):
        assert await every_answer(site, code, guess) == await every_answer(site, UNUSED, guess)
    late = await site.connect(code, role="watch", ticket=watch.ticket)
    assert late.refusal["data"]["code"] == "no_room"

    await harness.leave(harness.rooms.awake[code], console, watch, ann)
    await harness.wait(30)
    assert await status(site, f"/api/rooms/{code.lower()}") == 404
    assert code not in harness.rooms.awake
    for role, held in (("player", seat), ("watch", screen["key"]), ("console", key)):
        assert (await site.request("GET", f"/api/rooms/{code}", headers=bearer(held)))[0] == 200
        client = await site.connect(code, role=role, key=held)
        assert client.view["stage"]["name"] == "over"
    assert await client.send("play_again") == {"ok": True}
    assert await status(site, f"/api/rooms/{code}") == 200


async def test_standings_and_their_photos_outlast_the_code(harness):
    code, console, photo = await open_with_a_photo(harness.site)
    _, address = await play(console, "start", "end")
    await harness.skip(25 * HOUR)
    assert await status(harness.site, f"/api/rooms/{code}") == 404
    _, standings = await harness.site.request("GET", address)
    assert photo in [row.get("photo") for row in standings["rows"]]
    assert await status(harness.site, photo) == 200


async def test_a_locked_room_takes_back_its_watchers_and_no_new_one(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_GUESSES", limits.WRONG_GUESSES._replace(burst=1))
    async with running_harness(tmp_path) as harness:
        code, key = await harness.site.open_room(human_host=True)
        other, _ = await harness.site.open_room(human_host=True)
        watch, outsider = [await harness.site.connect(c, role="watch") for c in (code, other)]
        console = await harness.site.connect(code, role="console", key=key)
        await console.send("lock", locked=True)
        await watch.until(lambda view: "locked" in view["room"])
        assert (await harness.site.connect(code, role="watch")).refusal["data"]["code"] == "locked"
        await outsider.until(lambda _: outsider.ticket)

    async with running_harness(tmp_path) as harness:
        site, room = harness.site, f"/api/rooms/{code}"
        # Being turned away is no wrong guess, or one screen could shut out its whole party.
        for ticket in (None, "a guess", outsider.ticket):
            refusal = (await site.connect(code, role="watch", ticket=ticket)).refusal
            assert (refusal["data"]["code"], "locked" in refusal["message"]) == ("locked", True)
        assert (await site.connect(code, role="watch", ticket=watch.ticket)).view
        _, screen = await site.request("GET", f"{room}/screen", headers=bearer(key))
        assert (await site.connect(code, role="watch", key=screen["key"])).view
        for held, told in ((None, False), (watch.ticket, False), (key, True)):
            _, summary = await site.request("GET", room, headers=bearer(held))
            assert (summary["stage"], "match" in summary) == ("lobby", told)


async def test_locking_again_shuts_out_the_watchers_who_had_left(harness):
    site = harness.site
    code, key = await site.open_room(human_host=True)
    await site.sit(code, "Ann"), await site.sit(code, "Bo")
    console = await site.connect(code, role="console", key=key)
    gone, staying = [await site.connect(code, role="watch") for _ in range(2)]
    await staying.until(lambda _: staying.ticket)
    await gone.until(lambda _: gone.ticket)
    await harness.leave(harness.rooms.awake[code], gone)
    for locked in (False, True, True):  # Only a real unlocking counts.
        assert await console.send("lock", locked=locked) == {"ok": True}
    back = await site.connect(code, role="watch", ticket=gone.ticket)
    assert back.view
    await harness.leave(harness.rooms.awake[code], back)

    for locked in (False, True):
        assert await console.send("lock", locked=locked) == {"ok": True}
    await staying.until(lambda _: staying.ticket != gone.ticket)
    await play(console, "start", "end", "play_again", "start")
    refused = await site.connect(code, role="watch", ticket=gone.ticket)
    assert refused.refusal["data"]["code"] == "locked"
    assert (await site.connect(code, role="watch", ticket=staying.ticket)).view


async def open_a_rematch(site):
    """Leave a console in a rematch's lobby, and return the room's code, its key and the console."""
    code, key = await site.open_room(human_host=True)
    await site.sit(code, "Ann"), await site.sit(code, "Bo")
    console = await site.connect(code, role="console", key=key)
    await play(console, "start", "end")
    assert await console.send("play_again") == {"ok": True}
    return code, key, console


async def test_a_day_after_a_rematchs_lobby_empties_only_a_key_opens_it(harness):
    site = harness.site
    code, key, console = await open_a_rematch(site)
    await harness.skip(25 * HOUR)
    assert await status(site, f"/api/rooms/{code}") == 200
    await harness.leave(harness.rooms.awake[code], console)
    await harness.skip(23 * HOUR)
    assert (await site.connect(code, role="watch")).view  # A visit does not prolong the day.
    await harness.skip(2 * HOUR)
    assert await every_answer(site, code, None) == await every_answer(site, UNUSED, None)

    console = await site.connect(code, role="console", key=key)
    assert [player["name"] for player in console.view["players"].values()] == ["Ann", "Bo"]
    assert await site.sit(code, "Cy")


async def test_a_rematchs_lobby_also_closes_if_the_server_stopped_with_people_in_it(tmp_path):
    async with running_harness(tmp_path) as harness:
        first, _ = await harness.site.open_room()
        await harness.site.sit(first, "Di")
        code, _, _ = await open_a_rematch(harness.site)
        await harness.close_room(harness.rooms.awake[code])
    async with running_harness(tmp_path) as harness:
        await harness.skip(25 * HOUR)
        assert [await status(harness.site, f"/api/rooms/{c}") for c in (code, first)] == [404, 200]

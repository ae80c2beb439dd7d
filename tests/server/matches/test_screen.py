"""The room's own screen, over real sockets."""

from hostless.server import limits
from tests.server.clients import Site
from tests.server.hosting import begin, call_a_stumper
from tests.server.serving import serving


async def ask_for_key(site, code, key):
    headers = {"Authorization": f"Bearer {key}"}
    return await site.request("GET", f"/api/rooms/{code}/screen", headers=headers)


async def screen_key(site, code, console_key):
    return (await ask_for_key(site, code, console_key))[1]["key"]


async def test_only_the_host_gets_the_key_and_it_opens_nothing_else(site):
    code, console_key = await site.open_room(together=True)
    key = await screen_key(site, code, console_key)
    for other in ("", key, await site.sit(code, "Ann")):
        status, body = await ask_for_key(site, code, other)
        assert (status, body["error"]["code"]) == (403, "bad_key")
    elsewhere, _ = await site.open_room(together=True)
    for room, role in ((code, "console"), (code, "player"), (elsewhere, "watch")):
        assert (await site.connect(room, role=role, key=key)).refusal["data"]["code"] == "bad_key"
    screen = await site.connect(code, role="watch", key=key)
    for event in ("start", "press", "lock"):
        assert (await screen.send(event))["error"]["code"] == "forbidden"
    assert (await screen.send("device", sound="yes"))["error"]["code"] == "malformed"
    assert key not in str(screen.view)


async def test_wrong_keys_are_counted_and_the_right_one_still_opens(site):
    code, console_key = await site.open_room(together=True)
    key, refusals = await screen_key(site, code, console_key), []
    while "too_many" not in refusals and len(refusals) < 2 * limits.WRONG_GUESSES.burst:
        guess = await site.connect(code, role="watch", key="guess")
        refusals.append(guess.refusal["data"]["code"])
    assert set(refusals) == {"bad_key", "too_many"}
    assert (await site.connect(code, role="watch", key=key)).view


async def test_a_room_is_apart_unless_it_is_asked_for_together(site):
    code, _ = await site.open_room()
    assert (await site.request("GET", f"/api/rooms/{code}"))[1]["settings"]["together"] is False


async def test_buzzers_learn_that_the_screen_speaks_and_that_it_has_gone(site):
    code, console_key = await site.open_room(together=True)
    ann, keyless = await site.player(code, "Ann"), await site.connect(code, role="watch")
    assert (await keyless.send("device", sound=True))["error"]["code"] == "forbidden"
    key = await screen_key(site, code, console_key)
    first, second = [await site.connect(code, role="watch", key=key) for _ in range(2)]
    await ann.until(lambda view: view["room"].get("screen") == "muted")
    assert await first.send("device", sound=True, latency_ms=50) == {"ok": True}
    await ann.until(lambda view: view["room"].get("screen_speaks"))
    await first.leave()
    await ann.until(lambda view: view["room"].get("screen") == "muted")
    assert "screen_speaks" not in ann.view["room"]
    await second.leave()
    await ann.until(lambda view: "screen" not in view["room"])


async def test_the_screen_gets_the_response_and_a_keyless_one_does_not(site):
    code, console_key = await site.open_room(together=True, human_host=True)
    screen = await site.connect(code, role="watch", key=await screen_key(site, code, console_key))
    keyless = await site.connect(code, role="watch")
    await call_a_stumper(await begin(site, code, console_key))
    assert "response" in (await screen.until(lambda view: "ruling" in view))["ruling"]
    assert "response" not in (await keyless.until(lambda view: "ruling" in view))["ruling"]


async def test_the_key_is_not_stored_and_outlasts_a_rematch_and_a_restart(tmp_path, clock):
    async with (
        serving("127.0.0.1", 0, tmp_path, clock) as port,
        Site(f"http://127.0.0.1:{port}") as site,
    ):
        code, console_key = await site.open_room(together=True, human_host=True)
        key = await screen_key(site, code, console_key)
        screen = await site.connect(code, role="watch", key=key)
        await screen.send("device", sound=True)
        console = await begin(site, code, console_key)
        await console.send("end")
        await console.send("play_again")
        await console.stage("lobby")
        assert console.view["room"]["screen_speaks"]
    assert not any(key.encode() in file.read_bytes() for file in tmp_path.glob("hostless.db*"))
    async with (
        serving("127.0.0.1", 0, tmp_path, clock) as port,
        Site(f"http://127.0.0.1:{port}") as site,
    ):
        screen = await site.connect(code, role="watch", key=key)
        assert screen.view["room"]["screen"] == "muted"
        assert screen.view["settings"]["together"]


async def test_the_console_is_told_each_players_recogniser(site):
    code, key = await site.open_room()
    ann, console = await site.player(code, "Ann"), await site.connect(code, role="console", key=key)
    device = {"sound": True, "microphone": "working"}
    assert (await ann.send("device", **device, recogniser="x"))["error"]["code"] == "malformed"
    await ann.send("device", **device, recogniser="browser")
    await console.until(lambda view: view["players"]["p1"].get("recogniser") == "browser")

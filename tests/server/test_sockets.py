from unittest.mock import ANY

FORBIDDEN, MALFORMED, STALE = "forbidden", "malformed", "stale"


async def test_neither_a_code_nor_an_id_nor_another_key_grants_a_seat_or_a_console(site):
    code, key = await site.open_room()
    other_code, other_key = await site.open_room()
    seat, other_seat = await site.sit(code, "Ann"), await site.sit(other_code, "Ann")
    attempts = [
        ("bad_key", code, {"role": "player"}),
        ("bad_key", code, {"role": "player", "key": "p1"}),
        ("bad_key", code, {"role": "player", "key": key}),
        ("bad_key", code, {"role": "player", "key": other_seat}),
        ("bad_key", code, {"role": "console", "key": code}),
        ("bad_key", code, {"role": "console", "key": seat}),
        ("bad_key", code, {"role": "console", "key": other_key}),
        ("no_room", "AAAA", {"role": "watch"}),
        ("malformed", code, {"role": "owner"}),
        ("malformed", code, {}),
    ]
    for why, room, auth in attempts:
        assert (await site.connect(room, **auth)).refusal["data"] == {"code": why}, auth
    assert (await site.connect(code.lower(), role="player", key=seat)).view["me"]["player"] == "p1"


async def test_a_bad_message_gets_an_error_and_changes_nothing(site):
    code, key = await site.open_room()
    players = {f"p{n}": await site.player(code, f"Player {n}") for n in (1, 2)}
    console = await site.connect(code, role="console", key=key)
    watch = await site.connect(code, role="watch")
    await console.send("start")
    stage = await console.stage("pick")
    holder, other = players.pop(stage["player"]), players.popitem()[1]
    pick = {"turn": stage["id"], "column": 0, "row": 0}
    messages = [
        (MALFORMED, holder, "pick", None),
        (MALFORMED, holder, "pick", [1, 2]),
        (MALFORMED, holder, "pick", (pick, pick)),
        (MALFORMED, holder, "pick", pick | {"row": "0"}),
        (MALFORMED, holder, "pick", pick | {"row": True}),
        (MALFORMED, holder, "pick", pick | {"player": "p1"}),
        (MALFORMED, holder, "press", {"race": 1, "ms": float("nan")}),
        (MALFORMED, holder, "press", {"race": 1, "ms": float("inf")}),
        (MALFORMED, holder, "say_pick", {"turn": stage["id"], "words": "x" * 301}),
        (MALFORMED, holder, "say_pick", {"turn": stage["id"], "words": "\ud800"}),
        (MALFORMED, holder, "shout", {}),
        (MALFORMED, holder, "disconnect", {}),
        (MALFORMED, holder, "connect", {}),
        (STALE, holder, "pick", pick | {"turn": 10**30}),
        (STALE, holder, "press", {"race": 1, "ms": 0}),
        (STALE, holder, "object", {"ruling": 1}),
        (STALE, console, "start", {}),
        (STALE, console, "throw_out", {"clue": 1}),
        (FORBIDDEN, other, "pick", pick),
        (FORBIDDEN, holder, "end", {}),
        (FORBIDDEN, watch, "pick", pick),
        (FORBIDDEN, watch, "pause", {}),
        (FORBIDDEN, console, "pick", pick),
    ]
    for why, client, event, data in messages:
        reply = await client.socket.call(event, data)
        assert reply["error"]["code"] == why, (event, data, reply)
    assert (await site.connect(code, role="watch")).view["stage"] == stage
    assert await holder.send("pick", **pick) == {"ok": True}


async def test_a_seat_is_online_until_its_last_tab_closes_and_can_be_returned_to(site):
    code, _ = await site.open_room()
    key = await site.sit(code, "Ann")
    watch = await site.connect(code, role="watch")
    first, second = [await site.connect(code, role="player", key=key) for _ in "12"]
    await first.leave()
    await second.send("device", sound=True, microphone="working")
    assert second.view["players"]["p1"]["online"]
    await second.leave()
    await watch.until(lambda view: "online" not in view["players"]["p1"])
    again = await site.connect(code, role="player", key=key)
    seat = {"name": "Ann", "online": True, "status": "lobby", "theme": ANY}
    assert again.view["players"] == {"p1": seat}


async def test_rooms_do_not_hear_each_other(site):
    (code, key), (other_code, _) = await site.open_room(), await site.open_room()
    bystander = await site.player(other_code, "Ann")
    console = await site.connect(code, role="console", key=key)
    await console.send("add_robot", skill="rookie")
    await bystander.send("device", sound=True, microphone="working")
    assert [player["name"] for player in bystander.view["players"].values()] == ["Ann"]


async def test_a_seat_handed_to_another_device_or_removed_loses_its_old_connection(site):
    code, key = await site.open_room()
    old_key = await site.sit(code, "Ann")
    lost = await site.connect(code, role="player", key=old_key)
    console = await site.connect(code, role="console", key=key)
    address = f"/api/rooms/{code}/players/p1/key"
    assert (await site.request("POST", address, headers={"Authorization": old_key}))[0] == 403
    _, seat = await site.request("POST", address, headers={"Authorization": f"Bearer {key}"})
    await lost.socket.wait()
    assert (await site.connect(code, role="player", key=old_key)).refusal

    found = await site.connect(code, role="player", key=seat["key"])
    assert found.view["me"]["player"] == "p1"
    await console.send("remove", player="p1")
    await found.socket.wait()
    assert "players" not in console.view


async def test_playing_again_is_a_new_match_and_the_old_standings_last(site):
    code, key = await site.open_room()
    ann, _ = await site.player(code, "Ann"), await site.player(code, "Bo")
    console = await site.connect(code, role="console", key=key)
    first = console.view["room"]["match"]
    for event in ("start", "end", "play_again"):
        assert await console.send(event) == {"ok": True}
    await ann.until(lambda view: view["room"]["match"] != first)
    assert [player["status"] for player in ann.view["players"].values()] == ["lobby", "lobby"]
    assert len((await site.request("GET", f"/api/rooms/{code}/standings/{first}"))[1]["rows"]) == 2

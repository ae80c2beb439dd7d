"""Approving names, over real sockets."""

import json

import pytest

from hostless.errors import Refused
from hostless.protocol.messages import AddRobot
from hostless.protocol.naming import LetIn, TurnAway
from hostless.room import Clock
from hostless.show.inputs import FromConsole
from tests.server.clients import Site
from tests.server.leagues.club import Club
from tests.server.serving import serving

RUDE = {"name": "Bumface", "profession": "Snotpicker", "place": "Pooville"}


async def join(site, code, key="", **newcomer):
    headers = {"Authorization": f"Bearer {key}"}
    return await site.request("POST", f"/api/rooms/{code}/players", json=newcomer, headers=headers)


async def test_only_the_host_sees_a_name_until_it_is_mended_and_let_in(site):
    code, console_key = await site.open_room(human_host=True, approve_names=True)
    _, own = await join(site, code, console_key, name="Teacher")
    teacher = await site.connect(code, role="player", key=own["key"])
    watcher = await site.connect(code, role="watch")
    host = await site.connect(code, role="console", key=console_key)
    _, ann = await join(site, code, name="Ann")
    assert await host.send("let_in", player=ann["player"]) == {"ok": True}
    other = await site.connect(code, role="player", key=ann["key"])

    status, seat = await join(site, code, **RUDE)
    assert (status, seat["waiting"], "waiting" in own) == (201, True, False)
    pupil = await site.connect(code, role="player", key=seat["key"])
    assert "me" not in pupil.view
    assert pupil.view["applying"]["name"] == "Bumface"
    assert (await pupil.send("respell", words="Bum"))["error"]["code"] == "forbidden"
    for client in (host, teacher):
        view = await client.until(lambda view: "online" in view.get("applicants", [{}])[0])
        assert view["applicants"] == [RUDE | {"player": seat["player"], "online": True}]
    for client in (watcher, other):
        await client.send("clock")
        assert not any(words in json.dumps(client.view) for words in RUDE.values())

    assert await host.send("let_in", player=seat["player"], name="Bo") == {"ok": True}
    view = await pupil.until(lambda view: "me" in view)
    assert "applying" not in view
    assert view["me"]["player"] == seat["player"]
    assert view["players"][seat["player"]]["online"]
    view = await watcher.until(lambda view: seat["player"] in view["players"])
    assert view["players"][seat["player"]]["name"] == "Bo"
    assert not any(words in json.dumps(view) for words in RUDE.values())
    await teacher.until(lambda view: "applicants" not in view)


async def test_a_photo_is_refused_before_and_after_approval(site):
    code, console_key = await site.open_room(human_host=True, approve_names=True)
    host = await site.connect(code, role="console", key=console_key)
    _, seat = await join(site, code, name="Ann")

    async def refusal():
        headers = {"Authorization": f"Bearer {seat['key']}"}
        path = f"/api/rooms/{code}/photo"
        status, body = await site.request("PUT", path, data=b"x", headers=headers)
        return status, body["error"]["message"]

    assert await refusal() == (403, "The host has not let you in yet.")
    await host.send("let_in", player=seat["player"])
    assert await refusal() == (403, "The host approves names here, so players cannot add photos.")


async def test_the_wait_outlasts_a_restart_and_a_refused_key_is_dead(tmp_path):
    def server():
        return serving("127.0.0.1", 0, tmp_path, Clock())

    async with server() as port, Site(f"http://127.0.0.1:{port}") as site:
        code, console_key = await site.open_room(human_host=True, approve_names=True)
        _, seat = await join(site, code, **RUDE)
    async with server() as port, Site(f"http://127.0.0.1:{port}") as site:
        pupil = await site.connect(code, role="player", key=seat["key"])
        assert pupil.view["applying"]["name"] == "Bumface"
        host = await site.connect(code, role="console", key=console_key)
        assert await host.send("turn_away", player=seat["player"]) == {"ok": True}
        again = await site.connect(code, role="player", key=seat["key"])
        assert again.refusal["data"]["code"] == "bad_key"


@pytest.mark.slow
async def test_a_new_name_joins_a_league_only_as_it_is_let_in(harness):
    club = await Club.made(harness)
    ann = await club.join(await club.open_room(), name="Ann")
    room = await club.open_room(approve_names=True)
    await club.join(room, 409, name="ann")
    rude, refused = [await club.join(room, name=name) for name in ("Bumface", "Fartpants")]
    back = await club.join(room, person_key=ann["person_key"])
    assert (back["waiting"], list(await club.ids())) == (True, ["Ann"])

    await room.ask(FromConsole(None, TurnAway(refused["player"])))
    await room.ask(FromConsole(None, AddRobot("rookie")))
    with pytest.raises(Refused, match="already called Sprocket"):
        await room.ask(FromConsole(None, LetIn(rude["player"], "Sprocket")))
    await room.ask(FromConsole(None, LetIn(rude["player"], "Bo")))
    await room.ask(FromConsole(None, LetIn(back["player"])))
    people = await club.ids()
    assert people == {s.name: s.person for s in room.show.seats.values() if not s.robot}
    next_week = await club.join(await club.open_room(), person_key=rude["person_key"])
    assert next_week["person"] == people["Bo"]

    later = await club.open_room(approve_names=True)
    await club.join(later, person=people["Ann"])
    await club.change("remove", person=people["Ann"])
    await later.follow_league()
    assert not later.show.applicants

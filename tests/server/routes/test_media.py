"""Sending a clue's picture or sound, and who can fetch it."""

import asyncio
import os
from io import BytesIO

import pytest

from hostless.clues import Category, Clue, Quiz
from hostless.media import MediaStore
from hostless.server.routes.media.routes import UPLOADS
from hostless.store import Store
from tests.library.importing.files import as_csv, zipped
from tests.media.samples import colour_of, picture, sound
from tests.server.routes.test_standings import delete, play, status


@pytest.mark.slow
async def test_what_is_sent_comes_back_to_its_author_re_encoded(site):
    status, drawn = await site.request("POST", "/api/media", data=picture("green"))
    assert (status, drawn["kind"]) == (201, "picture")
    reply = await site.http.get(f"/api/media/{drawn['name']}")
    assert (reply.content_type, colour_of(await reply.read())) == ("image/jpeg", "green")

    status, refusal = await site.request("POST", "/api/media", data=b"Not a picture")
    assert (status, refusal["error"]["code"]) == (400, "malformed")

    _, heard = await site.request("POST", "/api/media", data=sound(1.5))
    assert (heard["kind"], heard["ms"]) == ("sound", 1500)
    assert (await site.http.get(f"/api/media/{heard['name']}")).content_type == "audio/mpeg"
    for name in ("format.json", "..%2Fowner.key", f"{'0' * 32}.jpg"):
        assert (await site.http.get(f"/api/media/{name}")).status == 404


async def test_a_file_over_the_limit_is_refused_before_it_arrives(site):
    async def never_ending():
        yield b"RIFF"
        await asyncio.Event().wait()

    length = {"Content-Length": str(UPLOADS.largest + 1)}
    status, refusal = await site.request("POST", "/api/media", data=never_ending(), headers=length)
    assert status == 413
    assert "40 MB" in refusal["error"]["message"]


@pytest.mark.slow
async def test_a_zip_becomes_a_board_whose_download_reads_back_the_same(site):
    rows = [["Category", "Clue", "Response", "Media"]]
    rows += [["Senses", "", "red", "a.png"], ["Senses", "Name this note", "A", "a.wav"]]
    content = zipped({"clues.csv": as_csv(rows), "a.png": picture("red"), "a.wav": sound(1)})
    _, read = await site.request("POST", "/api/files/board", data=content)
    seen, heard = (clue["media"] for clue in read["quiz"]["rounds"][0][0]["clues"])
    assert colour_of(await (await site.http.get(f"/api/media/{seen['name']}")).read()) == "red"
    assert heard["ms"] == 1000
    download = await site.http.post("/api/boards/download", json={"quiz": read["quiz"]})
    _, again = await site.request("POST", "/api/files/board", data=await download.read())
    assert again["quiz"] == read["quiz"]


async def room_with(site, data, *media):
    """A console and a player, in a room whose board is one column of these pictures."""
    clues = tuple(Clue("Name this colour", f"r{n}", media=each) for n, each in enumerate(media))
    name = os.urandom(8).hex()
    async with Store(data) as store:
        await store.save_brought(name, Quiz("Mine", ((Category("Colours", clues, round=1),),)), 0)
    body = {
        "preset": "board-game",
        "settings": {"say_rules": False, "human_host": True, "daily_doubles": 0},
        "clues": {"brought": name, "only_brought": True},
    }
    opened, room = await site.request("POST", "/api/rooms", json=body)
    assert opened == 201, room
    console = await site.connect(room["code"], role="console", key=room["key"])
    return console, await site.player(room["code"], "Ann")


@pytest.fixture
def colours(tmp_path):
    return [MediaStore(tmp_path).add(BytesIO(picture(each))) for each in ("red", "green", "blue")]


async def test_a_player_can_fetch_a_picture_only_once_its_clue_is_read(site, tmp_path, colours):
    console, ann = await room_with(site, tmp_path, *colours)
    await console.send("start")
    await console.stage("spotlight")
    await console.send("skip", turn=console.view["stage"]["id"])
    await console.stage("pick")
    room = f"/rooms/{console.view['room']['code']}/media"
    for each in colours:
        assert await status(site, f"{room}/{each.name}") == 404
    await console.send("choose", turn=console.view["stage"]["id"], column=0, row=1)
    view = await ann.until(lambda view: view.get("clue", {}).get("picture"))
    address = view["clue"]["picture"]
    assert colour_of(await (await site.http.get(address)).read()) == "green"
    assert not any(each.name[:32] in str(view) for each in colours)
    assert await status(site, address.replace(room, "/rooms/ZZZZ/media")) == 404


@pytest.mark.parametrize("drafted_since", [False, True])
async def test_deleting_a_match_removes_what_only_it_had(site, tmp_path, colours, drafted_since):
    red, green, blue = colours
    console, _ = await room_with(site, tmp_path, red, green)
    await room_with(site, tmp_path, green)
    match, _ = await play(console, "start", "end")
    store = MediaStore(tmp_path)
    if drafted_since:
        os.utime(store.path(red), (later := store.path(red).stat().st_mtime + 3600, later))
    await delete(tmp_path, match)
    assert [store.path(each).exists() for each in (red, green, blue)] == [drafted_since, True, True]

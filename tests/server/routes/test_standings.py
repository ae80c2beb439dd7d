"""A finished match's link, through restarts, further matches and deletion."""

import asyncio
import io

from PIL import Image

from hostless.cli.archive import Archive
from tests.server.clients import Site
from tests.server.serving import serving


async def status(site, address):
    async with site.http.get(address) as response:
        return response.status


async def open_with_a_photo(site):
    code, key = await site.open_room(human_host=True)
    seat, picture = await site.sit(code, "Ann"), io.BytesIO()
    await site.sit(code, "Bo")
    Image.new("RGB", (8, 8)).save(picture, "PNG")
    upload = {"data": picture.getvalue(), "headers": {"Authorization": f"Bearer {seat}"}}
    _, reply = await site.request("PUT", f"/api/rooms/{code}/photo", **upload)
    return code, await site.connect(code, role="console", key=key), reply["photo"]


async def play(console, *events):
    """The match's id and the address of its standings."""
    for event in events:
        assert await console.send(event) == {"ok": True}
    stage = "over" if events[-1] == "end" else "pick"
    room = (await console.until(lambda view: view["stage"]["name"] == stage))["room"]
    return room["match"], f"/api/rooms/{room['code']}/standings/{room['match']}"


async def delete(data, match):
    archive = Archive(data)
    await asyncio.to_thread(lambda: archive.delete([archive.find(match).id]))


async def test_links_last_through_a_restart_unless_their_match_was_deleted(tmp_path, clock):
    async with (
        serving("127.0.0.1", 0, tmp_path, clock) as port,
        Site(f"http://127.0.0.1:{port}") as site,
    ):
        code, console, photo = await open_with_a_photo(site)
        match, first = await play(console, "start")
        for part in ("", "/history", "/csv"):
            assert await status(site, first + part) == 404
        await play(console, "end")
        later, second = await play(console, "play_again", "start", "end")
        await delete(tmp_path, later)
    async with (
        serving("127.0.0.1", 0, tmp_path, clock) as port,
        Site(f"http://127.0.0.1:{port}") as site,
    ):
        _, history = await site.request("GET", f"{first}/history")
        assert history["text"].endswith(f"/standings/{code}/{match}")
        assert [await status(site, each) for each in (f"{first}/csv", photo)] == [200, 200]
        assert [await status(site, each) for each in (second, f"/api/rooms/{code}")] == [404, 404]


async def test_a_photo_goes_with_the_last_match_that_shows_it(site, tmp_path):
    _, console, photo = await open_with_a_photo(site)
    first, address = await play(console, "start", "end")
    second, _ = await play(console, "play_again", "start", "end")
    await delete(tmp_path, first)
    assert (await status(site, address), await status(site, photo)) == (404, 200)
    await delete(tmp_path, second)
    assert await status(site, photo) == 404


async def test_a_room_plays_on_without_bringing_its_deleted_match_back(site, tmp_path):
    _, console, _ = await open_with_a_photo(site)
    match, address = await play(console, "start")
    await delete(tmp_path, match)
    await play(console, "end")
    assert await status(site, address) == 404
    later, address = await play(console, "play_again", "start", "end")
    assert await status(site, address) == 200
    assert [stored.id for stored in await asyncio.to_thread(Archive(tmp_path).matches)] == [later]


async def test_only_the_consoles_key_opens_the_report_even_after_a_rematch(site):
    code, key = await site.open_room(human_host=True)
    seat, _ = await site.sit(code, "Ann"), await site.sit(code, "=Bo")
    _, another_rooms = await site.open_room()
    console = await site.connect(code, role="console", key=key)

    async def read(address, bearer):
        async with site.http.get(address, headers={"Authorization": f"Bearer {bearer}"}) as reply:
            return reply.status, await reply.text()

    _, address = await play(console, "start")
    assert (await read(f"{address}/report", key))[0] == 404
    await play(console, "end", "play_again", "start")
    expected = {"": '"name":"=Bo"', "/pupils.csv": "\n'=Bo,", "/clues.csv": "Who got it"}
    for part, words in expected.items():
        code, text = await read(f"{address}/report{part}", key)
        assert code == 200
        assert words in text
        for wrong in ("", seat, another_rooms):
            code, text = await read(f"{address}/report{part}", wrong)
            assert code == 403
            assert "for the host" in text

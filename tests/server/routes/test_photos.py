"""Which photos are taken, and that one which is removed or replaced is gone everywhere."""

import asyncio
import sqlite3
import struct
from contextlib import closing
from io import BytesIO
from pathlib import PurePosixPath
from unittest.mock import patch

import pytest
from PIL import Image
from typer.testing import CliRunner

from hostless.cli import _app
from hostless.errors import Refused
from hostless.server.routes import photos
from hostless.store import Store
from tests.server.harness import running_harness
from tests.server.routes.test_api import picture
from tests.server.routes.test_standings import play, status

DAY = 86_400


class Party:
    """Ann and Bo in a lobby, each with a photo."""

    async def open(self, site):
        self.site = site
        self.code, key = await site.open_room(human_host=True)
        self.keys = {name: await site.sit(self.code, name) for name in ("Ann", "Bo", "Cy")}
        self.console = await site.connect(self.code, role="console", key=key)
        self.ann, self.bo = [(await self.photo("PUT", name))[1]["photo"] for name in ("Ann", "Bo")]
        return self

    async def photo(self, method, name, data=None):
        headers = {"Authorization": f"Bearer {self.keys.get(name)}"}
        address = f"/api/rooms/{self.code}/photo"
        return await self.site.request(method, address, data=data or picture(), headers=headers)

    async def shown(self, address):
        rows = (await self.site.request("GET", address))[1]["rows"]
        return [row["photo"] for row in rows if "photo" in row]


def stored(data):
    with closing(sqlite3.connect(data / "hostless.db")) as db:
        return sorted(player for (player,) in db.execute("SELECT player FROM photos"))


@pytest.mark.parametrize("before", [(), ("start",), ("start", "end", "play_again", "start")])
async def test_a_removed_players_photo_is_neither_served_nor_stored(site, tmp_path, before):
    party = await Party().open(site)
    for event in (*before, "remove"):
        fields = {"player": "p1"} if event == "remove" else {}
        assert await party.console.send(event, **fields) == {"ok": True}
    assert [await status(site, each) for each in (party.ann, party.bo)] == [404, 200]
    assert stored(tmp_path) == ["p2"]
    await party.console.until(lambda view: "photo" not in view["players"].get("p1", {}))


async def test_a_deleted_photo_leaves_no_trace_in_the_databases_files(site, tmp_path):
    party, noise = await Party().open(site), BytesIO()
    Image.effect_noise((64, 64), 50).save(noise, "PNG")
    _, reply = await party.photo("PUT", "Ann", noise.getvalue())
    jpeg = await (await site.http.get(reply["photo"])).read()

    def traces():
        held = b"".join(file.read_bytes() for file in tmp_path.glob("hostless.db*"))
        return any(jpeg[at : at + 40] in held for at in range(1000, len(jpeg) - 40, 1000))

    assert traces()
    await party.console.send("remove", player="p1")
    assert not traces()


async def test_a_photo_that_arrives_after_its_players_removal_is_not_kept(site, tmp_path):
    party, arriving, removed = await Party().open(site), asyncio.Event(), asyncio.Event()
    receive = photos.PhotoUploads.receive

    async def slowly(*arguments):
        arriving.set()
        await removed.wait()
        return await receive(*arguments)

    with patch.object(photos.PhotoUploads, "receive", slowly):
        upload = asyncio.create_task(party.photo("PUT", "Ann"))
        await arriving.wait()
        await party.console.send("remove", player="p1")
        removed.set()
        assert (await upload)[0] == 403
    assert stored(tmp_path) == ["p2"]


async def test_a_photo_that_outlived_its_seat_goes_at_the_next_start(tmp_path):
    async with running_harness(tmp_path) as harness:
        party = await Party().open(harness.site)
        with patch.object(Store, "drop_photos"):
            await party.console.send("remove", player="p1")
    assert stored(tmp_path) == ["p1", "p2"]
    async with running_harness(tmp_path) as harness:
        await harness.skip(1)
        assert stored(tmp_path) == ["p2"]


async def test_a_photo_replaced_in_a_rematch_leaves_the_earlier_standings(site, tmp_path):
    party = await Party().open(site)
    _, first = await play(party.console, "start", "end")
    await party.console.send("play_again")
    _, reply = await party.photo("PUT", "Ann")
    assert [await status(site, each) for each in (party.ann, reply["photo"])] == [404, 200]
    assert (await party.shown(first), stored(tmp_path)) == ([party.bo], ["p1", "p2"])


async def test_an_export_names_no_photo_that_has_been_deleted(site, tmp_path):
    party = await Party().open(site)
    match, _ = await play(party.console, "start", "end")
    await party.photo("DELETE", "Ann")
    command = ["matches", "export", match, "--data", str(tmp_path)]
    exported = (await asyncio.to_thread(CliRunner().invoke, _app, command)).stdout
    assert party.bo in exported
    assert PurePosixPath(party.ann).stem not in exported


async def test_a_player_takes_back_their_own_photo_during_or_after_a_match(harness, tmp_path):
    party = await Party().open(harness.site)
    async with harness.site.http.get(party.ann) as response:
        assert response.headers["Cache-Control"] == "no-store"
    _, first = await play(party.console, "start", "end")
    await play(party.console, "play_again", "start")
    assert (await party.photo("DELETE", "a stranger"))[0] == 403
    assert await party.photo("DELETE", "Ann") == (200, {})
    await party.console.until(lambda view: "photo" not in view["players"]["p1"])
    assert await party.shown(first) == [party.bo]
    _, second = await play(party.console, "end")
    await harness.skip(2 * DAY)
    with patch.object(Store, "size", return_value=float("inf")):  # Storage is full.
        assert await party.photo("DELETE", "Bo") == (200, {})
    assert (await party.shown(first), await party.shown(second), stored(tmp_path)) == ([], [], [])


@pytest.mark.slow
async def test_a_room_leaves_alone_the_photos_of_an_earlier_room_with_its_code(harness):
    with patch("secrets.choice", lambda letters: letters[0]):
        earlier = await Party().open(harness.site)
        await play(earlier.console, "start", "end")
        await harness.leave(harness.rooms.awake[earlier.code], earlier.console)
        await harness.skip(31 * DAY)
        later = await Party().open(harness.site)
    await later.photo("DELETE", "Ann")
    assert later.code == earlier.code
    assert [await status(harness.site, each.ann) for each in (earlier, later)] == [200, 404]


def camera_photo(width, height, **options):
    """A JPEG that claims this size. A decoder fills in what its data leaves out."""
    jpeg = picture(size=(16, 16), **options)
    return jpeg.replace(struct.pack(">BHH", 8, 16, 16), struct.pack(">BHH", 8, height, width), 1)


@pytest.mark.parametrize("size", [(9248, 6936), (12_000, 9000), (16_320, 12_240), (16_382, 3628)])
def test_what_phones_make_is_taken(size):
    jpeg = camera_photo(*size)
    assert jpeg != picture(size=(16, 16))
    assert Image.open(BytesIO(photos.portrait(BytesIO(jpeg)))).size == (256, 256)


def one_colour_at_a_time(jpeg):
    start = jpeg.index(b"\xff\xda\x00\x0c")
    return jpeg[:start] + b"\xff\xda\x00\x08\x01\x01\x00\x00\x3f\x00" + jpeg[start + 14 :]


@pytest.mark.parametrize(
    "make",
    [
        lambda: picture("PNG", (1, 1_000_000), "1"),
        lambda: picture("PNG", (1_000_000, 1), "1"),
        lambda: picture("GIF", (1, 60_000), "1"),
        lambda: camera_photo(60_000, 8),
        lambda: camera_photo(20_000, 20_000),
        lambda: camera_photo(16_320, 12_240, progressive=True),
        lambda: one_colour_at_a_time(camera_photo(16_320, 12_240)),
    ],
)
def test_a_picture_that_would_take_too_much_memory_is_refused(make):
    with pytest.raises(Refused, match="pixels on a side") as refusal:
        photos.portrait(BytesIO(make()))
    assert refusal.value.code == "too_large"


@pytest.mark.slow
async def test_a_phones_large_file_is_taken_while_the_disk_has_room_for_it(site, monkeypatch):
    party, large = await Party().open(site), camera_photo(9248, 6936) + bytes(25 * 2**20)
    assert (await party.photo("PUT", "Ann", BytesIO(large)))[0] == 200
    monkeypatch.setattr(photos, "_MOST_WAITING", 10_000)
    assert (await party.photo("PUT", "Ann", bytes(10_001)))[0] == 503
    assert (await party.photo("PUT", "Ann"))[0] == 200

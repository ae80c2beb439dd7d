from io import BytesIO

import pytest
from PIL import Image


def picture(kind="JPEG", size=(600, 400), mode="RGB", **options):
    data = BytesIO()
    Image.new(mode, size).save(data, kind, **options)
    return data.getvalue()


async def test_bad_requests_are_refused_with_their_cause(site):
    code, _ = await site.open_room()
    await site.sit(code, "Ann")
    players = f"/api/rooms/{code}/players"
    requests = [
        (400, "presets are", "/api/rooms", '{"preset": "lava"}'),
        (400, "Stake", "/api/rooms", '{"settings": {"stake": -1}}'),
        (400, "not valid", "/api/rooms", "{"),
        (400, "not valid", "/api/rooms", '{"settings": {"a": ' + "[" * 8000),
        (400, "not valid", players, b'{"name": "\xff"}'),
        (400, "not valid", players, '{"name": "\\ud800"}'),
        (400, "Type a name", players, '{"name": " "}'),
        (409, "already called", players, '{"name": "ann"}'),
        (413, "16 KB", players, '{"name": "' + "x" * 20_000 + '"}'),
        (404, "no room", "/api/rooms/AAAA/players", '{"name": "Bo"}'),
    ]
    for status, why, path, body in requests:
        got, reply = await site.request("POST", path, data=body)
        assert (got, why in reply["error"]["message"]) == (status, True), reply
    assert (await site.request("GET", f"/api/rooms/{code}"))[1]["players"] == 1


async def test_a_photo_is_made_small_and_loses_its_metadata(site):
    code, _ = await site.open_room()
    key = await site.sit(code, "Ann")
    watch = await site.connect(code, role="watch")
    exif = Image.Exif()
    exif[0x010F] = "a camera"

    async def upload(data, key=key):
        headers = {"Authorization": f"Bearer {key}"}
        return await site.request("PUT", f"/api/rooms/{code}/photo", data=data, headers=headers)

    for good in (picture("PNG", mode="RGBA"), picture("GIF"), picture(exif=exif, comment="camera")):
        _, reply = await upload(good)
        await watch.until(lambda v, reply=reply: v["players"]["p1"].get("photo") == reply["photo"])
        jpeg = await (await site.http.get(reply["photo"])).read()
        assert (Image.open(BytesIO(jpeg)).size, b"camera" in jpeg) == ((256, 256), False)
    assert (await upload(picture(), key="p1"))[0] == 403
    assert (await upload(b"<svg/>"))[0] == 400
    assert (await upload(picture()[:300]))[0] == 400
    assert (await upload(picture("PNG", (8000, 8000), "1")))[0] == 413


@pytest.mark.parametrize("name", ["0" * 32, "..%2Fhostless.db", "secret"])
async def test_only_clips_are_served_as_clips(site, name):
    assert (await site.http.get(f"/rooms/AAAA/clips/{name}.mp3")).status == 404


async def test_standings_wait_for_the_end(site):
    code, key = await site.open_room()
    console = await site.connect(code, role="console", key=key)
    address = f"/api/rooms/{code}/standings/{console.view['room']['match']}"
    assert (await site.request("GET", address))[0] == 404
    await console.send("end")
    assert (await site.request("GET", address))[1]["rows"] == []

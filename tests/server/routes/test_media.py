"""Sending a clue's picture or sound, and who can fetch it."""

from tests.media.samples import colour_of, picture, sound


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

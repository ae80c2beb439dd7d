"""The exchange between Mike and Gene that the front page plays."""

import pytest

from tests.speech.helpers import until


async def test_without_voices_there_are_captions_and_no_clips(site):
    _, sample = await site.request("GET", "/api/sample")
    assert {line["speaker"] for line in sample["lines"]} == {"Mike", "Gene"}
    assert not any("{" in line["text"] or "clip" in line for line in sample["lines"])
    for number in (0, 9):
        status, reply = await site.request("GET", f"/api/sample/{number}.mp3")
        assert (status, reply["error"]["code"]) == (404, "not_found")


@pytest.mark.slow
async def test_each_line_is_rendered_once_whatever_is_asked(voices, site, tmp_path):
    for number in range(10):
        _, sample = await site.request("GET", f"/api/sample?text=Say+{number}&speaker=gene")
    await until(lambda: len(list(tmp_path.glob("clips/**/*.mp3"))) == len(sample["lines"]))
    clips = set(tmp_path.glob("clips/**/*.mp3"))

    heard = set()
    for number in range(len(clips)):
        async with site.http.get(f"/api/sample/{number}.mp3?text=Hello") as response:
            heard.add(await response.read())
    _, sample = await site.request("GET", "/api/sample")
    assert sample["voices"] == "ready"
    assert set(tmp_path.glob("clips/**/*.mp3")) == clips
    assert heard == {clip.read_bytes() for clip in clips}

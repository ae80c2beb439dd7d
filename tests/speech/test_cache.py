import shutil

import pytest

from hostless.speech.cache import Cache
from hostless.speech.values import Line, Recording

A, B, C = (Line("model", 1.0, words) for words in "abc")
RECORDING = Recording(b"x" * 100, 750)


async def test_clips_and_their_order_of_use_survive_a_restart(tmp_path):
    cache = Cache(tmp_path, most_bytes=250)
    a, b = await cache.add(A, RECORDING), await cache.add(B, RECORDING)
    assert cache.find(A) == a

    cache = Cache(tmp_path, most_bytes=250)
    c = await cache.add(C, RECORDING)
    assert [cache.find(line) for line in (A, B, C)] == [a, None, c]
    assert cache.path(b.name) is None
    assert len(list(tmp_path.glob("*.mp3"))) == 2


async def test_a_name_depends_on_the_secret_the_line_and_the_recording(tmp_path):
    cache = Cache(tmp_path / "one")
    clips = [
        await cache.add(A, RECORDING),
        await cache.add(Line("other", 1.0, "a"), RECORDING),
        await cache.add(Line("model", 1.1, "a"), RECORDING),
        await cache.add(A, Recording(b"again", 700)),
        await Cache(tmp_path / "two").add(A, RECORDING),
    ]
    assert len({clip.name for clip in clips}) == len(clips)
    assert cache.path(clips[0].name) is None


async def test_only_a_clips_name_has_a_path(tmp_path):
    cache = Cache(tmp_path)
    name = (await cache.add(A, RECORDING)).name
    assert cache.path(name).read_bytes() == RECORDING.mp3
    for other in ("", "secret", "../secret", "\0", "0" * 32, name[:16], f"{name}-750.mp3"):
        assert cache.path(other) is None


async def test_the_folder_may_be_deleted_while_in_use(tmp_path):
    cache = Cache(tmp_path / "clips")
    await cache.add(A, RECORDING)
    shutil.rmtree(tmp_path / "clips")
    assert cache.find(A) is None
    assert await cache.add(A, RECORDING) == cache.find(A)


def test_half_written_clips_are_swept_and_other_files_left(tmp_path):
    (tmp_path / "tmp123.unfinished").touch()
    (tmp_path / "song.mp3").write_bytes(b"mine")
    Cache(tmp_path, most_bytes=0)
    assert {file.name for file in tmp_path.iterdir()} == {"secret", "song.mp3"}


async def test_a_model_saved_over_another_does_not_inherit_its_clips(tmp_path):
    model, folder = tmp_path / "own.onnx", tmp_path / "clips"
    model.write_text("first")
    (tmp_path / "own.onnx.json").touch()
    own = Line(str(model), 1.0, "Hello.")
    clip = await Cache(folder).add(own, Recording(b"sound", 500))
    assert Cache(folder).find(own) == clip
    model.write_text("the second")
    assert Cache(folder).find(own) is None


@pytest.mark.parametrize("left", [b"", b"x" * 99, b"y" * 100])
@pytest.mark.parametrize("restarted", [False, True])
async def test_a_damaged_clip_has_no_path_and_is_dropped(tmp_path, left, restarted):
    cache = Cache(tmp_path)
    name = (await cache.add(A, RECORDING)).name
    cache.path(name).write_bytes(left)
    if restarted:
        cache = Cache(tmp_path)
        assert cache.find(A) is None
    assert (cache.path(name), cache.find(A)) == (None, None)


async def test_clips_made_after_the_folder_was_deleted_survive_a_restart(tmp_path):
    cache = Cache(tmp_path / "clips")
    shutil.rmtree(tmp_path / "clips")
    assert await cache.add(A, RECORDING) == Cache(tmp_path / "clips").find(A)

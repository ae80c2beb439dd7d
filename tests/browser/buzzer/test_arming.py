"""Every device times a press from the right instant, whatever has become of its sound.

These use Chromium's own audio clock. tests/web/device/arming.test.js has the cases of late sound.
"""

import io
import re
import wave

import pytest

# Every fault looked for is out by 150 ms or more.
SLACK_MS = 60
EXACT_MS = 1


def tone(seconds):
    sound = io.BytesIO()
    with wave.open(sound, "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(bytes([96] * 10 + [160] * 10) * 400 * seconds)
    return sound.getvalue()


@pytest.fixture(scope="module", autouse=True)
def tones(shared_page):
    """`/tone/N` is a clip of N seconds."""

    def serve(route):
        route.fulfill(body=tone(int(re.search(r"/tone/(\d+)", route.request.url)[1])))

    shared_page.route("**/tone/*", serve)


@pytest.fixture
def playback(blank_page):
    """Runs a script against the speaker and arming of playback.js."""
    blank_page.evaluate("openPlayback()")
    return lambda script: blank_page.evaluate(f"async () => {{ {script} }}")


@pytest.mark.parametrize("latency", [0, 250])
def test_with_notice_a_read_is_heard_to_end_as_muted_devices_arm(playback, latency):
    planned, heard, armed = playback(f"""
        fake.latency = {latency};
        await playback.preload();
        playback.read(performance.now() + 600);
        await playback.after(playback.arms);
        await fake.until(() => performance.now() > playback.speaker.endOf("read"));
        const heard = fake.heard(fake.plays[0].when + 1) - playback.arms;
        return [playback.lateness(), heard, await playback.press()];""")
    assert planned == pytest.approx(0, abs=SLACK_MS)
    assert armed == pytest.approx(heard, abs=SLACK_MS)


@pytest.mark.parametrize(
    ("mishap", "clip"),
    [
        ("playback.speaker.mute(true)", "/tone/1"),
        ("await fake.withhold('suspended')", "/tone/1"),
        ("playback.held = true", "/tone/1"),
        ("", "/static/no-such-clip.mp3"),
        ("playback.speaker.mute(true); fake.hide(true)", "/tone/1"),
    ],
    ids=["muted", "blocked", "clip never comes", "clip is missing", "muted and hidden"],
)
def test_a_silent_device_arms_by_the_servers_clock(playback, mishap, clip):
    armed, plays, told = playback(f"""
        {mishap};
        playback.read(performance.now() - 600, {{ clip: "{clip}" }});
        await playback.after(playback.arms + 150);
        return [await playback.press(), fake.plays, playback.told];""")
    assert armed == pytest.approx(0, abs=EXACT_MS)
    assert not plays
    assert "late" not in told


def test_a_clip_that_comes_after_the_arming_changes_nothing(playback):
    armed, plays = playback("""
        playback.held = true;
        playback.read(performance.now() - 900);
        await playback.after(playback.arms);
        playback.held = false;
        await fake.until(() => playback.decoded);
        return [await playback.press(), fake.plays];""")
    assert armed == pytest.approx(0, abs=EXACT_MS)
    assert not plays


def test_decoded_clips_are_reused_within_a_bound_that_spares_the_stock(playback):
    assert playback("""
        const { Clips } = await import("/static/device/audio/clips.js");
        const clips = new Clips(fake.context);
        clips.prefetch(["/tone/1"]);
        await fake.until(() => playback.decoded);
        const [stocked, first] = [await clips.get("/tone/1"), await clips.get("/tone/60?a")];
        const reused = first === (await clips.get("/tone/60?a"));
        await clips.get("/tone/60?b");
        await clips.get("/tone/60?c");
        return {
          reused,
          spared: stocked === (await clips.get("/tone/1")),
          dropped: first !== (await clips.get("/tone/60?a")),
        };""") == {"reused": True, "spared": True, "dropped": True}

"""Every device times a press from the right instant, whatever has become of its sound."""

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
def booth(blank_page):
    """Runs a script in the booth."""
    blank_page.evaluate("openBooth()")
    return lambda script: blank_page.evaluate(f"async () => {{ {script} }}")


@pytest.mark.parametrize("latency", [0, 250])
def test_with_notice_a_read_is_heard_to_end_as_muted_devices_arm(booth, latency):
    planned, heard, armed = booth(f"""
        sham.latency = {latency};
        await booth.stock();
        booth.read(performance.now() + 600);
        await booth.after(booth.arms);
        await sham.until(() => performance.now() > booth.speaker.endOf("read"));
        const heard = sham.heard(sham.plays[0].when + 1) - booth.arms;
        return [booth.lateness(), heard, await booth.press()];""")
    assert planned == pytest.approx(0, abs=SLACK_MS)
    assert armed == pytest.approx(heard, abs=SLACK_MS)


@pytest.mark.parametrize(
    ("mishap", "clip"),
    [
        ("booth.speaker.mute(true)", "/tone/1"),
        ("await sham.withhold('suspended')", "/tone/1"),
        ("booth.held = true", "/tone/1"),
        ("", "/static/no-such-clip.mp3"),
        ("booth.speaker.mute(true); sham.hide(true)", "/tone/1"),
    ],
    ids=["muted", "blocked", "clip never comes", "clip is missing", "muted and hidden"],
)
def test_a_silent_device_arms_by_the_servers_clock(booth, mishap, clip):
    armed, plays, told = booth(f"""
        {mishap};
        booth.read(performance.now() - 600, {{ clip: "{clip}" }});
        await booth.after(booth.arms + 150);
        return [await booth.press(), sham.plays, booth.told];""")
    assert armed == pytest.approx(0, abs=EXACT_MS)
    assert not plays
    assert "late" not in told


def test_a_read_that_starts_a_little_late_is_heard_whole_and_the_server_is_told(booth):
    play, planned, told, heard, armed = booth("""
        await booth.stock();
        booth.read(booth.soonest() - 150);
        await sham.until(() => sham.plays.length);
        const told = booth.told.late;
        await sham.until(() => performance.now() > booth.speaker.endOf("read"));
        const heard = sham.heard(sham.plays[0].when + 1) - booth.arms;
        return [sham.plays[0], booth.lateness(), told, heard, await booth.press()];""")
    assert play["skipped"] == 0
    assert planned > 150 - SLACK_MS
    assert told == pytest.approx(planned, abs=SLACK_MS)
    assert armed == pytest.approx(heard, abs=SLACK_MS)


@pytest.mark.parametrize(
    ("mishap", "recovery"),
    [
        ("booth.held = true", "booth.held = false"),
        ("await sham.withhold('interrupted')", "await sham.restore()"),
    ],
    ids=["late clip", "interrupted"],
)
def test_sound_that_comes_back_during_a_read_joins_in_step(booth, mishap, recovery):
    play, planned = booth(f"""
        booth.ms = 20_000;
        const at = performance.now();
        booth.read(at, {{ clip: "/tone/20" }});
        {mishap};
        await booth.after(at + 500);
        const before = sham.plays.length;
        {recovery};
        await sham.until(() => sham.plays.length > before);
        await booth.after(performance.now() + 300);
        const play = sham.plays.at(-1);
        return [play, booth.lateness({{ ...play, heard: sham.heard(play.when) }})];""")
    assert play["skipped"] > 0.3
    assert planned == pytest.approx(0, abs=2 * SLACK_MS)


def test_a_clip_that_comes_after_the_arming_changes_nothing(booth):
    armed, plays = booth("""
        booth.held = true;
        booth.read(performance.now() - 900);
        await booth.after(booth.arms);
        booth.held = false;
        await sham.until(() => booth.decoded);
        return [await booth.press(), sham.plays];""")
    assert armed == pytest.approx(0, abs=EXACT_MS)
    assert not plays


@pytest.mark.parametrize(
    ("when", "mishap"),
    [
        (-500, "await sham.withhold('interrupted')"),
        (300, "booth.show({ cues: {} })"),
    ],
    ids=["interrupted", "cue gone before the timer runs"],
)
def test_a_late_read_that_falls_silent_in_a_hidden_tab_keeps_its_instant(booth, when, mishap):
    told, armed = booth(f"""
        await booth.stock();
        sham.hide(true);
        booth.read(booth.soonest() - 150);
        await booth.after(booth.arms + {when});
        {mishap};
        await booth.after(booth.arms + booth.told.late + 100);
        return [booth.told.late, await booth.press()];""")
    assert told > 150 - SLACK_MS
    assert armed == pytest.approx(told, abs=SLACK_MS)


@pytest.mark.parametrize("cut", [True, False], ids=["cut by the server", "running late"])
def test_an_earlier_line_neither_delays_a_read_nor_talks_over_it(booth, cut):
    earlier, read, planned = booth(f"""
        await booth.stock();
        const line = booth.cue(booth.soonest() - 180);
        booth.show({{ cues: {{ line }} }});
        await sham.until(() => sham.plays.length);
        booth.read(line.at + line.ms, {{ earlier: {"{}" if cut else "{ line }"} }});
        await sham.until(() => sham.plays.length > 1);
        return [...sham.plays, booth.lateness()];""")
    assert planned == pytest.approx(0, abs=SLACK_MS)
    assert earlier["stopped"] <= read["when"]


def test_decoded_clips_are_reused_within_a_bound_that_spares_the_stock(booth):
    assert booth("""
        const { Clips } = await import("/static/device/clips.js");
        const clips = new Clips(sham.context);
        clips.stock(["/tone/1"]);
        await sham.until(() => booth.decoded);
        const [stocked, first] = [await clips.get("/tone/1"), await clips.get("/tone/60?a")];
        const reused = first === (await clips.get("/tone/60?a"));
        await clips.get("/tone/60?b");
        await clips.get("/tone/60?c");
        return {
          reused,
          spared: stocked === (await clips.get("/tone/1")),
          dropped: first !== (await clips.get("/tone/60?a")),
        };""") == {"reused": True, "spared": True, "dropped": True}

"""The music, rendered offline and measured, and then played. tests/web checks its plan."""

from typing import get_args

import pytest
from playwright.sync_api import expect

from hostless.protocol.messages import ThemeName
from tests.browser.people import Friend, Host, button, screenshot
from tests.browser.watch.test_one_room import TELEVISION, screen_link, with_sound

pytestmark = pytest.mark.slow

MEASURE = """async () => {
  const load = (name) => import(`/static/device/audio/${name}.js`);
  const [{ Band }, { record }, { LOBBY, ...pieces }, { THEMES }] = await Promise.all(
    ["band", "notation", "pieces", "themes"].map(load));
  const RATE = 22050;
  async function render(seconds, play) {
    const context = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);
    play(new Band(context.destination));
    return (await context.startRendering()).getChannelData(0);
  }
  const peak = (data) => data.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
  const db = (data) => 10 * Math.log10(data.reduce((sum, x) => sum + x * x, 0) / data.length);
  const cut = (data, from, to) => data.subarray(Math.round(from * RATE), Math.round(to * RATE));
  const jump = (data) => peak(data.subarray(1).map((x, n) => x - data[n]));
  const measured = (data, seconds) => ({
    seconds, peak: peak(data), db: db(data), jump: jump(data),
    edge: Math.max(Math.abs(data[0]), Math.abs(data.at(-1))) });

  const all = {};
  for (const [name, piece] of Object.entries({ ...pieces, ...THEMES })) {
    const data = await render(piece.seconds, (band) => band.play(piece, 0));
    all[name] = measured(data, piece.seconds);
  }
  const clip = await record(LOBBY);
  all.LOBBY = measured(clip.getChannelData(0), clip.duration);
  const loop = (band) => band.loop(clip, 0, clip.duration - 1);
  const plain = await render(5, loop);
  const ducked = await render(5, (band) => {
    loop(band).endBy(4.5);
    band.duck([{ starts: 1.5, ends: 2 }, { starts: 2.12, ends: 3 }]);
  });
  const change = (from, to) => db(cut(ducked, from, to)) - db(cut(plain, from, to));
  return {
    all, themes: Object.keys(THEMES), seam: jump(cut(plain, 0.999, 1.0005)),
    ducked: change(1.5, 3), recovered: change(3.6, 4.3), after: peak(cut(ducked, 4.501, 5)) };
}"""

# Gives each piece that these changes of view start, as [name, starts, ends] in milliseconds.
FOLLOW = """async (changes) => {
  const names = ["pages/watch/music", "device/audio/band", "device/audio/pieces",
    "device/audio/themes", "lib/observable"];
  const [{ playMusic }, { Band }, pieces, { THEMES }, { Observable }] = await Promise.all(
    names.map((name) => import(`/static/${name}.js`)));
  const output = new OfflineAudioContext(1, 1, 22050).destination;
  const speaker = { output, state: "on", subscribe() {}, onTheAudioClock: (ms) => ms / 1000 };
  const clock = { synchronised: true, now: () => 0, local: (time) => time };
  const view = { room: {}, stage: { name: "answer" }, players: { p1: { theme: "surf" } } };
  const connection = Object.assign(new Observable(), { clock, view });
  const band = new Band(output), played = [], all = Object.entries({ ...pieces, ...THEMES });
  band.play = (piece, at) => {
    const playing = Band.prototype.play.call(band, piece, at);
    played.push([all.find(([, each]) => each === piece)[0], playing]);
    return playing;
  };
  playMusic(connection, speaker, band);
  for (const { status = "online", ...change } of [{}, ...changes]) {
    Object.assign(connection, { status, view: { ...connection.view, ...change } }).changed();
  }
  const ms = (seconds) => Math.round(seconds * 1000);
  return played.map(([name, { starts, ends }]) => [name, ms(starts), ms(ends)]);
}"""

NOTE_PIECES = """async () => {
  const load = (name) => import(`/static/device/audio/${name}.js`);
  const [{ Band }, pieces, { THEMES }] = await Promise.all(["band", "pieces", "themes"].map(load));
  const { play } = Band.prototype, all = Object.entries({ ...pieces, ...THEMES });
  window.played = [];
  Band.prototype.play = function (piece, at) {
    played.push(all.find(([, each]) => each === piece)[0]);
    return play.call(this, piece, at);
  };
}"""

TAKEN = {
    "stage": {"name": "pick"},
    "ruling": {"id": 1, "clue": 1, "answers": [{"correct": True}]},
    "news": {"id": 4, "events": [{"kind": "entrance", "player": "p1"}]},
}
SAID = {
    "stage": {"name": "pick", "opens": 4000},
    "cues": {
        "2": {"event": "correct", "at": 500, "ms": 700},
        "3": {"event": "entrance", "at": 1500, "ms": 2500},
    },
}


def test_every_piece_is_clean_and_ducks(browser, server):
    with browser.new_page() as page:  # The usual pages' fakes expect a live audio clock.
        page.goto(f"{server.url}/healthz")
        found = page.evaluate(MEASURE)
    assert found["themes"] == list(get_args(ThemeName))
    for name, piece in found["all"].items():
        assert piece["peak"] < 0.55, name  # Ducked, it then fits beside a voice at full scale.
        assert -26 < piece["db"] < -17, name
        assert piece["jump"] < 0.25, name
        assert piece["edge"] < 0.005, name
    assert all(3 <= found["all"][name]["seconds"] <= 4.1 for name in found["themes"])
    assert found["seam"] < 0.01
    assert found["ducked"] == pytest.approx(-10, abs=0.3)
    assert found["recovered"] == pytest.approx(0, abs=0.3)
    assert found["after"] == 0


def test_music_waits_for_its_line_and_ends_before_a_microphone_opens(blank_page):
    assert blank_page.evaluate(FOLLOW, [TAKEN]) == []
    played = blank_page.evaluate(FOLLOW, [TAKEN, SAID, {}])
    assert played == [["RIGHT", 560, 1160], ["surf", 1560, 3550]]


def test_nothing_is_played_for_what_a_reconnection_brings(blank_page):
    assert blank_page.evaluate(FOLLOW, [{"status": "offline"}, TAKEN | SAID, {}]) == []


def test_a_microphone_check_stops_the_lobbys_music(server, open_page):
    code, key = server.open_room("tournament", together=True)
    console = open_page(f"/console/{code}#{key}", size=TELEVISION)
    screen = with_sound(open_page(screen_link(console), size=TELEVISION, scripts=["fakes.js"]))
    screen.wait_for_function("() => fake.plays.length === 1")
    ann = Friend(open_page(f"/play/{code}"), "Ann")
    button(ann.page, "Hear Mike").click()
    button(ann.page, "I heard him").click()
    screen.wait_for_function("() => fake.plays[0].stopped")
    ann.says("banana")
    screen.wait_for_function("() => fake.plays.length === 2")


def test_a_theme_from_an_earlier_room_is_played_after_the_bell(server, open_page):
    # With a person hosting, no piece has a line to be late for, however busy the machine is.
    code, key = server.open_room("tournament", together=True, human_host=True)
    for name in ("Bo", "Cy"):
        server.request(f"/api/rooms/{code}/players", {"name": name})
    console = open_page(f"/console/{code}#{key}", size=TELEVISION)
    screen = open_page(screen_link(console), size=TELEVISION, scripts=["fakes.js"])
    host = Host(console, code, key)
    # No theme is given by lot twice, so Ann can only have Bo's if she brings it.
    theme, other = (player["theme"] for player in host.view_at("lobby")["players"].values())

    earlier, _ = server.open_room("tournament")
    phone = Friend(open_page(f"/play/{earlier}"), "Ann").page
    phone.evaluate(NOTE_PIECES)
    button(phone, theme).click()
    expect(button(phone, theme)).to_have_attribute("aria-pressed", "true")
    assert phone.evaluate("played") == [theme]
    screenshot("themes", phone=phone)
    phone.goto(f"/play/{code}")
    Friend(phone, "Ann")
    expect(button(phone, theme)).to_have_attribute("aria-pressed", "true")

    with_sound(screen).evaluate(NOTE_PIECES)
    screen.wait_for_function("() => fake.plays.length > 0")
    host.sends("start")
    screen.wait_for_function("() => played.length > 0")
    bell, *themes = screen.evaluate("played")
    assert (bell, sorted(themes)) == ("BELL", sorted([theme, theme, other]))

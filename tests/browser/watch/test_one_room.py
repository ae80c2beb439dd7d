"""Together: the room's own screen speaks, and the phones are silent."""

import pytest
from playwright.sync_api import expect

from tests.browser.buzzer.test_arming import EXACT_MS, SLACK_MS, tone
from tests.browser.people import Friend, Host, glimpsing, saved_show, screenshot

TELEVISION = (1280, 720)

# Gives how late its last word was to be heard, and how much of its start was dropped.
LATE_READ = """async () => {
  const load = (name) => import(`/static/${name}.js`);
  const [{ Clock }, { Observable }, { Speaker }] = await Promise.all(
    ["device/net/clock", "lib/observable", "device/audio/speaker"].map(load),
  );
  const view = { room: { screen_speaks: true }, settings: { together: true }, stage: {} };
  const connection = Object.assign(new Observable(), { clock: new Clock(), view });
  connection.clock.sample(0, 0, 0);
  const speaker = new Speaker({ role: "screen" });
  speaker.follow(connection);
  speaker.unlock();
  await fake.until(() => fake.context.getOutputTimestamp().contextTime > 0.1);
  await speaker.say("/long-tone", new AbortController().signal);
  const at = fake.heard(fake.context.currentTime) - 150;
  const cue = { at, ms: 9000, clip: "/long-tone" };
  view.cues = { 1: { ...cue, on_screen: true }, 2: { ...cue, at: at + 9000 } };
  connection.changed();
  await fake.until(() => fake.plays.length > 1);
  const [, { heard, skipped }, ...others] = fake.plays;
  return [heard - skipped * 1000 - at, skipped * 1000, others.length];
}"""


def screen_panel(page):
    return page.get_by_role("region", name="The room's screen")


def screen_link(page):
    """The link to the room's screen, from a host's lobby."""
    return screen_panel(page).get_by_role("link").get_attribute("href")


def with_sound(screen):
    screen.locator("h1").click()
    expect(screen.locator("main")).to_have_attribute("data-sound", "on")
    return screen


def clips_fetched(page):
    """A list of the clips that a page fetches, which grows as it does."""
    fetched = []
    page.on("request", lambda request: "/clips/" in request.url and fetched.append(request.url))
    return fetched


@pytest.mark.slow
def test_a_late_screen_drops_first_words_to_end_on_time_and_leaves_the_buzzers_lines(blank_page):
    blank_page.route("**/long-tone", lambda route: route.fulfill(body=tone(9)))
    late, dropped, other_lines = blank_page.evaluate(LATE_READ)
    assert late == pytest.approx(0, abs=SLACK_MS)
    assert dropped >= 150
    assert other_lines == 0


def test_a_silent_phone_arms_by_the_clock_and_takes_up_the_tune_when_the_screen_goes(blank_page):
    blank_page.evaluate("openPlayback()")
    armed, plays = blank_page.evaluate("""async () => {
      const arms = (playback.arms = performance.now() + 300);
      const read = { ...playback.cue(arms - playback.ms), on_screen: true };
      const race = { id: 1, cue: "read", arms, ends: arms + 60_000 };
      playback.show({ room: { screen_speaks: true }, cues: { read }, race });
      await playback.after(arms);
      const armed = await playback.press();
      playback.show({ room: {}, stage: { name: "write_in", opens: performance.now() - 9000 } });
      await fake.until(() => fake.plays.length);
      playback.show({ room: { screen_speaks: true } });
      return [armed, fake.plays];
    }""")
    assert armed == pytest.approx(0, abs=EXACT_MS)
    (tune,) = plays
    assert tune["skipped"] >= 9
    assert "stopped" in tune


@pytest.mark.slow
def test_set_up_leads_to_a_screen_that_asks_for_a_tap_and_keeps_its_key(open_page):
    host = open_page("/", size=TELEVISION)
    host.get_by_role("radio", name="Together").check()
    screenshot("together-set-up", laptop=host)
    host.get_by_role("button", name="Run the console").click()
    expect(screen_panel(host)).to_contain_text("is not open")

    screen = open_page(screen_link(host), size=TELEVISION, scripts=["fakes.js"])
    expect(screen.locator("main")).to_be_visible()
    assert "#" not in screen.url
    screen.evaluate("fake.withhold('suspended')")
    expect(screen.get_by_role("button", name="Tap for sound")).to_be_visible()
    expect(screen_panel(host)).to_contain_text("has no sound")
    screenshot("together-blocked", screen=screen, console=host)
    screen.evaluate("fake.withheld = undefined")
    screen.get_by_role("button", name="Tap for sound").click()
    expect(screen_panel(host)).to_contain_text("is on")

    screen.reload()
    with_sound(screen).get_by_role("switch", name="Sound").click()
    expect(screen_panel(host)).to_contain_text("has no sound")


@pytest.mark.slow
def test_a_wrong_key_is_refused_and_one_kept_from_another_evening_is_forgotten(server, open_page):
    code, _ = server.open_room(together=True)
    page = open_page(f"/watch/{code}#wrong")
    expect(page.get_by_role("alert")).to_contain_text("Ask the host")
    page.evaluate("code => localStorage.setItem(`hostless.1.screen.${code}`, 'old')", code)
    page.goto(f"/watch/{code}")
    expect(page.locator("main")).to_have_attribute("data-sound", "muted")


@pytest.mark.slow
def test_the_screen_speaks_and_shows_the_words_until_it_goes_and_the_phones_do(server, open_page):
    code, key = server.open_room("tournament", together=True)
    console = open_page(f"/console/{code}#{key}", size=TELEVISION)
    screen = with_sound(open_page(screen_link(console), size=TELEVISION, scripts=["fakes.js"]))
    expect(screen_panel(console)).to_contain_text("is on")
    pages = [open_page(f"/play/{code}", recogniser=False) for _ in range(2)]
    fetched = [clips_fetched(page) for page in pages]
    ann, bo = Friend(pages[0], "Ann"), Friend(pages[1], "Bo")
    ann.sees(sound="screen")
    expect(console.get_by_role("row", name="Ann")).to_contain_text("Screen")
    expect(console.get_by_role("row", name="Ann")).to_contain_text("types")
    keyless = open_page(f"/watch/{code}", size=TELEVISION)
    host = Host(open_page("/healthz"), code, key)
    host.sends("start")

    host.puts_up_a_clue()
    response = saved_show(server, code).play.clue.response
    ann.answers("blorptangle")
    words = screen.get_by_role("region", name="Answers")
    expect(words).to_contain_text("blorptangle")
    expect(words).not_to_contain_text("Response")
    with glimpsing(keyless, "main", "Bo is right"):
        bo.answers(response)
    expect(words).to_contain_text(f"Response {response}")
    screenshot("together-ruling", screen=screen, phone=ann.page, console=console)
    expect(keyless.locator("main")).not_to_contain_text("blorptangle")
    assert screen.evaluate("fake.plays.length") > 1  # The first is the lobby's music.
    assert [page.evaluate("clipsPlayed") for page in pages] == [0, 0]
    assert fetched == [[], []]

    screen.close()
    expect(console.get_by_role("alert")).to_contain_text("screen is not open")
    for _ in range(2):
        ann.sees(sound="screen")
        host.puts_up_a_clue()
        host.sends("give_up", turn=host.view_at("race")["stage"]["id"])
    ann.sees(sound="on")
    ann.page.wait_for_function("() => clipsPlayed > 0")

"""Before the bell: the device check, the waking screen and the opening."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import Friend, button, glimpsing, screenshot

WAKE_LOCK = """{
  window.locks = [];
  navigator.wakeLock.request = async () => locks[locks.push({ released: false }) - 1];
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) for (const lock of locks) lock.released = true;
  });
}"""
HELD = "locks.filter((lock) => !lock.released).length"


def check(page):
    return page.get_by_role("region", name="Device check")


@pytest.fixture
def lobby(server, open_page):
    """A player who has just joined, and the console's cells for their sound and microphone."""
    code, key = server.open_room()
    page = Friend(open_page(f"/play/{code}"), "Siobhan").page
    console = open_page(f"/console/{code}#{key}", size=(1280, 720))
    return page, console.get_by_role("row", name="Siobhan").locator("td:nth-child(n+3)")


@pytest.mark.slow
def test_the_check_tries_sound_speech_and_a_buzz(lobby):
    page, cells = lobby
    expect(check(page)).to_contain_text("your voice goes to the browser's maker")
    with page.expect_response("**/greeting") as spelt:
        button(page, "Hear Mike").click()
    expect(check(page)).to_contain_text("Siobhan")
    page.get_by_label("Respell your name").fill("Shivawn")
    with page.expect_response("**/greeting") as respelt:
        button(page, "Hear again").click()
    assert respelt.value.json()["clip"] != spelt.value.json()["clip"]
    page.wait_for_function("() => clipsPlayed === 2")
    screenshot("check", phone=page)
    button(page, "I heard him").click()

    expect(check(page)).to_contain_text("Say any word")
    page.evaluate("recogniser.say('banana')")
    page.locator("[data-lit=true]").click()
    expect(check(page).locator("dd")).to_have_text(
        ["Works", "Works: heard “banana”", re.compile(r"Works: \d+\.\d ms")]
    )
    expect(cells).to_have_text(["On", "Works the browser's"])
    assert not page.evaluate("recogniser.listening")

    page.reload()
    expect(check(page)).to_have_attribute("data-step", "closed")


@pytest.mark.slow
def test_a_failed_check_says_why_and_reaches_the_console(lobby):
    page, cells = lobby
    button(page, "Hear Mike").click()
    page.evaluate("recogniser.broken = 'audio-capture'")
    button(page, "No sound").click()
    expect(check(page)).to_contain_text(re.compile("No microphone was found.*Try again, or choose"))
    button(page, "Try again").click()
    expect(cells).to_have_text(["Off", "None types"])

    page.evaluate("recogniser.broken = undefined")
    button(page, "Try again").click()
    expect(check(page)).to_contain_text("Say any word")
    expect(cells).to_have_text(["Off", "Untried the browser's"])
    button(page, "Type instead").click()
    expect(cells).to_have_text(["Off", "None types"])
    button(page, "Skip").click()
    expect(check(page).locator("dd")).to_contain_text(["volume", "you will type", "Not checked"])


@pytest.mark.slow
def test_the_screen_is_kept_awake_again_after_the_tab_was_hidden(server, open_page):
    code, _ = server.open_room()
    page = open_page(f"/play/{code}", scripts=["fakes.js"])
    page.evaluate(f"() => {WAKE_LOCK}")
    Friend(page, "Ann")
    assert page.evaluate(HELD) == 1
    page.evaluate("fake.hide(true)")
    assert page.evaluate(HELD) == 0
    page.evaluate("fake.hide(false)")
    assert page.evaluate(HELD) == 1


@pytest.mark.slow
def test_every_screen_counts_who_would_skip_the_opening_and_the_console_can(server, open_page):
    code, key = server.open_room(say_rules=True)
    ann, bo = (Friend(open_page(f"/play/{code}"), name) for name in ("Ann", "Bo"))
    watch = open_page(f"/watch/{code}", size=(1280, 720))
    console = open_page(f"/console/{code}#{key}", size=(1280, 720))
    button(console, "Start").click()
    button(ann.page, "Skip the rules").click()

    for page in (bo.page, watch, console):
        expect(page.locator("main[data-stage=opening]")).to_contain_text("1 of 2 needed to skip")
    expect(watch.get_by_role("list", name="The rules in brief")).to_be_visible()
    expect(button(ann.page, "Skip the rules")).to_be_disabled()
    button(console, "Skip the rules").click()
    ann.sees(stage="pick")
    expect(console.locator(".notices.bad")).to_have_count(0)
    console.set_viewport_size({"width": 360, "height": 640})
    assert console.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.slow
def test_trying_it_alone_adds_latecomers_only_after_the_bell_and_despite_a_reload(open_page):
    page = open_page("/")
    page.get_by_role("button", name="Try the Rumble").click()
    page.get_by_label("Your name").fill("Ann")
    with glimpsing(page, "main[data-stage=opening] [aria-label=Captions]", "Rumble"):
        page.keyboard.press("Enter")
    room = "/api/rooms/" + re.search(r"/play/(\w+)", page.url)[1]
    assert page.request.get(room).json()["players"] == 3

    page.reload()
    button(page, "Skip the rules").click()
    expect(page.locator("main")).to_have_attribute("data-status", "ring")
    page.wait_for_url(re.compile(r"/play/[A-Z]{4}$"))
    assert page.request.get(room).json()["players"] == 6


@pytest.mark.slow
def test_bonuses_do_not_crowd_the_big_news_out_of_a_batch(blank_page):
    kinds = ["survival_bonus"] * 4 + ["elimination"] * 4 + ["last_two", "reinstated", "long_stay"]
    headlines = blank_page.evaluate(
        """async (kinds) => {
          const { byWeight, describe } = await import("/static/match/news.js");
          const view = { room: { game: "rumble" }, players: { p1: { name: "Ann" } } };
          const events = kinds.map((kind) => ({ kind, player: "p1", number: 20 }));
          return byWeight(view, events).map((event) => describe(view, event).headline);
        }""",
        kinds,
    )
    assert headlines[:3] == ["Ann is back in", "Ann is out", "The last two"]
    assert "Ann has lasted 20 clues" in headlines

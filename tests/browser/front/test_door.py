"""What a visitor to the front page sees and hears first."""

import pytest
from playwright.sync_api import expect

from tests.browser.front.test_own_clues import DROP
from tests.browser.people import button, screenshot
from tests.server.clue_files import sheet

pytestmark = pytest.mark.slow

PHONE, LAPTOP = (360, 640), (1280, 720)


def test_a_phone_shows_the_picture_and_the_three_choices_at_once(open_page):
    page = open_page("/", size=PHONE)
    picture = page.get_by_role("img", name="A television shows a clue")
    expect(picture).to_have_js_property("naturalWidth", 1200)
    ways = page.get_by_role("navigation", name="Ways to play").get_by_role("link")
    expect(ways).to_have_count(3)
    for part in (picture, button(page, "Hear Mike and Gene"), *ways.all()):
        expect(part).to_be_in_viewport(ratio=1)
    page.get_by_role("radio", name="Arcade").wait_for()
    ways.last.click()
    expect(button(page, "Try the Rumble")).to_be_in_viewport()


def test_mike_and_gene_are_heard_with_captions(server, open_page):
    page = open_page("/")
    first = server.request("/api/sample")["lines"][0]
    with page.expect_response("**/api/sample/1.mp3") as second:
        button(page, "Hear Mike and Gene").click()
        expect(page.locator(".sample p")).to_have_text(f"Gene: {first['text']}")
    assert second.value.ok
    expect(page.locator(".sample small")).to_have_count(0)
    button(page, "Stop").click()
    expect(page.locator(".sample p")).to_have_text("")


def test_without_voices_the_exchange_is_captioned_and_says_so(open_page):
    page = open_page("/")
    sample = {"voices": "unavailable", "lines": [{"speaker": "Gene", "text": "Hello. " * 100}]}
    page.route("**/api/sample", lambda route: route.fulfill(json=sample))
    button(page, "Hear Mike and Gene").click()
    expect(page.locator(".sample span")).to_contain_text("Gene: Hello.")
    expect(page.locator(".sample small")).to_contain_text("The voices are not ready")


def test_a_laptop_shows_the_warnings_about_a_hosts_clues_without_scrolling(open_page):
    page = open_page("/", size=LAPTOP)
    page.get_by_role("radio", name="Arcade").wait_for()
    page.evaluate(DROP, ["pub.csv", sheet(6).decode()])
    button(page, "Back to set-up").click()
    caution = page.locator(".caution")

    def warns(words):
        expect(caution).to_contain_text(words)
        page.evaluate("scrollTo(0, 0)")
        screenshot(words, laptop=page)
        expect(caution).to_be_in_viewport(ratio=1)

    warns("likely to run out")
    page.get_by_role("radio", name="Board game").check()
    expect(caution).to_have_count(0)
    page.get_by_label("Time limit").fill("2")
    expect(caution).to_contain_text("A round ends after 2 minutes")
    warns("Expect to play about")


def test_the_rules_explain_the_bench_only_if_it_is_on(server, open_page):
    for bench in (True, False):
        code, _ = server.open_room(bench=bench)
        page = open_page(f"/rules/{code}")
        expect(page.get_by_text("Warming up")).to_be_visible()
        expect(page.get_by_text("The bench", exact=True)).to_have_count(int(bench))

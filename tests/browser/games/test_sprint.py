"""Sprint, from the front page to the standings."""

import re

from playwright.sync_api import expect

from tests.browser.people import Friend, button, saved_show, screenshot


def test_it_is_set_up_played_under_mike_and_given_standings(server, open_page):
    page = open_page("/")
    page.get_by_role("radio", name="One board").check()
    page.get_by_label("Goal", exact=True).fill("100")
    expect(page.locator(".length p")).to_contain_text("clue")
    screenshot("sprint-set-up", page=page)
    button(page, "Host and play").click()
    page.wait_for_url(re.compile(r"/play/[A-Z]{4}$"))
    code = page.url[-4:]
    ann = Friend(page, "Ann")
    watch = open_page(f"/watch/{code}", size=(1280, 720))
    ann.presses("Start the game")
    ann.sees(stage="opening")
    page.get_by_role("button", name="Skip").click()

    ann.clicks(100)
    screenshot("sprint-clue", page=page, watch=watch)
    ann.answers(saved_show(server, code).play.clue.response)
    ann.sees(stage="over")
    watch.get_by_role("link", name="Full standings").click()
    expect(watch.locator(".told")).to_contain_text("Ann")
    expect(watch.get_by_role("row").filter(has_text="Ann").first).to_contain_text("$100")
    screenshot("sprint-standings", watch=watch)

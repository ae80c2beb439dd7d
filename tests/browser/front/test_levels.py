"""A family's evening: clues for children, and a junior whom everybody can see."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import Friend, Host, button, saved_show, screenshot

LAPTOP, PHONE = (1280, 720), (360, 640)
CONSOLE_KEY = 'async code => (await import("/static/device/storage.js")).consoleKeys.get(code)'

pytestmark = pytest.mark.slow


def test_a_host_chooses_the_level_and_marks_a_junior(server, open_page):
    page = open_page("/", size=PHONE)
    page.get_by_role("radio", name="Tournament").check()
    levels = page.get_by_role("group", name="Level")
    levels.get_by_label("Children").check()
    levels.get_by_label("Standard").uncheck()
    levels.get_by_label("Children").click()
    expect(levels.get_by_label("Children")).to_be_checked()
    screenshot("levels", phone=page)
    button(page, "Host and play").click()
    page.wait_for_url(re.compile(r"/play/[A-Z]{4}$"))
    code = page.url[-4:]

    Friend(page, "Mum")
    child = Friend(open_page(f"/play/{code}", size=PHONE), "Maximiliana")
    page.get_by_text("Mark juniors").click()
    page.get_by_role("checkbox", name="Maximiliana").click()
    expect(child.page.get_by_role("region", name="You", exact=True)).to_contain_text("Junior")
    screenshot("junior-lobby", host=page)
    show = saved_show(server, code)
    assert {each.level for each in show.deck.reserve} == {"children"}

    watch = open_page(f"/watch/{code}", size=LAPTOP)
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(f"/console/{code}")
    button(page, "Manage Mum").click()
    button(page, "Mark as a junior").click()
    expect(watch.locator(".tag.junior")).to_have_count(2)
    screenshot("junior-dialog", console=page)
    button(page, "No longer a junior").click()
    button(page, "Close").click()
    host = Host(page, code, page.evaluate(CONSOLE_KEY, code))
    host.sends("start")
    host.sends("skip", turn=host.view_at("opening")["stage"]["id"])
    host.view_at("pick")
    expect(watch.locator(f"[data-player={child.id}] .tag.junior")).to_be_visible()
    screenshot("junior-play", buzzer=child.page, watch=watch)
    host.sends("end")
    expect(child.page.locator(".tag.junior").first).to_be_attached()
    watch.goto(f"/standings/{code}/{show.match}")
    expect(watch.get_by_role("rowheader", name="Maximiliana").first).to_contain_text("junior")
    screenshot("junior-standings", laptop=watch)
    watch.goto(f"/rules/{code}")
    expect(watch.locator("main")).to_contain_text("ranks 300 ms faster")
    watch.goto("/")
    watch.get_by_role("group", name="Level").scroll_into_view_if_needed()
    screenshot("levels", laptop=watch)

"""A player whose phone has died takes their seat back on a second device."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import Friend, Host, button, screenshot

pytestmark = pytest.mark.slow


def asks_for(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(page.get_by_role("heading", name="already has a seat")).to_be_visible()
    screenshot("offer", asker=page)
    button(page, "Ask for my seat back").click()


def prompt(page):
    return page.get_by_role("region", name="Request for a seat")


def test_the_host_allows_it_from_the_console(server, open_page):
    code, key = server.open_room(human_host=True, say_rules=False)
    ann, bo = (Friend(open_page(f"/play/{code}"), name) for name in ("Ann", "Bo"))
    console = open_page(f"/console/{code}#{key}", size=(1280, 720))
    host = Host(console, code, key)
    host.sends("start")
    host.sends("lock", locked=True)

    laptop = open_page(f"/play/{code}")
    asks_for(laptop, "ann")
    expect(laptop.get_by_role("status")).to_contain_text("your other device to drop out")
    ann.page.goto("about:blank")
    expect(laptop.get_by_role("status")).to_contain_text("Waiting for the host")
    expect(prompt(console)).to_contain_text(f"request {laptop.locator('.money').inner_text()} ")
    expect(prompt(bo.page)).to_have_count(0)
    screenshot("asking-the-host", asker=laptop, console=console)
    button(prompt(console), "Refuse").click()
    expect(laptop.get_by_role("status")).to_have_text("Your request was refused.")

    button(laptop, "Ask again").click()
    expect(laptop.get_by_role("status")).to_contain_text("Waiting for the host")
    laptop.reload()
    button(prompt(console), "Allow").click()
    expect(laptop.locator("main")).to_have_attribute("data-player", ann.id)
    ann.page.goto(f"/play/{code}")
    expect(ann.page.get_by_role("alert")).to_contain_text("Your earlier seat is gone")


def test_with_no_console_open_a_player_allows_it_between_buzzes(server, open_page):
    code, key = server.open_room(offline_pick_seconds=3)
    ann = Friend(open_page(f"/play/{code}", recogniser=False), "Ann")
    bo = Friend(open_page(f"/play/{code}", recogniser=False, size=(360, 640)), "Bo")
    Host(ann.page, code, key).sends("start")
    bo.sees(stage="pick")
    ann.page.goto("about:blank")  # Her console goes with her.

    laptop = open_page(f"/play/{code}", recogniser=False)
    asks_for(laptop, "Ann")
    expect(laptop.get_by_role("status")).to_contain_text("Waiting for another player")
    if bo.main.get_attribute("data-mine") == "true":
        bo.page.get_by_role("button", name=" for $").first.click()
    bo.sees(stage="race")
    asked, scene = prompt(bo.page).bounding_box(), bo.page.locator(".scene").bounding_box()
    assert asked["y"] + asked["height"] <= scene["y"]
    screenshot("asking-the-room", asker=laptop, player=bo.page)
    bo.buzzes()
    expect(prompt(bo.page)).to_have_count(0)
    bo.box("Your answer").fill("a trombone")
    bo.page.keyboard.press("Enter")

    button(prompt(bo.page), "Allow").click()
    expect(laptop.locator("main")).to_have_attribute("data-player", ann.id)
    expect(laptop.locator("main")).to_have_attribute("data-status", "ring")
    screenshot("back", asker=laptop, player=bo.page)


def test_in_a_room_of_four_two_players_allow_it(server, open_page):
    code, _ = server.open_room(human_host=True)
    ann, *others = (Friend(open_page(f"/play/{code}"), name) for name in ("Ann", "Bo", "Cy", "Di"))
    ann.page.goto("about:blank")
    laptop = open_page(f"/play/{code}", size=(360, 640))
    asks_for(laptop, "Ann")
    button(prompt(others[0].page), "Allow").click()
    expect(laptop.get_by_role("status")).to_contain_text("a second must too")
    expect(prompt(others[0].page)).to_have_count(0)
    screenshot("asking-a-second", asker=laptop, player=others[1].page)
    button(prompt(others[1].page), "Allow").click()
    expect(laptop.locator("main")).to_have_attribute("data-player", ann.id)


def test_a_host_who_plays_decides_on_their_buzzer_and_can_reach_the_console(server, open_page):
    code, key = server.open_room(human_host=True, say_rules=False)
    host = Friend(open_page(f"/play/{code}#{key}", size=(360, 640)), "Hal")
    server.request(f"/api/rooms/{code}/players", {"name": "Ann"})
    laptop = open_page(f"/play/{code}")
    asks_for(laptop, "Ann")
    expect(laptop.get_by_role("status")).to_contain_text("Waiting for the host")
    screenshot("asking-in-the-lobby", host=host.page)
    button(prompt(host.page), "Allow").click()
    expect(laptop.locator("main")).to_have_attribute("data-player", "p2")

    host.page.locator(".bell").click()
    host.sees(stage="pick")
    expect(laptop.get_by_role("link", name="Console")).to_have_count(0)
    with host.page.expect_popup() as opened:
        host.page.get_by_role("link", name="Console").click()
    console = opened.value
    console.get_by_role("button", name=" for $").first.click()
    expect(console.get_by_role("button", name="Show")).to_be_visible()
    expect(console.locator("main")).not_to_contain_text("Paris")
    screenshot("hosting", host=host.page, console=console)

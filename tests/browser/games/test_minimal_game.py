"""A game that gives only its name and presets is played on every page, with neutral words."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import Friend, button, screenshot

# The server plays it by the classic rules, whose picks, races and answers are plain enough.
MINIMAL = """
import { defineGame } from "../game.js";

export const classic = defineGame({
  title: "Sprint",
  about: "The most money wins",
  presets: [{ value: "board-game", label: "Quick", about: "One board." }],
});
"""
SETTINGS = {"introductions": False, "daily_doubles": 0}


@pytest.mark.slow
def test_a_minimal_game_is_set_up_played_and_given_standings_and_rules(server, open_page):
    def open_with_the_game(address, **options):
        page = open_page("/healthz", recogniser=False, **options)
        page.route(
            "**/games/classic/game.js",
            lambda route: route.fulfill(body=MINIMAL, content_type="text/javascript"),
        )
        page.goto(address)
        return page

    front = open_with_the_game("/", size=(1280, 720))
    front.get_by_label("Quick").check()
    button(front, "Run the console, without playing").click()
    expect(front.locator("main.console")).to_contain_text("Waiting to start")

    code, key = server.open_room("board-game", **SETTINGS)
    console = open_with_the_game(f"/console/{code}#{key}", size=(1280, 720))
    watch = open_with_the_game(f"/watch/{code}", size=(1280, 720))
    friends = [Friend(open_with_the_game(f"/play/{code}"), name) for name in ("Ann", "Bob")]
    button(console, "Take from Mike at once").click()
    button(console, "Start").click()
    picker = next(friend for friend in friends if friend.has_the_board)
    picker.clicks(200)
    button(console, "Arm").click()
    picker.buzzes()
    button(console, "Right").click()
    expect(picker.page.get_by_role("region", name="You")).to_contain_text("1st place")
    expect(watch.locator(".masthead")).to_contain_text("Played1")
    screenshot("minimal", buzzer=picker.page, watch=watch, console=console)

    button(console, "End match").click()
    button(console, "End it now").click()
    expect(watch.get_by_role("columnheader")).to_have_text(
        [re.compile(label) for label in ("Place", "Player", "Score")]
    )
    watch.get_by_role("link", name="Full standings").click()
    expect(watch.locator(".told")).to_have_text(
        f"{picker.name} came 1st, peaked at $200 and finished on $200."
    )
    watch.goto(f"/rules/{code}")
    expect(watch.get_by_role("heading", level=1)).to_have_text("Sprint")
    expect(watch.get_by_role("term").filter(has_text="The race")).to_be_visible()

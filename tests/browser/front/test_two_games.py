"""The front page and the rules page, with two games to choose from."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_only_the_chosen_games_settings_are_shown_and_sent(server, open_page):
    about = server.request("/api/server")
    page = open_page("/")
    page.get_by_role("switch", name="Gifts").check()
    page.get_by_role("radio", name="Television").check()
    classic = about["presets"]["television"].keys() - {"human_host", "together", "bench"}
    classic -= {"teams_chosen", "team_turns"}  # They come with a number of teams.
    labels = [setting["label"] for setting in about["settings"] if setting["name"] in classic]
    assert sorted(page.locator("label[for^=setting-]").all_text_contents()) == sorted(labels)
    expect(page.locator("legend", has_text=re.compile("^Other$"))).to_have_count(0)

    page.get_by_label("Rounds", exact=True).fill("1")
    page.get_by_role("switch", name="Question form").uncheck()
    page.get_by_label("How many players?").fill("13")
    expect(page.locator(".length p")).to_contain_text("is for 1 to 12 players, or 48 in teams.")
    page.get_by_label("How many players?").fill("1")
    expect(page.locator(".length p")).to_contain_text("around 31 clues")
    expect(page.locator(".supply")).to_contain_text(re.compile(r"and \d+ finals to deal from\."))
    page.get_by_role("button", name="Host and play").click()
    page.wait_for_url(re.compile(r"/play/[A-Z]{4}$"))
    code = page.url[-4:]
    chosen = about["presets"]["television"] | {"rounds": 1, "question_form": False}
    assert server.request(f"/api/rooms/{code}")["settings"] == chosen

    page.goto(f"/rules/{code}")
    expect(page.locator("main")).to_contain_text("need not be a question")
    expect(page.locator("main")).not_to_contain_text(re.compile("round two|Anecdotes", re.I))
    page.goto("/")
    page.get_by_role("radio", name="Arcade").check()
    expect(page.get_by_role("switch", name="Gifts")).to_be_checked()


def test_the_host_is_told_when_the_packs_will_not_fill_a_classic_game(open_page):
    pack = {"id": "a", "title": "Small", "archive": False, "categories": 8, "finals": 0}
    pack["levels"] = {"standard": {"categories": 8, "finals": 0}}
    page = open_page("/healthz")
    page.route("**/api/packs", lambda route: route.fulfill(json={"packs": [pack]}))
    page.goto("/")
    page.get_by_role("radio", name="Board game").check()
    expect(page.locator(".supply")).to_contain_text("this match needs 12 categories and 1 final.")
    expect(page.locator(".caution")).to_contain_text("may not last this match")
    page.get_by_label("Rounds", exact=True).fill("1")
    expect(page.locator(".supply")).to_contain_text("this match needs 1 final.")


def test_the_rules_page_explains_each_preset(open_page):
    page = open_page("/rules?preset=constructor")
    for preset, words in {
        "Board game": "in steps of $200: from $0 up to your score.",
        "Television": "from $5 up to your score, or the board's top value",
        "Tournament": "you pay 50% of the pot",
        "Arcade": "One foot on the floor",
    }.items():
        page.get_by_role("link", name=preset).click()
        expect(page.locator("main")).to_contain_text(words)
        expect(page.locator("main")).not_to_contain_text(re.compile("undefined|NaN|false"))


def test_the_classic_game_can_be_tried_alone(server, open_page):
    page = open_page("/")
    page.get_by_role("button", name="Try the classic game").click()
    page.get_by_label("Your name").fill("Ann")
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_have_attribute("data-stage", "opening")
    page.get_by_role("button", name="Skip").click()
    # The page drops "?try" once it has added every robot that it means to.
    page.wait_for_url(re.compile(r"/play/[A-Z]{4}$"))
    room = server.request("/api/rooms/" + re.search(r"/play/(\w+)", page.url)[1])
    assert (room["game"], room["players"], room["settings"]["rounds"]) == ("classic", 3, 1)

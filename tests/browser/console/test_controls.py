"""The console's own controls, and its guards against slips."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import Friend, button

LAPTOP = (1280, 720)


def stage(page, name):
    return page.locator(f"main[data-stage={name}]")


def join(server, code, *names):
    for name in names:
        server.request(f"/api/rooms/{code}/players", {"name": name})


def start(open_page, code, key):
    console = open_page(f"/console/{code}#{key}", size=LAPTOP)
    button(console, "Start").click()
    expect(stage(console, "pick")).to_be_visible()
    return console


@pytest.mark.slow
def test_a_wrong_console_link_does_not_cost_the_right_key(server, open_page):
    code, key = server.open_room()
    page = open_page(f"/console/{code}#{key}")
    page.wait_for_url(f"**/console/{code}")
    page.goto(f"/console/{code}#mistaken")
    expect(stage(page, "refused")).to_be_visible()
    page.goto(f"/console/{code}")
    expect(stage(page, "lobby")).to_be_visible()


def test_ending_asks_first(server, open_page):
    code, key = server.open_room()
    join(server, code, "Ann", "Bo")
    console = start(open_page, code, key)

    button(console, "End match").click()
    expect(console.get_by_role("dialog", name="End the match now?")).to_be_visible()
    console.keyboard.press("Enter")
    # Messages are taken in order, so a pause that works shows that no `end` went before it.
    button(console, "Pause").click()
    expect(button(console, "Resume")).to_be_enabled()
    assert server.request(f"/api/rooms/{code}")["stage"] == "pick"

    button(console, "End match").click()
    button(console, "End it now").click()
    expect(stage(console, "over")).to_be_visible()


@pytest.mark.slow
def test_a_score_is_adjusted_and_a_bad_sum_is_refused_in_place(server, open_page):
    code, key = server.open_room()
    join(server, code, "Ann", "Bo")
    console = start(open_page, code, key)
    button(console, "Manage Ann").click()
    dialog = console.get_by_role("dialog", name="Ann")
    before = button(dialog, "Remove").bounding_box()
    for typed, refusal in [("lots", "whole dollars"), ("5000", "between $0 and")]:
        dialog.get_by_label("Dollars").fill(typed)
        button(dialog, "Take away").click()
        expect(dialog.get_by_role("alert")).to_contain_text(refusal)
        assert button(dialog, "Remove").bounding_box() == before

    for typed, move, score in [("$1,200", "Add", "$4,200"), ("300", "Take away", "$3,900")]:
        dialog.get_by_label("Dollars").fill(typed)
        button(dialog, move).click()
        expect(dialog.get_by_role("status")).to_contain_text(score)
    button(dialog, "Close").click()
    expect(console.get_by_role("region", name="Log")).to_contain_text("Ann's score is adjusted")


@pytest.mark.slow
def test_removing_a_player_asks_first(server, open_page):
    code, key = server.open_room()
    join(server, code, "Ann", "Bo", "<b>Cy")
    console = start(open_page, code, key)
    for name, answer in [("Ann", "Keep them"), ("<b>Cy", "Remove them")]:
        console.keyboard.press("Escape")
        button(console, f"Manage {name}").click()
        button(console, "Remove").click()
        button(console.get_by_role("dialog", name=f"Remove {name}?"), answer).click()
    expect(console.get_by_role("row", name="<b>Cy")).to_contain_text("Removed")
    expect(console.get_by_role("row", name="Ann")).to_contain_text("Ring")
    expect(console.get_by_role("dialog")).to_have_count(0)


@pytest.mark.slow
def test_a_seat_is_handed_to_another_device(server, open_page):
    code, key = server.open_room()
    ann = Friend(open_page(f"/play/{code}"), "Ann")
    console = open_page(f"/console/{code}#{key}", size=(360, 640))
    button(console, "Manage Ann").click()
    button(console, "Make a link to this seat").click()
    button(console, "Copy the seat link").click()
    link = console.get_by_role("textbox", name="Seat link")
    expect(link).to_have_value(re.compile(rf"/play/{code}#seat=[\w-]+$"))

    seated = f"main[data-player={ann.id}][data-connection=online]"
    expect(open_page(link.input_value()).locator(seated)).to_be_visible()
    expect(ann.page.locator(seated)).to_have_count(0)


@pytest.mark.slow
def test_declarations_are_marked_and_logged(server, open_page):
    code, key = server.open_room("chaos")
    seat = server.request(f"/api/rooms/{code}/players", {"name": "Ann"})["key"]
    join(server, code, "Bo")
    console = start(open_page, code, key)
    console.evaluate(
        """async ([code, key]) => {
          const { connect } = await import("/static/device/net/connection.js");
          const ann = connect({ code, role: "player", key });
          await ann.settled();
          await ann.send("declare", { extra: "top_rope" });
          await ann.send("declare", { extra: "targeting", target: "p2" });
        }""",
        [code, seat],
    )
    expect(console.get_by_role("row", name="Ann").get_by_label("Aims at Bo")).to_be_visible()
    expect(console.get_by_role("region", name="Log").locator("b")).to_have_text(
        ["Ann aims at Bo", "Ann climbs the top rope"]
    )


@pytest.mark.slow
def test_playing_again_returns_to_the_lobby_and_keeps_the_last_standings(server, open_page):
    code, key = server.open_room(human_host=True)
    join(server, code, "Ann", "Bo")
    console = start(open_page, code, key)
    console.get_by_role("button", name="for $100").first.click()
    button(console, "Throw out this clue").click()
    log = console.get_by_role("region", name="Log").get_by_role("listitem")
    expect(log).to_have_count(1)
    button(console, "End match").click()
    button(console, "End it now").click()
    standings = console.get_by_role("link", name="Standings", exact=True).get_attribute("href")
    with console.expect_popup() as opened:
        console.get_by_role("link", name="Report by pupil and clue").click()
    expect(
        opened.value.get_by_role("table", name="By pupil").get_by_role("rowheader")
    ).to_have_count(2)
    opened.value.close()

    button(console, "Play again").dblclick()
    expect(stage(console, "lobby")).to_contain_text("Players (2)")
    expect(log).to_have_count(0)
    expect(console.get_by_role("region", name="To say")).to_contain_text("Nothing to announce")
    console.reload()
    expect(console.get_by_role("link", name="Last standings")).to_have_attribute("href", standings)
    button(console, "Start").click()
    expect(stage(console, "pick")).to_be_visible()

"""The pages around a match: the front page, the console's guards and the rules."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.party import Friend

LAPTOP = (1280, 720)
SET_UP = "hostless.1.set-up"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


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


def test_hosting_makes_the_room_as_set_and_keeps_its_console_key(server, open_page):
    page = open_page("/")
    page.get_by_text("More settings").click()
    page.get_by_label("Stake", exact=True).fill("4200")
    page.get_by_role("radio", name="Tournament").check()
    button(page, "Host and play").click()
    page.wait_for_url(re.compile(r"/play/[A-Z]{4}$"))
    code = page.url[-4:]

    room = server.request(f"/api/rooms/{code}")
    assert (room["mode"], room["settings"]["stake"]) == ("Tournament", 4200)
    page.goto(f"/console/{code}")
    expect(stage(page, "lobby")).to_be_visible()
    page.goto(f"/rules/{code}")
    expect(stage(page, "rules")).to_contain_text("walks in with $4,200")
    expect(stage(page, "rules")).not_to_contain_text(re.compile("One foot|undefined|NaN"))


@pytest.mark.parametrize(
    ("label", "typed"), [("Stake", "5"), ("Stake", ""), ("Entry interval", "often")]
)
def test_a_bad_setting_is_refused_by_name_and_moves_no_control(open_page, label, typed):
    page = open_page("/", size=(1280, 1200))
    form = page.get_by_role("form", name="Host a match")
    form.get_by_text("More settings").click()
    field = form.get_by_label(label, exact=True)
    field.fill(typed)
    page.evaluate("() => document.fonts.ready")
    before = field.bounding_box()
    button(form, "Host and play").click()

    expect(form.get_by_role("alert")).to_contain_text(re.compile(f"{label}.* whole number from"))
    expect(field).to_have_value(typed)
    assert field.bounding_box() == before


def test_set_up_is_remembered_and_can_go_back_to_the_preset(server, open_page):
    page = open_page("/")
    page.get_by_role("radio", name="Chaos").check()
    page.get_by_role("switch", name="Gifts").uncheck()
    page.get_by_role("radio", name="A human hosts").check()
    page.get_by_label("How many players?").fill("5")
    page.get_by_text("More settings").click()
    page.get_by_label("Stake", exact=True).fill("2,500")
    page.reload()

    expect(page.get_by_label("How many players?")).to_have_value("5")
    expect(page.get_by_text("Changed: Stake")).to_be_visible()
    button(page, "Host from the console").click()
    page.wait_for_url(re.compile(r"/console/[A-Z]{4}$"))
    chaos = server.request("/api/server")["presets"]["chaos"]
    chosen = chaos | {"gifts": False, "human_host": True, "stake": 2500}
    assert server.request(f"/api/rooms/{page.url[-4:]}")["settings"] == chosen

    page.goto("/")
    button(page, "Back to the preset").click()
    page.reload()
    button(page, "Host and play").click()
    page.wait_for_url(re.compile(r"/play/[A-Z]{4}$"))
    assert server.request(f"/api/rooms/{page.url[-4:]}")["settings"] == chaos


@pytest.mark.slow
def test_set_up_keeps_only_what_makes_sense_of_what_was_stored(server, open_page):
    page = open_page("/")
    arcade = server.request("/api/server")["presets"]["arcade"]
    entries = {"retired": "3", "stake": "900", "gifts": "yes", "ceiling": [1], "lockout_ms": True}
    muddled = json.dumps({"preset": "constructor", "entries": entries, "players": {}})
    for stored, kept in [("{oops", {}), ("null", {}), ("[7]", {}), (muddled, {"stake": 900})]:
        page.evaluate("([name, value]) => localStorage.setItem(name, value)", [SET_UP, stored])
        page.goto("/")
        button(page, "Run the console, without playing").click()
        page.wait_for_url(re.compile(r"/console/[A-Z]{4}$"))
        assert server.request(f"/api/rooms/{page.url[-4:]}")["settings"] == arcade | kept


def test_every_setting_is_on_the_form_even_one_with_no_group(server, open_page):
    about = server.request("/api/server")
    about["settings"].append(
        {"name": "fog", "label": "Fog", "about": "Dry ice.", "type": "boolean"}
    )
    page = open_page("/healthz")
    page.route("**/api/server", lambda route: route.fulfill(json=about))
    page.goto("/")
    page.get_by_text("More settings").click()
    expect(page.get_by_role("group", name="Other").locator("label")).to_have_text(["Fog"])
    # The form opens on the Rumble, which has no wagers to correct.
    labels = [
        setting["label"]
        for setting in about["settings"]
        if setting.get("game") != "classic"
        and setting["name"] not in ("human_host", "together", "correction_seconds")
    ]
    assert sorted(page.locator(".setting label").all_text_contents()) == sorted(labels)


def test_the_expected_length_is_for_the_field_as_it_now_stands(server, open_page):
    page = open_page("/")
    players, length = page.get_by_label("How many players?"), page.get_by_role("status")
    players.fill("4")
    minutes = server.request("/api/estimate", {"players": 4})["minutes"]
    expect(length).to_contain_text(f"About {int(minutes + 0.5)} min")

    held = []
    page.route("**/api/estimate", lambda route: held.append(route))
    for field in ("5", "6", "7"):
        with page.expect_request("**/api/estimate"):
            players.fill(field)
        expect(length).to_be_empty()
    held[2].fulfill(json={"minutes": 70, "low": 60, "high": 80, "clues": 350})
    expect(length).to_contain_text("About 70 min")
    with page.expect_event("requestfinished"):
        held[0].fulfill(json={"minutes": 50, "low": 40, "high": 60, "clues": 250})
    with page.expect_event("requestfailed"):
        held[1].abort()
    expect(length).to_contain_text("About 70 min")
    expect(page.get_by_role("form", name="Host a match").get_by_role("alert")).to_be_empty()


def test_an_unknown_code_is_refused_and_a_known_one_is_taken_in_any_case(server, open_page):
    code, _ = server.open_room()
    page = open_page("/")
    form = page.get_by_role("form", name="Join a match")
    for typed, refusal in [("AB", "four letters"), ("AAAA", "no room")]:
        form.get_by_label("Room code").fill(typed)
        button(form, "Join").click()
        expect(form.get_by_role("alert")).to_contain_text(refusal, ignore_case=True)

    form.get_by_label("Room code").fill(f" {code.lower()} ")
    button(form, "Just watch").click()
    expect(page.get_by_role("region", name="How to join")).to_contain_text(code)
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()


def test_a_wrong_console_link_does_not_cost_the_right_key(server, open_page):
    code, key = server.open_room()
    page = open_page(f"/console/{code}#{key}")
    page.wait_for_url(f"**/console/{code}")
    page.goto(f"/console/{code}#mistaken")
    expect(stage(page, "refused")).to_be_visible()
    page.goto(f"/console/{code}")
    expect(stage(page, "lobby")).to_be_visible()


def test_ending_asks_first(server, open_page):
    code, key = server.open_room(offline_pick_seconds=120)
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


def test_a_score_is_adjusted_and_a_bad_sum_is_refused_in_place(server, open_page):
    code, key = server.open_room(offline_pick_seconds=120, pick_seconds=120)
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


def test_removing_a_player_asks_first(server, open_page):
    code, key = server.open_room(offline_pick_seconds=120, pick_seconds=120)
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


def test_declarations_are_marked_and_logged(server, open_page):
    code, key = server.open_room("chaos", offline_pick_seconds=120, pick_seconds=120)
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

    button(console, "Play again").dblclick()
    expect(stage(console, "lobby")).to_contain_text("Players (2)")
    expect(log).to_have_count(0)
    expect(console.get_by_role("region", name="To say")).to_contain_text("Nothing to announce")
    console.reload()
    expect(console.get_by_role("link", name="Last standings")).to_have_attribute("href", standings)
    button(console, "Start").click()
    expect(stage(console, "pick")).to_be_visible()

"""The front page: setting up a match, and joining one."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import button, screenshot

LAPTOP = (1280, 720)
SET_UP = "hostless.1.set-up"


def stage(page, name):
    return page.locator(f"main[data-stage={name}]")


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
@pytest.mark.slow
def test_a_bad_setting_is_refused_by_name_and_moves_no_control(open_page, label, typed):
    page = open_page("/", size=(1280, 1200))
    form = page.get_by_role("form", name="Host a match")
    form.get_by_text("More settings").click()
    field = form.get_by_label(label, exact=True)
    field.fill(typed)
    page.evaluate("() => document.fonts.ready")
    before = field.bounding_box()
    button(form, "Host and play").click()

    expect(form.get_by_role("alert")).to_contain_text(f"{label} must be a whole number from")
    expect(field).to_have_value(typed)
    assert field.bounding_box() == before


@pytest.mark.slow
def test_set_up_is_remembered_and_can_go_back_to_the_preset(server, open_page):
    page = open_page("/")
    page.get_by_role("radio", name="Chaos").check()
    page.get_by_role("switch", name="Gifts").uncheck()
    page.get_by_role("radio", name="A human hosts").check()
    page.get_by_label("How many players?").fill("5")
    page.get_by_text("More settings").click()
    page.get_by_label("Stake", exact=True).fill("$2,500")
    page.get_by_label("Commentary", exact=True).select_option("lively")
    page.reload()

    expect(page.get_by_label("How many players?")).to_have_value("5")
    expect(page.get_by_text("Changed: Stake")).to_be_visible()
    button(page, "Host from the console").click()
    page.wait_for_url(re.compile(r"/console/[A-Z]{4}$"))
    chaos = server.request("/api/server")["presets"]["chaos"]
    chosen = chaos | {"gifts": False, "human_host": True, "stake": 2500, "commentary": "lively"}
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
    assert sorted(page.locator("label[for^=setting-]").all_text_contents()) == sorted(labels)


@pytest.mark.slow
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


@pytest.mark.slow
def test_set_up_names_the_setting_that_prevents_the_length_and_changes_it(open_page):
    page = open_page("/", size=(360, 640))
    page.get_by_role("radio", name="Chaos").check()
    page.get_by_label("How many players?").fill("30")
    note = page.get_by_role("note")
    expect(note).to_contain_text("The setting Shortest interval prevents it.")
    note.scroll_into_view_if_needed()
    screenshot("length", phone=page)
    button = note.get_by_role("button", name="Set it to 1")
    promised = button.inner_text().split("about ")[1]
    button.click()
    expect(page.get_by_role("status")).to_contain_text(f"About {promised}")
    expect(note).to_be_hidden()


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

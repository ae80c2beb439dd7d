"""The pages around a match: the front page, the console's guards and the rules."""

import re

import pytest
from playwright.sync_api import expect

LAPTOP = (1280, 720)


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

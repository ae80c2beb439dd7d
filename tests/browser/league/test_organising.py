"""The holder of a league's key changes it from its page, and nobody else can."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import Host, button, send_dialog

NAMES = ["Ann", "<i>Bo</i>", "Cy"]


@pytest.mark.slow
def test_the_organiser_adds_a_match_merges_removes_and_starts_a_season(server, open_page):
    made = server.request("/api/leagues", {"name": "Friday Club"})
    page = open_page(f"/leagues/{made['code']}?organise=1#wrong", size=(360, 640))
    expect(page.get_by_role("alert")).to_contain_text("not this league's organiser's link")
    expect(page.get_by_role("link", name="Open a room")).to_have_count(0)
    page.goto(f"/leagues/{made['code']}?organise=1#{made['key']}")
    expect(page.get_by_role("heading", name="Organise")).to_be_visible()

    code, key = server.open_room(
        "board-game", human_host=True, introductions=False, daily_doubles=0
    )
    seats = [server.request(f"/api/rooms/{code}/players", {"name": name}) for name in NAMES]
    host = Host(page, code, key)
    host.sends("start")
    host.puts_up_a_clue()
    host.arms()
    page.wait_for_function("() => hostConsole.clock.now() > hostConsole.view.race?.arms + 200")
    host.sends("give_up", turn=host.view_at("race")["stage"]["id"])
    host.view_at("pick")
    host.sends("adjust", player=seats[0]["player"], amount=1000)
    host.sends("end")
    standings = host.view_at("over")["stage"]["standings"]

    button(page, "Add a past match").click()
    page.get_by_label("Link to its standings").fill(server.url + standings)
    button(page, "Add it").click()
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("Only its host")
    page.get_by_label("Its console link").fill(f"{server.url}/console/{code}#{key}")
    send_dialog(page, "Add it")
    expect(page.get_by_role("list", name="Nights")).to_contain_text("Ann won")
    roster = page.get_by_role("region", name="Players").locator("bdi")
    expect(roster).to_have_text(sorted(NAMES))

    button(page, "Edit Cy").click()
    button(page, "Rename").click()
    page.get_by_label("New name").fill("Ann")
    button(page, "Rename").click()
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("Ann")
    send_dialog(page, "Cancel")

    button(page, "Edit <i>Bo</i>").click()
    button(page, "Remove and erase").click()
    expect(page.get_by_role("dialog")).to_contain_text("erases their name and photo")
    send_dialog(page, "Remove and erase")
    expect(roster).to_have_text(["Ann", "Cy"])

    button(page, "Edit Cy").click()
    button(page, "Merge with another").click()
    page.get_by_label("Merge into").select_option(label="Ann")
    send_dialog(page, "Merge")
    expect(roster).to_have_text(["Ann"])

    page.get_by_label("League's name").fill("Monday Club")
    button(page, "Save settings").click()
    button(page, "Start a new season").click()
    send_dialog(page, "Start it")
    page.get_by_role("link", name="Monday Club").click()
    expect(page.get_by_role("region", name="Season 2")).to_contain_text("The table begins")
    page.get_by_role("combobox", name="Season").select_option(label="Season 1")
    expect(page.get_by_role("table", name="Table").locator("bdi")).to_have_text(["Ann"])
    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    assert "Ann" in download.value.path().read_text(encoding="utf-8-sig")


@pytest.mark.slow
def test_a_phone_that_is_lent_to_a_newcomer_keeps_its_owners_key(server, open_page):
    made = server.request("/api/leagues", {"name": "Friday Club"})
    page, keys = open_page("/healthz", recogniser=False), set()
    for name in ("Ann", "Bo"):
        headers = {"X-Organiser-Key": made["key"]}
        room = page.request.post(f"/api/leagues/{made['code']}/rooms", headers=headers).json()
        page.goto(f"/play/{room['code']}")
        if keys:
            button(page, "I am someone else").click()
        page.get_by_role("textbox", name="Your name").fill(name)
        page.get_by_role("textbox", name="Your name").press("Enter")
        page.wait_for_function(f"() => localStorage['hostless.1.name'] === '{name}'")
        keys.add(page.evaluate(f"localStorage['hostless.1.person.{made['code']}']"))
    assert len(keys) == 1

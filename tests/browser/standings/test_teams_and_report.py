"""The standings of a match in teams, and the host's report on it."""

import csv

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from hostless.protocol import messages as m
from hostless.room import keys
from tests.browser.people import button, screenshot
from tests.browser.standings.test_standings import keep
from tests.show.table import RIGHT, WRONG
from tests.views.classic_matches import in_teams, until_stage

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def class_match(server):
    table = in_teams(["Ann", "<b>Cy", "W" * 20], ["Bo", "Di"], ["Eve"], round_minutes=1)
    table.show = replace(table.show, console_digest=keys.digest("teacher"))
    table.console(m.NameTeam("t1", "Owls"))
    table.pick((0, 0))
    table.answer("p5", WRONG)
    table.answer("p2", RIGHT)
    for column, member in enumerate(["p2", "p4"], 1):
        table.pick((column, 0))
        table.answer(member, RIGHT)
    until_stage(table, "write_in")
    table.into_stage()
    table.send("p1", m.Write(table.turn, RIGHT, done=True))
    until_stage(table, "over")
    return keep(server, table, "teams")


def fits(page, name):
    for width, height in [(360, 640), (1280, 720)]:
        page.set_viewport_size({"width": width, "height": height})
        screenshot(f"{name}-{width}", page=page)
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_members_are_listed_under_their_teams(open_page, class_match):
    page = open_page(class_match)
    expect(page.get_by_role("heading", level=1)).to_have_text("Owls win")
    names = page.locator(".standings tbody th bdi")
    expect(names).to_have_text(["Owls", "Ann", "<b>Cy", "W" * 20, "Blue Team", "Bo", "Di", "Eve"])
    button(page, "Correct").click()
    expect(names.nth(1)).to_have_text("<b>Cy")
    expect(page.locator(".keys bdi")).to_have_text(["Owls", "Blue Team", "Eve"])
    first = page.locator(".clue-log li").first
    first.locator("summary").click()
    expect(first).to_contain_text("Di (Blue Team) said")
    expect(first.locator("dd").last).to_have_text(
        "Owls $200 (+$200) · Blue Team \u2212$200 (\u2212$200) · Eve $0"
    )
    expect(page.get_by_role("link", name="Report by pupil")).to_have_count(0)
    fits(page, "teams-standings")


def test_the_host_reads_and_downloads_the_report(open_page, class_match):
    page = open_page(f"{class_match}/report")
    expect(page.get_by_role("alert")).to_contain_text("This report is for the host")

    page = open_page(f"{class_match}/report#teacher")
    page.get_by_role("link", name="Standings").click()
    page.get_by_role("link", name="Report by pupil and clue").click()
    pupil = page.get_by_role("table", name="By pupil").get_by_role("row").filter(has_text="Di")
    expect(pupil).to_contain_text(f"Rivers, 0 of 1: ✗ {WRONG} (clue 1: Secret0x0)")
    clues = page.get_by_role("table", name="By clue").get_by_role("rowheader")
    expect(clues.nth(1)).to_contain_text("Clue 1.0")
    fits(page, "report")
    page.get_by_label("Clues to show").select_option(index=1)
    expect(clues.filter(has_text="Clue 1.0")).to_have_count(0)
    with page.expect_download() as download:
        button(page, "Download pupils as CSV").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        assert {row["Pupil"]: row["Right"] for row in csv.DictReader(file)}["'<b>Cy"] == "2"
    page.emulate_media(media="print")
    expect(button(page, "Print")).to_be_hidden()
    screenshot("report-printed", page=page)

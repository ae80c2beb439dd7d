"""The standings page, over matches that were played in memory and put in the server's store."""

import asyncio
import csv
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from hostless.protocol import messages as m
from hostless.store import Store
from tests.browser.people import button, glimpsing, screenshot
from tests.show.table import RIGHT, Table
from tests.views.classic_matches import eventful

SIZES = [(360, 640), (390, 844), (1280, 720), (1920, 1080)]


def keep(server, table, match):
    """The address of the match's standings."""

    async def save():
        async with Store(server.data) as store:
            await store.commit(replace(table.show, match=match), table.facts, table.now)

    # Playwright holds this thread's event loop.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, save()).result()
    return f"/standings/ROOM/{match}"


@pytest.fixture(scope="module")
def short_match(server):
    table = Table(0, "arcade")
    ann, zed, _ = (table.join(name) for name in ("Ann", "Zoë", "<b>Cy"))
    table.start().pick((0, 4))
    table.answer(zed, "<em>trombone")
    table.object(ann, zed)
    table.pick((1, 0))
    table.answer(ann, RIGHT)
    table.join("bo")
    table.console(m.End())
    return keep(server, table, "short")


def test_standings_sort_by_any_column(open_page, short_match):
    page = open_page(short_match)
    names = page.locator("tbody th bdi")

    button(page, "Player").click()
    expect(names).to_have_text(["<b>Cy", "Ann", "bo", "Zoë"])
    button(page, "Player").click()
    expect(names).to_have_text(["Zoë", "bo", "Ann", "<b>Cy"])
    button(page, "Peak score").click()
    expect(names.first).to_have_text("Zoë")
    for heading in page.get_by_role("columnheader").all():
        heading.get_by_role("button").click()
        expect(heading).to_have_attribute("aria-sort", re.compile("ascending|descending"))


@pytest.mark.slow
def test_the_awards_best_moments_and_bench_are_shown(server, open_page):
    table = Table(0, entry_interval=15)
    for number in range(30):
        table.join(f"<b>{number:02}".ljust(20, "W"))
    table.start()
    for row, taker in enumerate([0, 0, 0, 1]):
        table.pick((0, row))
        table.into_stage()
        for player in table.queue[: 2 + 2 * row]:
            table.send(player, m.BenchAnswer(table.show.play.id, RIGHT))
        table.answer(table.ring[taker], RIGHT)
    first = table.show.seats[table.queue[0]].name
    table.console(m.End())
    page = open_page(keep(server, table, "awards"))

    awards = page.get_by_role("region", name="Awards").get_by_role("listitem")
    expect(awards).to_have_count(4)
    expect(awards.last).to_contain_text(first)
    expect(awards.last).to_contain_text("Scored 1,000 points from the bench.")
    expect(page.get_by_role("table", name="The bench").get_by_role("row")).to_have_count(9)
    page.get_by_text("Everybody's best moment").click()
    expect(page.locator(".moments li")).to_have_count(30)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.slow
def test_standings_are_copied_and_downloaded(open_page, short_match):
    page = open_page(short_match)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("() => { window.board = navigator.clipboard }")
    for plain_http in (False, True):
        if plain_http:
            page.evaluate("() => { delete Navigator.prototype.clipboard }")
        page.evaluate("() => board.writeText('')")
        with glimpsing(page, "button:focus", "Copied"):
            button(page, "Copy as text").click()
        text = page.evaluate("() => board.readText()")
        assert "1. Zoë: 2 clues, 1 right" in text
        assert text.endswith(short_match)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    assert download.value.suggested_filename == "hostless-ROOM-short.csv"
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["Player"] for row in rows] == ["Zoë", "Ann", "'<b>Cy", "bo"]
    assert float(rows[0]["Best time (ms)"]) == 100


@pytest.mark.slow
def test_a_line_is_highlighted_by_key_or_pointer_and_the_log_tells_a_reversal(
    open_page, short_match
):
    page = open_page(short_match)
    told = page.get_by_role("region", name="Scores over the match").get_by_role("status")
    page.get_by_role("radio", name="Zoë").press("ArrowDown")
    expect(told).to_contain_text("Ann came 2nd")
    expect(page.locator(".lit text")).to_have_text("Ann")
    page.locator(".line[data-player=p3] circle").hover()
    expect(told).to_contain_text("<b>Cy came 3rd")

    log = page.get_by_role("region", name="Clue by clue")
    log.get_by_label("Clues to show").select_option("disputed")
    expect(log.get_by_role("listitem")).to_have_count(1)
    log.locator("summary").click()
    for words in ("Zoë 100.0 ms", "<em>trombone. Mike ruled it wrong", "The room ruled it right"):
        expect(log).to_contain_text(words)


def test_a_classic_match_shows_its_shared_win_wagers_and_final(server, open_page):
    page = open_page(keep(server, eventful(), "classic"), size=(360, 640))
    expect(page.get_by_role("heading", level=1)).to_have_text("Ann and Bo share the win")
    expect(page.get_by_role("region", name="Standings")).to_contain_text("Final is left out")
    chart = page.get_by_role("region", name="Scores over the match")
    expect(chart.get_by_role("status")).to_contain_text(re.compile(r"joint 1st.*wagered \$50"))
    expect(chart.get_by_role("img")).to_contain_text(re.compile(r"Final.*\u2212\$200"))

    lines = page.get_by_role("region", name="Clue by clue").get_by_role("listitem")
    expect(lines.nth(2)).to_contain_text("Daily Double, $100")
    expect(lines.last).to_contain_text("✓ Bo · ✓ Ann")
    lines.last.locator("summary").click()
    for words in ("Bo $150 · Ann $50", "Bo wrote what is trombone", "Cy, to the ruling on Bo"):
        expect(lines.last).to_contain_text(words)
    assert page.evaluate("() => document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("players", [3, pytest.param(30, marks=pytest.mark.slow)])
def test_the_page_fits_every_screen(server, open_page, players):
    table = Table(0, "chaos")
    table.join("W" * 20)
    for n in range(1, players):
        table.console(m.AddRobot(("rookie", "regular", "champion")[n % 3]))
    table.start()
    while table.stage != "over":
        table.wake()
    page = open_page(keep(server, table, f"field{players}"))
    expect(page.locator(".plot .line")).to_have_count(players)
    page.locator("summary").nth(1).click()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("() => document.documentElement.scrollWidth") == width
        for part in ("header", ".chart", ".clue-log"):
            page.locator(part).evaluate("part => part.scrollIntoView()")
            screenshot(f"standings-{players}-{width}", **{part.strip("."): page})

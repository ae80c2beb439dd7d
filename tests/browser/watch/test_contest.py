"""The watch screen's chips, marks and awards, drawn from the views of a match played in memory."""

import pytest
from playwright.sync_api import expect

from hostless.library import Library
from tools.screenshots.match import Match
from tools.screenshots.moments import moments
from tools.screenshots.serving import visit

pytestmark = pytest.mark.slow

SET_CLOCK = """async time => {
  const { Clock } = await import("/static/device/net/clock.js");
  Clock.prototype.now = () => time;
}"""


def with_players(view, *changes):
    players = zip(view["players"].items(), changes, strict=True)
    return view | {"players": {player: was | change for (player, was), change in players}}


def test_money_moves_rows_are_marked_and_each_award_waits_for_its_line(browser, tmp_path):
    match = Match("rumble", 3, "1", Library.open(tmp_path), {}, plain=True)
    found = moments(match, "watch")
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    visit(page, "watch", match)

    def show(moment, **changes):
        page.evaluate("moment => showMoment(moment)", moment._asdict() | changes)

    def chips(kind):
        return page.locator(f".chip.{kind}").evaluate_all("all => all.map(c => c.dataset.sum)")

    bell = found["event-bell"]
    level = with_players(bell.view, *[{"score": 500}] * 3)
    won = with_players(
        level, {"score": 1200, "streak": 3}, {"score": 200}, {"score": 100, "danger": True}
    )
    show(bell, before=level, view=won)
    assert (chips("won"), sorted(chips("paid"))) == (
        ["+$700"],
        ["\N{MINUS SIGN}$300", "\N{MINUS SIGN}$400"],
    )
    ann, bo, cleo = (page.locator(".ring li", has_text=name) for name in ("Ann", "Bo", "Cleo"))
    expect(ann.locator(".badge")).to_have_text(["3 in a row"])
    expect(bo.locator(".badge")).to_have_count(0)
    expect(cleo.locator(".badge")).to_have_text(["Danger"])

    # A walk-back runs the other way.
    show(bell, before=won, view=level)
    assert (sorted(chips("won")), chips("paid")) == (["+$300", "+$400"], ["\N{MINUS SIGN}$700"])
    expect(page.locator(".badge")).to_have_count(0)

    # The second card turns over by the clock, with no new view.
    ending = found["award-2"]
    first, second, *rest = ending.view["stage"]["awards"]
    show(ending, now=second["at"] - 50)
    expect(page.locator(".awards .given h3")).to_contain_text([first["title"]])
    expect(page.locator(".awards .sealed")).to_have_count(1 + len(rest))
    page.evaluate(SET_CLOCK, second["at"])
    expect(page.locator(".awards .given h3")).to_contain_text([first["title"], second["title"]])
    expect(page.locator(".awards .sealed")).to_have_count(len(rest))
    assert not page.page_errors()
    page.close()

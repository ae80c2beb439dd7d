"""Eight people play three league nights, and the table is the one worked out here."""

import json
import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.people import Host, button, screenshot, send_dialog
from tests.browser.quick_server import UNHURRIED, quick_server
from tests.ports import spare_port

SET_UP = {
    "preset": "board-game",
    "entries": {name: str(seconds) for name, seconds in UNHURRIED.items()}
    | {"human_host": True, "introductions": False, "say_rules": False, "daily_doubles": "0"},
}

# Each night's order. Those in one string tie. Of N people the first earns N, and the last 1.
FIRST = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
SECOND = ["Cy", "Hal", "Ann", "Robert", "Di Ed", "Gus", "Flo"]
VOIDED = ["Gus", "Ed", "Cy", "Ann", "Di", "Hal", "Robert"]
THIRD = ["Robert", "Hal", "Di", "Ann", "Ed", "Cy", "Gus"]

# The best two nights count. Four have 13, and Hal is the one with no win. Among the other three,
# Ann finished ahead 4 times of 6, Robert 3 and Cy 2. Flo and Gus beat each other once.
TABLE = [
    ["1", "Ann", "13", "2 of 3", "1", "tie-break: head-to-head"],  # 7 + 6, dropping 4
    ["2", "Robert", "13", "2 of 3", "1", "tie-break: head-to-head"],  # 6 + 7, dropping 5
    ["3", "Cy", "13", "2 of 3", "1", "tie-break: head-to-head"],  # 5 + 8, dropping 2
    ["4", "Hal", "13", "2", "0", "tie-break: wins"],  # 7 + 6
    ["5", "Di", "9", "2 of 3", "0"],  # 4 + 5, dropping 3.5
    ["6", "Ed", "6.5", "2 of 3", "0"],  # 3 + 3.5, dropping 3
    ["=7", "Flo", "3", "2", "0"],  # 2 + 1
    ["=7", "Gus", "3", "2 of 3", "0"],  # 1 + 2, dropping 1
]

_CELLS = """rows => rows.map((row) =>
  [...row.querySelectorAll("td, bdi"), ...row.querySelectorAll(".remark")].map((c) => c.textContent)
)"""


def rows_of(page, table):
    rows = page.get_by_role("table", name=table).locator("tbody tr")
    expect(rows.first).to_be_visible()
    return rows.evaluate_all(_CELLS)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


class Night:
    """A room that the organiser opens from the league's page, and hosts."""

    def __init__(self, page, league, phones):
        self.page, self.phones = page, phones
        page.goto(league)
        link(page, "Open a room").click()
        button(page, "Host from the console").click()
        expect(page.get_by_role("region", name="Tonight")).to_contain_text("Friday Club")
        code = page.url.rsplit("/", 1)[1]
        self.address = page.url.replace("/console/", "/play/")
        self.host = Host(page, code, page.evaluate(f"localStorage['hostless.1.console.{code}']"))

    def seats(self, name, how):
        """Join, and then put the phone away, so that few pages are open at once."""
        phone = self.phones[name]
        phone.goto(self.address)
        expect(phone.locator("header")).to_contain_text("Friday Club")
        if how == "new":
            phone.get_by_role("textbox", name="Your name").fill(name)
        screenshot(f"join-{how}", phone=phone)
        button(phone, {"new": "Join", "known": f"Join as {name}", "tap": name}[how]).click()
        expect(phone.locator("main[data-connection=online]")).to_be_visible()
        phone.goto("about:blank")

    def opens_with_a_clue_for(self, name):
        phone = self.phones[name]
        phone.goto(self.address)
        expect(phone.locator("main[data-connection=online]")).to_be_visible()
        screenshot("lobby", phone=phone, console=self.page)
        self.host.sends("start")
        self.host.puts_up_a_clue()
        self.host.arms()
        expect(phone.locator("main[data-armed=true]")).to_be_visible()
        phone.keyboard.press("Space")
        self.host.rules(correct=True)

    def scores(self, order):
        """The console stands in for the rest of the board."""
        everyone = len(" ".join(order).split())
        seated = "everyone => Object.keys(hostConsole.view.players).length === everyone"
        self.page.wait_for_function(seated, arg=everyone)
        ids = {each["name"]: id for id, each in self.host.view_at("pick")["players"].items()}
        for place, names in enumerate(order):
            for name in names.split():
                self.host.sends("adjust", player=ids[name], amount=1000 * (len(order) - place))

    def ends(self, winner):
        self.host.sends("end")
        phone = self.phones[winner]
        expect(phone.locator(".ending").get_by_text("You win!")).to_be_visible()
        expect(link(phone, "League table")).to_have_attribute("href", re.compile("^/leagues/"))
        screenshot("end", phone=phone)
        phone.goto("about:blank")

    def plays(self, order):
        self.opens_with_a_clue_for(order[0])
        self.scores(order)
        self.ends(order[0])


@pytest.mark.slow
def test_three_nights_give_the_table_worked_out_by_hand(open_page, tmp_path):
    with ExitStack() as servers:
        server = servers.enter_context(quick_server(tmp_path, spare_port()))
        page = open_page(server.url, size=(1280, 720))
        page.evaluate("text => localStorage['hostless.1.set-up'] = text", json.dumps(SET_UP))
        page.get_by_text("Start a league").click()
        page.get_by_label("League's name").fill("Friday Club")
        button(page, "Start it").click()
        button(page, "Edit Season 1").click()
        page.get_by_label("Best nights that count").fill("2")
        send_dialog(page, "Save")
        assert "#" not in page.url
        league = page.url.split("?")[0]

        def new_phone():
            return open_page("about:blank", size=(360, 640), recogniser=False)

        phones = {name: new_phone() for name in [*FIRST, "Hal"]}
        night = Night(page, league, phones)
        for name in FIRST:
            night.seats(name, "new")
        night.plays(FIRST)

        page.goto(f"{league}?organise=1")
        button(page, "Edit Bo").click()
        button(page, "Rename").click()
        page.get_by_label("New name").fill("Robert")
        send_dialog(page, "Rename")
        phones["Robert"] = phones.pop("Bo")

        # Di has a new phone, Hal first comes after the start, and the server is killed in play.
        phones["Di"] = new_phone()
        night = Night(page, league, phones)
        for name in ("Ann", "Robert", "Cy", "Ed", "Flo", "Gus"):
            night.seats(name, "known")
        night.seats("Di", "tap")
        night.opens_with_a_clue_for("Cy")
        night.seats("Hal", "new")
        night.scores(SECOND)
        server.process.kill()
        server.process.wait()
        page.wait_for_function("() => hostConsole.status === 'offline'")
        servers.enter_context(quick_server(tmp_path, server.port))
        night.ends("Cy")

        # Flo is away, and the first match is played over.
        night = Night(page, league, phones)
        for name in THIRD:
            night.seats(name, "known")
        night.plays(VOIDED)
        night.host.sends("play_again")
        expect(page.get_by_role("region", name="Tonight")).to_contain_text("Gus holds the title")
        television = open_page(night.address.replace("/play/", "/watch/"), size=(1280, 720))
        expect(television.get_by_role("region", name="Tonight")).to_contain_text("Gus 1 win")
        screenshot("lobby", television=television)
        television.close()
        night.plays(THIRD)

        page.goto(f"{league}?organise=1")
        button_to_void = (
            page.get_by_role("listitem").filter(has_text="Gus won").get_by_role("button")
        )
        button_to_void.click()
        expect(button_to_void).to_have_text("Restore")

        reader = phones["Flo"]
        reader.goto(server.url)
        link(reader, "Friday Club").click()
        assert rows_of(reader, "Table") == TABLE
        expect(reader.locator(".plot .line")).to_have_count(8)
        expect(link(reader, "Organise")).to_have_count(0)
        link(reader.get_by_role("table", name="Table"), "Robert").click()
        history = [row[:2] for row in rows_of(reader, "History")]
        assert history == [["1st of 7", "7"], ["4th of 8", "(5)"], ["2nd of 7", "6"]]
        assert ["Ann", "1", "0", "2"] in rows_of(reader, "Head-to-heads")

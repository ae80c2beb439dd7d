"""28 pupils in four teams play a board and its Final, and the result is the one worked out here.

Two of each team have a page, and the rest a page's connection without the page. With
HOSTLESS_ALL_PAGES=1 all have one, which takes two cores three minutes and would starve other tests.
"""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.people import Friend, Host, screenshot
from tests.browser.quick_server import UNHURRIED

TEAMS = {
    "Red Team": ["Ann", "Abe", "Ada", "Ali", "Amy", "Art", "Ava"],
    "Blue Team": ["Bo", "Bea", "Ben", "Bess", "Bill", "Blake", "Bryn"],
    "Green Team": ["Cy", "Cal", "Cara", "Chen", "Cleo", "Col", "Cora"],
    "Yellow Team": ["Di", "Dan", "Dara", "Dev", "Dot", "Drew", "Duke"],
}
"""The first to choose a team is its captain. Blue's calls it Owls."""
WITH_PAGES = 7 if os.environ.get("HOSTLESS_ALL_PAGES") else 2

RIGHT, WRONG = "What is Paris?", "What is a doorknob?"
# Each clue, whose team missed it, who took it, and then what Red, Owls, Green and Yellow have.
BOARD = [
    ("Animals for $400", None, "Abe", [400, 0, 0, 0]),
    ("Bridges for $400", "Bea", "Cal", [400, 0, 400, 0]),  # Nobody goes below nothing.
    ("Animals for $800", None, "Bo", [400, 800, 400, 0]),
    ("Bridges for $800", None, "Dan", [400, 800, 400, 800]),
    ("Animals for $1,200", None, "Abe", [1600, 800, 400, 800]),
    ("Bridges for $1,200", "Ann", "Cy", [400, 800, 1600, 800]),
]
RESULT = [
    ("Owls", 1600),  # 800 + 800
    ("Green Team", 1000),  # 1,600 - 600
    ("Red Team", 800),  # 400 + 400
    ("Yellow Team", 600),  # 800 - 200
]
NAMES = ["Red Team", "Owls", "Green Team", "Yellow Team"]

SETTINGS = UNHURRIED | {
    "teams": 4,
    "teams_chosen": True,
    "say_rules": False,
    "introductions": False,
    "daily_doubles": 0,
    "final_wait_seconds": 0,
    "final_wager_seconds": 300,
    "final_seconds": 300,
    "reveal_seconds": 0,
    "closing_seconds": 0,
}


_SIT = """async ([code, { key }, team]) => {
  const { connect } = await import("/static/device/net/connection.js");
  const connection = connect({ code, role: "player", key });
  await connection.settled();
  pupils.push(connection);
  return connection.send("choose_team", { team });
}"""
_SCORES_AT_THE_END = """() => pupils.every(({ view }) => view.stage.name === "over") &&
  Object.fromEntries(pupils.map(({ view: { players, me } }) => {
    const { name, score } = players[me.player];
    return [name, score];
  }))"""


def open_room(server):
    def column(title):
        clues = [
            {"text": f"{title}, clue {row}.", "response": "Paris", "row": row, "value": value}
            for row, value in enumerate([400, 800, 1200])
        ]
        return {"title": title, "clues": clues}

    final = {"title": "Oceans", "clues": [{"text": "The deepest.", "response": "the Pacific"}]}
    quiz = {"title": "Revision", "rounds": [[column("Animals"), column("Bridges")]], "final": final}
    clues = server.request("/api/boards/bring", {"quiz": quiz})
    clues |= {"only_brought": True, "packs": server.packs}
    wanted = {"preset": "board-game", "settings": SETTINGS, "clues": clues}
    room = server.request("/api/rooms", wanted)
    return room["code"], room["key"]


def team_mate(name):
    team = next(team for team in TEAMS.values() if name in team)
    return next(each for each in team if each != name)


class Classroom:
    def __init__(self, server, open_page):
        code, key = open_room(server)
        self.television = open_page(f"/watch/{code}", size=(1280, 720))
        self.host = Host(self.television, code, key)
        self.pupils = {}
        self.spare_page = open_page("/healthz")
        self.spare_page.evaluate("window.pupils = []")
        for number, (team, names) in enumerate(TEAMS.items(), 1):
            for name in names[:WITH_PAGES]:
                page = open_page(f"/play/{code}", size=(360, 640), recogniser=False)
                self.pupils[name] = Friend(page, name)
                page.get_by_role("group", name="Choose a team").get_by_text(team).click()
                expect(page.get_by_role("region", name="You", exact=True)).to_contain_text(team)
            for name in names[WITH_PAGES:]:
                seat = server.request(f"/api/rooms/{code}/players", {"name": name})
                assert self.spare_page.evaluate(_SIT, [code, seat, f"t{number}"]) == {"ok": True}

    def __getitem__(self, name):
        return self.pupils[name]

    def picks(self, clue):
        """A team-mate of whoever is asked for a pick taps it."""
        view = self.host.view_at("pick")
        pupil = self[team_mate(view["players"][view["stage"]["player"]]["name"])]
        expect(pupil.page.get_by_role("heading", name="Your team's pick")).to_be_visible()
        pupil.presses(clue)

    def confirms_captains(self, *names):
        """A page that stalls in mid-answer counts as offline, which passes the role on."""
        for name in names:
            self[name].sees(connection="online")
            self.host.sends("set_captain", player=self[name].id)

    def has_scores(self, scores):
        for team, score in zip(NAMES, scores, strict=True):
            row = self.television.locator(".roster li", has=self.television.get_by_text(team))
            expect(row.locator(".money")).to_have_text(f"${score:,}")

    def look(self, moment, *names):
        screenshot(f"class-{moment}", tv=self.television, **{n: self[n].page for n in names})


def wagers(pupil, amount):
    pupil.box("Your wager").fill(amount)
    pupil.presses("Confirm")


def writes(pupil, words):
    pupil.box("Your response").fill(words)
    pupil.presses("Lock in")


def shown_wager(pupil):
    return pupil.page.get_by_role("status", name="Wager", exact=True)


@pytest.mark.slow
def test_28_pupils_in_four_teams_play_a_board_and_its_final(server, open_page):
    room = Classroom(server, open_page)
    television = room.television
    room["Bo"].box("Team name").fill("Owls")
    room["Bo"].presses("Rename")
    for team, names in zip(NAMES, TEAMS.values(), strict=True):
        listed = television.get_by_role("region", name=team).get_by_role("listitem")
        expect(listed).to_have_text([f"★ {names[0]}", *names[1:]])
    room.look("lobby", "Bo", "Bea")
    room.host.sends("start")

    for clue, missed, took, scores in BOARD:
        room.picks(clue)
        if missed:
            room[missed].answers(WRONG)
            mate = room[team_mate(missed)]
            expect(mate.main).to_contain_text("Your team missed")
            expect(room[took].page.locator(".scores").get_by_text("missed")).to_have_count(1)
            room.look("missed", mate.name)
        room[took].answers(RIGHT)
        room.has_scores(scores)
    expect(
        room["Dan"].page.get_by_role("group", name="Scores").get_by_role("listitem")
    ).to_have_count(4)

    # The Owls' captain drops with a wager half made, which only team-mates have seen.
    room["Ann"].sees(stage="wager")
    room.confirms_captains("Ann", "Bo", "Cy", "Di")
    wagers(room["Ann"], "400")
    wagers(room["Cy"], "600")
    room["Bo"].box("Your wager").fill("800")
    for name, wager in (("Bea", "$800"), ("Cal", "$600"), ("Dan", "No wager yet")):
        expect(shown_wager(room[name])).to_have_text(wager)
        expect(room[name].box("Your wager")).to_have_count(0)
    room.look("wager", "Bo", "Bea")
    room.pupils.pop("Bo").page.close()
    expect(room["Bea"].box("Your wager")).to_have_value("800")
    room["Bea"].presses("Confirm")
    wagers(room["Di"], "200")

    # Green's drops with a response half written.
    room["Cy"].sees(stage="write_in")
    room.confirms_captains("Ann", "Cy", "Di")
    room["Cy"].box("Your response").fill("What is the Atl")
    expect(room["Cal"].main).to_contain_text("What is the Atl")
    room.look("writing", "Cy", "Cal")
    room.pupils.pop("Cy").page.close()
    expect(room["Cal"].box("Your response")).to_have_value("What is the Atl")
    for other in (room["Dan"].main, television.locator("main")):
        expect(other).not_to_contain_text("the Atl")
    writes(room["Cal"], "What is the Atlantic?")
    writes(room["Ann"], "What is the Pacific?")
    writes(room["Bea"], "What is the Pacific?")
    writes(room["Di"], "What is the Arctic?")

    rows = television.get_by_role("list", name="Standings").get_by_role("listitem")
    expect(rows.locator("bdi")).to_have_text([team for team, _ in RESULT])
    expect(rows.locator(".money")).to_have_text([f"${score:,}" for _, score in RESULT])
    expect(television.locator(".step[data-place='1']")).to_contain_text("Owls")
    members = dict(zip(NAMES, TEAMS.values(), strict=True))
    for (team, score), place in zip(RESULT, ["1st", "2nd", "3rd", "4th"], strict=True):
        page = room[members[team][1]].page
        expect(page.locator(".own-place")).to_have_text(f"{team} came {place} of 4")
        expect(page.locator(".me .money")).to_have_text(f"${score:,}")
    the_rest = {name: score for team, score in RESULT for name in members[team][WITH_PAGES:]}
    assert room.spare_page.wait_for_function(_SCORES_AT_THE_END).json_value() == the_rest
    expect(room["Bea"].main).to_contain_text("Your team wins!")
    for name, races in (("Abe", "2"), ("Ann", "1"), ("Di", "0")):
        figure = room[name].page.locator(".own-figures div", has_text="Races won")
        expect(figure.locator("dd")).to_have_text(races)
    room.look("end", "Abe", "Bea")

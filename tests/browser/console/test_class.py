"""A teacher approves names, hears objections alone, and moves pupils between teams."""

import pytest
from playwright.sync_api import expect

from tests.browser.console.test_classic_hosted import UNHURRIED, Guest, stump
from tests.browser.people import Friend, Host, button, open_cells, screenshot, send_dialog

pytestmark = pytest.mark.slow

LAPTOP, PHONE = (1280, 720), (360, 640)


def applies(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(page.get_by_role("status")).to_have_text("Waiting for the host to let you in.")


def crowd_joins(page, code, count):
    for number in range(count):
        page.request.post(f"/api/rooms/{code}/players", data={"name": f"Pupil {number + 1}"})


def test_names_are_refused_mended_and_let_in_from_the_console(server, open_page):
    code, key = server.open_room(human_host=True, approve_names=True)
    console = open_page(f"/console/{code}#{key}", size=LAPTOP)
    pupil = open_page(f"/play/{code}", size=PHONE)
    applies(pupil, "Bumface")
    pupil.reload()
    expect(pupil.get_by_role("heading", name="Bumface")).to_be_visible()
    crowd_joins(console, code, 27)
    expect(console.get_by_role("heading", name="Names to approve (28)")).to_be_visible()
    screenshot("approving", console=console, pupil=pupil)

    button(console, "Refuse Bumface").click()
    expect(pupil.get_by_role("alert")).to_contain_text("Choose another")
    applies(pupil, "xXannXx")
    button(console, "Mend xXannXx").click()
    console.keyboard.type("Ann")
    console.keyboard.press("Enter")
    expect(pupil.get_by_role("region", name="Players")).to_contain_text("Ann")
    expect(pupil.locator("main")).not_to_contain_text("Pupil")
    button(console, "Let all in").click()
    expect(pupil.get_by_role("heading", name="28 players")).to_be_visible()


def test_a_host_who_plays_lets_in_a_latecomer_and_decides_an_objection(server, open_page):
    code, key = server.open_room(
        "television",
        human_host=True,
        approve_names=True,
        objections_to_host=True,
        introductions=False,
        daily_doubles=0,
    )
    teacher = Friend(open_page(f"/play/{code}#{key}", size=PHONE), "Teacher")
    page = open_page(f"/play/{code}", size=PHONE)
    applies(page, "Ann")
    expect(button(teacher.page, "Let in Ann")).to_be_visible()
    screenshot("own-lobby", teacher=teacher.page)
    button(teacher.page, "Let in Ann").click()
    expect(page.locator("main")).to_have_attribute("data-stage", "lobby")
    host = Host(page, code, key)
    host.sends("start")

    crowd_joins(page, code, 2)
    button(teacher.page, "Read").click()
    expect(teacher.page.get_by_role("heading", name="Names to approve (2)")).to_be_visible()
    screenshot("latecomers", teacher=teacher.page)
    button(teacher.page, "Let all in").click()
    expect(page.get_by_role("group", name="Scores")).to_contain_text("Pupil 2")

    host.puts_up_a_clue()
    host.arms()
    expect(page.locator("main")).to_have_attribute("data-armed", "true")
    page.keyboard.press("Space")
    host.rules(correct=False)
    button(page, "Object").click()
    objection = teacher.page.get_by_role("region", name="Objection")
    expect(objection).to_contain_text("Ann objects. Rule Ann right?")
    screenshot("objection", teacher=teacher.page, pupil=page)
    button(objection, "Overrule").click()
    expect(page.locator("main")).to_have_attribute("data-stage", "pick")
    expect(objection).to_have_count(0)


def test_teams_are_set_up_and_a_pupil_is_moved(open_page):
    console = open_page("/", size=LAPTOP)
    console.get_by_label("Board game").check()
    console.get_by_label("How many players?").fill("48")
    expect(console.locator(".length")).to_contain_text("or 48 in teams")
    screenshot("set-up", console=console)
    console.get_by_label("Teams", exact=True).select_option("8")
    console.get_by_label("A human hosts").check()
    expect(console.get_by_label("Take turns")).to_be_visible()
    expect(console.locator(".length")).to_contain_text("About")
    expect(button(console, "Host from the console")).to_be_in_viewport(ratio=1)
    screenshot("set-up-teams", console=console)
    button(console, "Host from the console").click()
    code = console.locator("h1 .money").inner_text()
    ann = Friend(open_page(f"/play/{code}", size=PHONE), "Ann")
    crowd_joins(console, code, 47)
    expect(console.get_by_role("heading", name="Players (48)")).to_be_visible()
    screenshot("teams-lobby", console=console)
    button(console, "Start").click()

    button(console, "Manage Ann").click()
    screenshot("moving", console=console)
    send_dialog(console, "Blue Team")
    expect(console.get_by_role("region", name="Blue Team")).to_contain_text("★Ann")

    button(console, "Manage the team Blue Team").click()
    console.get_by_label("Team name").fill("Owls")
    button(console, "Rename").click()
    console.get_by_label("Dollars").fill("300")
    button(console, "Add").click()
    screenshot("team", console=console)
    send_dialog(console, "Close")
    expect(button(console, "Manage the team Owls")).to_contain_text("$300")
    expect(ann.page.locator(".scores .mine")).to_contain_text("Owls")
    screenshot("teams", console=console)


def test_a_host_who_plays_arranges_the_teams_from_the_lobby(server, open_page):
    code, key = server.open_room("television", human_host=True, teams=4)
    page = Friend(open_page(f"/play/{code}#{key}", size=PHONE), "Teacher").page
    crowd_joins(page, code, 7)
    page.get_by_text("Arrange the teams").click()
    button(page, "Manage Pupil 1").click()
    screenshot("arranging", teacher=page)
    send_dialog(page, "Red Team")
    expect(page.locator(".arrange").get_by_role("region", name="Red Team")).to_contain_text(
        "Pupil 1"
    )
    screenshot("arranged", teacher=page)


def open_one_clue_and_a_final(server, **settings):
    def category(title):
        return {"title": title, "clues": [{"text": "The deepest.", "response": "the Pacific"}]}

    quiz = {"title": "Revision", "rounds": [[category("Seas")]], "final": category("Oceans")}
    clues = server.request("/api/boards/bring", {"quiz": quiz})
    clues |= {"only_brought": True, "packs": server.packs}
    settings |= {"introductions": False, "daily_doubles": 0, "final_wait_seconds": 0}
    wanted = {"preset": "board-game", "settings": UNHURRIED | settings, "clues": clues}
    room = server.request("/api/rooms", wanted)
    return room["code"], room["key"]


def test_objections_to_a_final_are_decided_team_by_team(server, open_page):
    code, key = open_one_clue_and_a_final(
        server, human_host=True, teams=2, objections_to_host=True, reveal_seconds=0
    )
    console = open_page(f"/console/{code}#{key}", size=LAPTOP)
    host = Host(console, code, key)
    ann, bo = (Guest(server, console, code, name=name) for name in ("Ann", "Bo"))
    abe = Friend(open_page(f"/play/{code}", size=PHONE), "Abe")
    host.sends("move_player", player=abe.id, team="t1")
    host.sends("name_team", team="t1", name="Mighty Woodland Owls")
    host.sends("start")
    for captain, amount in ((ann, 2000), (bo, 1000)):
        host.sends("adjust", player=captain.id, amount=amount)
    stump(host, open_cells(host.view_at("pick")))
    for captain in (ann, bo):
        captain.sends("wager", "wager", amount=1000, sure=True)
    host.sends("arm", turn=host.view_at("write_in")["stage"]["id"])
    ann.sends("write", "write_in", words="The big one", done=True)
    bo.sends("write", "write_in", words="", done=True)
    for captain in (bo, ann):
        console.wait_for_function("id => hostConsole.view.stage.player === id", arg=captain.id)
        host.sends("rule", turn=host.view_at("reveal")["stage"]["id"], correct=False)

    objection = console.get_by_role("region", name="Objection")
    abe.presses("Object to the ruling on Bo")
    expect(objection).to_contain_text("Abe (Mighty Woodland Owls) objects. Rule Bo right?")
    button(objection, "It stands").click()
    expect(objection).to_have_count(0)
    abe.presses("Object to the ruling on Mighty Woodland Owls")
    expect(objection).to_contain_text("Rule “The big one” right?")
    button(objection, "Overrule").click()
    expect(abe.page.locator(".scores .money")).to_have_text(["$3,000", "$0"])
    expect(objection).to_have_count(0)
    screenshot("final-overruled", console=console, pupil=abe.page)

    host.sends("end")
    expect(console.locator(".headline")).to_contain_text("Mighty Woodland Owls win")
    button(console, "Same board").click()
    tonight = abe.page.get_by_role("region", name="Tonight")
    expect(tonight).to_contain_text("Mighty Woodland Owls hold the title")

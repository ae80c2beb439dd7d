"""What is typed or said outlasts a lost connection, a reload, a pause and a second tab."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import Friend, Host, saved_show, screenshot

pytestmark = pytest.mark.slow

SHORT = {"introductions": False, "rounds": 1}


def visitor(open_page, code, key):
    """A console's connection, on a device whose network stays up."""
    return Host(open_page("/healthz"), code, key)


def go_offline(friend):
    friend.page.context.set_offline(True)


def come_back(friend):
    friend.page.context.set_offline(False)


def heard(host):
    host.page.wait_for_function("() => hostConsole.view.ruling")
    return [answer["heard"] for answer in host.page.evaluate("hostConsole.view.ruling.answers")]


def wins_a_race(server, open_page, *, recogniser, **settings):
    settings |= {"daily_doubles": 0, "question_form": False}
    code, key = server.open_room("television", **SHORT, **settings)
    ann = Friend(open_page(f"/play/{code}", recogniser=recogniser), "Ann")
    host = visitor(open_page, code, key)
    host.sends("start")
    ann.clicks(400)
    ann.buzzes()
    return ann, host


def test_a_typed_answer(server, open_page):
    ann, host = wins_a_race(server, open_page, recogniser=False)
    box, status = ann.box("Your answer"), ann.page.locator(".heard")
    box.fill("um")
    ann.presses("Answer")
    expect(status).to_contain_text("Mike finds no answer in that")
    screenshot("drafts-um", ann=ann.page)

    box.fill("Marc")
    ann.page.reload()
    expect(box).to_have_value("Marc")
    host.sends("pause")
    expect(ann.main).to_contain_text("What you entered is kept.")
    screenshot("drafts-paused", ann=ann.page)
    host.sends("resume")
    expect(box).to_have_value("Marc")

    box.fill("Marcus")
    ann.presses("Answer")
    expect(ann.main).to_contain_text("Be more specific")
    expect(box).to_have_value("")
    box.fill("A")
    go_offline(ann)
    box.fill("Aurelius")
    ann.presses("Answer")
    expect(status).to_contain_text("Not sent yet")
    screenshot("drafts-offline", ann=ann.page)
    come_back(ann)
    assert heard(host) == ["Marcus … Aurelius"]


def test_a_spoken_answer(server, open_page):
    ann, host = wins_a_race(server, open_page, recogniser=True)
    expect(ann.page.get_by_role("heading", name="Speak now")).to_be_visible()
    go_offline(ann)
    ann.sees(connection="offline")
    ann.says("Marcus Aurelius")
    expect(ann.page.locator(".heard")).to_contain_text("Not sent yet")
    come_back(ann)
    assert heard(host) == ["Marcus Aurelius"]


def test_a_phone_that_is_offline_throughout_its_answer_is_not_charged(server, open_page):
    ann, host = wins_a_race(server, open_page, recogniser=False, answer_seconds=10)
    # The pause gives back whatever time the test has taken.
    host.sends("pause")
    go_offline(ann)
    host.sends("resume")
    view = host.view_at("pick")
    assert (view["players"][ann.id]["score"], view["ruling"]["outcome"]) == (0, "stumper")


def test_a_final(server, open_page):
    settings = {"round_minutes": 0.1, "final_wager_seconds": 120, "final_seconds": 120}
    code, key = server.open_room(
        "board-game", human_host=True, daily_doubles=0, **SHORT, **settings
    )
    ann, bo = (Friend(open_page(f"/play/{code}"), name) for name in ("Ann", "Bo"))
    host = Host(bo.page, code, key)
    host.sends("start")
    for friend in (ann, bo):
        host.sends("adjust", player=friend.id, amount=3000)
    expect(ann.page.locator(".ticker[data-kind=facts]")).to_contain_text("Time is up")
    host.puts_up_a_clue()
    host.sends("give_up", turn=host.view_at("race")["stage"]["id"])

    box, advice = ann.box("Your wager"), ann.page.locator(".advice")
    box.fill("2500")
    expect(advice).to_contain_text("in steps of $200. As it stands, $0 counts.")
    screenshot("drafts-illegal", ann=ann.page)
    ann.page.reload()
    expect(box).to_have_value("2500")
    go_offline(ann)
    box.fill("400")
    ann.presses("Confirm")
    expect(advice).to_contain_text("Not sent yet")
    come_back(ann)
    expect(bo.page.locator(".roll")).to_contain_text("1 of 2 wagered")

    box.fill("1200")
    expect(bo.page.locator(".roll")).to_contain_text("0 of 2 wagered")
    bo.box("Your wager").fill("200")
    bo.presses("Confirm")
    expect(ann.page.locator(".roll")).to_contain_text("1 of 2 wagered")
    host.sends("pause")
    ann.sees(paused="true")
    host.sends("resume")
    expect(box).to_have_value("1200")
    ann.presses("Confirm")
    expect(ann.page.get_by_label("Clue")).to_contain_text("Wager $1,200")

    ann.box("Your response").fill("What is the Atlantic")
    expect(advice).to_contain_text("Saved.")
    go_offline(ann)
    ann.box("Your response").fill("What is the Indian")
    expect(advice).to_contain_text("Not sent yet")
    first = ann.page
    ann.page = first.context.new_page()
    first.close()
    come_back(ann)
    tabs = [ann.page, first.context.new_page()]
    for tab in tabs:
        tab.goto(f"/play/{code}")
        expect(tab.get_by_label("Your response")).to_have_value("What is the Indian")
    tabs[1].get_by_label("Your response").fill("What is the Pacific")
    expect(ann.box("Your response")).to_have_value("What is the Pacific")
    expect(ann.page.locator(".advice")).to_contain_text("Saved.")
    assert saved_show(server, code).play.written[ann.id] == "What is the Pacific"


def test_the_console_s_wager_box_counts_at_the_deadline(server, open_page):
    code, key = server.open_room("television", human_host=True, wager_seconds=10, **SHORT)
    ann = Friend(open_page(f"/play/{code}"), "Ann")
    host = Host(ann.page, code, key)
    console = open_page(f"/console/{code}#{key}", size=(1280, 720))
    expect(console.locator("main")).to_have_attribute("data-stage", "lobby")
    host.sends("start")
    view = host.view_at("pick")
    ((column, row),) = saved_show(server, code).game.doubles
    host.sends("choose", turn=view["stage"]["id"], column=column, row=row)
    host.sends("pause")

    box = console.get_by_role("textbox", name="Wager")
    box.fill("7000")
    expect(console.locator(".live .refusal")).to_contain_text("Wager from $5 to $1,000")
    screenshot("drafts-illegal", console=console)
    box.fill("700")
    console.reload()
    expect(box).to_have_value("700")
    host.sends("resume")
    assert host.view_at("answer")["clue"]["wagers"] == {ann.id: 700}

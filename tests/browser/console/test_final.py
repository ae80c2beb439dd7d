"""A console's corrections around a Final, as the console, a buzzer and a watch screen show them."""

import pytest
from playwright.sync_api import expect

from tests.browser import people
from tests.browser.console.test_classic_hosted import UNHURRIED, Guest, stump
from tests.browser.console.test_human_host import LAPTOP, Host
from tests.browser.people import Friend, open_cells, screenshot


@pytest.mark.slow
def test_the_console_cannot_wreck_a_final_by_accident(server, open_page):
    code, key = server.open_room(
        "board-game",
        human_host=True,
        introductions=False,
        rounds=1,
        daily_doubles=0,
        reveal_seconds=0,
        final_wait_seconds=10,
        **UNHURRIED,
    )
    spare_page = open_page("/healthz")
    ann = Friend(open_page(f"/play/{code}", recogniser=False), "Ann")
    bo = Guest(server, spare_page, code, name="Bo")
    connection = people.Host(spare_page, code, key)
    connection.sends("start")
    for player in (ann, bo):
        connection.sends("adjust", player=player.id, amount=2000)
    stump(connection, open_cells(connection.view_at("pick"))[:-1])
    watch = open_page(f"/watch/{code}", size=LAPTOP)
    host = Host(open_page(f"/console/{code}#{key}", size=LAPTOP))
    last, question = (
        host.page.get_by_role("region", name="Last ruling"),
        host.page.locator("dialog"),
    )

    def look(moment):
        screenshot(f"final-{moment}", console=host.page, buzzer=ann.page, watch=watch)

    def take_the_last_clue():
        connection.puts_up_a_clue()
        connection.arms()
        ann.buzzes()
        connection.rules(correct=True)
        connection.sends("pause")

    # Until the Final opens, the last ruling can be changed.
    take_the_last_clue()
    expect(watch.get_by_role("region", name="Before the Final")).to_contain_text("Ann is right")
    host.button("Reverse Ann to wrong").click()
    expect(host.button("Reverse Ann to right")).to_be_enabled()
    host.button("Throw it out").click()
    for card in (last, ann.page.get_by_label("Last ruling")):
        expect(card).to_contain_text("thrown out by the console")
    connection.sends("resume")
    take_the_last_clue()
    connection.sends("resume")
    expect(ann.main).to_contain_text("Last chance to object")
    look("intermission")

    # Then it stands, and a wager follows an adjusted score.
    ann.sees(stage="wager")
    for control in (host.button("Reverse"), host.button("Throw it out")):
        expect(control).to_be_disabled()
    expect(people.button(ann.page, "Object")).to_be_disabled()
    ann.box("Your wager").fill("3000")
    ann.presses("Confirm")
    wager = ann.page.get_by_role("status", name="Wager", exact=True)
    expect(wager).to_have_text("$3,000")
    connection.sends("adjust", player=ann.id, amount=-600)
    expect(ann.main).to_contain_text("Your score was adjusted, so your wager is now $2,400.")
    expect(wager).to_have_text("$2,400")
    look("adjusted")
    ann.presses("All of it")
    ann.presses("Confirm")
    host.button("Throw out this clue").click()
    expect(question).to_contain_text("Every wager and response goes")
    host.button("Keep it").click()
    expect(host.button("Hand to Mike at once")).to_be_enabled()

    # The question before ending keeps up with the reveal.
    bo.sends("wager", "wager", amount=1000, sure=True)
    host.presses("Space", "Clock")
    bo.sends("write", "write_in", words="What is a doorknob?", done=True)
    ann.presses("Lock in")
    host.presses("r", "Right")
    host.button("End match").click()
    expect(question).to_contain_text("None of the Final's wagers will count, not even those")
    look("ending")
    connection.sends("rule", turn=connection.view_at("reveal")["stage"]["id"], correct=True)
    expect(question).to_contain_text("All of the Final's wagers are settled")
    host.button("Keep playing").click()

    # In the last call, the winner follows an adjustment.
    expect(ann.main).to_contain_text("You win!")
    host.page.get_by_role("row", name="Bo").get_by_role("button").click()
    question.get_by_label("Dollars").fill("2000")
    host.button("Add").click()
    expect(ann.main).to_contain_text("Bo wins")
    host.button("Close").click()
    look("last-call")
    host.button("End match").click()
    host.button("End it now").click()
    expect(watch.get_by_role("region", name="Winner")).to_contain_text("Bo")

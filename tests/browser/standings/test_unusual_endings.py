"""What the pages say of a match that is ended early or joined too late, and of who hosts it."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import Friend, Host, screenshot

pytestmark = pytest.mark.slow


def test_a_rumble_ended_at_once_is_shared_and_marks_who_was_removed(server, open_page):
    code, key = server.open_room("chaos", human_host=True, comeback=False)
    ann = Friend(open_page(f"/play/{code}"), "Ann")
    watch = open_page(f"/watch/{code}", size=(1280, 720))
    host = Host(watch, code, key)
    for name in ("Bo", "Cy", "Di", "Ed"):  # Robots could break the tie with a gift.
        server.request(f"/api/rooms/{code}/players", {"name": name})
    host.sends("start")
    players = host.view_at("pick")["players"]
    host.sends("remove", player=next(p for p in players if p != ann.id))
    host.sends("end")

    def tells_the_truth(page):
        for words in ("Ended early", "removed", "never entered", "Chaos, no comeback"):
            expect(page.locator("body")).to_contain_text(words)

    tells_the_truth(watch)
    expect(watch.get_by_label("Winner")).to_contain_text("The win is shared")
    expect(ann.page.locator(".finish")).to_contain_text("Ended early")
    screenshot("ended-early", watch=watch, buzzer=ann.page)
    ann.page.get_by_role("link", name="See the standings").click()
    tells_the_truth(ann.page)
    expect(ann.page.get_by_role("heading", level=1)).to_contain_text("share the win")
    screenshot("ended-early", standings=ann.page)


def test_someone_who_joins_in_the_last_call_is_told_so(server, open_page):
    code, key = server.open_room("tournament", human_host=True, closing_seconds=120)
    page = open_page("/healthz")
    host = Host(page, code, key)
    for _ in range(2):
        host.sends("add_robot", skill="rookie")
    host.sends("start")
    host.sends("remove", player="p1")
    late = open_page(f"/play/{code}")
    expect(late.locator("main")).to_contain_text("this match is ending")
    Friend(late, "Di")
    expect(late.locator("main")).to_contain_text("You joined too late")
    expect(late.locator("main")).not_to_contain_text("In after")
    screenshot("too-late", buzzer=late)


@pytest.mark.parametrize("preset", ["chaos", "television"])
def test_the_rules_speak_of_mike_only_while_he_hosts(server, open_page, preset):
    code, key = server.open_room(preset, human_host=True, together=True)
    page = open_page(f"/rules/{code}", size=(1280, 1400))
    expect(page.locator("main")).to_contain_text("When the host is wrong")
    expect(page.locator("main")).not_to_contain_text("Mike")
    screenshot("human-rules", **{preset: page})
    Host(page, code, key).sends("set_host", human=False)
    page.reload()
    expect(page.locator("main")).to_contain_text("When Mike is wrong")

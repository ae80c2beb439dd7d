"""What the buzzer shows at each moment: the ruling, somebody else's answer, the bench, the end."""

import msgspec
import pytest
from playwright.sync_api import expect

from hostless.clues import Category, Clue, Quiz
from tests.browser.people import Friend, Host, button, screenshot
from tests.browser.quick_server import UNHURRIED

pytestmark = pytest.mark.slow

SMALL_PHONE = (360, 640)
BENCH = "Your answer from the bench"

# A phone's keyboard covers the page without resizing it.
KEYBOARD = """height => {
  Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
  visualViewport.dispatchEvent(new Event("resize"));
}"""


def bottom(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def test_the_bench_answers_in_private_and_each_player_ends_on_their_own_match(server, open_page):
    code, key = server.open_room(human_host=True, entry_interval=100)
    ann = Friend(open_page(f"/play/{code}", size=SMALL_PHONE), "Ann")
    for name in ("Bo", "Cy"):
        server.request(f"/api/rooms/{code}/players", {"name": name})
    host = Host(ann.page, code, key)
    host.sends("start")
    di = Friend(open_page(f"/play/{code}", size=SMALL_PHONE), "Di")
    page, box = di.page, di.box(BENCH)

    # Space and O are letters in the box, with a ruling there to object to. A pause keeps them.
    host.puts_up_a_clue()
    host.arms()
    ann.buzzes()
    expect(page.get_by_text("The bench is closed")).to_be_visible()
    host.rules(correct=True)
    host.puts_up_a_clue()
    host.arms()
    di.sees(armed="true")
    expect(box).to_be_focused()
    page.keyboard.type("oh Paris")
    expect(button(page, "Object")).to_be_enabled()
    di.sees(armed="true")
    host.sends("pause")
    di.sees(paused="true")
    host.sends("resume")
    expect(box).to_have_value("oh Paris")
    expect(ann.box(BENCH)).to_have_count(0)

    page.evaluate(KEYBOARD, 300)
    screenshot("bench-keyboard", phone=page)
    assert bottom(page.get_by_role("region", name="Clue")) < bottom(box) <= 300
    page.evaluate(KEYBOARD, SMALL_PHONE[1])

    # In an empty box, Space is still the warm-up.
    host.arms()
    di.sees(armed="true")
    box.fill("")
    screenshot("bench-armed", phone=page)
    page.keyboard.press("Space")
    expect(page.locator(".pad")).to_contain_text("Warm-up")
    page.keyboard.type("Paris")
    page.keyboard.press("Enter")
    expect(page.get_by_text("You are told when the clue ends")).to_be_visible()

    ann.buzzes()
    expect(page.locator(".pad")).to_contain_text("Ann is answering")
    expect(page.get_by_role("button", name="Buzz")).to_have_count(0)
    expect(page.locator(".bench-result")).to_have_count(0)
    screenshot("bench-sent", phone=page)
    host.rules(correct=True)
    expect(page.locator(".bench-result")).to_contain_text("is right: 100 points")
    screenshot("bench-told", phone=page)
    di.presses("More")
    expect(page.get_by_role("table", name="The bench")).to_contain_text("Di")
    screenshot("bench-table", phone=page)

    host.sends("end")
    own = ann.page.get_by_role("group", name="Your match")
    expect(own).to_contain_text("You came 1st of 4")
    expect(own).to_contain_text("Your best moment")
    expect(own.locator(".own-figures div", has_text="Correct").locator("dd")).to_have_text("2")
    expect(page.get_by_role("group", name="Your match")).to_contain_text("Your award")
    screenshot("own-match", winner=ann.page, bench=page)


def test_the_bench_answers_a_clue_with_choices_by_a_tap(server, open_page):
    shapes = ("A square", "A circle", "A triangle with three equal sides", "A hexagon")
    clues = tuple(Clue(f"Wheel {n} has this shape.", "A circle", choices=shapes) for n in range(5))
    quiz = Quiz("Shapes", ((Category("Shapes", clues),),))
    brought = server.request("/api/boards/bring", {"quiz": msgspec.to_builtins(quiz)})
    settings = UNHURRIED | {"human_host": True, "entry_interval": 100}
    wanted = {"preset": "chaos", "settings": settings, "clues": brought | {"only_brought": True}}
    room = server.request("/api/rooms", wanted)
    code = room["code"]
    ann = Friend(open_page(f"/play/{code}", size=SMALL_PHONE), "Ann")
    for name in ("Bo", "Cy"):
        server.request(f"/api/rooms/{code}/players", {"name": name})
    host = Host(ann.page, code, room["key"])
    host.sends("start")
    page = Friend(open_page(f"/play/{code}", size=SMALL_PHONE), "Di").page

    host.puts_up_a_clue()
    host.arms()
    choices = page.get_by_role("group", name="Choices").get_by_role("button")
    expect(choices).to_have_count(4)
    expect(choices.last).to_be_in_viewport(ratio=0.99)
    screenshot("bench-choices", phone=page)
    buzzer = button(page, "Buzz").bounding_box()
    choices.filter(has_text="A circle").click()
    expect(page.locator(".bench")).to_contain_text("You sent A circle")
    assert button(page, "Buzz").bounding_box() == buzzer
    ann.buzzes()
    host.rules(correct=True)
    expect(page.locator(".bench-result")).to_contain_text("is right")


def test_mikes_reason_is_whole_between_clues_and_a_tap_away_during_the_next(server, open_page):
    code, key = server.open_room("chaos")
    names = ("Ann " + "W" * 16, "Bo " + "W" * 17)
    ann, bo = (Friend(open_page(f"/play/{code}", size=SMALL_PHONE), name) for name in names)
    host = Host(ann.page, code, key)
    host.sends("start")
    host.puts_up_a_clue()
    ann.answers("what is " + "a fluffy purple doorknob " * 3)
    bo.answers("what is Paris")
    reason = host.view_at("pick")["ruling"]["answers"][0]["reason"]

    ann.sees(stage="pick")
    for part in (ann.page.get_by_text(reason), ann.page.locator(".ruling > :last-child")):
        expect(part).to_be_in_viewport(ratio=0.99)
    screenshot("reason", loser=ann.page, picker=bo.page)
    ann.presses("Board")
    expect(ann.page.get_by_role("region", name="Board")).to_be_visible()

    place = button(ann.page, "Object").bounding_box()
    host.puts_up_a_clue()
    ann.sees(stage="race")
    ann.presses("More")
    sheet = ann.page.get_by_role("region", name="More")
    expect(sheet).to_contain_text(reason)
    assert bottom(sheet) <= button(ann.page, "Buzz").bounding_box()["y"]
    assert button(ann.page, "Object").bounding_box() == place
    screenshot("more", phone=ann.page)
    ann.buzzes()
    expect(sheet).to_be_hidden()


def test_a_player_who_is_out_against_robots_skips_to_the_end(server, open_page):
    code, key = server.open_room(comeback=False, pick_seconds=5, lights_seconds=5)
    ann = Friend(open_page(f"/play/{code}", size=SMALL_PHONE), "Ann")
    host = Host(ann.page, code, key)
    for _ in range(2):
        host.sends("add_robot", skill="champion")
    host.sends("start")
    host.leaves_broke(ann)
    ann.page.evaluate("hostConsole.close()")
    ann.sees(status="out")
    skip = ann.page.get_by_role("button", name="Skip to the end")
    expect(skip).to_be_visible()
    screenshot("skip", phone=ann.page)
    skip.click()
    expect(ann.page.get_by_role("group", name="Your match")).to_contain_text("You came 3rd of 3")

"""Exact spelling, from the editor's tick box to a player's keyboard."""

import pytest
from playwright.sync_api import expect

from hostless.clues import Category, Clue
from hostless.layout import FINAL_ROUND
from hostless.library.packs.written import Written
from hostless.server.owner import links
from tests.browser.console.test_classic_hosted import UNHURRIED, Guest, stump
from tests.browser.console.test_human_host import LAPTOP
from tests.browser.people import Friend, Host, button, open_cells, screenshot

TITLE, MARK = "French at School", "Exact spelling"
WORDS = {"pupil": "élève", "school": "école", "lesson": "leçon", "story": "récit", "idea": "idée"}
CLUES = tuple(Clue(f"The French for {word}.", french) for word, french in WORDS.items())

pytestmark = pytest.mark.slow


@pytest.fixture
def written(server):
    """The pack that the editor saves to, one category short of a board."""
    pack = Written(server.data)
    for title in ("One", "Two", "Three", "Four", "Five"):
        pack.save(Category(title, CLUES))
    yield pack
    (server.data / "clues/written.toml").unlink(missing_ok=True)  # The server is shared.


def open_room(server, preset, **settings):
    asked = {"preset": preset, "settings": settings, "clues": {"packs": ["folder/written"]}}
    room = server.request("/api/rooms", asked, as_owner=True)
    return room["code"], room["key"]


def expect_no_help(box):
    for name in ("autocorrect", "autocapitalize", "autocomplete"):
        expect(box).to_have_attribute(name, "off")
    expect(box).to_have_js_property("spellcheck", False)


def compose(page, *steps):
    """Type one character as an input method or a dead key does, by way of unfinished ones."""
    session = page.context.new_cdp_session(page)
    for text in steps[:-1]:
        session.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1}
        )
    session.send("Input.insertText", {"text": steps[-1]})


def test_it_is_ticked_tried_and_then_answered_by_typing(server, open_page, written):
    (link,) = links(server.data).values()
    page = open_page(link)
    page.get_by_label("Title", exact=True).fill(TITLE)
    cards = page.locator(".clue-card")
    for row, clue in enumerate(CLUES):
        cards.nth(row).get_by_role("textbox", name="Clue").fill(clue.text)
        cards.nth(row).get_by_label("Response").fill(clue.response)
    cards.first.get_by_text("Try answers").click()
    cards.first.get_by_label("Try an answer").fill("eleve")
    expect(cards.first.get_by_label("Ruling")).to_contain_text("Correct.")
    page.get_by_label(MARK).check()
    expect(cards.first.get_by_label("Ruling")).to_contain_text("Wrong.")
    expect(button(page, "Say it")).to_have_count(0)
    screenshot("exact", editor=page)
    button(page, "Save").click()
    button(page, f"Edit {TITLE}").click()
    expect(page.get_by_label(MARK)).to_be_checked()

    patient = {"lights_seconds": 30, "typing_seconds": 60, "pick_seconds": 60}
    code, key = open_room(server, "tournament", say_rules=False, **patient)
    ann, bo = (Friend(open_page(f"/play/{code}"), name) for name in ("Ann", "Bo"))
    watch = open_page(f"/watch/{code}", size=LAPTOP)
    Host(page, code, key).sends("start")
    picker = ann if ann.has_the_board else bo
    for screen in (picker.page, watch):
        expect(screen.get_by_role("group", name=TITLE).first).to_contain_text(MARK)
    screenshot("exact-board", buzzer=picker.page, watch=watch)
    picker.page.get_by_role("button", name=f"{TITLE} for $100").first.click()

    ann.buzzes()
    box = ann.box("Your answer")
    expect(box).to_be_focused()
    expect_no_help(box)
    ann.page.keyboard.type("eleve")
    for screen in (ann.page, bo.page, watch):
        expect(screen.get_by_role("region", name="Clue")).to_contain_text(MARK)
    screenshot("exact-answer", buzzer=ann.page, watch=watch)
    ann.page.keyboard.press("Enter")

    bo.buzzes()
    expect(bo.page.get_by_role("heading", name="Type your answer")).to_be_visible()
    compose(bo.page, "\u00b4", "é")
    bo.page.keyboard.type("lève")
    assert not bo.page.evaluate("recogniser.listening")
    bo.page.keyboard.press("Enter")
    expect(bo.page.get_by_label("Last ruling")).to_contain_text("Bo is right")


def test_a_human_host_is_told_and_a_final_gets_no_help(server, open_page, written):
    written.save(Category(TITLE, CLUES, exact=True))
    written.save(Category("Seasons", (Clue("Summer.", "été"),), round=FINAL_ROUND, exact=True))
    short = {"introductions": False, "rounds": 1, "daily_doubles": 0, "final_wait_seconds": 0}
    code, key = open_room(
        server, "board-game", human_host=True, lights_seconds=30, **short, **UNHURRIED
    )
    console = open_page(f"/console/{code}#{key}", size=LAPTOP)
    ann = Friend(open_page(f"/play/{code}"), "Ann")
    Guest(server, console, code, name="Bo")
    host = Host(console, code, key)
    host.sends("start")
    expect(console.get_by_role("region", name="To say")).to_contain_text("Spelling counts")
    screenshot("exact-hosted-board", console=console)
    view = host.view_at("pick")
    column = next(int(n) for n, each in view["board"]["columns"].items() if each.get("exact"))
    host.sends("choose", turn=view["stage"]["id"], column=column, row=0)
    host.arms()
    ann.buzzes()
    expect(ann.page.get_by_role("heading", name="Type your answer")).to_be_visible()
    ann.box("Your answer").fill("élève")
    expect(console.locator(".live-clue .heard")).to_contain_text("élève")
    expect(console.locator(".live-clue")).to_contain_text(MARK)
    screenshot("exact-hosted", console=console, buzzer=ann.page)
    host.rules(correct=True)

    stump(host, open_cells(host.view_at("pick")))
    ann.sees(stage="wager")
    expect(ann.page.locator(".scene")).to_contain_text(MARK)
    screenshot("exact-wager", console=console, buzzer=ann.page)
    ann.box("Your wager").fill("200")
    ann.presses("Confirm")
    expect_no_help(ann.box("Your response"))
    expect(ann.box("Your response")).to_have_value("")
    screenshot("exact-final", buzzer=ann.page)

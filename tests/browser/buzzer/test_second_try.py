"""A spoken answer that takes more than one try, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.buzzer.test_drafts import heard, wins_a_race
from tests.browser.people import screenshot
from tests.show.table import MUMBLE

pytestmark = pytest.mark.slow


def test_a_mumble_after_a_prompt_gets_an_empty_box_and_the_microphone(server, open_page):
    ann, host = wins_a_race(server, open_page, recogniser=True, answer_seconds=60)
    ann.says("Marcus")
    expect(ann.page.get_by_role("alert").filter(has_text="Be more specific")).to_be_visible()
    ann.says(MUMBLE)
    expect(ann.page.get_by_role("alert").filter(has_text="Say that again")).to_be_visible()
    expect(ann.page.get_by_role("heading", name="Speak or type")).to_be_visible()
    expect(ann.box("Your answer")).to_be_focused()
    expect(ann.page.locator(".heard")).to_have_text("Listening…")
    screenshot("say-that-again", ann=ann.page)
    ann.page.keyboard.type("Aurelius")
    screenshot("say-that-again-typed", ann=ann.page)
    ann.page.keyboard.press("Enter")
    assert heard(host) == ["Marcus … Aurelius"]

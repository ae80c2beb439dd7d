"""The library page: a category from its first word to a match."""

import pytest
from playwright.sync_api import expect

from hostless.server.owner import Owner, links
from tests.browser.people import Friend, Host, button, screenshot

TITLE = "<b>Trees</b> & co"
CLUES = {
    "Acorns fall from it in the autumn, to be buried by squirrels.": "oak",
    "It shares its name with what a fire leaves.": "ash",
    "A Dutch disease felled it.": "elm",
    "Longbows were cut from it.": "yew",
    "One kind weeps beside rivers.": "willow",
}

# How long the last sound that the page really started was, if it was not silence.
NOTE_SOUND = """() => {
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () {
    const isSound = this.buffer.getChannelData(0).some((level) => level > 0.1);
    if (isSound) window.heard = this.buffer.duration;
    return start.call(this);
  };
}"""


@pytest.mark.slow
def test_a_category_is_written_heard_tried_saved_and_played(server, open_page):
    page = open_page("/library", size=(1280, 720))
    expect(page.get_by_role("alert")).to_contain_text("Only this server's owner")
    (link,) = links(server.data).values()
    assert link == f"{server.url}/library#{Owner(server.data).key}"
    page.goto(link)
    page.get_by_label("Title", exact=True).fill(TITLE)
    assert page.url == f"{server.url}/library"
    cards = page.locator(".clue-card")
    for row, (text, response) in enumerate(CLUES.items()):
        cards.nth(row).get_by_role("textbox", name="Clue").fill(text)
        cards.nth(row).get_by_label("Response").fill(response)

    page.reload()
    expect(page.get_by_label("Title", exact=True)).to_have_value(TITLE)
    oak = cards.first
    page.get_by_label("Note").fill("No oaks here")
    expect(oak.get_by_label("Warnings")).to_have_text("“oak” is given away in the note.")
    page.get_by_label("Note").fill("")
    expect(oak.get_by_label("Warnings")).to_be_empty()

    page.evaluate(NOTE_SOUND)
    button(oak, "Hear Mike").click()
    assert page.wait_for_function("() => window.heard").json_value() > 0.5

    oak.get_by_text("Try answers").click()
    oak.get_by_label("Try an answer").fill("what is an oak")
    expect(oak.get_by_label("Ruling")).to_have_text("Correct. That is the response.")
    button(oak, "Say it").click()
    page.evaluate("recogniser.say('what is Quercus')")
    expect(oak.get_by_label("Judge it as spoken")).to_be_checked()
    oak.get_by_label("Judge it as spoken").uncheck()
    expect(oak.get_by_label("Ruling")).to_contain_text("Wrong.")
    button(oak, "Accept these words").click()
    expect(oak.get_by_label("Ruling")).to_contain_text("Correct.")
    screenshot("writing", library=page)

    button(page, "Save").click()
    expect(page.get_by_text(f"Saved “{TITLE}”")).to_be_visible()
    button(page, f"Edit {TITLE}").click()
    expect(oak.get_by_label("Also accept")).to_have_value("Quercus")

    settings = {"say_rules": False, "lights_seconds": 10, "answer_seconds": 30}
    room = server.request(
        "/api/rooms", {"settings": settings, "clues": {"packs": ["folder/written"]}}, as_owner=True
    )
    friends = [Friend(open_page(f"/play/{room['code']}"), name) for name in ("Ann", "Bo")]
    Host(page, room["code"], room["key"]).sends("start")
    picker = next(friend for friend in friends if friend.has_the_board)
    picker.page.get_by_role("button", name=f"{TITLE} for $100").first.click()
    picker.answers("what is Quercus")
    other = next(friend for friend in friends if friend is not picker)
    expect(other.main).to_contain_text("Response")
    expect(other.main).to_contain_text("That is the response.")
    (server.data / "clues/written.toml").unlink()  # The other tests share this server.

"""The library page loses nothing that it is given, and changes nothing unasked."""

import pytest
from playwright.sync_api import expect

from hostless.clues import Category, Clue, Quiz
from hostless.library.keeping.owned import save_board
from hostless.library.packs.written import Written
from hostless.server.owner import links
from tests.browser.people import button, screenshot
from tests.media.samples import picture
from tests.process import ServerProcess
from tests.server.clue_files import sheet

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("data"), voices="none") as running:
        yield running


@pytest.fixture
def page(server, open_page):
    (link,) = links(server.data).values()
    return open_page(link, size=(1280, 900))


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def on_both(page, moment):
    screenshot(moment, laptop=page)
    page.set_viewport_size({"width": 360, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    screenshot(moment, phone=page)
    page.set_viewport_size({"width": 1280, "height": 900})


def test_a_short_category_with_choices_and_a_picture_becomes_a_final_on_request(server, page):
    page.get_by_label("Title", exact=True).fill("Flags")
    cards = page.locator(".clue-card")
    first, text = cards.first, cards.first.get_by_role("textbox", name="Clue")
    text.focus()
    page.keyboard.insert_text("x" * 412)
    expect(text).to_have_value("x" * 412)
    expect(first.get_by_role("alert")).to_have_text("That is 12 characters over the limit of 400.")
    first.get_by_text("Choices, picture or sound").click()
    first.get_by_role("textbox", name="Choices").fill("Peru\nJapan\n")
    button(first, "B. Japan").click()
    first.get_by_label("Add a picture or a sound").set_input_files(file("flag.png", picture()))
    expect(first.get_by_role("img")).to_have_js_property("naturalWidth", 60)
    on_both(page, "written")
    text.fill("Whose flag is this?")
    cards.nth(2).get_by_role("textbox", name="Clue").fill("It has a maple leaf.")
    cards.nth(2).get_by_label("Response").fill("Canada")
    button(page, "Remove clue 2").click()
    button(page, "Add a clue").click()
    expect(cards).to_have_count(5)
    button(page, "Save").click()
    expect(page.get_by_text("it will deal none of these")).to_be_visible()
    screenshot("saved", laptop=page)
    (saved,) = Written(server.data).categories()
    assert [clue.response for clue in saved.clues] == ["Japan", "Canada"]
    assert (saved.clues[0].choices, saved.clues[0].media.kind) == (("Peru", "Japan"), "picture")

    button(page, "Packs").click()
    expect(page.get_by_text("2 clues can be played only as a board.")).to_be_visible()
    button(page, "Write").click()
    button(page, "Edit Flags").click()
    page.get_by_role("combobox", name="Round").select_option(label="Final (one clue)")
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_contain_text("1 other clue will be deleted")
    button(page, "Keep them").click()
    assert Written(server.data).categories() == (saved,)
    button(page, "Save").click()
    button(page, "Delete them and save").click()
    expect(page.get_by_text("It can be played now")).to_be_visible()
    (final,) = Written(server.data).categories()
    assert (final.is_final, final.clues) == (True, saved.clues[:1])


def test_a_pack_is_replaced_on_request_then_searched_and_corrected(server, page):
    save_board(server.data, Quiz("Friday", ((Category("Sums", (Clue("1 + 1", "2"),)),),)))
    button(page, "Packs").click()
    page.get_by_label("Choose a file").set_input_files(file("Pub.csv", sheet(11)))
    button(page, "Add to the library").click()
    expect(page.get_by_text("Added 11 categories")).to_be_visible()
    corrected = sheet(12).replace(b"Nile", b"Rhine", 1)
    page.get_by_label("Choose a file").set_input_files(file("Pub.csv", corrected))
    button(page, "Add to the library").click()
    expect(page.get_by_role("dialog")).to_contain_text("response: Nile → Rhine")
    on_both(page, "replacing")
    button(page, "Replace it").click()
    expect(page.get_by_text("1 clue changed, 5 clues added and 54 the same.")).to_be_visible()
    button(page, "Done").click()
    on_both(page, "packs")

    button(page, "See the clues of Pub").click()
    button(page, "Next page").click()
    expect(page.get_by_text("Page 2: 10 clues.")).to_be_visible()
    page.get_by_label("Search").fill("rhine")
    expect(page.get_by_text("1 clue.", exact=True)).to_be_visible()
    page.get_by_role("button", name="Edit This river").click()
    page.get_by_label("Response", exact=True).fill("Congo")
    on_both(page, "correcting")
    button(page, "Save").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    page.reload()
    expect(page.get_by_role("region", name="Pub 0")).to_contain_text("Congo")
    on_both(page, "browsing")

    button(page, "All packs").click()
    page.get_by_role("link", name="Play or edit Friday").click()
    expect(page.get_by_text("Sums").first).to_be_visible()


def test_a_pasted_name_that_is_too_long_stays_whole_and_is_not_sent(server, open_page):
    page = open_page(f"/play/{server.request('/api/rooms', {})['code']}")
    name = page.get_by_label("Your name")
    name.focus()
    page.keyboard.insert_text("Bartholomew Featherstone")
    expect(name).to_have_value("Bartholomew Featherstone")
    expect(name).to_have_js_property(
        "validationMessage", "That is 4 characters over the limit of 20."
    )
    name.fill("Bart")
    button(page, "Join").click()
    expect(name).to_have_count(0)

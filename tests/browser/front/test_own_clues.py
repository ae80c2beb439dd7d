"""Choosing clues at set-up, bringing a file, and striking a category in the lobby."""

import re

import pytest
from playwright.sync_api import expect

from hostless.server.owner import Owner
from tests.browser.people import Friend, Host, button, screenshot
from tests.process import ServerProcess
from tests.server.clue_files import AMBIGUOUS, RIVERS, sheet, titles

PHONE, LAPTOP = (360, 640), (1280, 720)

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  document.querySelector("h1").dispatchEvent(event);
}"""

ARCHIVE = "\n".join(
    [
        "Air Date,Round,Category,Value,Clue,Response",
        *(
            f"{1990 + n}-03-01,1,Aired {n},{100 * row},Currently river {row} of list {n},{river}"
            for n in range(20)
            for row, river in enumerate(RIVERS, 1)
        ),
    ]
).encode()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server of the module's own, since these tests change the library."""
    with ServerProcess(tmp_path_factory.mktemp("data"), voices="none") as running:
        yield running


def set_up(open_page, size):
    page = open_page("/", size=size)
    page.get_by_role("radio", name="A human hosts").wait_for()
    return page, page.locator(".clues")


def choose(page, name, data):
    """Choose a file of clues, by keyboard."""
    page.locator(".clues > summary").press("Enter")
    with page.expect_file_chooser() as chooser:
        page.keyboard.press("Tab")
        expect(page.get_by_label("Choose a file")).to_be_focused()
        page.keyboard.press("Space")
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": data})


def strike_one(page):
    board = page.get_by_role("list", name="On the board")
    buttons = board.get_by_role("button")

    def listed():
        return [each.get_attribute("aria-label").removeprefix("Strike ") for each in buttons.all()]

    expect(buttons).to_have_count(6)
    struck = listed()[0]
    button(page, f"Strike {struck}").press("Enter")
    expect(button(page, f"Strike {struck}")).to_have_count(0)
    expect(buttons.first).to_be_focused()
    return struck, listed()


@pytest.mark.slow
def test_a_host_who_plays_drops_a_file_strikes_a_category_and_plays_from_it(server, open_page):
    library = server.request("/api/packs")
    page, _ = set_up(open_page, PHONE)
    page.evaluate(DROP, ["pub.csv", sheet(8, more=["Short,100,This has no response,"]).decode()])
    expect(page.get_by_text("Read 40 of the 41 clues in pub.csv")).to_be_visible()
    expect(button(page, "Save in the library")).to_have_count(0)
    expect(page.get_by_text("Ready to play")).to_be_visible()
    screenshot("preview", phone=page)
    button(page, "Back to set-up").click()
    expect(page.get_by_role("radio", name="Only my clues")).to_be_checked()
    caution = page.locator(".caution")
    expect(caution).to_contain_text("you have 40. They are likely to run out, and then the highest")
    page.get_by_role("radio", name="Mix with the library").check()
    expect(caution).to_contain_text("and then the library fills in")
    screenshot("run-out", phone=page)

    button(page, "Host and play").click()
    page.wait_for_url(re.compile(r"/play/[A-Z]{4}$"))
    code = page.url[-4:]
    ann = Friend(page, "Ann")
    page.get_by_text("See or strike the categories").click()
    struck, board = strike_one(page)
    screenshot("lineup", phone=page)
    assert {struck, *board} < set(titles(8))

    server.request(f"/api/rooms/{code}/players", {"name": "Bo"})
    host = Host(page, code, page.evaluate(f"localStorage['hostless.1.console.{code}']"))
    host.sends("set_host", human=True)
    button(page, "Ring the bell").click()
    assert [c["title"] for c in host.view_at("pick")["board"]["columns"].values()] == board
    host.puts_up_a_clue()
    host.arms()
    expect(ann.main).to_contain_text(f"number 1 on the list for {board[0]}")
    assert server.request("/api/packs") == library


@pytest.mark.slow
def test_the_owner_imports_an_archive_chooses_its_years_and_plays_from_it(server, open_page):
    page, clues = set_up(open_page, LAPTOP)
    page.evaluate("key => localStorage['hostless.1.owner'] = key", Owner(server.data).key)
    page.goto("/library")
    button(page, "Packs").click()
    page.evaluate(DROP, ["aired.csv", ARCHIVE.decode()])
    button(page, "Add to the library").click()
    expect(page.get_by_text("Added 20 categories to the library")).to_be_visible()

    page.goto("/")
    page.locator(".clues > summary").click()
    expect(page.get_by_role("checkbox", name="1990–2009")).to_be_visible()  # noqa: RUF001
    page.get_by_role("slider", name="Mix").press("End")
    page.get_by_label("First year").select_option("2003")
    expect(clues.get_by_role("status")).to_contain_text(
        re.compile("7 categories.*rest of the library will make it up")
    )
    screenshot("archive", laptop=page)
    page.get_by_role("radio", name="A human hosts").check()
    button(page, "Host from the console").click()
    page.wait_for_url(re.compile(r"/console/[A-Z]{4}$"))
    code = page.url[-4:]
    struck, board = strike_one(page)
    screenshot("lineup", console=page)
    assert {struck, *board} == set(titles(20, "Aired")[13:])

    ann = Friend(open_page(f"/play/{code}", size=PHONE), "Ann")
    watch = open_page(f"/watch/{code}", size=LAPTOP)
    server.request(f"/api/rooms/{code}/players", {"name": "Bo"})
    button(page, "Start").click()
    page.get_by_role("button", name="for $").first.click()
    page.get_by_role("button", name=re.compile(r"^Arm\b")).click()
    number = int(board[0].split()[-1])
    for screen in (page, ann.page, watch):
        expect(screen.get_by_text(f"Currently river 1 of list {number}").first).to_be_visible()
        expect(screen.get_by_text(f"From {1990 + number}")).to_be_visible()
    screenshot("year", console=page, phone=ann.page, watch=watch)


@pytest.mark.slow
def test_an_unread_file_stops_the_match_until_its_columns_are_chosen(open_page):
    page, clues = set_up(open_page, PHONE)
    choose(page, "huge.csv", bytes(5_000_001))
    expect(clues.get_by_role("alert")).to_contain_text("limit of 5 MB")
    page.evaluate(DROP, ["pairs.csv", AMBIGUOUS.decode()])
    columns = page.get_by_role("group", name="Which column is which")
    expect(columns).to_be_visible()
    page.reload()
    button(page, "Run the console, without playing").click()
    expect(page.get_by_text("Your file could not be read")).to_be_visible()

    for part, header in [
        ("Category", "A: Category"),
        ("Clue", "C: Right"),
        ("Response", "B: Left"),
    ]:
        columns.get_by_role("combobox", name=re.compile(f"^{part}")).select_option(label=header)
    columns.scroll_into_view_if_needed()
    screenshot("columns", phone=page)
    button(page, "Read it this way").click()
    expect(page.get_by_text("Read 5 of the 5 clues")).to_be_visible()
    button(page, "Back to set-up").click()
    button(page, "Run the console, without playing").click()
    expect(button(page, "Strike Pairs")).to_be_visible()
    button(page, "Strike Pairs").scroll_into_view_if_needed()
    screenshot("lineup-console", phone=page)

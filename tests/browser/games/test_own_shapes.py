"""A host's own board on the match pages: any shape, its rules, playing it alone, and a rematch."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import Friend, Host, button, screenshot
from tests.browser.quick_server import UNHURRIED

pytestmark = pytest.mark.slow

PHONES = {"small": (360, 640), "phone": (390, 844), "sideways": (640, 360)}
SCREENS = {"laptop": (1280, 720), "television": (1920, 1080)}
TITLES = [
    *("Photosynthesis and Respiration", "Cells", "Forces", "The Kings and Queens of Old Scotland"),
    *("Space", "Rivers", "Opera", "Electromagnetism"),
]
BOARDS = {
    "largest": [[200 * row for row in range(1, 11)]] * 8,
    "small": [[100, 200, 300]],
    "uneven": [
        [10, 20, 30, 40],
        [None, 50, None, 100],
        [5, 5, 5, 5, 5, 5, 5],
        [25_000],
        [100, None, 300],
    ],
}

_IS_LEGIBLE = """([leastSide, mayScroll]) => {
  const board = document.querySelector(".board");
  const scroller = board.querySelector(".board-scroller");
  const scrolls = scroller.scrollHeight > scroller.clientHeight;
  const every = (selector, holds) => [...board.querySelectorAll(selector)].every(holds);
  const fits = ({ offsetWidth, offsetHeight, parentElement }) =>
    offsetWidth <= parentElement.clientWidth && offsetHeight <= parentElement.clientHeight;
  return (
    every(".board-cell", (cell) => Math.min(cell.offsetWidth, cell.offsetHeight) >= leastSide) &&
    every(".money", (sum) => parseFloat(getComputedStyle(sum).fontSize) >= 11) &&
    every(".money, .fit > span", fits) &&
    board.getBoundingClientRect().bottom <= innerHeight &&
    scrolls === Boolean(board.querySelector(".board-more")) &&
    (mayScroll || !scrolls)
  );
}"""


def column(title, values):
    clues = [
        {"text": f"{title}, clue {row}.", "response": "Paris", "row": row, "value": value}
        for row, value in enumerate(values)
        if value
    ]
    return {"title": title, "clues": clues}


def open_room(server, *boards, **settings):
    rounds = [[column(*each) for each in zip(TITLES, board, strict=False)] for board in boards]
    brought = server.request("/api/boards/bring", {"quiz": {"title": "Revision", "rounds": rounds}})
    plain = {"say_rules": False, "introductions": False, "anecdotes": False, "daily_doubles": 0}
    wanted = {"preset": "board-game", "settings": UNHURRIED | plain | settings}
    clues = brought | {"only_brought": True, "packs": server.packs}
    room = server.request("/api/rooms", wanted | {"clues": clues})
    return room["code"], room["key"]


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


@pytest.mark.parametrize("shape", BOARDS)
def test_a_board_can_be_read_and_tapped_at_every_size(server, open_page, shape):
    board = BOARDS[shape]
    code, key = open_room(server, board, human_host=True)
    ann = Friend(open_page(f"/play/{code}", recogniser=False), "Ann")
    console = open_page(f"/console/{code}#{key}", size=SCREENS["laptop"])
    sums = [f"${value:,}" for values in board for value in values if value]
    expect(console.get_by_text(f"Revision: {len(sums)} clues, with no Final")).to_be_visible()
    screenshot(f"{shape}-lobby", console=console)
    host = Host(console, code, key)
    host.sends("start")
    watch = open_page(f"/watch/{code}")
    for page in (ann.page, console, watch):
        expect(page.locator(".board-cell")).to_have_text(sums)
    expect(watch.locator(".event")).to_have_count(0)

    for who, page, sizes in (
        ("buzzer", ann.page, PHONES | SCREENS),
        ("console", console, SCREENS),
        ("watch", watch, SCREENS),
    ):
        for name, size in sizes.items():
            resize(page, size)
            page.wait_for_function(_IS_LEGIBLE, arg=[32, name in PHONES])
            screenshot(f"{shape}-{name}", **{who: page})

    resize(ann.page, PHONES["small"])
    ann.page.wait_for_function(_IS_LEGIBLE, arg=[32, True])
    ann.page.locator(".board button").last.click()
    clue = host.view_at("race")["clue"]
    assert (clue["column"], clue["row"]) == (len(board) - 1, len(board[-1]) - 1)


def test_a_board_is_played_alone_by_keyboard_and_voice_and_then_again(server, open_page):
    boards = [[10, None, 30], [None, None, 75]], [[40]], [[7]]
    code, key = open_room(server, *boards, question_form=False, closing_seconds=0)
    rules = open_page(f"/rules/{code}").locator("main")
    expect(rules).to_contain_text("3 rounds")
    expect(rules).to_contain_text("There is no Final")
    assert rules.text_content().count("Final") == 1
    screenshot("rules", phone=rules.page)

    ann = Friend(open_page(f"/play/{code}#{key}", size=PHONES["small"]), "Ann")
    page = ann.page
    expect(page.get_by_text("Revision: 5 clues in 3 rounds, with no Final")).to_be_visible()
    screenshot("own-lobby", phone=page)
    ann.presses("Start the game")
    page.get_by_role("button", name="for $10").focus()
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("button", name="for $30")).to_be_focused()
    page.keyboard.press("Enter")
    ann.answers("Paris")
    expect(page.locator(".pick")).to_have_attribute("data-listening", "true")
    ann.says("cells for seventy five")
    expect(page.locator(".scene")).to_contain_text("Cells, clue 2.")
    ann.answers("a trombone")
    for value in (10, 40, 7):
        ann.clicks(value)
        ann.answers("Paris")

    ann.sees(stage="over")
    standings = open_page(page.get_by_role("link", name="See the standings").get_attribute("href"))
    for each in (page, standings):
        expect(each.locator(".accuracy p")).to_have_text("Without wagers $57")
        by_row = each.get_by_role("table", name="By row").locator("tbody tr")
        expect(by_row).to_have_text(["Row 13 of 30100%", "Row 31 of 2150%"])
        expect(each.get_by_role("table", name="By category").locator("tbody tr")).to_have_count(4)
    console = open_page(f"/console/{code}#{key}", size=SCREENS["laptop"])
    another = console.get_by_role("link", name="Another board")
    expect(another).to_have_attribute("href", f"/?again={code}&from=console")
    screenshot("alone", phone=page, standings=standings, console=console)

    ann.presses("Same board")
    expect(console.get_by_text("Revision: 5 clues")).to_be_visible()
    Host(console, code, key).sends("end")
    button(console, "The library").click()
    expect(console.get_by_text("Strike one, and another takes its place.")).to_be_visible()
    expect(console.get_by_text("Revision")).to_have_count(0)

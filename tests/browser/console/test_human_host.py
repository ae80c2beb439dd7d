"""A person hosts from the console by keyboard, with real buzzers, taking turns with Mike."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import Friend, screenshot

LAPTOP = (1280, 720)


class Host:
    def __init__(self, page):
        self.page = page
        self.prompter = page.get_by_role("region", name="To say")
        self.live = page.get_by_role("region", name="Live clue")
        self.response = page.locator("#response")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def sees(self, stage, host="human"):
        expect(self.page.locator(f"main[data-stage={stage}][data-host={host}]")).to_be_visible()

    def presses(self, key, move):
        expect(self.button(move)).to_be_enabled()
        self.page.keyboard.press(key)

    def puts_up(self, row):
        """Put up the clue that many open ones down the first column that has any."""
        self.sees("pick")
        for key in ("b", *["ArrowDown"] * row, "Enter"):
            self.page.keyboard.press(key)
        self.sees("race")

    def switches(self, label):
        switch = self.page.get_by_role("button", name=label)
        expect(switch).to_be_enabled()
        switch.press("Enter")

    def sees_scores(self, **scores):
        for name, score in scores.items():
            row = self.page.get_by_role("row", name=name)
            expect(row.locator(".money")).to_have_text(f"${score:,}")

    def controls(self):
        """Where every control outside the board is on the page."""
        return self.page.locator("button:not(.board-cell, .awards *)").evaluate_all(
            """all => all.map((control) => {
              const { x, y, width, height } = control.getBoundingClientRect();
              return [x + scrollX, y + scrollY, width, height].map(Math.round);
            })"""
        )


@pytest.mark.slow
def test_a_human_hosts_hands_over_to_mike_and_takes_the_match_back(server, open_page):
    code, key = server.open_room("tournament", human_host=True)
    ann = Friend(open_page(f"/play/{code}", recogniser=False), "Ann")
    bo = Friend(open_page(f"/play/{code}", recogniser=False), "Bo")
    host = Host(open_page(f"/console/{code}#{key}", size=LAPTOP))
    host.button("Start").press("Enter")
    expect(host.prompter).to_contain_text("Read out the categories")
    expect(host.prompter).to_contain_text("Ann enters")
    host.page.evaluate("() => document.fonts.ready")
    controls = host.controls()

    # A miss and a re-toss. Before the arming, the other keys do nothing.
    host.puts_up(0)
    expect(ann.page.locator(".scene")).to_contain_text(host.page.locator(".clue-text").inner_text())
    expect(host.prompter).to_contain_text("Read out the categories")
    for slip in "rwn":
        host.page.keyboard.press(slip)
    ann.sees(stage="race", armed="false")
    host.button("Pause").focus()
    host.presses("Space", "Arm")
    ann.buzzes()
    host.page.keyboard.press("Space")  # Nor does this press Pause.
    expect(host.prompter).to_contain_text("Nothing to announce")
    ann.page.get_by_role("textbox").fill("a soggy doorknob")
    expect(host.live.locator(".heard")).to_have_text("Ann a soggy doorknob")
    assert host.controls() == controls
    screenshot("human-answer", console=host.page, ann=ann.page)
    host.presses("w", "Wrong")
    bo.buzzes()
    expect(host.live.locator(".heard")).to_have_text("Bo")
    host.presses("r", "Right")
    host.sees_scores(Ann=2800, Bo=3100)
    expect(host.page.locator(".notices.bad")).to_have_count(0)

    # A stumper, during which the host asks Mike to take over, and thinks better of it.
    host.puts_up(0)
    response = host.response.inner_text()
    for label in ("Hand to Mike after this clue", "Keep hosting"):
        host.switches(label)
    host.presses("Space", "Arm")
    host.presses("n", "Nobody")
    expect(host.prompter).to_contain_text(f"The response: {response}")
    host.sees_scores(Ann=2700, Bo=3000)
    screenshot("human-stumper", console=host.page)

    # Mike has one clue, and is asked for the match in the middle of it.
    host.switches("Hand to Mike at once")
    host.sees("pick", host="mike")
    bo.clicks(100)
    host.switches("Take from Mike after this clue")
    expect(host.page.get_by_role("button", name="Leave it to Mike")).to_be_visible()
    assert host.controls() == controls
    host.button("Show the response").press("Enter")
    expect(host.response).to_have_class("response")
    ann.answers(host.response.inner_text())
    expect(host.page.get_by_role("region", name="Last ruling")).to_contain_text("ruled by Mike")
    host.sees_scores(Ann=2800, Bo=2900)

    host.puts_up(2)
    host.presses("Space", "Arm")
    ann.buzzes()
    host.presses("r", "Right")
    host.sees_scores(Ann=3300, Bo=2400)


@pytest.mark.slow
def test_the_host_is_prompted_with_a_toss_out_and_a_new_category(server, open_page):
    settings = {"stake": 1000, "column_bonus": 0, "overtime": False}
    code, key = server.open_room("tournament", human_host=True, **settings)
    ann = Friend(open_page(f"/play/{code}"), "Ann")
    for name in ("Bo", "Cy"):
        server.request(f"/api/rooms/{code}/players", {"name": name})
    host = Host(open_page(f"/console/{code}#{key}", size=(360, 640)))
    host.button("Start").click()
    host.button("Manage Cy").click()
    host.page.get_by_label("Dollars").fill("1000")
    host.button("Add").click()
    host.button("Close").click()

    for _ in range(5):
        host.puts_up(0)
        host.presses("Space", "Arm")
        ann.buzzes()
        host.presses("r", "Right")
    expect(host.prompter).to_contain_text("Bo is out Tossed out by Ann")
    title = host.page.locator(".board-title").first.text_content()
    expect(host.prompter).to_contain_text(f"New category: {title}")
    assert host.page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.slow
def test_a_host_who_also_plays_is_told_why_the_response_is_hidden(server, open_page):
    code, key = server.open_room(human_host=True)
    server.request(f"/api/rooms/{code}/players", {"name": "Bo"})
    page = Friend(open_page(f"/play/{code}"), "Ann").page
    page.goto(f"/console/{code}#{key}")
    host = Host(page)
    host.button("Start").click()
    page.get_by_role("button", name="for $300").first.click()
    expect(host.response).to_contain_text("Hidden because you also play")
    host.button("Show the response").click()
    expect(host.response).to_have_class("response")
    expect(page.get_by_role("region", name="Log")).to_contain_text("Ann sits out this clue")

"""The server is killed or frozen while there are words or a sum in a box."""

import signal
import sys
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.people import Friend, Host, saved_show, screenshot
from tests.browser.quick_server import quick_server
from tests.ports import spare_port

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="It cannot stop a process."),
]

SHORT = {"introductions": False, "rounds": 1}


class Laptop:
    """A server that can go wrong."""

    def __init__(self, stack, data):
        self._stack, self._data = stack, data
        self.server = stack.enter_context(quick_server(data, spare_port(), voices="none"))

    @contextmanager
    def killed(self, friend):
        self.server.process.kill()
        friend.sees(connection="offline")
        yield
        again = quick_server(self._data, self.server.port, voices="none")
        self.server = self._stack.enter_context(again)
        friend.sees(connection="online")

    @contextmanager
    def frozen(self, friend):
        """It stays so until the page has given its connection up."""
        self.server.process.send_signal(signal.SIGSTOP)
        try:
            yield
            friend.sees(connection="offline")
        finally:
            self.server.process.send_signal(signal.SIGCONT)
        friend.sees(connection="online")


@pytest.fixture
def laptop(tmp_path):
    with ExitStack() as stack:
        yield Laptop(stack, tmp_path)


def seated(laptop, open_page, **settings):
    code, key = laptop.server.open_room("television", question_form=False, **SHORT | settings)
    ann = Friend(open_page(f"{laptop.server.url}/play/{code}", recogniser=False), "Ann")
    host = Host(ann.page, code, key)
    host.sends("start")
    return ann, host


def test_an_answer(laptop, open_page):
    ann, host = seated(laptop, open_page, daily_doubles=0)
    box, keys = ann.box("Your answer"), ann.page.keyboard
    ann.clicks(200)
    ann.buzzes()
    box.fill("Pa")
    with laptop.frozen(ann):
        keys.type("r")
    ann.sees(paused="false")
    expect(box).to_be_focused()
    screenshot("after-a-freeze", ann=ann.page)
    keys.type("is")
    expect(box).to_have_value("Paris")
    with laptop.frozen(ann):
        keys.press("Enter")
    ann.sees(stage="pick", paused="false")
    assert "may not have counted" not in ann.main.inner_text()
    assert host.view_at("pick")["ruling"]["outcome"] == "correct"

    ann.clicks(200)
    ann.buzzes()
    box.fill("Pa")
    with laptop.killed(ann):
        keys.type("ris\n")
    ann.sees(stage="pick", paused="false")
    screenshot("after-a-restart", ann=ann.page)
    assert saved_show(laptop.server, host.code).game.contestants[ann.id].score == 200
    ann.clicks(200)
    ann.buzzes()
    expect(box).to_have_value("")


def test_wagers_and_a_final(laptop, open_page):
    ann, host = seated(laptop, open_page, human_host=True, round_minutes=0.1, wager_seconds=60)
    view = host.view_at("pick")
    ((column, row),) = saved_show(laptop.server, host.code).game.doubles
    host.sends("choose", turn=view["stage"]["id"], column=column, row=row)
    ann.box("Your wager").fill("70")
    with laptop.frozen(ann):
        ann.box("Your wager").fill("700")
        ann.presses("Confirm")
    ann.sees(stage="answer", paused="false")
    assert host.view_at("answer")["clue"]["wagers"] == {ann.id: 700}
    expect(ann.page.locator(".ticker[data-kind=facts]")).to_contain_text("Time is up")
    host.rules(correct=True)

    ann.box("Your wager").fill("50")
    with laptop.killed(ann):
        ann.box("Your wager").fill("500")
    ann.sees(paused="false")
    expect(ann.box("Your wager")).to_have_value("500")
    ann.presses("Confirm")

    ann.box("Your response").fill("the Atl")
    with laptop.killed(ann):
        ann.box("Your response").fill("the Pacific")
        ann.presses("Lock in")
    expect(ann.main).to_contain_text("Locked in")
    play = saved_show(laptop.server, host.code).play
    assert (play.wagers, play.written) == ({ann.id: 500}, {ann.id: "the Pacific"})

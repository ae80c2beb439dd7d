"""The server is killed in the middle of a clue, and started again."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import Friend, screenshot
from tests.browser.quick_server import quick_server
from tests.ports import spare_port


@pytest.mark.slow
def test_pages_return_to_their_seats_and_mike_resumes(open_page, tmp_path):
    with quick_server(tmp_path, spare_port()) as first:
        code, key = first.open_room(
            "board-game", introductions=False, daily_doubles=0, return_seconds=600
        )
        ann = Friend(open_page(f"{first.url}/play/{code}#{key}"), "Ann")
        bo = Friend(open_page(f"{first.url}/play/{code}"), "Bo")
        ann.presses("Start the game")
        (ann if ann.has_the_board else bo).clicks(200)
        first.process.kill()
    for friend in (ann, bo):
        expect(friend.page.locator(".banner")).to_contain_text("Reconnecting")
    bo.page.context.set_offline(True)

    with quick_server(tmp_path, first.port):
        ann.sees(connection="online", player=ann.id, paused="true")
        expect(ann.page.locator(".scene")).to_contain_text("Waiting for the others to reconnect")
        expect(ann.page.locator(".scene")).to_contain_text("The server restarted.")
        screenshot("waiting", ann=ann.page)

        bo.page.context.set_offline(False)
        bo.sees(connection="online", player=bo.id, paused="false")
        ann.sees(paused="false")
        assert "Waiting" not in ann.main.inner_text()
        (ann if ann.has_the_board else bo).clicks(200)
        bo.buzzes()

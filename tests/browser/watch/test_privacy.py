"""The pages of a room that is locked or long over, and a player's hold on their photo."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.people import Friend, Host, button, screenshot
from tests.browser.quick_server import quick_server
from tests.ports import spare_port
from tests.server.routes.test_api import picture

pytestmark = pytest.mark.slow

TELEVISION = (1280, 720)
PHOTO = {"name": "me.jpg", "mimeType": "image/jpeg", "buffer": picture()}


@pytest.fixture
def room(server):
    return server.open_room(human_host=True)


def test_a_locked_room_keeps_its_screen_and_tells_a_new_one_why_not(open_page, tmp_path):
    with quick_server(tmp_path, spare_port(), voices="none") as server:
        code, key = server.open_room(human_host=True)
        watch = open_page(f"{server.url}/watch/{code}", size=TELEVISION)
        expect(watch.locator("main.watch")).to_be_visible()
        console = open_page(f"{server.url}/console/{code}#{key}", size=TELEVISION)
        button(console, "Lock room").click()
        link = console.get_by_role("link", name="Room's screen").get_attribute("href")
        late = open_page(f"{server.url}/watch/{code}", size=TELEVISION)
        expect(late.get_by_role("alert")).to_contain_text("The host has locked this room")
        screenshot("locked", late=late, console=console)
        late.goto(server.url + link)
        expect(late.locator("main.watch")).to_be_visible()

    expect(watch.get_by_role("alert")).to_contain_text("Reconnecting")
    with quick_server(tmp_path, server.port, voices="none"):
        expect(watch.get_by_role("alert")).to_have_count(0)
        watch.reload()
        expect(watch.locator("main.watch")).to_be_visible()


def test_a_player_removes_their_photo_in_play_and_days_after(server, open_page, room):
    code, key = room
    friends = []
    for name in ("Ann", "Bo"):
        page = open_page(f"/play/{code}")
        expect(page.locator("main")).to_contain_text("This server keeps your name, your photo")
        page.locator("input[type=file]").set_input_files(PHOTO)
        screenshot("join", page=page)
        friends.append(Friend(page, name))
        expect(button(page, "Remove photo")).to_be_visible()
    ann, bo = friends
    screenshot("lobby", ann=ann.page)
    expect(ann.page.get_by_role("link", name="The rules")).to_be_in_viewport(ratio=1)
    host = Host(ann.page, code, key)
    host.sends("start")
    ann.presses("Remove your photo")
    screenshot("removing", ann=ann.page)
    ann.presses("Remove it")
    expect(bo.page.locator(".ring img")).to_have_count(1)
    host.sends("end")
    with closing(sqlite3.connect(server.data / "hostless.db")) as db, db:
        db.execute("UPDATE facts SET at = at - 2 * 86400000")

    stranger = open_page(f"/play/{code}")
    expect(stranger.get_by_role("alert")).to_contain_text("no room with that code")
    bo.page.goto(f"/rules/{code}")
    expect(bo.main).to_contain_text(f"As set for room {code}")
    bo.page.goto("/")
    bo.page.get_by_label("Room code").fill(code)
    bo.presses("Join")
    stranger.goto(bo.page.get_by_role("link", name="See the standings").get_attribute("href"))
    expect(stranger.locator("table img")).to_have_count(1)
    screenshot("over", bo=bo.page)
    bo.presses("Remove photo")
    bo.presses("Remove it")
    expect(button(bo.page, "Remove photo")).to_have_count(0)
    stranger.reload()
    expect(stranger.locator("table .avatar")).to_have_count(2)
    expect(stranger.locator("table img")).to_have_count(0)


def test_an_absent_players_change_of_score_stays_in_its_row(open_page, room):
    code, key = room
    watch = open_page(f"/watch/{code}", size=TELEVISION)
    ann = Friend(open_page(f"/play/{code}"), "Ann")
    watch.request.post(f"/api/rooms/{code}/players", data={"name": "Bo"})
    host = Host(watch, code, key)
    host.sends("start")
    host.puts_up_a_clue()
    host.arms()
    ann.buzzes()
    host.rules(correct=True)
    row = watch.locator(".ring li.offline:has(.change)")
    expect(row).to_be_visible()
    screenshot("away", watch=watch)
    box = row.bounding_box()
    for part in row.locator("> :visible").all():
        inner = part.bounding_box()
        assert box["y"] - 1 <= inner["y"] <= box["y"] + box["height"] - inner["height"] + 1

"""The passphrase and the lock, on pages that keep to the content security policy."""

import pytest
from playwright.sync_api import expect

from tests.process import ServerProcess

PASSPHRASE = "crème brûlée"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    file = tmp_path_factory.mktemp("owner") / "passphrase"
    file.write_text(PASSPHRASE, "utf-8")
    options = ["--passphrase-file", file]
    with ServerProcess(tmp_path_factory.mktemp("data"), options=options, voices="none") as running:
        yield running


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@pytest.mark.slow
def test_a_host_gives_the_passphrase_once_and_locks_the_room(open_page):
    host, complaints = open_page("/healthz"), []
    host.on("console", lambda line: "Content Security" in line.text and complaints.append(line))
    host.goto("/")
    press(host, "Host and play")
    for typed, told in (("a guess", "needs a passphrase"), (PASSPHRASE, "That is not")):
        expect(host.get_by_role("dialog")).to_contain_text(told)
        host.get_by_label("The server's passphrase").fill(typed)
        press(host, "Go on")
    host.get_by_label("Your name").fill("Ann")
    press(host, "Join")
    press(host, "Lock room")
    expect(host.get_by_role("button", name="Unlock room")).to_be_visible()

    code = host.url[-4:]
    friend = open_page(f"/play/{code}")
    friend.get_by_label("Your name").fill("Bo")
    press(friend, "Join")
    expect(friend.get_by_role("alert")).to_contain_text("locked this room")
    host.goto(f"/console/{code}")
    host.set_viewport_size({"width": 1280, "height": 720})
    press(host, "Unlock room")
    expect(host.get_by_role("button", name="Lock room", exact=True)).to_be_visible()
    press(friend, "Join")
    expect(host.get_by_role("button", name="Manage Bo")).to_be_visible()

    host.goto("/")
    press(host, "Run the console, without playing")
    host.wait_for_url("**/console/*")
    assert not complaints

"""Chromium as a phone on a home network meets the server: by a name that is not localhost."""

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.buzzer.test_buzzer import REMEMBER
from tests.browser.chromium import launch_options
from tests.browser.people import Friend, saved_show, screenshot

pytestmark = pytest.mark.slow

SCORES = """async (code) => {
  const { connect } = await import("/static/device/net/connection.js");
  const watch = connect({ code, role: "watch" });
  await watch.settled();
  watch.close();
  return Object.fromEntries(Object.entries(watch.view.players).map(([id, p]) => [id, p.score]));
}"""
# What some iPhones do with a secure WebSocket on a certificate that they were told to accept.
REFUSE_WEBSOCKETS = """window.WebSocket = class extends EventTarget {
  constructor() { super(); setTimeout(() => this.onerror?.(new Event("error"))); }
  close() {}
}"""


@pytest.fixture(scope="module")
def browser():
    options = launch_options()
    options["args"] += ["--host-resolver-rules=MAP quiz.test 127.0.0.1", "--no-proxy-server"]
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**options)
        yield chromium
        chromium.close()


@pytest.fixture
def plain(server):
    return f"http://quiz.test:{server.port}"


@pytest.fixture
def secure(server):
    return f"https://quiz.test:{server.https_port}"


def pass_the_warning(page):
    page.locator("#details-button").click()
    page.locator("#proceed-link").click()
    expect(page.get_by_label("Your name")).to_be_visible()


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_the_secure_page_plays_a_clue_by_voice(server, open_page, secure, transport):
    code, key = server.open_room()
    sent = {"websocket": [], "polling": []}

    def arrive(name):
        page = open_page("about:blank")
        if transport == "polling":
            page.add_init_script(REFUSE_WEBSOCKETS)
        page.on("websocket", lambda ws: ws.on("framesent", lambda f: sent["websocket"].append(f)))
        page.on("request", lambda request: sent["polling"].append(request.post_data or ""))
        with pytest.raises(Error, match="ERR_CERT_AUTHORITY_INVALID"):
            page.goto(f"{secure}/play/{code}")
        pass_the_warning(page)
        assert page.evaluate("isSecureContext && Boolean(navigator.mediaDevices)")
        return Friend(page, name)

    friends = [arrive("Ann"), arrive("Bo")]
    open_page(f"/console/{code}#{key}").get_by_role("button", name="Start").click()
    holder = next(friend for friend in friends if friend.has_the_board)
    holder.clicks(100)
    show = saved_show(server, code)
    clue = holder.reads_clue([c for category in show.deck.placed.values() for c in category.clues])
    words = f"what is {clue.response}"
    holder.answers(words)

    holder.sees(stage="pick", mine="true")
    scores = holder.page.evaluate(SCORES, code)
    assert scores.pop(holder.id) > max(scores.values())
    assert [way for way in sent if any('["answer"' in packet for packet in sent[way])] == [
        transport
    ]


def test_the_plain_page_offers_the_secure_one_and_still_plays(server, open_page, plain):
    code, _ = server.open_room()
    page = open_page(f"{plain}/play/{code}", size=(360, 640))
    assert page.evaluate("!isSecureContext && !navigator.mediaDevices")
    expect(page.get_by_text("Browsers warn about once a week")).to_be_visible()
    screenshot("secure-offer", phone=page)
    page.get_by_role("button", name="Stay here and type").click()
    Friend(page, "Ann").sees(stage="lobby")


def test_a_host_who_moves_to_the_secure_page_is_still_the_host(server, open_page, plain, secure):
    code, key = server.open_room()
    page = open_page(f"{plain}/play/{code}")
    page.evaluate(REMEMBER, ["consoleKeys", code, key])
    page.reload()
    page.get_by_role("link", name="Use the secure page").click()
    pass_the_warning(page)
    Friend(page, "Ann")
    expect(page.get_by_role("button", name="Ring the bell")).to_be_visible()
    expect(page.get_by_label("Link to share", exact=True)).to_have_value(f"{secure}/play/{code}")
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    assert page.url == f"{secure}/play/{code}"


def test_a_stray_fragment_makes_nobody_the_host(server, open_page):
    code, _ = server.open_room()
    page = Friend(open_page(f"/play/{code}#stray"), "Ann").page
    expect(page.get_by_role("heading", name="Waiting for the bell")).to_be_visible()


def test_plain_pages_share_the_secure_address(server, open_page, plain, secure):
    code, key = server.open_room()
    watch = open_page(f"{plain}/watch/{code}", size=(1280, 720))
    expect(watch.get_by_label("How to join")).to_contain_text(secure)
    assert watch.get_by_alt_text("QR code").evaluate("img => img.decode().then(() => true)")
    poster, picture, warning = (
        watch.locator(part).bounding_box()
        for part in (".poster", ".qr-code", ".certificate-warning")
    )
    assert poster["y"] <= picture["y"]
    assert warning["y"] + warning["height"] <= poster["y"] + poster["height"]
    screenshot("invitation", watch=watch)

    console = open_page(f"{plain}/console/{code}#{key}", size=(1280, 720))
    link = console.get_by_role("textbox", name="Console link")
    expect(link).to_have_value(f"{secure}/console/{code}#••••")
    copy = console.get_by_role("button", name="Copy the console link")
    copy.click()
    expect(copy).to_have_text("Copied")
    expect(link).to_have_value(f"{secure}/console/{code}#{key}")

"""The owner's packs on the set-up page, and opening one to guests on the library page."""

import pytest
from playwright.sync_api import expect

from hostless.server.owner import Owner, links
from tests.browser.people import button, screenshot
from tests.library.samples import HEADER, category
from tests.process import ServerProcess

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    (data / "clues").mkdir()
    pack = HEADER + "".join(category(f"Club {n}") for n in range(14))
    (data / "clues/club.toml").write_text(pack, encoding="utf-8")
    (data / "words").write_text("sesame")
    options = ["--passphrase-file", data / "words"]
    with ServerProcess(data, options=options, voices="none") as running:
        yield running


def club_at_set_up(page, address="/"):
    page.goto(address)
    page.locator(".clues > summary").click()
    expect(page.locator(".supply")).to_contain_text("to deal from")
    return page.get_by_role("checkbox", name="Club Night")


def test_the_owner_plays_a_private_pack_and_opens_it_with_a_tap(server, open_page):
    (link,) = links(server.data).values()
    owner, guest = open_page(link, size=(1280, 720)), open_page("/healthz")
    button(owner, "Packs").click()
    club_at_set_up(owner).check()
    expect(owner.get_by_text("hostless owner")).to_have_count(0)
    button(owner, "Run the console, without playing").click()
    expect(owner.get_by_role("list", name="On the board")).to_contain_text("Club ")

    expect(club_at_set_up(guest)).to_have_count(0)
    guest.get_by_text("hostless owner").scroll_into_view_if_needed()
    screenshot("guest-set-up", phone=guest)
    owner.goto("/library")
    button(owner, "Packs").click()
    for said, count in (("Guests can now play", 1), ("is private", 0)):
        owner.get_by_role("checkbox", name="Open to guests: Club Night").click()
        expect(owner.get_by_text(said)).to_be_visible()
        screenshot(f"packs-{count}", laptop=owner)
        expect(club_at_set_up(guest)).to_have_count(count)

    button(guest, "Enter the passphrase").click()
    guest.get_by_label("The server's passphrase").fill("sesame")
    button(guest, "Go on").click()
    expect(guest.get_by_role("checkbox", name="Club Night")).to_be_visible()


def test_a_page_on_plain_http_sends_no_secret(server, open_page):
    page, key, sent = open_page("/healthz"), Owner(server.data).key, []

    def relay(route):
        sent.extend(route.request.headers.values())
        address = route.request.url.replace("http://quiz.test", server.url)
        headers = route.request.headers | {"origin": server.url}
        route.fulfill(response=route.fetch(url=address, headers=headers))

    page.route("http://quiz.test/**", relay)
    page.goto(f"http://quiz.test/library#{key}")
    expect(page.get_by_role("alert")).to_be_visible()
    page.evaluate("key => localStorage['hostless.1.owner'] = key", key)
    page.evaluate("localStorage['hostless.1.passphrase'] = 'sesame'")
    club_at_set_up(page, "http://quiz.test/")
    button(page, "Host and play").click()
    expect(page.get_by_text("Use https://quiz.test")).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")
    assert sent
    assert [value for value in sent if key in value or "sesame" in value] == []

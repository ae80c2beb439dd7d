"""The library page, when the imported packs' database is damaged."""

import pytest
from playwright.sync_api import expect

from hostless.server.owner import Owner
from tests.browser.people import button
from tests.browser.quick_server import quick_server


@pytest.fixture
def server(tmp_path):
    (tmp_path / "library.db").write_text("Not a database. " * 99)
    with quick_server(tmp_path) as running:
        yield running


@pytest.mark.slow
def test_the_owner_is_told_the_remedy_above_the_packs_that_still_play(server, open_page):
    page = open_page(f"/library#{Owner(server.data).key}")
    expect(page.get_by_role("alert").filter(has_text="is damaged")).to_contain_text("backup")
    button(page, "Packs").click()
    expect(page.get_by_role("heading", name="Shipped with Hostless")).to_be_visible()

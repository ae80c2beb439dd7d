"""The standings page."""

import re

from playwright.sync_api import expect

from tests.browser.test_pages import button, join, start


def test_standings_sort_by_any_column(server, open_page):
    code, key = server.open_room()
    join(server, code, "bo", "Zed", "<b>Cy", "Ann")
    page = start(open_page, code, key)
    button(page, "End match").click()
    button(page, "End it now").click()
    page.goto(page.get_by_role("link", name="Standings").get_attribute("href"))
    names = page.locator("tbody th bdi")

    button(page, "Player").click()
    expect(names).to_have_text(["<b>Cy", "Ann", "bo", "Zed"])
    button(page, "Player").click()
    expect(names).to_have_text(["Zed", "bo", "Ann", "<b>Cy"])
    button(page, "Place").click()
    expect(page.locator("tbody td:first-child").first).to_have_text("1")
    for heading in page.get_by_role("columnheader").all():
        heading.get_by_role("button").click()
        expect(heading).to_have_attribute("aria-sort", re.compile("ascending|descending"))

"""Real Chromium against the real server. Only the speech recogniser is scripted."""

from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch_options
from tests.browser.quick_server import quick_server

# Mike speaks in real time, and a whole opening can come before the next thing to wait for.
TIMEOUT_MS = 90_000
expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with quick_server(tmp_path_factory.mktemp("data")) as running:
        yield running


# For the module only: Playwright holds the thread's event loop, which asyncio tests need back.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**launch_options())
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser, server):
    """Opens an address on a device of its own. An uncaught error on any page fails the test."""
    contexts, errors = [], []

    def open_one(address, *, size=(390, 844), recogniser=True, scripts=(), animated=False):
        context = browser.new_context(
            base_url=server.url,
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="no-preference" if animated else "reduce",
        )
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        if recogniser:
            context.add_init_script(path=Path(__file__).with_name("recogniser.js"))
            context.grant_permissions(["microphone"])
        else:
            context.add_init_script(
                "delete window.SpeechRecognition; delete window.webkitSpeechRecognition"
            )
        for script in scripts:
            context.add_init_script(path=Path(__file__).with_name(script))
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(f"{address}: {error.stack}"))
        page.goto(address)
        return page

    yield open_one
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture(scope="module")
def shared_page(browser, server):
    """One page for a module's tests of single parts, since a device of its own is slow to open."""
    context = browser.new_context(base_url=server.url)
    context.set_default_timeout(TIMEOUT_MS)
    for script in ("recogniser.js", "fakes.js", "playback.js"):
        context.add_init_script(path=Path(__file__).with_name(script))
    yield context.new_page()
    context.close()


@pytest.fixture
def blank_page(shared_page):
    """A fresh document that can import the pages' modules."""
    shared_page.goto("/healthz")
    yield shared_page
    assert not shared_page.page_errors()

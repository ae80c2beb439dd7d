"""Browsers with a microphone that real sound goes into. No recogniser here is scripted."""

import os

import pytest
from playwright.sync_api import sync_playwright

from hostless.speech.recogniser import fetcher
from hostless.speech.recogniser.pins import PINS
from tests.browser.chromium import LEAN, launch_options
from tests.browser.conftest import TIMEOUT_MS
from tests.browser.hearing.players import ROWS, TITLES
from tests.browser.quick_server import quick_server
from tools.bootstrap import firefox as firefox_search
from tools.bootstrap import pulseaudio
from tools.sound import moonshine, speech
from tools.sound.chromium import launch_chromium
from tools.sound.microphone import Microphone
from tools.sound.service import SpeechService


def do_without(reason):
    """A run in CI must not pass with tests left out."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def sound_requirements():
    if not pulseaudio.found():
        do_without(pulseaudio.WHY_NONE)
    try:
        speech.files()
        moonshine.files()
        for pin in PINS:
            fetcher.prepare(pin, fetcher.cache_folder(), None)
    except Exception as error:  # The hub's client raises many kinds.
        do_without(f"the models for real sound could not be fetched: {error}")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server in place of the other tests', whose clues are in words that are easy to hear."""
    with quick_server(tmp_path_factory.mktemp("data"), titles=TITLES, rows=ROWS) as running:
        yield running


@pytest.fixture
def echo():
    """Whether the pages' own sound reaches the microphone. Parametrize a test to change it."""
    return False


@pytest.fixture
def microphone(sound_requirements, echo):
    with Microphone(echo=echo) as running:
        yield running


@pytest.fixture
def speech_service(sound_requirements):
    with SpeechService() as running:
        yield running


@pytest.fixture
def browser(microphone, speech_service):
    """A Chromium in place of the other tests', so that `open_page` opens its players here."""
    path = launch_options()["executable_path"]
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright, path, microphone, speech_service, LEAN)
        yield chromium
        chromium.close()


@pytest.fixture
def open_hearing_page(browser, server):
    """Opens an address on a device of its own. An uncaught error on any page fails the test.

    Every device hears the one microphone. `scripts` are JavaScript, run before the page's own.
    """
    contexts, errors = [], []

    def open_one(address, *, size=(390, 844), scripts=(), **options):
        viewport = {"width": size[0], "height": size[1]}
        usual = {"base_url": server.url, "viewport": viewport, "permissions": ["microphone"]}
        context = browser.new_context(**usual | options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        for script in scripts:
            context.add_init_script(script)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(f"{address}: {error.stack}"))
        page.goto(address)
        return page

    yield open_one
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def firefox(microphone, server):
    """An uncaught error in its tab fails the test."""
    # Its client is installed only on Linux.
    from tools.sound.firefox import launch_firefox

    path = firefox_search.find() or do_without(firefox_search.WHY_NONE)
    with launch_firefox(path, microphone, server.url) as tab:
        yield tab
        assert not tab.page_errors()

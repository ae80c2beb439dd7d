"""Answers given in a room, where the microphone hears more than the player, or too little."""

import pytest
from playwright.sync_api import expect

from tests.browser.hearing.players import SMALL_MODEL, WIRETAP, Talker
from tests.browser.hearing.test_hearing import NO_ECHO_CANCELLER, to_her_answer
from tests.browser.people import Host, screenshot

A_PHRASE_WAS_SENT = "() => sent.some((each) => each.includes('\"unfinished\":false'))"


@pytest.mark.slow
def test_talk_is_discounted_and_a_mumble_gets_a_second_try(server, open_hearing_page, microphone):
    code, key = server.open_room("tournament")
    server.request(f"/api/rooms/{code}/players", {"name": "Bo"})
    page = open_hearing_page(f"/play/{code}", scripts=[WIRETAP, SMALL_MODEL, NO_ECHO_CANCELLER])
    alice = Talker(page, "Alice", microphone).has_the_recogniser()
    host = Host(open_hearing_page("/healthz"), code, key)
    host.sends("start")

    to_her_answer(alice, host)
    alice.speaks("Alice.")  # Mike's line, as it comes late from a neighbour's phone.
    page.wait_for_function(A_PHRASE_WAS_SENT)
    alice.speaks("Stop laughing.", 0.3, "What is Jupiter?")
    alice.sees_ruling("Alice is right", heard="alice.*laughing.*jupiter")

    to_her_answer(alice, host)
    alice.speaks("What is super?")  # Near "Jupiter", but not near enough to count.
    expect(page.get_by_role("alert").filter(has_text="Say that again")).to_be_visible()
    screenshot("say-that-again-aloud", alice=page)
    alice.speaks("What is Jupiter?")
    host.page.wait_for_function("() => hostConsole.view.tally.clues === 2")
    alice.sees_ruling("Alice is right", heard="what.*jupiter")

"""Matches played by sound alone, with no route to the internet."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hearing.players import EITHER_MODEL, SMALL_MODEL, WIRETAP, Talker
from tests.browser.people import Friend, Host, saved_show, screenshot
from tests.browser.watch.test_one_room import clips_fetched, with_sound
from tools.sound.speech import speech

SHORT = {"stake": 500, "overtime": False, "closing_seconds": 1}
# Either can freeze Firefox on Linux, but seldom does. This makes it an error every time.
OUTPUT_MUST_NOT_BE_ASKED = """(() => {
  for (const name of ["outputLatency", "getOutputTimestamp"])
    Object.defineProperty(AudioContext.prototype, name, { get() { throw new Error(name); } });
})()"""


def host_of(server, open_page, code, key):
    return Host(open_page("/healthz", recogniser=False), code, key)


@pytest.mark.slow
@pytest.mark.parametrize("echo", [True])
def test_a_whole_rumble_through_the_pages_own_recogniser(
    server, open_page, open_hearing_page, microphone, speech_service
):
    code, key = server.open_room("tournament", **SHORT)
    pages = [open_hearing_page(f"/play/{code}", scripts=[WIRETAP, EITHER_MODEL]) for _ in range(3)]
    uploads = []
    for page in pages:
        page.on("request", lambda sent: uploads.append(len(sent.post_data_buffer or b"")))
    talkers = [Talker(*each, microphone) for each in zip(pages, ("Ann", "Bo", "Cy"), strict=True)]
    ann, bo, cy = (talker.has_the_recogniser().has_the_larger_model() for talker in talkers)
    host_of(server, open_page, code, key).sends("start")

    next(talker for talker in talkers if talker.has_the_board).calls(row=0)
    ann.buzzes()
    ann.tells_mike("What is", 0.8, "Jupiter?")
    cy.sees_ruling("Ann is right", heard="what.*jupiter")

    ann.calls(row=1)
    bo.buzzes()
    bo.tells_mike("What is Australia?")
    cy.sees_ruling("Bo is wrong", heard="australia")
    ann.buzzes()
    ann.tells_mike("Who is George?")
    expect(ann.page.get_by_role("alert").filter(has_text="Be more specific")).to_be_visible()
    screenshot("be-more-specific", ann=ann.page)
    ann.tells_mike("Who is George Washington?")
    cy.sees_ruling("Ann is right", heard="george.*….*washington")

    ann.calls(row=3)
    ann.buzzes()
    ann.tells_mike("What is Paris?")
    ann.sees(stage="over")
    assert list(saved_show(server, code).game.ring) == [ann.id]

    assert not speech_service.sessions
    messages = [message for page in pages for message in page.evaluate("sent")]
    assert "binary" not in messages
    assert max(*uploads, *map(len, messages)) < 1000
    assert not [message for message in messages if '["pick"' in message or '"typed"' in message]


@pytest.mark.slow
@pytest.mark.parametrize("echo", [True])
def test_a_short_one_through_the_browsers_recogniser_in_one_room(
    server, open_page, open_hearing_page, microphone, speech_service
):
    code, key = server.open_room("tournament", together=True, **SHORT | {"stake": 400})
    pages = [open_hearing_page(f"/play/{code}", scripts=[WIRETAP, SMALL_MODEL]) for _ in range(2)]
    talkers = [Talker(*each, microphone) for each in zip(pages, ("Ann", "Bo"), strict=True)]
    for talker in talkers:
        talker.has_the_recogniser()
    assert not speech_service.sessions
    ann, bo = (talker.chooses_the_browsers() for talker in talkers)
    asked = ann.page.request.get(
        f"/api/rooms/{code}/screen", headers={"Authorization": f"Bearer {key}"}
    )
    address = f"/watch/{code}#{asked.json()['key']}"
    screen = with_sound(open_hearing_page(address, size=(1280, 720)))
    ann.sees(sound="screen")
    clips = clips_fetched(ann.page)
    host_of(server, open_page, code, key).sends("start")

    next(talker for talker in talkers if talker.has_the_board).calls(row=0)
    ann.buzzes()
    ann.tells_mike("What is", 0.8, "Jupiter?")
    expect(screen.get_by_role("region", name="Answers")).to_contain_text(
        re.compile("what.*jupiter", re.I)
    )
    bo.sees_ruling("Ann is right", heard="what.*jupiter")
    screenshot("one-room-heard", screen=screen, ann=ann.page)

    ann.calls(row=3)
    ann.buzzes()
    ann.tells_mike("What is Paris?")
    ann.sees(stage="over")
    assert list(saved_show(server, code).game.ring) == [ann.id]
    heard = " ".join(words for session in speech_service.sessions for words in session.heard)
    assert "Paris" in heard
    assert "Jupiter" in heard
    assert not clips


@pytest.mark.slow
def test_a_clue_is_answered_aloud_in_firefox(server, open_page, firefox, microphone):
    code, key = server.open_room("tournament")
    bo = Friend(open_page(f"/play/{code}", recogniser=False), "Bo")
    firefox.goto(f"/play/{code}")
    firefox.wait_for("#name")
    firefox.evaluate(SMALL_MODEL)
    firefox.evaluate(OUTPUT_MUST_NOT_BE_ASKED)
    firefox.fill("#name", "Ann")
    firefox.click("//button[.='Join']")
    host = host_of(server, open_page, code, key)
    host.page.wait_for_function("""() => Object.values(hostConsole.view.players)
        .some(({ name, recogniser }) => name === "Ann" && recogniser === "page")""")
    host.sends("start")
    host.puts_up_a_clue()

    firefox.wait_for("main[data-stage=race][data-armed=true]")
    firefox.press("Space")
    firefox.wait_for(".answer[data-listening=true]")
    microphone.play(speech(0.5, "What is Jupiter?"))
    expect(bo.page.get_by_role("region", name="Ruling")).to_contain_text("Ann is right")

"""Single turns, with sound going in at the microphone."""

import re
import time

import numpy
import pytest
from playwright.sync_api import expect

from tests.browser.hearing.players import SMALL_MODEL, WIRETAP, Talker
from tests.browser.people import Host, saved_show, screenshot
from tools.sound.samples import RATE
from tools.sound.speech import speech

METERED = "Object.defineProperty(navigator, 'connection', { value: { type: 'cellular' } })"
# Chromium's can swallow a word that overlaps Mike before the page gets it, even with no echo.
NO_ECHO_CANCELLER = """(() => {
  const { getUserMedia } = MediaDevices.prototype;
  MediaDevices.prototype.getUserMedia = function ({ audio }) {
    return getUserMedia.call(this, { audio: { ...audio, echoCancellation: false } });
  };
})()"""
# Closes the microphone just as its audio starts. Counts the rounds in which it then gives sound.
FLICKER = """async () => {
  const { Microphone } = await import("/static/device/speech/microphone.js");
  const { sleep } = await import("/static/lib/waiting.js");
  const microphone = new Microphone();
  const { resume } = AudioContext.prototype;
  let onResume;
  AudioContext.prototype.resume = function () {
    onResume();
    return resume.call(this);
  };
  const frames = async (recording) => (await recording.next(), await recording.next(), true);
  for (let round = 0; round < 100; round++) {
    for (let flick = 0; flick < 4; flick++) {
      const brief = new AbortController();
      await new Promise((resolve) => ((onResume = resolve), microphone.hold(brief.signal)));
      await sleep((round + flick) % 4);
      brief.abort();
    }
    const done = new AbortController();
    if (!(await Promise.race([microphone.hold(done.signal).then(frames), sleep(20_000)])))
      return round;
    done.abort();
  }
  return 100;
}"""


@pytest.fixture
def sit(server, open_hearing_page, microphone):
    """Opens a room with one talker in it, and a second player who is away. Gives its host too."""

    def sit_down(*scripts, size=(390, 844), preset="tournament", **settings):
        code, key = server.open_room(preset, **settings)
        server.request(f"/api/rooms/{code}/players", {"name": "Bo"})
        scripts = [WIRETAP, SMALL_MODEL, *scripts]
        ann = Talker(
            open_hearing_page(f"/play/{code}", scripts=scripts, size=size), "Ann", microphone
        )
        return ann, Host(open_hearing_page("/healthz"), code, key)

    return sit_down


def to_her_answer(ann, host):
    host.puts_up_a_clue()
    ann.buzzes()


def murmur_and_cough():
    talk = speech("The trains were late again this morning, so we walked along the river instead.")
    murmur = sum(numpy.roll(talk, shift * RATE // 2)[: 3 * RATE] for shift in range(1, 7)) / 25
    times = numpy.arange(RATE // 3) / RATE
    cough = numpy.random.default_rng(1).normal(0, 0.2, len(times)) * numpy.exp(-times / 0.07)
    murmur[2 * RATE : 2 * RATE + len(cough)] += cough
    return murmur


@pytest.mark.slow
def test_a_player_who_skips_the_check_is_heard_on_the_device_through_noise_and_a_pause(
    sit, microphone, speech_service
):
    ann, host = sit(human_host=True)
    host.sends("start")
    host.sends("set_host", human=False)
    host.puts_up_a_clue()
    ann.has_the_recogniser().buzzes()
    expect(ann.page.get_by_role("heading", name="Speak now")).to_be_visible()
    microphone.play(murmur_and_cough())
    ann.tells_mike("What is", 0.8, "Jupiter?")
    ann.sees_ruling("Ann is right", heard="what.*jupiter")
    assert not speech_service.sessions


@pytest.mark.slow
def test_the_browsers_recogniser_hears_across_a_pause_and_the_pages_takes_over_from_it(
    sit, speech_service
):
    ann, host = sit()
    ann.has_the_recogniser().chooses_the_browsers()
    host.sends("start")
    to_her_answer(ann, host)
    ann.tells_mike("What is", 0.8, "Jupiter?")
    ann.sees_ruling("Ann is right", heard="what.*jupiter")
    assert " ".join(speech_service.sessions[-1].heard).lower().endswith("jupiter")

    to_her_answer(ann, host)
    expect(ann.page.get_by_role("heading", name="Speak now")).to_be_visible()
    speech_service.down = True
    ann.tells_mike("What is Jupiter?")
    host.page.wait_for_function("() => hostConsole.view.tally.clues === 2")
    view = host.page.evaluate("hostConsole.view")
    assert (view["ruling"]["outcome"], view["players"][ann.id]["recogniser"]) == ("correct", "page")


@pytest.mark.slow
@pytest.mark.parametrize("recogniser", ["page", "browser"])
def test_a_first_syllable_that_comes_as_mike_finishes_is_heard(sit, microphone, recogniser):
    ann, host = sit(NO_ECHO_CANCELLER)
    ann.has_the_recogniser()
    if recogniser == "browser":
        ann.chooses_the_browsers()
    host.sends("start")
    sound = speech("What is Jupiter?")
    to_her_answer(ann, host)
    opens = host.page.wait_for_function("() => hostConsole.view.stage.opens").json_value()
    # The server's clock is this machine's.
    ahead = max(0, opens / 1000 - 0.1 - time.time())
    microphone.play(numpy.pad(sound, (round(ahead * RATE), 0)))
    ann.sees_ruling("Ann is right", heard="what.*jupiter")
    assert host.page.evaluate("hostConsole.view.players")[ann.id]["recogniser"] == recogniser


@pytest.mark.slow
def test_the_microphone_gives_sound_after_it_is_opened_and_closed_in_quick_succession(
    open_hearing_page,
):
    assert open_hearing_page("/healthz").evaluate(FLICKER) == 100


@pytest.mark.slow
def test_a_wager_is_heard_on_the_device(sit, server):
    ann, host = sit(preset="board-game", wager_seconds=120, correction_seconds=30)
    ann.has_the_recogniser()
    host.sends("start")
    host.puts_up_a_clue(avoiding=saved_show(server, host.code).game.doubles)
    ann.buzzes()
    ann.box("Your answer").fill(f"What is {saved_show(server, host.code).play.clue.response}")
    ann.page.keyboard.press("Enter")
    turn = host.view_at("pick")["stage"]["id"]
    column, row = min(saved_show(server, host.code).game.doubles)
    host.sends("choose", turn=turn, column=column, row=row)
    ann.sees(stage="wager", mine="true")
    ann.speaks("I'll wager two hundred dollars.")
    expect(ann.page.get_by_role("status", name="Wager", exact=True)).to_have_text("$200")


@pytest.mark.slow
def test_the_check_asks_on_mobile_data_says_what_it_heard_and_keeps_the_model(sit, microphone):
    ann, _ = sit(METERED, size=(360, 640))
    pieces = []
    ann.page.on("request", lambda sent: "/recogniser/" in sent.url and pieces.append(sent.url))
    ann.reaches_the_speech_check()
    expect(ann.check).to_contain_text("mobile data")
    screenshot("check-metered", phone=ann.page)
    assert not pieces
    ann.page.get_by_role("button", name=re.compile(r"Download \d+ MB")).click()

    expect(ann.check).to_contain_text("Say any word now")
    screenshot("check-listening", phone=ann.page)
    microphone.play(speech(0.3, "Jupiter.") / 15)
    expect(ann.check).to_contain_text(re.compile("Heard “Jupiter.*come closer"))
    screenshot("check-faint", phone=ann.page)
    ann.presses("Try again")
    expect(ann.check).to_contain_text("Say any word now")
    microphone.play(speech(0.3, "Jupiter."))
    expect(ann.check).to_contain_text("Works: heard “Jupiter")

    fetched = len(pieces)
    ann.page.reload()
    ann.has_the_recogniser()
    assert len(pieces) == fetched > 0


@pytest.mark.slow
def test_a_player_whose_download_has_not_come_is_told_why_and_can_choose_the_browsers_in_play(
    sit, microphone
):
    ann, host = sit(
        "window.fetch = ((real) => (to, ...rest) =>"
        "  `${to}`.startsWith('/recogniser/') && `${to}`.endsWith('/5')"
        "    ? new Promise(() => {}) : real(to, ...rest))(fetch)",
        size=(360, 640),
    )
    expect(ann.check.get_by_role("progressbar")).to_be_visible()
    screenshot("check-downloading", phone=ann.page)
    host.sends("start")
    to_her_answer(ann, host)
    expect(ann.page.locator(".heard")).to_have_text("The recogniser is still downloading.")
    screenshot("answer-downloading", phone=ann.page)
    ann.box("Your answer").fill("Jupiter")
    ann.page.keyboard.press("Enter")
    ann.sees(stage="pick")

    host.puts_up_a_clue()
    ann.sees(armed="true")
    ann.page.get_by_role("button", name="Speech is off").click()
    screenshot("speech-dialog", phone=ann.page)
    ann.page.get_by_role("button", name="Sends your voice to its maker").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("Say any word now")
    microphone.play(speech(0.3, "Jupiter."))
    expect(ann.page.get_by_role("alert")).to_have_text("Works: heard “Jupiter”")
    expect(ann.page.get_by_role("button", name="Speech is on")).to_be_visible()


@pytest.mark.slow
def test_the_model_is_kept_on_a_server_with_its_own_certificate(
    server, open_hearing_page, microphone
):
    code, _ = server.open_room()
    address = f"https://127.0.0.1:{server.https_port}/play/{code}"
    ann = Talker(open_hearing_page(address, scripts=[WIRETAP, SMALL_MODEL]), "Ann", microphone)
    ann.has_the_recogniser()
    ann.page.route("**/recogniser/*/*", lambda route: route.abort())
    ann.page.reload()
    ann.has_the_recogniser()

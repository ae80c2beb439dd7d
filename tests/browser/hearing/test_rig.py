"""tools/sound itself, on a page that holds none of the product's code."""

import time

import numpy
import pytest
import soundfile

from tools.sound.microphone import Microphone
from tools.sound.moonshine import Moonshine
from tools.sound.samples import RATE
from tools.sound.speech import speech

pytestmark = pytest.mark.slow

RECORD = """async () => {
  const raw = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
  const stream = await navigator.mediaDevices.getUserMedia({ audio: raw });
  const context = new AudioContext();
  const source = context.createMediaStreamSource(stream);
  const tap = context.createScriptProcessor(16384, 1, 1);
  window.tape = { context, source, tap, blocks: [], loud: 0, quiet: 0 };
  tap.onaudioprocess = ({ inputBuffer }) => {
    const block = [...inputBuffer.getChannelData(0)];
    if (block.some((level) => Math.abs(level) > 0.02)) {
      tape.blocks.push(block);
      tape.loud++;
      tape.quiet = 0;
    } else {
      tape.quiet++;
    }
  };
  source.connect(tap).connect(context.destination);
  await context.resume();
}"""
RECORDING = "() => tape.quiet > 1"
RECORDED = "() => tape.loud > 0 && tape.quiet > 1"

HUM = """() => {
  const hum = new OscillatorNode(tape.context);
  hum.connect(tape.context.destination);
  hum.start();
  tape.quiet = 0;
}"""

RECOGNISE = """async ({ continuous, source }) => {
  const recognition = (window.recognition = new SpeechRecognition());
  Object.assign(recognition, { continuous, interimResults: true, lang: "en-GB" });
  Object.assign(window, { events: [], finals: [] });
  for (const name of ["audiostart", "end", "error"]) {
    recognition.addEventListener(name, (event) => events.push(event.error ?? name));
  }
  recognition.onresult = ({ results, resultIndex }) => {
    for (const result of [...results].slice(resultIndex)) {
      events.push(result.isFinal ? "final" : "interim");
      if (result.isFinal) finals.push(result[0].transcript.toLowerCase());
    }
  };
  if (!source) return recognition.start();
  // Noise suppression damages the first word.
  let stream = await navigator.mediaDevices.getUserMedia({ audio: { noiseSuppression: false } });
  if (source === "graph") {
    const context = (window.context = new AudioContext());
    const output = context.createMediaStreamDestination();
    context.createMediaStreamSource(stream).connect(output);
    await context.resume();
    stream = output.stream;
  }
  recognition.start(stream.getAudioTracks()[0]);
}"""


@pytest.fixture
def page(open_hearing_page):
    return open_hearing_page("/healthz")


def words_on_tape(tab):
    # One string crosses from the browser far sooner than a list of numbers.
    samples = numpy.array(tab.evaluate("tape.blocks.join()").split(","), numpy.float32)
    return Moonshine().transcribe(samples, tab.evaluate("tape.context.sampleRate")).lower()


def recognise(page, *, continuous=True, source=None):
    page.evaluate(RECOGNISE, {"continuous": continuous, "source": source})
    page.wait_for_function("() => events.length > 0")


def events_at_end(page):
    page.wait_for_function("() => events.includes('end')")
    return page.evaluate("events")


def test_a_pause_is_as_long_as_was_asked(sound_requirements):
    spoken = len(speech("What is")) + len(speech("Paris"))
    assert len(speech("What is", 0.8, "Paris")) == spoken + 0.8 * RATE


def test_playing_gives_the_time_at_which_the_sound_began(microphone):
    asked = time.time()
    first = microphone.play(speech(0.3))
    second = microphone.play(speech(30), wait=False)
    # PulseAudio works in blocks, and a time is true to within one or two.
    assert asked - 0.05 < first < second - 0.3 + 0.05
    assert second < time.time()


def test_a_file_reaches_chromium_by_its_own_microphone_alone(page, microphone, tmp_path):
    soundfile.write(tmp_path / "answer.flac", speech("What is Paris?"), RATE)
    page.evaluate(RECORD)
    page.wait_for_function(RECORDING)
    with Microphone() as another:
        another.play(speech("London"))
    microphone.play(tmp_path / "answer.flac")
    page.wait_for_function(RECORDED)
    assert words_on_tape(page).rstrip(".?") == "what is paris"


@pytest.mark.parametrize("echo", [False, True])
def test_a_page_hears_itself_only_where_there_is_an_echo(page, echo):
    page.evaluate(RECORD)
    page.wait_for_function(RECORDING)
    page.evaluate(HUM)
    page.wait_for_function("echo => echo ? tape.loud > 0 : tape.quiet > 3 || tape.loud", arg=echo)
    assert page.evaluate("tape.loud > 0") == echo


@pytest.mark.parametrize("source", [None, "microphone", "graph"])
def test_a_continuous_session_hears_both_sides_of_a_pause(page, microphone, speech_service, source):
    assert not speech_service.sessions
    recognise(page, source=source)
    microphone.play(speech(0.3, "What is", 0.8, "Jupiter?"))
    page.wait_for_function("() => finals.length >= 2 || events.includes('end')")
    assert page.evaluate("finals") == ["what is", " jupiter"]
    events = page.evaluate("events")
    assert events[:2] == ["audiostart", "interim"]
    assert "end" not in events
    assert [(each.language, each.continuous) for each in speech_service.sessions] == [
        ("en-GB", True)
    ]


def test_a_one_shot_session_ends_at_a_pause(page, microphone):
    recognise(page, continuous=False)
    microphone.play(speech(0.3, "What is", 0.8, "Jupiter?"), wait=False)
    assert events_at_end(page)[-2:] == ["final", "end"]
    assert page.evaluate("finals") == ["what is"]


def test_a_service_that_is_down_is_a_network_error(page, speech_service):
    recognise(page)
    speech_service.down = True
    assert events_at_end(page)[-2:] == ["network", "end"]
    recognise(page)
    assert events_at_end(page)[-2:] == ["network", "end"]


def test_speech_reaches_firefox(firefox, microphone):
    firefox.goto("/healthz")
    firefox.evaluate(RECORD)
    firefox.wait_until(RECORDING)
    microphone.play(speech("What is Paris?"))
    firefox.wait_until(RECORDED)
    assert "paris" in words_on_tape(firefox)


def test_firefox_can_be_worked_as_a_player_would(firefox, server, tmp_path):
    code, _ = server.open_room()
    firefox.goto(f"/play/{code}")
    firefox.fill("#name", "Ann")
    firefox.click("//button[.='Join']")
    firefox.wait_for("main[data-connection=online]")
    firefox.evaluate("addEventListener('keydown', (event) => (window.pressed = event.code), true)")
    firefox.press("Space")
    assert firefox.wait_until("window.pressed") == "Space"
    firefox.screenshot(tmp_path / "lobby.png")
    assert (tmp_path / "lobby.png").read_bytes().startswith(b"\x89PNG")

"""Players who use only their voices and the buzzer."""

import re
from contextlib import suppress

from playwright.sync_api import expect

from tests.browser.people import Friend
from tools.sound.speech import speech

# Both models hear each of these at any offset and gain, and with its first sound damaged. Many fail
# that: "Harbours" loses its H, "Aurelius" is "or really is", and "Paris" alone can be "Harris".
TITLES = ["Animals", "Castles", "Dances", "Engines", "Lakes", "Mountains", "Numbers", "Planets"]
ROWS = [
    {"response": "Jupiter"},
    {"response": "George Washington", "prompt": ["George"]},
    {"response": "Australia"},
    {"response": "Paris"},
    {"response": "Saturn"},
]
SUMS = ["one hundred", "two hundred", "three hundred", "four hundred", "five hundred"]
MOST_REPEATS = 2
# Several times as long as words that were heard take to be acted on.
PATIENCE_MS = 10_000

# Notes each message that the page sends, and any that is not text.
WIRETAP = """(() => {
  const { send } = WebSocket.prototype;
  window.sent = [];
  WebSocket.prototype.send = function (data) {
    sent.push(typeof data === "string" ? data : "binary");
    return send.call(this, data);
  };
})()"""
# However busy the machine is, the device passes for quick enough for the small model alone.
SMALL_MODEL = """(() => {
  localStorage.setItem("hostless.1.model-crashed", "base");
  window.timings = 0;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, transfer) {
    if (message.request !== "time") return postMessage.call(this, message, transfer);
    timings++;
    transfer[0].postMessage({ result: 300 });
  };
})()"""
EITHER_MODEL = SMALL_MODEL.replace('"base"', '""')


class Talker(Friend):
    def __init__(self, page, name, microphone):
        super().__init__(page, name)
        self.microphone = microphone
        self.check = page.get_by_role("region", name="Device check")

    def has_the_recogniser(self):
        self.page.wait_for_function("() => sent.some((each) => each.includes('\"page\"'))")
        return self

    def has_the_larger_model(self):
        self.page.wait_for_function("() => timings === 2")
        return self

    def reaches_the_speech_check(self):
        self.presses("Hear Mike")
        self.presses("No sound")

    def chooses_the_browsers(self):
        self.reaches_the_speech_check()
        self.page.get_by_role("button", name="Sends your voice to its maker").click()
        expect(self.check).to_contain_text("Say any word now")
        self.presses("Skip")
        return self

    def speaks(self, *parts):
        """Speak once the microphone is live, and its echo canceller has let go of Mike's voice."""
        sound = speech(0.5, *parts)
        expect(self.page.locator("[data-listening=true]")).to_be_visible()
        self.microphone.play(sound)

    def tells_mike(self, *parts):
        """Speak, and say the same again if Mike asks for it or is still waiting, as a person does.

        The sound is the same on every run, but the echo canceller and the audio threads go by the
        clock, so what reaches the recogniser is not.
        """
        self._speaks_until_the_turn_ends(parts)
        if self.page.get_by_role("alert").filter(has_text="Say that again").count():
            self._speaks_until_the_turn_ends(parts)

    def _speaks_until_the_turn_ends(self, parts):
        turn = self.main.get_attribute("data-turn")
        self.speaks(*parts)
        for _ in range(MOST_REPEATS):
            with suppress(AssertionError):
                expect(self.main).not_to_have_attribute("data-turn", turn, timeout=PATIENCE_MS)
                return
            self.microphone.play(speech(*parts))
        expect(self.main).not_to_have_attribute("data-turn", turn)

    def calls(self, row):
        """Pick the first open clue in a row, or failing that in any. Gives the row."""
        self.sees(stage="pick", mine="true")
        labels = self.page.locator(".board button").evaluate_all(
            "all => all.map((b) => b.ariaLabel)"
        )
        cells = [re.fullmatch(r"(.+) for \$([\d,]+)", label).groups() for label in labels]
        title, value = next((cell for cell in cells if cell[1] == f"{row + 1}00"), cells[0])
        row = int(value) // 100 - 1
        self.tells_mike(f"{title} for {SUMS[row]}.")
        expect(self.page.locator(".scene")).to_contain_text(f"{title}, clue {row + 1}.")
        return row

    def sees_ruling(self, verdict, heard):
        ruling = self.page.get_by_role("region", name="Ruling")
        expect(ruling).to_contain_text(re.compile(heard, re.I))
        expect(ruling).to_contain_text(re.compile(verdict, re.I))

"""People at their buzzers, doing what people do: looking, tapping, typing and speaking."""

import os
import re
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec
from playwright.sync_api import expect

from hostless.show import Show

# Counts the voice clips that a page has really handed to its speakers.
_COUNT_CLIPS = """() => {
  const start = AudioBufferSourceNode.prototype.start;
  window.clipsPlayed = 0;
  AudioBufferSourceNode.prototype.start = function (...when) {
    if (this.buffer?.getChannelData(0).some((level) => level > 0.1)) window.clipsPlayed++;
    return start.apply(this, when);
  };
}"""

_CONNECT_CONSOLE = """async ([code, key]) => {
  const { connect } = await import("/static/device/net/connection.js");
  window.hostConsole = connect({ code, role: "console", key });
  await hostConsole.settled();
}"""

_WATCH_FOR = """([selector, text]) => {
  const watch = { seen: false };
  const shows = (part) => part.checkVisibility() && part.textContent.includes(text);
  const observer = new MutationObserver(() => {
    watch.seen = [...document.querySelectorAll(selector)].some(shows);
    if (watch.seen) observer.disconnect();
  });
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  observer.observe(document, everything);
  return watch;
}"""


class Host:
    """A person at a console: its connection without its page, kept in a page that is open."""

    def __init__(self, page, code, key):
        self.page, self.code = page, code
        page.evaluate(_CONNECT_CONSOLE, [code, key])

    def sends(self, event, **fields):
        self.page.wait_for_function("() => hostConsole.status === 'online'")
        reply = self.page.evaluate("message => hostConsole.send(...message)", [event, fields])
        assert reply == {"ok": True}, reply

    def view_at(self, stage):
        self.page.wait_for_function("stage => hostConsole.view.stage.name === stage", arg=stage)
        return self.page.evaluate("hostConsole.view")

    def puts_up_a_clue(self, avoiding=()):
        """Put up one of the cheapest clues, but none in these (column, row) cells."""
        view = self.view_at("pick")
        row, column = min(cell for cell in open_cells(view) if cell[::-1] not in avoiding)
        self.sends("choose", turn=view["stage"]["id"], column=column, row=row)

    def arms(self):
        self.sends("arm", turn=self.view_at("race")["stage"]["id"])

    def rules(self, *, correct):
        self.sends("rule", turn=self.view_at("answer")["stage"]["id"], correct=correct)

    def leaves_broke(self, friend):
        score = self.view_at("pick")["players"][friend.id]["score"]
        self.sends("adjust", player=friend.id, amount=-score)


class Friend:
    def __init__(self, page, name, **introduction):
        self.page, self.name = page, name
        self.main = page.locator("main")
        page.evaluate(_COUNT_CLIPS)
        page.get_by_label("Your name").fill(name)
        for field, words in introduction.items():
            page.get_by_label(field).fill(words)
        page.get_by_role("button", name="Join").click()
        self.sees(connection="online")
        self.id = self.main.get_attribute("data-player")

    def sees(self, **marks):
        wanted = "".join(f"[data-{name}='{value}']" for name, value in marks.items())
        expect(self.page.locator(f"main{wanted}")).to_be_visible()

    @property
    def has_the_board(self):
        self.sees(stage="pick")
        return self.main.get_attribute("data-mine") == "true"

    def clicks(self, value):
        self.sees(stage="pick", mine="true")
        self.page.get_by_role("button", name=f"for ${value}").first.click()
        self.sees(stage="race")

    def buzzes(self):
        self.sees(stage="race", armed="true")
        self.page.keyboard.press("Space")
        self.sees(stage="answer", mine="true")

    def says(self, words):
        self.page.evaluate("words => recogniser.say(words)", words)

    def answers(self, words):
        """Buzz, then speak if this browser can listen, and otherwise type."""
        self.buzzes()
        turn = self.main.get_attribute("data-turn")
        if self.page.evaluate("Boolean(window.recogniser)"):
            expect(self.page.get_by_role("heading", name="Speak now")).to_be_visible()
            self.says(words)
        else:
            expect(self.page.get_by_role("textbox", name="Your answer")).to_be_focused()
            self.page.keyboard.type(words)
            self.page.keyboard.press("Enter")
        expect(self.main).not_to_have_attribute("data-turn", turn)

    def box(self, name):
        return self.page.get_by_role("textbox", name=name)

    def presses(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def objects(self):
        expect(self.page.get_by_role("button", name="Object", exact=True)).to_be_enabled()
        self.page.keyboard.press("o")

    def reads_clue(self, clues):
        """Which of these clues the buzzer shows."""
        texts = re.compile("|".join(re.escape(clue.text) for clue in clues))
        scene = self.page.locator(".scene")
        expect(scene).to_contain_text(texts)
        shown = scene.text_content()
        return next(clue for clue in clues if clue.text in shown)


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def send_dialog(page, action):
    """Press a dialog's button, and wait until that has been accepted."""
    button(page.get_by_role("dialog"), action).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


@contextmanager
def glimpsing(page, selector, text=""):
    """Expect the block to bring up something that soon goes, which `expect` could poll past."""
    watch = page.evaluate_handle(_WATCH_FOR, [selector, text])
    yield
    page.wait_for_function("watch => watch.seen", arg=watch)


def open_cells(view):
    """The board's open cells, as (row, column)."""
    columns = view["board"]["columns"]
    return [(row, int(number)) for number, c in columns.items() for row in c.get("open", ())]


def saved_show(server, code):
    """The stored show, with all that the server keeps from the players."""
    with closing(sqlite3.connect(server.data / "hostless.db")) as db:
        (snapshot,) = db.execute("SELECT snapshot FROM matches WHERE code = ?", [code]).fetchone()
    return msgspec.json.decode(snapshot, type=Show)


def screenshot(moment, **pages):
    """Save screenshots, if HOSTLESS_SCREENSHOTS names a folder for them."""
    if folder := os.environ.get("HOSTLESS_SCREENSHOTS"):
        for name, page in pages.items():
            page.screenshot(path=Path(folder, f"{moment}-{name}.png"))

"""A board with a picture, a sound and choices, on a phone and the room's television."""

import io

import msgspec
import pytest
from PIL import Image
from playwright.sync_api import expect

from hostless.clues import Category, Clue, Media, Quiz
from hostless.layout import FINAL_ROUND
from tests.browser.buzzer.test_arming import tone
from tests.browser.people import Friend, Host, button, saved_show, screenshot
from tests.browser.quick_server import UNHURRIED
from tests.browser.watch.test_one_room import screen_link, with_sound

SOUND_SECONDS = 3
SHAPES = ("A square", "A circle", "A triangle with three equal sides", "A hexagon")

# Notes when the page's copy of the sound was due to end, and when its lights first came on.
WATCH_THE_SOUND = """seconds => {
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, skipped = 0) {
    const left = when - this.context.currentTime + seconds - skipped;
    if (Math.abs(this.buffer.duration - seconds) < 0.1) window.soundEnds = Date.now() + left * 1000;
    start.call(this, when, skipped);
  };
  const look = () => (window.lit ??= document.querySelector(".lit") ? Date.now() : undefined);
  new MutationObserver(look).observe(document, { subtree: true, attributes: true });
}"""


def picture():
    file = io.BytesIO()
    Image.radial_gradient("L").resize((1200, 900)).save(file, "PNG")
    return file.getvalue()


def open_room(server, page):
    def stored(data):
        return msgspec.convert(page.request.post("/api/media", data=data).json(), Media)

    seen, heard = stored(picture()), stored(tone(SOUND_SECONDS))
    clues = (
        Clue("What colour is the middle?", "black", media=seen),
        Clue("Name this note.", "G", media=heard),
        Clue("Which shape is this?", "A circle", choices=SHAPES, media=seen),
    )
    last = Clue("It is round.", "True", choices=("True", "False"), media=seen)
    quiz = Quiz(
        "Senses", ((Category("Senses", clues),),), Category("Last", (last,), round=FINAL_ROUND)
    )
    brought = server.request("/api/boards/bring", {"quiz": msgspec.to_builtins(quiz)})
    settings = {"together": True, "say_rules": False, "introductions": False, "daily_doubles": 0}
    chosen = brought | {"only_brought": True}
    wanted = {"preset": "board-game", "settings": UNHURRIED | settings, "clues": chosen}
    room = server.request("/api/rooms", wanted)
    return room["code"], room["key"]


def shows_the_picture(page):
    image = page.get_by_role("img", name="The clue's picture")
    expect(image).to_have_js_property("naturalWidth", 1200)
    expect(image).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_a_picture_a_sound_and_choices_are_played_on_a_phone_and_the_television(server, open_page):
    blank = open_page("/healthz")
    code, key = open_room(server, blank)
    console = open_page(f"/console/{code}#{key}", size=(1280, 720))
    television = with_sound(open_page(screen_link(console), size=(1280, 720)))
    ann = Friend(open_page(f"/play/{code}", size=(360, 640)), "Ann")
    phone = ann.page
    screens = {"phone": phone, "television": television, "console": console}
    Host(blank, code, key).sends("start")

    ann.clicks(200)
    for page in screens.values():
        shows_the_picture(page)
    buzzer = button(phone, "Buzz").bounding_box()
    screenshot("media-picture", **screens)
    small = phone.get_by_role("img", name="The clue's picture").bounding_box()
    ann.presses("Enlarge the picture")
    large = button(phone, "Back to the clue").bounding_box()
    assert 1.5 * small["height"] < large["height"] <= buzzer["y"]
    screenshot("media-enlarged", phone=phone)
    ann.presses("Back to the clue")
    ann.answers("What is black?")

    ann.sees(stage="pick")
    assert saved_show(server, code).ruling.play.loaded == (ann.id,)
    television.evaluate(WATCH_THE_SOUND, SOUND_SECONDS)
    ann.clicks(400)
    expect(phone.get_by_role("region", name="Clue")).to_contain_text("Listen")
    assert button(phone, "Buzz").bounding_box() == buzzer
    screenshot("media-sound", **screens)
    television.wait_for_function("() => window.lit")
    assert television.evaluate("lit - soundEnds") > -500
    ann.answers("What is G?")

    phone.route("**/media/*", lambda route: route.abort())
    ann.clicks(600)
    for page in screens.values():
        expect(page.get_by_role("list", name="Choices")).to_contain_text("B A circle")
    expect(phone.get_by_text("The picture could not be loaded.")).to_be_visible()
    screenshot("media-choices", **screens)
    phone.unroute("**/media/*")
    ann.buzzes()
    expect(button(phone, "B A circle")).to_be_in_viewport(ratio=1)
    screenshot("media-choosing", phone=phone)
    button(phone, "B A circle").click()

    ann.sees(stage="wager")
    ann.box("Your wager").fill("1000")
    phone.keyboard.press("Enter")
    shows_the_picture(television)
    expect(button(phone, "A True")).to_be_visible()
    screenshot("media-final", **screens)
    button(phone, "A True").click()
    expect(phone.get_by_role("list", name="Responses")).to_contain_text("Wins the wager")
    expect(phone.get_by_role("group", name="Scores")).to_contain_text("$2,200")

"""Several seats on one laptop or tablet, and at the room's own screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.test_classic import CLEAR_THE_BOARD, UNHURRIED
from tests.browser.people import Friend, Host, button, saved_show, screenshot
from tests.browser.watch.test_one_room import screen_link, with_sound

pytestmark = pytest.mark.slow

LAPTOP, PHONE = (1280, 720), (360, 640)
ADD = "Add a player on this device"
A, BACK, DOWN, RIGHT = 0, 8, 13, 15

# The slower press is delivered first, so only the events' own times can tell them apart.
NEARLY_TOGETHER = """async ([code, faster, slower]) => {
  // The server doubts a press that a busy machine holds up, unless it has been told to wait.
  const { connect } = await import("/static/device/net/connection.js");
  for (const { key } of JSON.parse(localStorage.getItem(`hostless.1.seats.${code}`))) {
    const seat = connect({ code, role: "player", key });
    await seat.settled();
    await seat.send("late", { race: seat.view.race.id, ms: 2000 });
    seat.close();
  }
  const press = (code) => new KeyboardEvent("keydown", { code, key: code.at(-1), bubbles: true });
  const first = press(faster);
  while (performance.now() < first.timeStamp + 3);
  const second = press(slower);
  for (const event of [second, first]) document.body.dispatchEvent(event);
  return second.timeStamp - first.timeStamp;
}"""


def add(page, name):
    button(page, ADD).first.click()
    page.get_by_label("The new player's name").fill(name)
    button(page, "Add").click()
    expect(tab(page, name)).to_be_enabled()


def tab(page, name):
    return button(page.get_by_role("group", name="Players on this device"), name)


def armed(page, *names):
    for name in names:
        expect(tab(page, name)).to_have_attribute("data-phase", "armed")


def speaks(page, name, words):
    expect(tab(page, name)).to_contain_text(f"{name}'s turn")
    expect(page.get_by_role("heading", name="Speak now")).to_be_visible()
    page.evaluate("words => recogniser.say(words)", words)


def seat_called(show, name):
    return next(seat_id for seat_id, seat in show.seats.items() if seat.name == name)


def last_answer(host):
    view = host.view_at("pick")
    (answer,) = view["ruling"]["answers"]
    return view["players"][answer["player"]]["name"], answer.get("correct", False)


def test_two_people_share_a_laptop_against_a_phone(server, open_page):
    code, key = server.open_room("tournament", race_wait_ms=2000)
    kim = Friend(open_page(f"/play/{code}", size=LAPTOP), "Kim")
    laptop = kim.page
    add(laptop, "Gran")
    bo = Friend(open_page(f"/play/{code}", size=PHONE), "Bo")
    host = Host(bo.page, code, key)
    add(laptop, "Al")
    button(laptop, ADD).first.click()
    button(laptop, "Al leaves").click()
    button(laptop, "Leave this device").click()
    expect(laptop.get_by_text("Al has left this device.")).to_be_attached()
    button(laptop.get_by_role("dialog"), "Close").click()
    expect(bo.page.get_by_role("region", name="Players")).to_contain_text("3 players")
    screenshot("sharing-lobby", laptop=laptop, phone=bo.page)
    host.sends("start")

    def response():
        return saved_show(server, code).play.clue.response

    # The faster of two wins, by the difference between their events.
    host.puts_up_a_clue()
    armed(laptop, "Kim", "Gran")
    screenshot("sharing-race", laptop=laptop)
    apart = laptop.evaluate(NEARLY_TOGETHER, [code, "KeyM", "KeyZ"])
    expect(tab(laptop, "Gran")).to_contain_text("Gran's turn")
    laptop.wait_for_function("() => recogniser.listening")
    show = saved_show(server, code)
    gran = seat_called(show, "Gran")
    times = {seat_id: buzz.ms for seat_id, buzz in show.race.buzzes.items()}
    assert show.race.winner == gran
    assert times[kim.id] - times[gran] == pytest.approx(apart, abs=0.3)
    assert [show.seats[each].device_seats for each in (kim.id, gran, bo.id)] == [2, 2, 1]
    laptop.keyboard.press("z")  # A late press is not typed.
    screenshot("sharing-answer", laptop=laptop)
    speaks(laptop, "Gran", response())
    assert last_answer(host) == ("Gran", True)
    # The voices play once, so no more than on a phone with one seat.
    assert 0 < laptop.evaluate("clipsPlayed") <= bo.page.evaluate("clipsPlayed") + 1

    # Each has an objection of their own.
    button(laptop, "Object").click()
    button(laptop, "Kim objects").click()
    expect(button(laptop, "Kim has objected")).to_be_visible()
    expect(button(laptop, "Gran objects")).to_be_enabled()
    button(laptop.get_by_role("dialog"), "Close").click()

    laptop.reload()
    expect(tab(laptop, "Gran")).to_contain_text("Gran's turn")
    laptop.get_by_role("button", name="for $").first.click()
    armed(laptop, "Kim")
    laptop.keyboard.press("z")
    speaks(laptop, "Kim", response())
    assert last_answer(host) == ("Kim", True)

    host.puts_up_a_clue()
    console = laptop.context.new_page()
    console.goto(f"/console/{code}#{key}")
    button(console, "Show the response").click()
    expect(console.locator("#response")).to_contain_text(response())
    assert set(saved_show(server, code).play.peeked) == {kim.id, gran}
    bo.answers(response())
    assert last_answer(host) == ("Bo", True)


def test_four_on_a_tablet_buzz_with_a_finger_each_and_play_the_final_in_turn(server, open_page):
    plain = {"rounds": 1, "round_minutes": 120, "daily_doubles": 0, "introductions": False}
    code, key = server.open_room("board-game", human_host=True, **plain, **UNHURRIED)
    page = Friend(open_page(f"/play/{code}", size=PHONE), "Kim").page
    for name in ("Gran", "Jo", "Al"):
        add(page, name)
    button(page, ADD).first.click()
    expect(page.get_by_role("dialog")).to_contain_text("the most that it can hold")
    screenshot("sharing-full", tablet=page)
    button(page.get_by_role("dialog"), "Close").click()
    host = Host(page, code, key)
    host.sends("start")

    host.puts_up_a_clue()
    host.arms()
    armed(page, "Kim", "Gran", "Jo", "Al")
    screenshot("sharing-race", tablet=page)
    touch, fingers = page.context.new_cdp_session(page), []
    for name in ("Jo", "Gran"):  # The first finger stays down.
        box = button(page, f"Buzz for {name}").bounding_box()
        fingers.append({"x": box["x"] + 30, "y": box["y"] + 30, "id": len(fingers)})
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(tab(page, "Jo")).to_contain_text("Jo's turn")
    expect(tab(page, "Gran")).to_have_attribute("data-phase", "pressed")
    screenshot("sharing-answer", tablet=page)
    host.rules(correct=True)

    seats = {player["name"]: each for each, player in host.view_at("pick")["players"].items()}
    host.sends("adjust", player=seats["Gran"], amount=1000)
    button(page, ADD).click()
    button(page, "Kim leaves").click()
    button(page, "Leave this device").click()
    page.reload()
    expect(page.locator(".seat-tab")).to_have_count(3)
    expect(tab(page, "Gran")).to_contain_text("M")
    Host(page, code, key).sends("set_host", human=False)
    page.evaluate(CLEAR_THE_BOARD)

    for name, wager in (("Gran", "800"), ("Jo", "0")):
        expect(button(page, f"{name}: wager")).to_be_visible()
        expect(page.locator(".scene")).not_to_contain_text("800")
        screenshot("sharing-cover", tablet=page)
        button(page, f"{name}: wager").click()
        expect(page.get_by_role("textbox", name="Your wager")).to_have_value("")
        page.get_by_role("textbox", name="Your wager").fill(wager)
        screenshot("sharing-wager", tablet=page)
        button(page, "Confirm").click()
    for name, words in (("Gran", "What is the Pacific"), ("Jo", "What is the Arctic")):
        button(page, f"{name}: write").click()
        expect(page.get_by_role("textbox", name="Your response")).to_have_value("What is ")
        expect(page.locator(".scene")).not_to_contain_text("800")
        page.get_by_role("textbox", name="Your response").fill(words)
        screenshot("sharing-writing", tablet=page)
        button(page, "Lock in").click()
    expect(tab(page, "Gran")).to_contain_text("$1,800")


def test_the_rooms_screen_seats_a_key_and_a_gamepad(server, open_page):
    code, key = server.open_room("arcade", together=True)
    console = open_page(f"/console/{code}#{key}", size=LAPTOP)
    screen = with_sound(open_page(screen_link(console), size=LAPTOP, scripts=["gamepads.js"]))
    console.goto(f"/watch/{code}")
    expect(console.locator("main")).to_be_visible()
    expect(button(console, ADD)).to_have_count(0)
    host = Host(console, code, key)

    def presses(pad, *controls):
        for control in controls:
            screen.evaluate("press => gamepads.press(...press)", [pad, control])

    def presses_the_focused_button(pad):
        expect(screen.locator("button:focus:not([aria-disabled])")).to_be_visible()
        presses(pad, A)

    screenshot("sharing-empty", screen=screen)
    add(screen, "Gran")
    presses(0, A)
    expect(tab(screen, "Gran")).to_contain_text("Pad 1")
    presses(1, A)
    expect(screen.get_by_role("dialog")).to_be_visible()
    presses(1, DOWN)
    screenshot("sharing-adding", screen=screen)
    presses_the_focused_button(1)
    expect(tab(screen, "Player 2")).to_contain_text("Pad 2")
    screenshot("sharing-lobby", screen=screen)
    host.sends("start")

    host.puts_up_a_clue()
    armed(screen, "Player 2")
    screenshot("sharing-race", screen=screen)
    presses(1, A)
    expect(tab(screen, "Player 2")).to_contain_text("turn")
    screenshot("sharing-answer", screen=screen)
    speaks(screen, "Player 2", saved_show(server, code).play.clue.response)
    assert last_answer(host) == ("Player 2", True)

    expect(screen.get_by_role("heading", name="Your pick")).to_be_visible()
    presses(1, DOWN, RIGHT, RIGHT)
    screenshot("sharing-pick", screen=screen)
    presses_the_focused_button(1)
    assert host.view_at("race")["clue"]["column"] == 2

    screen.evaluate("gamepads.unplug(0)")
    expect(screen.get_by_role("alert")).to_contain_text("Gran's gamepad is unplugged")
    armed(screen, "Gran")
    screen.keyboard.press("z")
    speaks(screen, "Gran", saved_show(server, code).play.clue.response)
    assert last_answer(host) == ("Gran", True)

    screen.reload()
    expect(screen.get_by_role("heading", name="Your pick")).to_be_visible()
    presses(2, A)
    presses(1, BACK)
    expect(screen.locator(".object")).to_have_attribute("data-votes", "1")
    expect(tab(screen, "Gran")).to_contain_text("Pad 3")

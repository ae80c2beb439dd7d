"""The buzzer's own concerns. A whole match is played elsewhere."""

import json
import urllib.request

import pytest
from playwright.sync_api import expect

from tests.browser.people import Friend, Host, glimpsing, screenshot

# One move from a console, made with the client that the pages use.
CONSOLE = """async ([code, key, event]) => {
  const { connect } = await import("/static/device/net/connection.js");
  const hostConsole = connect({ code, role: "console", key });
  await hostConsole.settled();
  const reply = await hostConsole.send(event);
  hostConsole.close();
  return reply;
}"""
REMEMBER = """async ([kind, code, key]) =>
  (await import("/static/device/storage.js"))[kind].set(code, key)"""


def join(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join").click()
    return page


def seated(page, name):
    expect(join(page, name).locator("main")).to_have_attribute("data-connection", "online")
    return page


@pytest.fixture
def room(server):
    return server.open_room()


@pytest.fixture
def answering(room, open_page):
    """A player who has just won a race, and whose microphone is live."""
    code, key = room
    pages = [seated(open_page(f"/play/{code}"), name) for name in ("Ann", "Bo")]
    assert pages[0].evaluate(CONSOLE, [code, key, "start"]) == {"ok": True}
    for page in pages:
        expect(page.locator("main")).to_have_attribute("data-stage", "pick")
    holder = next(page for page in pages if page.get_attribute("main", "data-mine") == "true")
    holder.get_by_role("button", name="for $100").first.click()
    expect(holder.locator("main")).to_have_attribute("data-armed", "true")
    holder.keyboard.press("Space")
    expect(holder.get_by_role("heading", name="Speak now")).to_be_visible()
    return holder


@pytest.mark.slow
def test_a_room_that_does_not_exist_offers_the_way_back(open_page):
    page = open_page("/play/0000")
    expect(page.get_by_role("alert")).to_contain_text("room")
    expect(page.get_by_role("link", name="Go to the front page")).to_be_visible()


@pytest.mark.slow
def test_a_refusal_does_not_move_the_button_and_a_taken_name_can_be_changed(server, open_page):
    code, _ = server.open_room()
    server.request(f"/api/rooms/{code}/players", {"name": "Ann"})
    page = open_page(f"/play/{code}")
    expect(page.get_by_text("1 player waiting")).to_be_visible()
    page.evaluate("document.fonts.ready")
    button = page.get_by_role("button", name="Join")
    place = button.bounding_box()

    expect(join(page, "\u200b").get_by_role("alert")).to_contain_text("name")
    assert button.bounding_box() == place
    join(page, "Ann").get_by_role("button", name="Use another name").click()
    seated(page, "Annie")


@pytest.mark.slow
def test_a_key_from_another_evening_leads_back_to_joining(server, open_page):
    code, _ = server.open_room()
    page = open_page(f"/play/{code}")
    page.evaluate(REMEMBER, ["seatKeys", code, "old"])
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("Join again")
    seated(page, "Ann")


def test_the_host_who_plays_starts_the_match_from_the_lobby(server, open_page):
    code, key = server.open_room()
    page = open_page(f"/play/{code}")
    page.evaluate(REMEMBER, ["consoleKeys", code, key])
    seated(page, "Ann")
    expect(page.get_by_label("Link to share")).to_have_value(f"{server.url}/play/{code}")
    page.get_by_role("button", name="Add a robot").click()
    page.get_by_role("button", name="Ring the bell").click()

    expect(page.get_by_role("region", name="Board")).to_be_visible()
    assert page.get_by_role("alert").all_inner_texts() == []


def test_names_stay_text(server, open_page):
    code, _ = server.open_room()
    names = ["<img src=x>", "${1+1}&amp;<//>"]
    server.request(f"/api/rooms/{code}/players", {"name": names[0]})
    page = seated(open_page(f"/play/{code}"), names[1])
    crowd = page.get_by_role("region", name="Players")
    expect(crowd.locator("bdi")).to_have_text(names)
    expect(crowd.locator("img")).to_have_count(0)


def test_a_lost_connection_shows_a_banner_and_mends_itself(server, open_page):
    code, _ = server.open_room()
    page = seated(open_page(f"/play/{code}"), "Ann")
    banner = page.get_by_text("Connection lost")

    page.context.set_offline(True)
    expect(banner).to_be_visible()
    server.request(f"/api/rooms/{code}/players", {"name": "Bo"})
    page.context.set_offline(False)

    expect(banner).to_be_hidden()
    expect(page.get_by_role("region", name="Players").locator("bdi")).to_have_text(["Ann", "Bo"])


@pytest.mark.slow
def test_an_answer_survives_a_pause_and_a_recogniser_that_fails_twice(answering):
    page = answering
    # The page keeps the pace, since failures that are seconds apart are forgiven.
    with glimpsing(page, ".heard", "what is um er"):
        page.evaluate("""async () => {
          await recogniser.say("what is um");
          await recogniser.fail("network");
          await recogniser.murmur("er");
          await recogniser.fail("network");
        }""")
    expect(page.get_by_text("could not reach its speech service")).to_be_visible()
    expect(page.get_by_role("textbox", name="Your answer")).to_be_focused()
    assert not page.evaluate("recogniser.listening")

    page.keyboard.type("<b>oboe soup</b>")
    page.keyboard.press("Enter")
    expect(page.get_by_role("region", name="Ruling")).to_contain_text("<b>oboe soup</b>")


@pytest.mark.slow
def test_with_no_microphone_a_player_answers_on_the_call_and_a_key_rules(
    room, answering, open_page
):
    page = answering
    page.evaluate("recogniser.fail('audio-capture')")
    expect(page.get_by_text("No microphone was found")).to_be_visible()
    console = open_page("/console/{}#{}".format(*room), size=(1280, 720))
    page.get_by_role("button", name="Answer on the call").click()
    expect(console.get_by_text("is answering on the call")).to_be_visible()

    console.keyboard.press("r")
    expect(page.locator("main[data-stage=pick]")).to_have_attribute("data-mine", "true")
    expect(console.get_by_role("region", name="Log")).to_contain_text("console")


@pytest.fixture
def hosted(server, open_page):
    """Two players and a watch screen, just after a human host has rung the bell."""
    code, key = server.open_room(human_host=True, lockout_ms=2000)
    friends = [Friend(open_page(f"/play/{code}"), name) for name in ("Ann", "Bo")]
    watch = open_page(f"/watch/{code}", size=(1280, 720))
    host = Host(watch, code, key)
    host.sends("start")
    return host, watch, *sorted(friends, key=lambda friend: not friend.has_the_board)


@pytest.mark.slow
def test_under_a_human_host_jumping_the_lights_costs_the_lockout(hosted):
    host, watch, holder, other = hosted
    expect(holder.page.get_by_text("Call a clue aloud to the host")).to_be_visible()
    holder.clicks(100)
    view = host.view_at("race")
    for page in (other.page, watch):
        expect(page.get_by_role("region", name="Clue")).to_contain_text(view["clue"]["text"])
        expect(page.get_by_role("log", name="Captions")).to_have_count(0)

    with glimpsing(holder.page, ".pad[data-phase=locked]"):
        holder.page.keyboard.press("Space")
    host.arms()
    holder.buzzes()
    expect(holder.page.get_by_role("heading", name="Answer aloud")).to_be_visible()
    assert not holder.page.evaluate("recogniser.listening")
    assert [page.locator(".countdown").count() for page in (holder.page, watch)] == [0, 0]

    holder.page.get_by_role("textbox", name="Your answer").fill("oboe")
    holder.page.keyboard.press("Enter")
    expect(holder.page.get_by_text("Sent. The host will rule.")).to_be_visible()
    screenshot("human-answer", phone=holder.page, watch=watch)
    assert host.view_at("answer")["stage"]["words"] == "oboe"

    host.sends("set_host", human=False)
    expect(watch.get_by_text("Mike hosts after this clue")).to_be_visible()
    with glimpsing(other.page, "body", "Mike is hosting now"):
        host.rules(correct=True)
    expect(watch.get_by_role("log", name="Captions")).to_be_visible()

    host.sends("end")
    room = host.view_at("over")["room"]
    standings = watch.request.get(f"/api/rooms/{room['code']}/standings/{room['match']}").json()
    assert {row["name"]: row["early"] for row in standings["rows"]} == {
        holder.name: 1,
        other.name: 0,
    }


@pytest.mark.slow
def test_the_host_who_plays_brings_every_page_back_for_another_match(server, open_page):
    code, key = server.open_room(human_host=True)
    ann = Friend(open_page(f"/play/{code}#{key}"), "Ann")
    bo = Friend(open_page(f"/play/{code}"), "Bo")
    watch = open_page(f"/watch/{code}", size=(1280, 720))
    host = Host(watch, code, key)
    host.sends("start")
    host.sends("end")
    latecomer = open_page(f"/play/{code}")
    expect(latecomer.get_by_text("This match is over")).to_be_visible()
    bo.sees(stage="over")
    expect(bo.page.get_by_role("button", name="Play again")).to_have_count(0)
    screenshot("over", phone=ann.page)

    ann.page.get_by_role("button", name="Play again").click()
    bo.sees(stage="lobby", status="lobby")
    expect(bo.page.get_by_label("Device check")).to_have_attribute("data-step", "closed")
    seated(latecomer, "Cy")
    expect(watch.get_by_text("3 players waiting for the bell")).to_be_visible()
    ann.page.get_by_role("button", name="Ring the bell").click()
    bo.sees(stage="pick", status="ring")


@pytest.mark.slow
def test_a_link_hands_a_seat_over_and_the_old_device_is_told(server, open_page):
    code, key = server.open_room()
    ann = Friend(open_page(f"/play/{code}"), "Ann")
    address = f"{server.url}/api/rooms/{code}/players/{ann.id}/key"
    asking = urllib.request.Request(address, b"", {"Authorization": f"Bearer {key}"})
    with urllib.request.urlopen(asking) as response:
        link = f"/play/{code}#seat={json.load(response)['key']}"
    expect(ann.page.get_by_role("alert")).to_contain_text("handed it to another device")

    page = open_page(link)
    expect(page.locator("main")).to_have_attribute("data-player", ann.id)
    assert page.url == f"{server.url}/play/{code}"

    page.goto(f"/play/{code}#seat=stale")
    expect(page.get_by_role("alert")).to_contain_text("no longer works")
    page.reload()
    expect(page.locator("main")).to_have_attribute("data-player", ann.id)
    seated(ann.page, "Annie")

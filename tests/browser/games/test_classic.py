"""The classic game in Chromium, with the real server and real Piper audio."""

import math
import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import Friend, Host, glimpsing, saved_show, screenshot

NONSENSE = "what is a fluffy purple doorknob"
RUMBLE_WORDS = re.compile(r"\b(ring|queue|ceiling|entrance|bell|rumble|re-toss)\b", re.IGNORECASE)
# No clock runs out, so every stage ends by what somebody does.
UNHURRIED = {
    "wager_seconds": 120,
    "solo_seconds": 60,
    "correction_seconds": 30,
    "final_wager_seconds": 120,
    "final_seconds": 120,
    "closing_seconds": 120,
    "reveal_seconds": 0,
}

# Where the thinking tune, the only clip that loops, was joined, and whether it has been stopped.
WATCH_THE_TUNE = """() => {
  const { start, stop } = AudioBufferSourceNode.prototype;
  Object.assign(AudioBufferSourceNode.prototype, {
    start(when, offset) {
      const began = Date.now() + (when - offset - this.context.currentTime) * 1000;
      const loudest = this.loop && this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b));
      if (this.loop) window.tune = { began, loudest, seconds: this.buffer.duration };
      return start.apply(this, arguments);
    },
    stop() {
      if (this.loop) window.tune.stopped = true;
      return stop.apply(this, arguments);
    },
  });
}"""

# A console hosts the rest of a board, on which nobody scores. Mike takes over after its last clue.
CLEAR_THE_BOARD = """async () => {
  const order = async (event, fields) => {
    const { error } = await hostConsole.send(event, fields);
    if (error) throw new Error(`${event}: ${error.message}`);
  };
  const move = async (event, fields) => {
    const turn = hostConsole.view.stage.id;
    await order(event, { turn, ...fields });
    while (hostConsole.view.stage.id === turn) await hostConsole.next();
  };
  await order("set_host", { human: true });
  while (!hostConsole.view.room.human) await hostConsole.next();
  for (let left = hostConsole.view.tally.left; left; left--) {
    const { columns } = hostConsole.view.board;
    const [column, { open }] = Object.entries(columns).find(([, c]) => c.open);
    await move("choose", { column: Number(column), row: open[0] });
    if (left === 1) await order("set_host", { human: false });
    await move("give_up");
  }
}"""


def shown_wager(friend):
    return friend.page.get_by_role("status", name="Wager", exact=True)


def score_of(friend, on):
    return on.page.locator(f".scores [data-player={friend.id}] .money")


def tune_on(friend):
    return friend.page.wait_for_function("() => window.tune").json_value()


@pytest.mark.slow
def test_a_game_by_voice_from_the_introductions_to_the_winner(server, open_page):
    code, key = server.open_room("board-game", rounds=1, round_minutes=120, **UNHURRIED)
    ann = Friend(open_page(f"/play/{code}#{key}"), "Ann", Profession="a vet", Place="Leeds")
    bo = Friend(open_page(f"/play/{code}", size=(360, 640)), "Bo")
    cy = Friend(open_page(f"/play/{code}", size=(1280, 720)), "Cy")
    friends = {friend.id: friend for friend in (ann, bo, cy)}
    host = Host(cy.page, code, key)

    def look(moment):
        screenshot(f"classic-{moment}", ann=ann.page, bo=bo.page, cy=cy.page)

    expect(bo.page.locator(".lobby-controls")).not_to_contain_text(RUMBLE_WORDS)
    with glimpsing(bo.page, ".spotlight", "a vet, from Leeds"):
        ann.presses("Start the game")
    look("introduction")

    # A spoken pick, and a right response that has to be put again as a question.
    view = host.view_at("pick")
    ((double_column, double_row),) = saved_show(server, code).game.doubles
    titles = {int(n): column["title"].lower() for n, column in view["board"]["columns"].items()}
    expect(bo.page.locator(".ticker")).to_contain_text(
        re.compile(r"Round one · 30 clues left · 1\d\d:\d\d")
    )
    look("pick")
    friends[view["stage"]["player"]].says(f"{titles[(double_column + 1) % 6]} for 1000")
    bo.buzzes()
    response = saved_show(server, code).play.clue.response
    bo.says(response)
    expect(bo.page.locator("[data-listening=true]")).to_contain_text("Again, as a question")
    look("reminded")
    bo.says(f"what is {response}")
    expect(score_of(bo, on=ann)).to_have_text("$1,000")
    for part in (".me", ".ticker", ".object"):
        expect(ann.page.locator(part)).not_to_contain_text(RUMBLE_WORDS)

    # A Daily Double: a wager too large, one that is allowed, and a correction.
    bo.says(f"{titles[double_column]} for {200 * (double_row + 1)}")
    bo.sees(stage="wager", mine="true")
    bo.says("twelve hundred")
    expect(bo.page.locator(".advice")).to_contain_text("Wager from $0 to $1,000, in steps of $200.")
    look("wager-refused")
    bo.says("all of it")
    expect(shown_wager(ann)).to_have_text("$1,000")
    bo.says("six hundred")
    expect(shown_wager(bo)).to_have_text("$600")
    look("wager")
    bo.presses("Confirm")
    expect(ann.page.get_by_label("Clue")).to_contain_text(saved_show(server, code).play.clue.text)
    expect(ann.page.get_by_role("button", name="Buzz")).to_have_count(0)
    expect(bo.page.get_by_role("heading", name="Speak now")).to_be_visible()
    look("solo")
    bo.says(NONSENSE)
    expect(score_of(bo, on=ann)).to_have_text("$400")
    for friend in (ann, bo):
        friend.objects()
    expect(score_of(bo, on=ann)).to_have_text("$1,600")
    look("reversed")

    host.view_at("pick")
    host.sends("adjust", player=ann.id, amount=1000)
    host.page.evaluate(CLEAR_THE_BOARD)

    # The Final's wagers are secret, and Cy has nothing to wager.
    ann.sees(stage="wager", mine="true")
    expect(cy.page.locator(".scene")).to_contain_text("you sit out the Final")
    ann.box("Your wager").fill("-200")
    ann.presses("Confirm")
    expect(ann.page.locator(".advice")).to_contain_text("Wager from $0 to $1,000")
    ann.presses("All of it")
    ann.presses("\N{MINUS SIGN}$200")
    ann.presses("Confirm")
    expect(shown_wager(ann)).to_have_text("$800")
    expect(bo.page.locator(".roll")).to_contain_text("1 of 2 wagered")
    expect(bo.page.locator(".wager form")).not_to_contain_text("$800")
    look("final-wager")
    for friend in (ann, cy):
        friend.page.evaluate(WATCH_THE_TUNE)
    starts = bo.page.evaluate("recogniser.starts")
    bo.box("Your wager").fill("$1,000")
    bo.page.keyboard.press("Enter")

    # Ann reloads in the middle of her response, and finds it and the tune where they were.
    expect(ann.box("Your response")).to_have_value("What is ")
    response = saved_show(server, code).play.clue.response
    ann.page.keyboard.type(response[:2])
    expect(ann.page.locator(".advice")).to_contain_text("Saved.")
    tune = tune_on(cy)
    assert tune["seconds"] == 30
    assert 0.1 < tune["loudest"] < 1
    cy.page.wait_for_function("() => Date.now() > tune.began + 2000")
    ann.page.add_init_script(f"({WATCH_THE_TUNE})()")
    ann.page.reload()
    expect(ann.box("Your response")).to_have_value(f"What is {response[:2]}".strip())
    ann.box("Your response").fill(f"What is {response}")
    ann.page.keyboard.press("End")
    assert abs(math.remainder(tune_on(ann)["began"] - tune["began"], 30_000)) < 1000
    ann.presses("Lock in")
    expect(cy.page.locator(".roll")).to_contain_text("1 of 2 locked in")
    bo.box("Your response").fill(NONSENSE)
    look("write-in")
    with glimpsing(cy.page, ".finish h2", "The result is coming…"):
        bo.presses("Lock in")

    # The reveals, lowest score first. The room then overturns the earlier of the two rulings.
    responses = cy.page.get_by_role("list", name="Responses").get_by_role("listitem")
    expect(responses.first).to_contain_text(f"What is {response}")
    assert tune_on(cy)["stopped"]
    assert bo.page.evaluate("recogniser.starts") == starts
    look("reveal")
    ann.sees(stage="closing")
    expect(responses).to_contain_text(["Wins the wager of $800", "Loses the wager of $1,000"])
    expect(cy.page.locator(".finish h2")).to_have_text("Ann wins")
    bo.presses("Object to the ruling on Ann")
    expect(bo.page.get_by_role("button", name="Objected to the ruling on Ann")).to_be_disabled()
    expect(bo.page.get_by_role("button", name="Object to the ruling on Bo")).to_be_enabled()
    look("closing")
    cy.presses("Object to the ruling on Ann")
    expect(bo.page.locator(".finish h2")).to_have_text("You win!")
    host.sends("end")
    bo.sees(stage="over")
    look("winner")

    match = server.request(f"/api/rooms/{code}")["match"]
    rows = server.request(f"/api/rooms/{code}/standings/{match}")["rows"]
    assert [(row["name"], row["score"]) for row in rows] == [("Bo", 600), ("Ann", 200), ("Cy", 0)]


@pytest.mark.slow
def test_anecdotes_and_a_final_in_which_nothing_is_confirmed(server, open_page):
    settings = {"round_minutes": 0.1, "anecdote_seconds": 120, "introductions": False}
    settings |= {"final_wager_seconds": 20, "correction_seconds": 1, "final_seconds": 1}
    code, key = server.open_room("television", human_host=True, daily_doubles=0, **settings)
    page = open_page(f"/play/{code}#{key}")
    expect(page.get_by_label("Your name")).to_be_visible()
    expect(page.get_by_label("Profession")).to_have_count(0)
    ann, bo = Friend(page, "Ann"), Friend(open_page(f"/play/{code}"), "Bo")
    host = Host(page, code, key)
    ann.presses("Start the game")

    def run_out_of_time():
        expect(page.locator(".ticker[data-kind=facts]")).to_contain_text("Time is up")
        host.puts_up_a_clue()
        host.sends("give_up", turn=host.view_at("race")["stage"]["id"])

    # Ann ends her own story and, as the host, Bo's.
    run_out_of_time()
    ann.sees(stage="spotlight", mine="true")
    host.sends("adjust", player=ann.id, amount=1000)
    host.sends("adjust", player=bo.id, amount=-300)
    expect(score_of(bo, on=ann)).to_have_text("\N{MINUS SIGN}$300")
    expect(bo.page.locator(".spotlight").get_by_role("button")).to_have_count(0)
    ann.presses("Done, or skip")
    bo.sees(stage="spotlight", mine="true")
    ann.presses("Skip")
    host.view_at("pick")
    watch = open_page(f"/watch/{code}", size=(1280, 720))
    expect(watch.locator("main")).to_have_attribute("data-stage", "pick")
    with glimpsing(watch, ".event", "Time is up"):
        run_out_of_time()
    screenshot("classic-time-up", watch=watch)

    ann.box("Your wager").fill("123")
    expect(page.get_by_label("Clue")).to_contain_text("Wager $123")
    ann.box("Your response").fill("What is a door")
    expect(page.locator(".advice")).to_contain_text("Saved.")
    ann.box("Your response").fill("What is ")
    expect(page.locator(".advice")).to_contain_text("Make it a question")
    assert saved_show(server, code).play.written[ann.id] == ""
    page.keyboard.type("a doorknob")
    expect(page.locator(".advice")).to_contain_text("Saved.")
    host.sends("arm", turn=host.view_at("write_in")["stage"]["id"])
    expect(bo.page.get_by_role("list", name="Responses")).to_contain_text("What is a doorknob")

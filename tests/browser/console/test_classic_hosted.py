"""A person runs a classic game from the console, while the room looks at a watch screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import people
from tests.browser.console.test_human_host import LAPTOP, Host
from tests.browser.people import open_cells, saved_show, screenshot

UNHURRIED = {
    "wager_seconds": 120,
    "final_wager_seconds": 120,
    "final_seconds": 120,
    "closing_seconds": 60,
}
RUMBLE_WORDS = re.compile(r"\b(ring|queue|ceiling|entrant|bell|rumble)\b", re.IGNORECASE)

_SIT = """async ([code, player, key]) => {
  const { connect } = await import("/static/device/net/connection.js");
  window[player] = connect({ code, role: "player", key });
  await window[player].settled();
}"""

_STUMP = """async (cells) => {
  const turnAt = (name) => new Promise((resolve) => {
    const stage = () => hostConsole.view.stage;
    const look = () => stage().name === name && (stop(), resolve(stage().id));
    const stop = hostConsole.subscribe(look);
    look();
  });
  const order = async (event, stage, fields) => {
    const { error } = await hostConsole.send(event, { turn: await turnAt(stage), ...fields });
    if (error) throw new Error(error.message);
  };
  for (const [row, column] of cells) {
    await order("choose", "pick", { row, column });
    await order("give_up", "race");
  }
}"""


class Guest:
    """A player's connection without its buzzer, kept in a page that is open."""

    def __init__(self, server, page, code, **details):
        seat = server.request(f"/api/rooms/{code}/players", details)
        self.page, self.id = page, seat["player"]
        page.evaluate(_SIT, [code, self.id, seat["key"]])

    def sends(self, event, stage, **fields):
        self.page.wait_for_function(
            "([id, stage]) => window[id].view.stage.name === stage", arg=[self.id, stage]
        )
        view = self.page.evaluate("id => window[id].view", self.id)
        about = (
            {"ruling": view["ruling"]["id"]} if event == "object" else {"turn": view["stage"]["id"]}
        )
        reply = self.page.evaluate(
            "([id, ...message]) => window[id].send(...message)", [self.id, event, about | fields]
        )
        assert reply == {"ok": True}, reply


def stump(connection, cells):
    """Play these clues, each to a stumper."""
    connection.view_at("pick")
    connection.page.evaluate(_STUMP, cells)


@pytest.mark.slow
def test_a_human_hosts_a_classic_game_and_the_watch_screen_keeps_its_secrets(server, open_page):
    code, key = server.open_room(
        "television", human_host=True, rounds=1, final_wait_seconds=0, reveal_seconds=0, **UNHURRIED
    )
    spare_page = open_page("/healthz")
    ann = Guest(server, spare_page, code, name="Ann", profession="a beekeeper", place="Tromsø")
    bo = Guest(server, spare_page, code, name="Bo")
    connection = people.Host(spare_page, code, key)
    watch, told = open_page("/healthz", size=LAPTOP), []
    watch.on("websocket", lambda socket: socket.on("framereceived", told.append))
    watch.goto(f"/watch/{code}")
    scene = watch.locator(".scene")
    host = Host(open_page(f"/console/{code}#{key}", size=LAPTOP))
    log = host.page.get_by_role("region", name="Log")

    host.button("Start").click()
    for shown in (scene, host.live):
        expect(shown).to_contain_text("a beekeeper, from Tromsø")
    host.presses("Space", "Next")
    expect(host.live.get_by_role("heading")).to_have_text("Bo")
    host.presses("Space", "Next")
    expect(host.prompter).to_contain_text("Read out the categories")
    for guest in (ann, bo):
        connection.sends("adjust", player=guest.id, amount=2000)

    # A Daily Double: no clue until the wager stands, and a bad wager is told the range.
    ((column, row),) = saved_show(server, code).game.doubles
    picker = connection.view_at("pick")["stage"]["player"]
    (leader, ahead), (trailer, behind) = sorted(
        [(ann, "Ann"), (bo, "Bo")], key=lambda each: each[0].id != picker
    )
    host.page.locator(".board-column").nth(column).get_by_role("button").nth(row).click()
    expect(scene.get_by_role("region", name="Daily Double")).to_contain_text("$5 to $2,000")
    wager = host.page.get_by_role("textbox", name="Wager")
    expect(wager).to_be_focused()
    for typed in ("lots", "2001"):
        wager.fill(typed)
        wager.press("Enter")
        expect(host.page.locator(".live .refusal")).to_contain_text(re.compile(r"\$5 .* \$2,000"))
    wager.fill("$1,200")
    wager.press("Enter")
    expect(scene).to_contain_text("Daily Double · $1,200")
    expect(scene).to_contain_text(host.page.locator(".clue-text").inner_text())
    host.presses("r", "Right")
    host.sees_scores(**{ahead: 3200, behind: 2000})
    expect(log).to_contain_text(re.compile(r"wagers \$1,200.*Daily Double!.*Meet Ann"))

    # Drawing a whole round in a moment is dear, so both pages leave and come back.
    for page in (watch, host.page):
        page.goto("/healthz")
    *cells, last = open_cells(connection.view_at("pick"))
    stump(connection, cells)
    watch.goto(f"/watch/{code}")
    host.page.goto(f"/console/{code}")
    host.sees("pick")
    expect(scene.locator(".board-done")).to_have_text(["Done"] * 5)
    frame = watch.locator(".masthead, .strip, .roster").all_inner_texts()
    assert not RUMBLE_WORDS.search(" ".join(frame))
    stump(connection, [last])

    # The Final: who has wagered and who has written, but never what.
    leader.sends("wager", "wager", amount=1357, sure=True)
    expect(scene.get_by_label("Has wagered")).to_have_count(1)
    screenshot("classic-wagers", watch=watch, console=host.page)
    trailer.sends("wager", "wager", amount=1843, sure=True)
    host.presses("Space", "Clock")
    leader.sends("write", "write_in", words="What is a soggy doorknob?", done=True)
    expect(scene.get_by_label("Has finished")).to_have_count(1)
    expect(scene.get_by_role("timer")).to_be_visible()
    trailer.sends("write", "write_in", words="Who is <b>Mrs Marmalade?", done=True)

    revealed = scene.locator(".reveal")
    expect(revealed).to_contain_text("Who is <b>Mrs Marmalade?")
    expect(host.live.locator(".heard")).to_have_text(f"{behind} Who is <b>Mrs Marmalade?")
    # The digits after a time's decimal point can be any.
    assert not re.search(r"doorknob|(?<!\.)\b(1357|1843)\b", "".join(told))
    host.presses("w", "Wrong")
    expect(revealed).to_contain_text("What is a soggy doorknob?")
    earlier = scene.get_by_role("list", name="Already revealed")
    expect(earlier).to_contain_text(re.compile(r"Marmalade.*\$1,843"))
    assert not re.search(r"(?<!\.)\b1357\b", "".join(told))
    host.presses("r", "Right")
    expect(revealed).to_contain_text(re.compile(r"Right.*\$1,357.*\$4,557"))
    expect(host.prompter).to_contain_text("The response:")

    # An objection to the first ruling, and the host overrides both.
    trailer.sends("object", "closing", player=trailer.id)
    expect(earlier).to_contain_text("Objection 1 of 2")
    expect(log).to_contain_text("Objections: 1 of 2 needed")
    screenshot("classic-reveals", watch=watch, console=host.page)
    host.button(f"Rule {behind} right").click()
    expect(revealed).to_contain_text(re.compile(r"Reversed.*Marmalade.*Right.*\$3,843"))
    host.button(f"Rule {ahead} wrong").click()
    host.sees_scores(**{ahead: 1843, behind: 3843})
    expect(log).to_contain_text(re.compile("reversed by the console.*clock is started"))
    expect(log).not_to_contain_text("in the ring")

    host.button("End match").click()
    host.button("End it now").click()
    expect(watch.get_by_role("region", name="Winner")).to_contain_text(behind)
    expect(watch.get_by_role("row", name=ahead)).to_contain_text("$1,843")
    assert "doorknob" in "".join(told)
    assert '"response"' not in "".join(told)

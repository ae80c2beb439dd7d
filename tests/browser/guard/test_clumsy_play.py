"""Both games, played by someone who taps twice, mashes, reloads and drops offline at random.

Each thing done on purpose is noted as it is done. The server's facts must hold that and no more.
"""

import sqlite3
from contextlib import closing
from random import Random

import msgspec
import pytest
from playwright.sync_api import expect

from hostless.show.facts import Fact, Objected, Picked, Ruled, Voted
from tests.browser.console.test_classic_hosted import Guest, stump
from tests.browser.console.test_human_host import LAPTOP
from tests.browser.guard.clumsy import Clumsy
from tests.browser.hands import centre
from tests.browser.people import Friend, Host, button, open_cells, saved_show, screenshot

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("seed", [1])]

NONSENSE = "a soggy doorknob"


class Match:
    """Ann, who is clumsy, plays Bo, who is not. `meant` is what the record should come to."""

    def __init__(self, server, open_page, seed, preset, *, touch, **settings):
        self.server, self.chance, self.meant = server, Random(seed), []
        self.code, self.key = server.open_room(preset, closing_seconds=120, **settings)
        self.ann = Friend(open_page(f"/play/{self.code}", recogniser=False), "Ann")
        self.phone = Clumsy(self.ann.page, self.chance, touch=touch)
        spare_page = open_page("/healthz")
        self.bo = Guest(server, spare_page, self.code, name="Bo")
        self.host = Host(spare_page, self.code, self.key)
        self.host.sends("start")
        self.columns = self.chance.sample(range(6), 6)

    def means(self, *deed):
        self.meant.append(deed)

    def picks(self):
        """Whoever has the board picks the top of a new column. Its response is always Paris."""
        view = self.host.view_at("pick")
        row, column = 0, self.columns.pop()
        title, value = view["board"]["columns"][str(column)]["title"], view["board"]["values"][row]
        self.means("pick", title, value)
        if view["stage"]["player"] == self.ann.id:
            self.phone.taps(button(self.ann.page, f"{title} for ${value}"))
        else:
            self.bo.sends("pick", "pick", column=column, row=row)

    def all_over_the_buzzer(self):
        """Points on the buzzer from the top down, where the controls of the next stage will be."""
        box = self.ann.page.locator(".pad").bounding_box()
        across, down = (0.5, 0.8), (0.1, 0.4, 0.7, 0.9)
        x, y, width, height = (box[side] for side in ("x", "y", "width", "height"))
        return [{"x": x + width * a, "y": y + height * d} for d in down for a in across]

    def ann_answers(self, words):
        """She mashes the buzzer until well after she has won, and then types."""
        ann = self.ann
        self.host.page.wait_for_function("() => hostConsole.view.race?.arms")
        expect(ann.page.locator("main[data-armed=true], main[data-stage=answer]")).to_be_visible()
        if not self.shows("answer"):
            places = self.all_over_the_buzzer()
            self.phone.mashes_until(lambda: self.shows("answer"), *places)
        assert not saved_show(self.server, self.code).stage.tried_the_call
        self.phone.submits(words, ann.box("Your answer"), button(ann.page, "Answer"))

    def bo_buzzes(self):
        self.bo.page.wait_for_function(
            """id => {
              const { view: { stage, race }, clock } = window[id];
              return stage.name === "race" && clock.now() > race.arms + 50;
            }""",
            arg=self.bo.id,
        )
        self.bo.page.evaluate(
            "id => window[id].send('press', { race: window[id].view.race.id, ms: 40 })", self.bo.id
        )

    def shows(self, stage):
        return self.ann.main.get_attribute("data-stage") == stage

    def recorded(self):
        """The picks, objections, votes and rulings among the server's facts."""
        with closing(sqlite3.connect(self.server.data / "hostless.db")) as db:
            rows = db.execute(
                "SELECT fact FROM facts WHERE match = ? ORDER BY id",
                [saved_show(self.server, self.code).match],
            ).fetchall()
        deeds = (_deed(msgspec.json.decode(fact, type=Fact)) for (fact,) in rows)
        return [deed for deed in deeds if deed]


def _deed(fact):
    match fact:
        case Picked():
            return "pick", fact.title, fact.value
        case Objected():
            return "object", fact.player
        case Voted():
            return "vote", fact.player, fact.choice
        case Ruled():
            judged = next((a.heard for a in fact.attempts if a.player == fact.player), None)
            return fact.outcome, fact.player, judged
    return None


def test_a_rumble_under_mike(server, open_page, seed):
    match = Match(server, open_page, seed, "tournament", touch=True)
    ann, bo, phone = match.ann, match.bo, match.phone

    def ann_is_right():
        match.ann_answers("what is Paris")
        match.means("correct", ann.id, "what is Paris")

    def the_room_votes():
        match.ann_answers(NONSENSE)
        match.means("wrong", ann.id, NONSENSE)
        match.bo_buzzes()
        thumb, *_ = match.all_over_the_buzzer()
        bo.sends("answer", "answer", words="a tuba", typed=True)
        match.means("wrong", bo.id, "a tuba")
        match.means("stumper", None, None)

        ann.sees(stage="pick")
        phone.taps(button(ann.page, "Object"))
        match.means("object", ann.id)
        match.host.page.wait_for_function("() => hostConsole.view.ruling.objection.votes")
        # With the next clue's buzzer up, Bo's objection puts the ballot under her thumb.
        match.picks()
        ann.sees(stage="race")
        phone.mashes_until(
            lambda: match.shows("ballot"), thumb, meanwhile=lambda: bo.sends("object", "race")
        )
        match.means("object", bo.id)
        screenshot("mashed-ballot", ann=ann.page)
        assert ann.page.evaluate(
            "({x, y}) => document.elementFromPoint(x, y).closest('.choice')", thumb
        )

        bo.sends("vote", "ballot", player=ann.id)
        match.means("vote", bo.id, ann.id)
        phone.taps(ann.page.locator(f"[data-choice={ann.id}]"))
        match.means("vote", ann.id, ann.id)
        match.means("correct", ann.id, NONSENSE)

    for clue in match.chance.sample([ann_is_right, the_room_votes], 2):
        match.picks()
        clue()
        ann.sees(stage="pick", mine="true", connection="online")
        assert match.recorded() == match.meant

    match.host.leaves_broke(bo)
    match.picks()
    ann_is_right()
    expect(ann.page.get_by_text("You win!")).to_be_visible()
    assert match.recorded() == match.meant


def test_a_classic_game_under_a_host_who_is_as_clumsy(server, open_page, seed):
    settings = {"rounds": 1, "daily_doubles": 0, "introductions": False, "reveal_seconds": 0}
    settings |= {"human_host": True, "final_wager_seconds": 120, "final_seconds": 120}
    match = Match(server, open_page, seed, "television", touch=False, **settings)
    ann, bo, phone, host = match.ann, match.bo, match.phone, match.host
    console = open_page(f"/console/{match.code}#{match.key}", size=LAPTOP)
    laptop = Clumsy(console, match.chance)

    def console_hears(words):
        expect(console.locator(".heard")).to_contain_text(words)

    def ann_is_up_with(words):
        match.picks()
        laptop.strikes(" ", button(console, "Arm"))
        match.ann_answers(words)
        console_hears(words)

    # W goes on being struck as Bo is called, and Enter is held on Reverse.
    ann_is_up_with(NONSENSE)
    expect(button(console, "Wrong")).to_be_enabled()
    heard = console.locator(".heard")
    laptop.mashes_until(lambda: "Bo" in heard.inner_text(), "w", meanwhile=match.bo_buzzes)
    match.means("wrong", ann.id, NONSENSE)
    laptop.strikes("r", button(console, "Right"))
    match.means("correct", bo.id, "")
    reverse = console.get_by_role("button", name="Reverse")
    expect(console.locator("main")).to_have_attribute("data-stage", "pick")
    expect(reverse).to_be_enabled()
    reverse.focus()
    laptop.hand.holds("Enter", repeats=8)
    match.means("wrong", bo.id, "")
    expect(console.get_by_role("region", name="Last ruling")).to_contain_text("reversed")

    ann_is_up_with("what is Paris")
    laptop.strikes("r", button(console, "Right"))
    match.means("correct", ann.id, "what is Paris")

    # Her buzz comes just as the lights go out, and the board is hers.
    match.picks()
    ann.sees(stage="race")
    spot = centre(button(ann.page, "Buzz"))
    phone.hand.after(None)
    host.sends("give_up", turn=host.view_at("race")["stage"]["id"])
    match.means("stumper", None, None)
    ann.sees(stage="pick", mine="true")
    phone.hand.taps(spot, after=0.3)
    assert match.recorded() == match.meant

    host.sends("adjust", player=ann.id, amount=5000)
    host.sends("adjust", player=bo.id, amount=1000)
    view = host.view_at("pick")
    stump(host, open_cells(view))
    board = view["board"]
    for row, column in open_cells(view):
        match.means("pick", board["columns"][str(column)]["title"], board["values"][row])
        match.means("stumper", None, None)

    bo.sends("wager", "wager", amount=100, sure=True)
    phone.submits("1234", ann.box("Your wager"), button(ann.page, "Confirm"))
    final = saved_show(server, match.code).play
    match.means("pick", final.title, final.value)
    laptop.strikes(" ", button(console, "Clock"))
    bo.sends("write", "write_in", words="What is a tuba", done=True)
    phone.submits("the Pacific", ann.box("Your response"), button(ann.page, "Lock in"))

    console_hears("a tuba")
    expect(button(console, "Wrong")).to_be_enabled()
    laptop.mashes_until(lambda: "Ann" in heard.inner_text(), "w")
    match.means("wrong", bo.id, "What is a tuba")
    laptop.strikes("r", button(console, "Right"))
    match.means("correct", ann.id, "What is the Pacific")
    ann.sees(stage="closing")
    assert match.recorded() == match.meant
    assert saved_show(server, match.code).ruling.play.wagers == {ann.id: 1234, bo.id: 100}

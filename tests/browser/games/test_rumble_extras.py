"""The six extras, used from the buzzers and seen on the watch screen."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.people import Friend, Host, glimpsing, screenshot

pytestmark = pytest.mark.slow

SMALL_PHONE = (360, 640)
# A human host has no speech to wait for.
SETTINGS = {
    "human_host": True,
    "comeback": False,
    "backfire": 0.5,
    "entry_interval": 100,
}


class Match:
    """A room with every extra on. Only those who have something to press get a page."""

    def __init__(self, server, open_page, **settings):
        self.server, self.open_page = server, open_page
        self.code, key = server.open_room("chaos", **SETTINGS, **settings)
        self.watch = open_page(f"/watch/{self.code}", size=(1280, 720))
        self.host = Host(self.watch, self.code, key)

    def friend(self, name):
        return Friend(self.open_page(f"/play/{self.code}", size=SMALL_PHONE), name)

    def absentee(self, name):
        seat = self.server.request(f"/api/rooms/{self.code}/players", {"name": name})
        return SimpleNamespace(id=seat["player"], name=name)

    def row(self, friend):
        return self.watch.locator(f".ring [data-player={friend.id}]")

    def mark(self, friend, kind):
        return self.row(friend).locator(f"[data-mark={kind}]")

    def score(self, friend):
        return self.row(friend).locator(".money")

    def gives_a_clue_to(self, friend):
        self.host.puts_up_a_clue()
        self.host.arms()
        friend.buzzes()
        self.host.rules(correct=True)

    def tosses_out(self, friend, by):
        self.host.leaves_broke(friend)
        self.gives_a_clue_to(by)


@pytest.fixture
def match(server, open_page):
    return Match(server, open_page)


def offer(friend, extra):
    return friend.page.locator(f"[data-extra={extra}]")


def chooser(friend):
    return friend.page.locator(".chooser")


def choose(friend, target, amount=None):
    chooser(friend).locator(f"[data-target={target.id}]").click()
    if amount:
        chooser(friend).get_by_role("button", name=amount, exact=True).click()


def confirm(friend, words):
    chooser(friend).get_by_role("button", name=words).click()
    expect(chooser(friend)).to_be_hidden()


def places(friend, *names):
    return [friend.page.get_by_role("button", name=n, exact=True).bounding_box() for n in names]


def test_the_top_rope_and_an_aim_chosen_during_a_clue(match):
    host, rider = match.host, match.friend("Ann")
    target, bystander = match.absentee("Bo"), match.absentee("Cy")
    host.sends("start")
    rope, aim = offer(rider, "top_rope"), offer(rider, "targeting")
    expect(rope).to_contain_text("×2, win or lose, then rest 5")  # noqa: RUF001
    place = rope.bounding_box()
    rope.click()
    expect(match.mark(rider, "rider")).to_be_visible()
    rider.page.get_by_role("button", name="Climb down").click()
    expect(match.mark(rider, "rider")).to_be_hidden()
    rope.click()
    expect(match.mark(rider, "rider")).to_be_visible()

    host.puts_up_a_clue()
    expect(rope).to_contain_text(re.compile(r"Take it: \+\$400\. If .* does: .\$200"))
    screenshot("riding", phone=rider.page)
    rope.click()
    expect(rider.page.get_by_role("alert")).to_contain_text("so you ride it")
    assert rope.bounding_box() == place
    controls = places(rider, "Buzz", "Object")
    aim.click()
    expect(chooser(rider)).to_contain_text("your share and 50% of the pot")
    assert places(rider, "Buzz", "Object") == controls
    panel = chooser(rider).bounding_box()
    below, above = controls
    assert above["y"] + above["height"] <= panel["y"] <= below["y"] - panel["height"]
    screenshot("aiming", phone=rider.page)

    # Space buzzes, even with the focus on a player in the list.
    chooser(rider).locator(f"[data-target={bystander.id}]").focus()
    host.arms()
    rider.buzzes()
    choose(rider, target)
    expect(aim).to_contain_text("from the next clue")
    expect(match.mark(rider, "aim")).to_be_hidden()
    host.rules(correct=True)
    expect(match.score(rider)).to_have_text("$3,400")
    expect(match.mark(rider, "aim")).to_contain_text(target.name)
    expect(rope).to_contain_text("Resting for 5 more clues")

    match.gives_a_clue_to(rider)
    expect(match.score(target)).to_have_text("$2,700")
    expect(match.score(bystander)).to_have_text("$2,900")
    aim.click()
    confirm(rider, "Drop aim")
    expect(match.mark(rider, "aim")).to_be_hidden()


def test_during_a_clue_the_top_rope_is_behind_more_and_is_for_the_next_clue(match):
    host, rider = match.host, match.friend("Ann")
    match.absentee("Bo")
    host.sends("start")
    rope = offer(rider, "top_rope")
    expect(rope).to_be_visible()
    controls, place = places(rider, "More", "Object"), rope.bounding_box()
    host.puts_up_a_clue()
    expect(rope).to_be_hidden()
    assert places(rider, "More", "Object") == controls
    buzzer = places(rider, "Buzz")
    rider.page.get_by_role("button", name="More", exact=True).click()
    rope.click()
    expect(rope).to_contain_text("You ride the next clue")
    assert (places(rider, "Buzz"), rope.bounding_box()) == (buzzer, place)
    screenshot("climbing", phone=rider.page)
    host.arms()
    rider.buzzes()
    host.rules(correct=True)
    expect(match.score(rider)).to_have_text("$3,100")
    expect(match.mark(rider, "rider")).to_be_visible()
    offer(rider, "saves").click()
    expect(rider.page.get_by_role("alert")).to_contain_text("Once someone is out")


def test_a_bounty_a_gift_a_revival_and_a_save(match):
    host, champion, victim = match.host, match.friend("Ann"), match.friend("Bo")
    third = match.absentee("Cy")
    host.sends("start")
    giver = match.friend("Di")
    offer(giver, "bounties").click()
    choose(giver, victim, "$500")
    # The choice outlasts a clue, and can be made in a pause.
    match.gives_a_clue_to(champion)
    host.sends("pause")
    expect(chooser(giver)).to_contain_text("You walk in with $2,500")
    screenshot("bounty", phone=giver.page)
    confirm(giver, f"Put $500 on {victim.name}")
    expect(match.mark(victim, "bounty")).to_contain_text("$500")
    host.sends("resume")

    offer(giver, "gifts").click()
    choose(giver, third, "$100")
    chooser(giver).get_by_role("button", name="$100 more").click()
    expect(chooser(giver)).to_contain_text("You walk in with $2,300")
    with glimpsing(match.watch, "main", f"{giver.name} gives {third.name} $200"):
        confirm(giver, f"Give $200 to {third.name}")
    expect(match.score(third)).to_have_text("$3,100")

    with glimpsing(match.watch, "main", f"{champion.name} collects $500"):
        match.tosses_out(victim, by=champion)
    expect(victim.page.locator(".own-event")).to_contain_text(re.compile(r"Revival.*\$1,500"))
    screenshot("revival", phone=victim.page, watch=match.watch)
    match.tosses_out(third, by=champion)
    expect(match.mark(victim, "revived")).to_be_visible()
    expect(match.score(giver)).to_have_text("$2,300")

    expect(offer(giver, "saves")).to_have_attribute("data-offered", "false")
    match.tosses_out(victim, by=champion)
    expect(offer(giver, "saves")).to_have_attribute("data-offered", "true")
    giver.page.keyboard.press("s")
    choose(giver, victim, "$1,000")
    expect(chooser(giver)).to_contain_text("You keep $1,200. They return with $1,000.")
    confirm(giver, f"Pay $1,000 to save {victim.name}")
    expect(match.mark(victim, "pledged")).to_contain_text("$1,000")
    screenshot("pledged", phone=victim.page, watch=match.watch)

    host.puts_up_a_clue()
    host.arms()
    giver.buzzes()
    giver.page.keyboard.type("swans")
    expect(giver.page.get_by_role("textbox", name="Your answer")).to_have_value("swans")
    expect(chooser(giver)).to_be_hidden()
    host.rules(correct=True)
    expect(victim.page.get_by_role("heading", name="You're saved!")).to_be_visible()
    expect(match.score(victim)).to_have_text("$1,000")


def test_a_player_is_told_when_a_walk_back_returns_their_save(server, open_page):
    match = Match(server, open_page, revival=False)
    host, ann, bo = match.host, match.friend("Ann"), match.absentee("Bo")
    match.absentee("Cy")
    host.sends("start")
    match.tosses_out(bo, by=ann)
    offer(ann, "saves").click()
    choose(ann, bo, "$500")
    confirm(ann, "Pay $500")

    host.sends("reverse", ruling=host.view_at("pick")["ruling"]["id"])
    expect(ann.page.get_by_role("alert")).to_contain_text("is undone")
    expect(match.score(ann)).to_have_text("$2,900")


def test_the_rules_page_explains_the_extras_that_are_on(server, open_page):
    code, _ = server.open_room(revival=True, bounties=True, stake=4000)
    page = open_page(f"/rules/{code}")
    chapter = page.locator("section", has=page.get_by_role("heading", name="The extras"))
    expect(chapter.locator("dt")).to_have_text(["Bounty", "Revival"])
    expect(chapter).to_contain_text("walk in again with 50% of a stake")

    page.goto("/rules")
    expect(chapter.locator("dt")).to_have_count(6)
    expect(page.locator("main")).not_to_contain_text(re.compile("undefined|NaN"))

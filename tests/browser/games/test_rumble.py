"""One whole match in Chromium, with the real server and real Piper audio."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import Friend, saved_show, screenshot
from tests.browser.quick_server import quick_server

NONSENSE = "what is a fluffy purple doorknob"
SETTINGS = {"stake": 1500, "entry_interval": 3, "overtime": False, "column_bonus": 0}
# Each runs out once, for Mike's pick and the stumper. On a busy machine, a pick that waits for the
# latecomer to join can take 40 seconds.
CLOCKS = {"pick_seconds": 65, "lights_seconds": 30}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It renders ahead, as the product does, and its clues leave time for an early press."""
    preamble = "This one takes a good while to read, so wait until the very last word of it. " * 2
    with quick_server(tmp_path_factory.mktemp("data"), voices="ahead", preamble=preamble) as ours:
        yield ours


@pytest.mark.slow
def test_a_match_from_the_lobby_to_the_winner(server, open_page):
    code, key = server.open_room("tournament", survival_bonus=0, **SETTINGS, **CLOCKS)
    deck = saved_show(server, code).deck
    title, value, vague_clue = deck.placed[0].title, 200, deck.placed[0].clues[1]
    clues = [clue for c in (*deck.placed.values(), *deck.reserve) for clue in c.clues]
    ann = Friend(open_page(f"/play/{code}", animated=True), "Ann")
    bo = Friend(open_page(f"/play/{code}", size=(360, 640)), "Bo")
    cy = Friend(open_page(f"/play/{code}", size=(1280, 720), recogniser=False), "Cy")
    watch = open_page(f"/watch/{code}", size=(1920, 1080), animated=True)
    console = open_page(f"/console/{code}#{key}", size=(1280, 720))
    late = open_page(f"/play/{code}")  # On a busy machine, loading it could outlast a pick.
    scores = dict.fromkeys((ann, bo, cy), 1500)

    def after(moment, taker=None, worth=100, missed=(), stumper=False):
        """Do the clue's sums here, and see that the watch screen agrees."""
        for friend in scores:
            scores[friend] -= worth * (friend in missed) + worth // 2 * stumper
            if taker:
                scores[friend] += worth * (len(scores) - 1) if friend is taker else -worth
        for friend, score in list(scores.items()):
            shown = watch.get_by_label("The ring").locator(f"[data-player={friend.id}] .money")
            if score < 0:
                friend.sees(status="out")
                del scores[friend]
            elif sum(s >= 0 for s in scores.values()) > 1:
                expect(shown).to_have_text(f"${score:,}")
        screenshot(moment, ann=ann.page, bo=bo.page, cy=cy.page, watch=watch, console=console)

    start = console.get_by_role("button", name="Start", exact=True)
    expect(start).to_be_enabled()
    start.click()

    # A clicked pick, an early press, a miss and a re-toss.
    next(friend for friend in scores if friend.has_the_board).clicks(100)
    response = ann.reads_clue(clues).response
    ann.page.keyboard.press("Space")
    ann.answers(NONSENSE)
    expect(bo.page.get_by_label("Last ruling")).to_contain_text(NONSENSE)
    expect(bo.page.get_by_label("Last ruling")).not_to_contain_text("Response")
    bo.answers(f"what is {response}")
    after("re-toss", bo, missed=[ann])

    # A latecomer, a spoken pick and "be more specific".
    di = Friend(late, "Di")
    di.sees(status="queue")
    bo.says(f"{title.lower()} for {value}")
    assert ann.reads_clue(clues) == vague_clue
    ann.answers(vague_clue.prompt[0])
    expect(ann.page.locator("[data-prompted=true][data-listening=true]")).to_be_visible()
    ann.says(vague_clue.response)
    after("specific", ann, value)

    # A pick left to Mike, a typed answer, and the latecomer's entrance.
    cy.sees(stage="pick")
    cy.sees(stage="race")
    response, worth = cy.reads_clue(clues).response, saved_show(server, code).play.value
    cy.answers(response)
    after("typed", cy, worth)
    di.sees(status="ring")
    scores[di] = 1500

    # A stumper, during which a player reloads and finds the same seat.
    cy.clicks(100)
    response = cy.reads_clue(clues).response
    bo.page.reload()
    bo.sees(player=bo.id, status="ring", connection="online")
    expect(bo.page.get_by_label("Last ruling")).to_contain_text(f"Response: {response}")
    expect(watch.locator("main")).to_contain_text("Nobody got it")
    after("stumper", stumper=True)

    # An objection that reverses.
    cy.clicks(100)
    ann.answers(NONSENSE)
    for friend in (ann, bo, di):
        friend.objects()
    after("reversed", ann)

    # A ballot, which a console then overrides.
    ann.clicks(200)
    bo.answers(NONSENSE)
    di.answers(NONSENSE)
    for friend in (ann, bo, di):
        friend.objects()
    for friend in (ann, bo, di, cy):
        friend.page.locator(f"[data-choice={di.id}]").click()
    before = dict(scores)
    after("ballot", di, 200, missed=[bo])
    console.get_by_role("button", name="Reverse").click()
    expect(cy.page.get_by_label("Last ruling")).to_contain_text("reversed by the console")
    scores.update(before)
    after("override", worth=200, missed=[bo, di])

    # Eliminations, down to a winner.
    while len(scores) > 1:
        ann.clicks(500)
        ann.answers(ann.reads_clue(clues).response)
        after(f"toss-{scores[ann]}", ann, 500)
    ann.sees(stage="over")
    expect(watch.get_by_role("region", name="Winner")).to_contain_text("Ann")
    screenshot("winner", ann=ann.page, bo=bo.page, cy=cy.page, watch=watch, console=console)

    match = server.request(f"/api/rooms/{code}")["match"]
    first = server.request(f"/api/rooms/{code}/standings/{match}")["rows"][0]
    assert (first["name"], first["score"]) == ("Ann", scores[ann])
    assert (first["toss_outs"], first["early"]) == (3, 1)
    assert all(friend.page.evaluate("clipsPlayed") > 20 for friend in (ann, cy, di))

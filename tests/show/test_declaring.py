from hostless.rules.events import Event
from hostless.show import messages as m
from tests.show.table import RIGHT, Table


def events_said(table):
    return [cue.event for cue in table.show.cues if (cue.ends or 1e18) > table.now]


def test_gene_calls_a_declaration_before_the_next_read_and_not_one_taken_back():
    table = Table(preset="chaos").start()
    a, b, _ = table.ring
    table.into_stage(1)
    for player in (a, b):
        table.send(player, m.Declare("top_rope"))
    table.send(b, m.Declare("top_rope", withdraw=True))
    assert (events_said(table), table.view(b)["players"][a]["rider"]) == ([], True)
    table.pick()
    assert events_said(table) == ["top_rope", "clue"]


def test_a_walk_back_keeps_what_is_still_legal_and_returns_the_rest_with_a_notice():
    table = Table(4, stake=100, ceiling=9000, saves=True, gifts=True, entry_interval=50).start()
    (a, b, c), (waiting,) = table.ring, table.queue
    for column, taker in enumerate((b, a)):
        table.pick((column, 0))
        table.answer(taker, RIGHT)
    table.send(b, m.Declare("saves", c, 50))
    table.send(waiting, m.Declare("gifts", b, 30))
    table.console(m.Reverse(table.show.ruling.id))
    assert (table.show.game.ring, table.show.game.pledges) == ({b: 330, c: 0}, ())
    assert Event("returned", b) in table.show.news.events


def test_robots_use_every_extra():
    kinds = set()
    for seed in range(3):
        table = Table(0, "chaos", seed=str(seed))
        for skill in ["rookie", "regular", "champion"] * 4:
            table.console(m.AddRobot(skill))
        table.start().until(table.now + 24 * 3_600_000)
        assert table.stage == "over"
        kinds |= {event.kind for fact in table.facts for event in getattr(fact, "events", ())}
    assert kinds >= {"top_rope", "aim", "bounty", "revival", "saved", "gift"}

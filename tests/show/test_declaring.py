from hostless.protocol import messages as m
from hostless.protocol.events import Event
from tests.show.table import RIGHT, WRONG, Table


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


def test_what_was_done_during_the_re_toss_comes_after_the_ruling_that_is_put_right():
    table = Table(4, stake=500, ceiling=9000, gifts=True, entry_interval=50).start()
    (a, b, c), (waiting,) = table.ring, table.queue
    table.console(m.Adjust(b, -450))
    table.pick((0, 4))
    table.answer(a, WRONG)
    table.send(waiting, m.Declare("gifts", b, 500))
    table.console(m.Reverse(table.show.ruling.id))
    assert table.show.game.ring == {a: 1500, c: 0}
    assert table.view(waiting)["me"]["entry"] == 500


def test_a_removal_that_a_walk_back_makes_impossible_gives_the_seat_back():
    table = Table(stake=500, ceiling=9000).start()
    a, b, c = table.ring
    for player in (b, c):
        table.console(m.Adjust(player, -100))
    table.pick((0, 4))
    table.answer(a, WRONG)
    table.wake()
    table.console(m.Remove(b))
    table.console(m.Reverse(table.show.ruling.id))
    assert (table.show.game.winner, table.show.seats[b].removed) == (a, False)


def test_a_revived_player_is_shown_what_the_clue_cost_and_a_paid_bounty_is_not_called_late():
    table = Table(4, "chaos", stake=500, ceiling=9000, comeback=False, entry_interval=50).start()
    (a, b, _), (waiting,) = table.ring, table.queue
    table.console(m.Adjust(b, -450))
    table.pick((0, 0))
    table.send(waiting, m.Declare("bounties", b, 100))
    table.answer(a, RIGHT)
    assert table.view(a)["ruling"]["changes"][b] == -100
    assert {"bounty", "bounty_paid"} & set(events_said(table)) == {"bounty_paid"}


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

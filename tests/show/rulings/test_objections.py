import pytest

from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.protocol.events import Event
from hostless.show.inputs import Presence, Tick
from tests.show.table import RIGHT, TITLES, WRONG, Table


def ruled(*words, people=3, **settings):
    """A $100 clue that the ring has answered with these words, in draw order."""
    table = Table(people, **settings).start()
    table.pick()
    for player, said in zip(table.ring, words, strict=False):
        table.answer(player, said)
    return table


def votes_to_reverse(table, voters):
    for count, voter in enumerate(voters, 1):
        table.object(voter)
        if table.show.ruling.final:
            return count
    return None


def test_more_than_half_of_everyone_reverses():
    table = ruled(WRONG, people=8)
    assert votes_to_reverse(table, table.queue) == 5


def test_so_do_two_thirds_of_the_ring():
    table = ruled(WRONG, people=8)
    assert votes_to_reverse(table, table.ring) == 2


def test_the_ring_is_as_it_stood_before_the_ruling():
    table = Table(8, stake=100, ceiling=10_000).start()
    a, b, c = table.ring
    table.pick((0, 4))
    table.answer(a, RIGHT)
    assert b not in table.ring
    assert votes_to_reverse(table, [b, c]) == 2


def test_those_gone_for_two_minutes_do_not_count():
    table = Table(7).start()
    for player in table.queue[:2]:
        table.give(Presence(player, False))
    table.console(m.Pause())
    table.until(table.now + 120_000)
    table.console(m.Resume())
    table.pick()
    table.answer(table.ring[0], WRONG)
    assert votes_to_reverse(table, [*table.queue[2:], *table.ring]) == 3


@pytest.mark.parametrize(("latecomers", "needed"), [(0, 1), (1, 2), (6, 2)])
def test_a_lone_person_among_robots_needs_a_second_voice_only_if_there_is_one(latecomers, needed):
    table = Table(1)
    table.console(m.AddRobot("rookie"))
    table.start()
    others = [table.join() for _ in range(latecomers)]
    while table.stage != "race":
        table.wake()
    table.answer("p1", WRONG)
    assert votes_to_reverse(table, ["p1", *others]) == needed


def test_nobody_objects_twice_or_to_an_old_ruling():
    table = ruled(WRONG)
    first = table.show.ruling.id
    table.object("p1")
    with pytest.raises(Refused, match="already objected"):
        table.object("p1")
    table.answer(table.ring[1], WRONG)
    with pytest.raises(Refused, match="Too late"):
        table.send("p2", m.Object(first))
    assert table.show.ruling.objectors == ()


def test_ruled_wrong_and_reversed_they_take_the_clue_even_in_the_middle_of_the_re_toss():
    table = ruled(WRONG)
    table.win_race(table.ring[1])
    table.object("p1", "p2")
    assert table.scores == [3200, 2900, 2900]
    assert (table.stage, table.show.stage.player) == ("pick", table.ring[0])
    (answer,) = table.view("p3")["ruling"]["answers"]
    assert (answer["correct"], answer["reason"]) == (True, "Overruled by the room.")
    with pytest.raises(Refused, match="cannot be objected to"):
        table.object("p3")


def test_ruled_right_and_reversed_they_pay_the_miss_and_the_board_goes_back():
    table = Table().start()
    table.pick()
    table.answer(table.ring[1], RIGHT)
    table.object("p1", "p2")
    assert table.scores == [3000, 2900, 3000]
    assert (table.show.game.clues, table.show.stage.player) == (1, table.ring[0])


def test_a_stumper_keeps_the_window_and_the_votes():
    table = ruled(WRONG)
    table.object("p1")
    table.wake()
    assert table.show.ruling.outcome == "stumper"
    table.object("p2")
    assert table.scores == [3200, 2900, 2900]


def test_a_stumper_closes_the_previous_window():
    table = ruled(RIGHT)
    table.pick()
    table.wake()
    with pytest.raises(Refused, match="cannot be objected to"):
        table.object("p1")


@pytest.mark.parametrize(
    ("choices", "scores", "clues"),
    [
        ((0, 0, 2), [3200, 2900, 2900], 1),
        ((1, None, 1), [2800, 3200, 2900], 1),
        ((2,), [2800, 2800, 3200], 1),
        ((0, 1), [3000] * 3, 0),
        ((None, None, 0), [3000] * 3, 0),
        ((), [3000] * 3, 0),
    ],
)
def test_several_answerers_go_to_a_ballot(choices, scores, clues):
    table = ruled(WRONG, WRONG, RIGHT)
    table.object("p1", "p2")
    closes = table.show.stage.opens + 15_000
    for voter, choice in zip(("p1", "p2", "p3"), choices, strict=False):
        table.send(voter, m.Vote(table.turn, None if choice is None else table.ring[choice]))
    table.until(closes - 1)
    assert (table.stage == "ballot") == (len(choices) < 3)
    table.until(closes)
    assert (table.scores, table.show.game.clues) == (scores, clues)


def test_a_thrown_out_cell_takes_a_stand_in_of_the_same_row_which_mike_names():
    table = Table().start()
    table.pick((2, 3))
    table.console(m.ThrowOut(table.show.play.id))
    table.pick((2, 3))
    assert (TITLES[6] in table.said[-2], table.said[-1]) == (True, "Clue 6.3")
    assert table.show.play.value == 400


def test_a_walk_back_replaces_the_next_clue_keeps_joins_and_undoes_an_elimination():
    table = Table(4, stake=100, ceiling=10_000, entry_interval=50).start()
    a, b, c = table.ring
    table.pick((0, 0))
    table.answer(b, RIGHT)
    table.pick((1, 0))
    table.answer(a, RIGHT)
    assert table.ring == [a, b]
    latecomer = table.join()
    table.pick((2, 0))
    table.object(b, c)
    assert table.show.game.ring == {b: 300, c: 0}
    assert table.queue[-1] == latecomer
    assert Event("reinstated", c) in table.show.news.events
    table.pick((2, 0))
    assert table.show.play.stand_in


def test_a_ruling_that_ends_the_match_stands_for_ten_seconds_first():
    table = Table(2, stake=100).start()
    table.pick((0, 4))
    table.answer(table.ring[0], RIGHT)
    loser = next(p for p in ("p1", "p2") if p not in table.ring)
    table.into_stage(9999)
    table.object("p1", "p2")
    assert (table.stage, table.ring) == ("closing", [loser])
    table.into_stage(10_000)
    assert (table.stage, table.show.stage.winners) == ("over", (loser,))


def test_an_objection_carries_when_an_absence_lowers_the_threshold():
    table = ruled(RIGHT, people=6, pick_seconds=120)
    table.give(Presence(table.ring[2], False))
    table.object(*table.queue)
    assert not table.show.ruling.reversed
    table.now += 120_001
    table.give(Tick())
    assert table.show.ruling.reversed


def test_a_category_that_a_walk_back_brings_on_is_read():
    table = Table(4, stake=500, ceiling=10_000, entry_interval=50).start()
    a, b, c = table.ring
    for row, taker in ((0, b), (1, c), (2, a), (3, b)):
        table.pick((0, row))
        table.answer(taker, RIGHT)
    table.pick((0, 4))
    table.answer(b, RIGHT)
    assert "field_clear" in [event.kind for event in table.show.news.events]
    table.said.clear()
    table.console(m.Reverse(table.show.ruling.id))
    title = table.view(a)["board"]["columns"]["0"]["title"]
    assert sum(title in line for line in table.said) == 1

import pytest

from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.show import deadline
from tests.show.table import RIGHT, WRONG, Table
from tests.views import sent


@pytest.fixture
def table():
    table = Table().start()
    table.pick()
    return table


def test_a_console_can_override_a_vote_and_then_itself(table):
    table.answer(table.ring[0], WRONG)
    table.object("p1", "p2")
    table.console(m.Reverse(table.show.ruling.id))
    assert table.scores == [2900, 3000, 3000]
    assert table.view("p1")["ruling"]["by"] == "console"
    table.console(m.ThrowOut(table.show.ruling.play.id))
    assert table.scores == [3000] * 3


def test_two_consoles_reversing_at_once_reverse_it_once(table):
    table.answer(table.ring[0], RIGHT)
    order = m.Reverse(table.show.ruling.id)
    table.console(order)
    with pytest.raises(Refused, match="another ruling"):
        table.console(order)


def test_it_can_give_the_clue_to_an_earlier_answerer_but_not_to_a_bystander(table):
    a, b, c = table.ring
    table.answer(a, WRONG)
    table.answer(b, RIGHT)
    with pytest.raises(Refused, match="did not answer"):
        table.console(m.Reverse(table.show.ruling.id, c))
    table.console(m.Reverse(table.show.ruling.id, a))
    assert table.scores == [3200, 2900, 2900]


def test_an_operator_who_asks_for_the_response_is_out_of_the_clue_and_the_room_is_told(table):
    operator, other, _ = table.ring
    assert "response" not in sent.for_console(table.context, operator)["clue"]
    table.press(operator, 10)
    table.console(m.Peek(table.show.play.id), operator)
    assert sent.for_console(table.context, operator)["clue"]["response"] == "Secret0x0"
    assert "response" not in sent.for_console(table.context, other)["clue"]
    assert table.view(other)["news"]["events"] == [{"kind": "peek", "player": operator}]
    table.answer(other, WRONG)
    with pytest.raises(Refused, match="out of this clue"):
        table.press(operator, 10)


def test_those_who_share_the_operators_device_are_out_of_the_clue_too(table):
    operator, beside, other = table.ring
    table.console(m.Peek(table.show.play.id, (beside, operator, "p99")), operator)
    assert table.show.race.field.eligible == (other,)
    assert [event["player"] for event in table.view(other)["news"]["events"]] == [operator, beside]
    table.answer(other, WRONG)
    with pytest.raises(Refused, match="out of this clue"):
        table.press(beside, 10)


def test_no_response_is_shown_while_a_seat_on_the_operators_device_answers(table):
    operator, beside, _ = table.ring
    table.win_race(beside)
    with pytest.raises(Refused, match="on your device"):
        table.console(m.Peek(table.show.play.id, (beside,)), operator)


def test_a_pause_stops_every_clock_and_the_clue_is_read_again(table):
    race = table.show.race.id
    table.console(m.Pause())
    assert deadline(table.show) is None
    with pytest.raises(Refused, match="paused"):
        table.send("p1", m.Press(race, 10))
    table.console(m.Resume())
    assert table.said.count("Clue 0.0") == 2
    table.answer(table.ring[0], RIGHT)
    assert table.scores == [3200, 2900, 2900]


def test_an_answer_cut_by_a_pause_gets_its_time_again(table):
    table.win_race(table.ring[1])
    table.into_stage(4000)
    table.console(m.Pause())
    table.until(table.now + 60_000)
    table.console(m.Resume())
    assert table.show.stage.player == table.ring[1]
    assert deadline(table.show) == table.show.stage.opens + 5000


def test_ending_early_crowns_the_leader_and_closes_the_room(table):
    table.answer(table.ring[2], RIGHT)
    table.console(m.End())
    assert table.show.stage.winners == (table.ring[2],)
    for attempt in (table.join, lambda: table.object("p1"), lambda: table.console(m.End())):
        with pytest.raises(Refused, match="over"):
            attempt()


@pytest.mark.parametrize("misses", [0, 1])
def test_after_a_restart_the_interrupted_clue_is_replaced_at_no_cost(table, misses):
    for player in table.ring[:misses]:
        table.answer(player, WRONG)
    table.restart()
    assert (table.stage, table.scores) == ("pick", [3000] * 3)
    table.pick((0, 0))
    assert table.show.play.stand_in


def test_ending_in_the_middle_of_a_clue_goes_by_the_scores_on_show(table):
    table.answer(table.ring[0], WRONG)
    table.console(m.End())
    assert (table.show.stage.winners, table.scores) == (tuple(table.ring[1:]), [2900, 3000, 3000])


def test_an_operator_who_could_still_buzz_is_not_shown_a_rival_s_words(table):
    operator, rival, _ = table.ring
    table.win_race(rival)
    table.send(rival, m.Hearing(table.turn, "pine"))
    table.console(m.Pause())
    assert "words" not in sent.for_console(table.context, operator)["stage"]
    assert sent.for_console(table.context, None)["stage"]["words"] == "pine"


def test_removing_the_holder_passes_the_board_and_takes_their_vote():
    table = Table(4).start()
    gone, heir, _ = table.ring
    table.console(m.Remove(gone))
    assert table.show.stage.player == heir
    assert gone not in table.show.voters(table.now)
    with pytest.raises(Refused, match="not in this room"):
        table.send(gone, m.Respell("still here"))


def test_an_id_is_not_given_again_after_a_removal_in_the_lobby():
    table = Table()
    table.console(m.Remove("p2"))
    table.console(m.AddRobot("rookie"))
    assert list(table.show.seats) == ["p1", "p3", "p4"]


def test_playing_again_keeps_the_seats_and_brings_a_new_draw_and_new_clues():
    table = Table(8).start()
    first = table.show
    table.pick()
    table.answer(table.ring[0], RIGHT)
    table.console(m.End())
    table.console(m.PlayAgain())
    second = table.start().show
    assert (second.seats, second.code) == (first.seats, first.code)
    assert second.match != first.match
    assert list(second.game.contenders) != list(first.game.contenders)
    assert not any(
        category in first.deck.placed.values() for category in second.deck.placed.values()
    )

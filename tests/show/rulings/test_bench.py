"""Answers from the bench: who may give one, when it is told, and when it counts."""

import csv
import io
from functools import partial

import pytest

from hostless import views
from hostless.clues import Category, Clue, Quiz
from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.show import inputs as i
from hostless.structs import replace
from tests.show.table import PARTLY, RIGHT, WRONG, Table, plain_clue
from tests.views import sent


def reading(make_table=Table, **settings):
    table = make_table(6, **settings).start()
    table.pick((0, 1))
    return table


def send(table, player, words):
    table.send(player, m.BenchAnswer(table.show.play.id, words))


def refusal(table, player, words=RIGHT):
    assert not table.view(player)["me"].get("bench", {}).get("open")
    with pytest.raises(Refused) as refused:
        send(table, player, words)
    return refused.value.code


def scores(table):
    return {row["player"]: row["score"] for row in table.view("p1").get("bench", ())}


def result(table, player):
    return table.view(player)["me"]["bench"].get("result", {}).get("outcome")


def own_board(make_clue):
    return Quiz("", ((Category("Own", tuple(make_clue(0, row) for row in range(5))),),))


def test_a_right_answer_scores_its_face_value_once_the_clue_is_over():
    table = reading()
    right, wrong, vague = table.queue
    assert table.view(right)["me"]["bench"] == {"open": True}
    for player, words in ((right, RIGHT), (wrong, WRONG), (vague, PARTLY)):
        send(table, player, words)
    table.answer(table.ring[0], WRONG)
    assert (scores(table), table.view(right)["me"]["bench"]) == ({}, {"sent": RIGHT})
    table.answer(table.ring[1], RIGHT)
    assert scores(table) == {right: 200, wrong: 0, vague: 0}
    assert [row["place"] for row in table.view("p1")["bench"]] == [1, 2, 2]
    assert [result(table, p) for p in table.queue] == ["correct", "wrong", "wrong"]


def test_overtime_does_not_multiply_it():
    table = reading()
    game = table.show.game
    table.show = replace(table.show, game=replace(game, board=replace(game.board, multiplier=4)))
    send(table, table.queue[0], RIGHT)
    assert table.show.play.bench[table.queue[0]].points == 200


def test_nobody_is_sent_a_byte_that_depends_on_the_verdict():
    def all_sent(response):
        table = reading(make_clue=lambda *cell: replace(plain_clue(*cell), response=response))
        send(table, table.queue[0], "Lisbon")
        table.answer(table.ring[0], WRONG)
        others = [sent.for_watchers(table.context), sent.for_console(table.context, None)]
        return [*map(table.view, table.show.seats), *others]

    assert all_sent("Lisbon") == all_sent("Madrid")


def test_who_may_answer_and_until_when():
    table = reading()
    first, peeker, slow = table.queue
    assert refusal(table, table.ring[0]) == "forbidden"
    with pytest.raises(Refused, match="Type an answer"):
        send(table, first, " ")
    send(table, first, "um")
    assert refusal(table, first) == "stale"
    table.console(m.Peek(table.show.play.id), operator=peeker)
    assert refusal(table, peeker) == "forbidden"
    table.win_race(table.ring[0])
    assert refusal(table, slow) == "stale"
    table.send(table.ring[0], m.Answer(table.turn, WRONG))
    assert (table.stage, refusal(table, slow)) == ("race", "stale")


def test_it_stays_shut_once_the_player_called_on_is_excused():
    table = reading()
    table.win_race(table.ring[0])
    table.give(i.Presence(table.ring[0], False))
    table.wake()
    assert (table.stage, refusal(table, table.queue[0])) == ("race", "stale")


def test_it_can_be_switched_off():
    table = reading(bench=False)
    assert refusal(table, table.queue[0]) == "illegal"
    assert "bench" not in table.view(table.queue[0])["me"]


def test_a_pause_keeps_what_was_sent_and_takes_nothing():
    table = reading()
    early, late, _ = table.queue
    send(table, early, RIGHT)
    table.console(m.Pause())
    assert refusal(table, late) == "paused"
    table.console(m.Resume())
    send(table, late, RIGHT)
    table.into_stage(6000)
    assert scores(table) == {early: 200, late: 200}


def test_under_a_human_host_it_is_open_from_the_reading():
    table = reading(human_host=True)
    send(table, table.queue[0], RIGHT)
    table.console(m.GiveUp(table.turn))
    assert scores(table) == {table.queue[0]: 200}


@pytest.mark.parametrize("settled", [True, False])
def test_a_thrown_out_clue_counts_for_nobody(settled):
    table = reading()
    player, clue = table.queue[0], table.show.play.id
    send(table, player, RIGHT)
    if settled:
        table.answer(table.ring[0], RIGHT)
    table.console(m.ThrowOut(clue))
    assert (scores(table), result(table, player)) == ({}, "thrown_out")


def test_a_walk_back_keeps_its_own_clue_and_voids_the_one_that_it_cuts_short():
    table = reading(entry_interval=2, stake=300)
    player = table.queue[-1]
    send(table, player, RIGHT)
    table.answer(table.ring[0], RIGHT)
    table.pick()
    send(table, player, RIGHT)
    table.console(m.Reverse(table.show.ruling.id))
    assert scores(table) == {player: 200}


def test_a_player_who_walks_in_on_the_clue_is_still_told():
    table = reading(entry_interval=1)
    player = table.queue[0]
    send(table, player, RIGHT)
    table.answer(table.ring[0], RIGHT)
    assert (player in table.ring, result(table, player)) == (True, "correct")


@pytest.mark.parametrize("quiz", [None, own_board])
def test_a_restart_voids_the_answers_and_the_clue_is_answered_afresh(quiz):
    table = reading(quiz=quiz)
    before, after, _ = table.queue
    send(table, before, RIGHT)
    send(table, after, WRONG)
    table.restart()
    if not quiz:
        table.pick((0, 1))
    send(table, after, RIGHT)
    table.answer(table.ring[0], RIGHT)
    assert scores(table) == {after: 200}


def test_choices_are_taken_by_letter_or_in_words():
    table = reading(make_clue=lambda *_: Clue("A tree", "Oak", choices=("Elm", "Oak", "Yew")))
    for player, words in zip(table.queue, ("b", "oak", "Elm"), strict=True):
        send(table, player, words)
    table.into_stage(6000)
    assert list(map(partial(result, table), table.queue)) == ["correct", "correct", "wrong"]


@pytest.mark.parametrize(("exact", "outcome"), [(True, "wrong"), (False, "correct")])
def test_a_slip_is_forgiven_unless_spelling_counts(exact, outcome):
    table = reading()
    table.show = replace(table.show, play=replace(table.show.play, exact=exact))
    send(table, table.queue[0], "pineaple")
    table.into_stage(6000)
    assert result(table, table.queue[0]) == outcome


def test_the_standings_and_the_spreadsheet_have_the_table_without_the_clue_cut_short():
    table = reading()
    player, removed, _ = table.queue
    send(table, player, RIGHT)
    send(table, removed, RIGHT)
    table.answer(table.ring[0], RIGHT)
    table.console(m.Remove(removed))
    table.pick()
    send(table, player, RIGHT)
    table.console(m.End())
    row = {"player": player, "place": 1, "score": 200, "right": 1, "answered": 1}
    assert sent.for_standings("ROOM", "match", table.facts)["bench"] == [row]
    sheet = views.as_csv(views.for_standings("ROOM", "match", table.facts)).decode("utf-8-sig")
    rows = csv.DictReader(io.StringIO(sheet))
    assert {r["Player"]: r["Bench score"] for r in rows if r["Bench answers"]} == {
        f"Name {player}": "200"
    }

"""Clues with choices, in play."""

import pytest

from hostless.clues import Clue
from hostless.protocol import messages as m
from hostless.show import lines_ahead
from hostless.show.facts import Ruled
from tests.show.classic.table import on_a_double, writing
from tests.show.table import SCRIPT, Table
from tests.views import sent

CAPITAL = Clue("The capital of Italy", "Rome", choices=("Paris", "London", "Rome", "Madrid"))
TRUTH = Clue("Bats are blind", "False", choices=("True", "False"))
BOTH_GAMES = pytest.mark.parametrize("preset", ["tournament", "television"])


def racing(clue, preset="tournament", **settings):
    if preset == "television":
        settings |= {"introductions": False, "daily_doubles": 0, "question_form": True}
    table = Table(3, preset, make_clue=lambda *_: clue, **settings).start()
    table.said.clear()
    table.pick((0, 0))
    return table


def test_choices_are_shown_and_read_with_letters_and_the_race_arms_after_the_last():
    table = racing(CAPITAL)
    assert table.said[-5:] == [CAPITAL.text, "A: Paris.", "B: London.", "C: Rome.", "D: Madrid."]
    last = table.show.cues[-1]
    assert (table.show.race.cue, table.show.race.arms) == (last.id, last.ends)
    assert table.view("p1")["clue"]["choices"][1] == {"letter": "B", "text": "London"}


def test_the_choices_are_rendered_ahead():
    table = Table(make_clue=lambda *_: CAPITAL).start()
    assert "D: Madrid." in [line.spoken for line in lines_ahead(table.show, SCRIPT)[0]]


@pytest.mark.parametrize(
    ("clue", "said"),
    [
        (TRUTH, [TRUTH.text, "True or false?"]),
        (Clue("True or false: no", "True", choices=TRUTH.choices), ["True or false: no"]),
        (Clue("Type?", "O", choices=("B", "O", "A")), ["Type?", "B.", "O.", "A."]),
    ],
)
def test_letters_are_not_read_where_they_would_not_help(clue, said):
    assert racing(clue).said[-len(said) :] == said


@BOTH_GAMES
def test_among_four_choices_each_player_has_one_try_and_needs_no_question(preset):
    table = racing(CAPITAL, preset)
    first, second, _ = table.ring
    assert "question_form" not in table.view(first)["clue"]
    table.answer(first, "bee")
    assert first in table.show.race.barred
    table.answer(second, "see")
    assert (table.show.ruling.outcome, table.show.ruling.player) == ("correct", second)


@BOTH_GAMES
@pytest.mark.parametrize("human", [False, True])
def test_true_or_false_ends_at_the_first_miss_which_alone_is_charged(preset, human):
    table = racing(TRUTH, preset, human_host=human)
    misser, value = table.ring[0], table.show.play.value
    if human:
        table.console(m.Arm(table.turn))
        table.win_race(misser)
        table.console(m.Rule(table.turn, correct=False))
    else:
        table.answer(misser, "true")
        assert "False." in table.said
    (ruled,) = (fact for fact in table.facts if isinstance(fact, Ruled))
    assert (table.stage, ruled.outcome, ruled.changes) == ("pick", "wrong", {misser: -value})
    assert table.view(misser)["ruling"]["response"] == "False"


@BOTH_GAMES
def test_an_objection_gives_a_true_or_false_to_whoever_was_misheard(preset):
    misheard, heard = racing(TRUTH, preset), racing(TRUTH, preset)
    player = heard.ring[0]
    heard.answer(player, "false")
    misheard.answer(player, "true")
    misheard.object(*misheard.ring[:2])
    assert misheard.show.game == heard.show.game


def test_true_or_false_that_nobody_tries_is_a_stumper():
    table = racing(TRUTH)
    table.wake()
    assert table.show.ruling.outcome == "stumper"


def test_a_pause_in_speech_does_not_tell_a_speaker_whether_to_think_again():
    for words in ("true", "false"):
        table = racing(TRUTH)
        table.win_race(player := table.ring[0])
        table.send(player, m.Answer(table.turn, words, unfinished=True))
        assert (table.stage, table.show.ruling) == ("answer", None)


@pytest.mark.parametrize(
    ("clue", "words", "outcome"),
    [(CAPITAL, "option C", "correct"), (TRUTH, "false", "correct"), (TRUTH, "true", "wrong")],
)
def test_a_daily_double_keeps_its_choices_until_the_wager(clue, words, outcome):
    table = on_a_double("television", make_clue=lambda *_: clue)
    player = table.holder
    assert "choices" not in table.view(player)["clue"]
    table.wager(player, 500)
    table.run_to("answer").into_stage()
    table.send(player, m.Answer(table.turn, words))
    assert table.show.ruling.outcome == outcome
    assert table.show.ruling.changes == {player: 500 if outcome == "correct" else -500}


@pytest.mark.parametrize(
    ("clue", "written"), [(CAPITAL, ["c", "Rome", "B"]), (TRUTH, ["B", "false", "True"])]
)
def test_everyone_has_their_try_at_a_final(clue, written):
    table = writing("television", make_clue=lambda *_: clue)
    for player, words in zip(["p1", "p2", "p3"], written, strict=True):
        table.write(player, words, done=True)
    assert table.run_to("closing").shown_scores == [4200, 1400, 0]


def test_which_choice_is_right_changes_nothing_that_is_sent_before_a_ruling():
    def seen(right):
        table = racing(Clue(CAPITAL.text, right, choices=CAPITAL.choices))
        table.win_race(player := table.ring[0])
        table.send(player, m.Answer(table.turn, "Berlin"))
        return table.view(player), sent.for_screen(table.context)

    assert seen("Paris") == seen("Rome")


def test_a_robot_that_is_wrong_gives_a_choice_that_has_not_been_tried():
    tries = []
    for seed in "abcd":  # One match has too few misses to be sure of every choice.
        table = Table(1, seed=seed, make_clue=lambda *_: CAPITAL)
        for _ in range(2):
            table.console(m.AddRobot("rookie"))
        table.start().until(table.now + 600_000)
        tries += [fact.attempts for fact in table.facts if isinstance(fact, Ruled)]
    assert {a.heard for attempts in tries for a in attempts} == set(CAPITAL.choices)
    assert all(len({a.heard for a in attempts}) == len(attempts) for attempts in tries)

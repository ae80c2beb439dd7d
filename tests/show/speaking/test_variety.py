"""The lot that picks each line's wording, and the shipped wordings that it picks from."""

from itertools import pairwise, product

import pytest

from hostless.judge import Room, judge_pick
from hostless.protocol import messages as m
from hostless.show.speaking import lot
from hostless.show.speaking.ahead import lines_ahead, quick_lines
from hostless.structs import replace
from tests.show.table import RIGHT, SCRIPT, TITLES, WRONG, Table

ONLY_FIELDS = {"category", "clue", "choice", "buzz", "response"}
ON_MOST_CLUES = {
    *("correct", "correct_when_overtime", "wrong", "stumper", "pick_again", "hand_over"),
    "clue_called",
}


def wordings(*prefixes):
    parts = (part for key, part in SCRIPT.parts.items() if key.startswith(prefixes))
    return [wording for part in parts for wording in part.templates]


def test_the_commonest_events_have_twelve_wordings_and_the_rest_four():
    for key in SCRIPT.parts.keys() - ONLY_FIELDS:
        templates = SCRIPT.parts[key].templates
        assert len(set(templates)) == len(templates) >= (12 if key in ON_MOST_CLUES else 4), key


@pytest.mark.parametrize("event", ["correct", "stumper"])
def test_an_events_moments_share_no_wording_and_have_enough_to_stand_alone(event):
    keys = SCRIPT.keys_of("rumble", event)
    assert len(set(wordings(event))) == len(wordings(event))
    assert min(len(SCRIPT.parts[key].templates) for key in keys) >= 8


@pytest.mark.parametrize("size", [1, 2, 3, 4, 12])
def test_all_are_drawn_before_any_comes_again_and_none_twice_running(size):
    for seed in "abcdefgh":
        drawn = [lot.draw(seed, "correct", size, count) for count in range(size * 30)]
        shuffles = [tuple(drawn[n : n + size]) for n in range(0, len(drawn), size)]
        assert all(sorted(shuffle) == list(range(size)) for shuffle in shuffles)
        assert size == 1 or all(first != second for first, second in pairwise(drawn))
        assert size < 3 or len(set(shuffles)) > 3


def test_a_rematch_goes_on_with_the_same_shuffle():
    table = Table().start()
    table.pick()
    table.answer("p2", RIGHT)
    table.console(m.End())
    while table.stage != "over":
        table.wake()
    coming = quick_lines(table.show, SCRIPT, stocks=3)
    table.console(m.PlayAgain())
    assert table.stage == "lobby"
    assert quick_lines(table.show, SCRIPT, stocks=3) == coming


@pytest.mark.parametrize(
    ("row", "missed", "key"),
    [
        (0, False, "correct"),
        (4, False, "correct_when_top_value"),
        (4, True, "correct_when_rebound"),
    ],
)
def test_a_right_answer_is_greeted_to_fit_the_moment_with_a_line_that_was_ready(row, missed, key):
    table = Table().start()
    ready = {line.text for line in lines_ahead(table.show, SCRIPT)[0]}
    table.pick((0, row))
    if missed:
        table.answer("p1", WRONG)
    table.answer("p2", RIGHT)
    (said,) = (cue.text for cue in table.show.cues if cue.event == "correct")
    assert said in ready & set(SCRIPT.parts[key].templates)


def test_overtime_has_its_own_lines():
    show = Table().start().show
    late = replace(show, game=replace(show.game, quiet=0))
    assert lot.key_now(show, SCRIPT, "correct") == "correct"
    assert lot.key_now(late, SCRIPT, "correct") == "correct_when_overtime"


def test_a_device_fetches_only_a_few_clues_worth_of_lines():
    assert len(quick_lines(Table().start().show, SCRIPT)) <= 25


def test_no_hand_over_is_taken_for_a_pick_or_spoils_one():
    overs = [wording.format(name="Ann") for wording in wordings("pick_again", "hand_over")]
    rulings = wordings("correct")
    cells = list(product(range(6), range(5)))
    board = {"titles": TITLES[:6], "values": [100, 200, 300, 400, 500], "open_cells": cells}
    for n in range(max(len(rulings), len(overs))):
        over = overs[n % len(overs)]
        after = f"{rulings[n % len(rulings)]} {over}"
        for echo in ("", over, after):
            heard = judge_pick(f"{echo} opera for 200", **board, last_column=0, room=Room(after))
            assert (heard.column, heard.row) == (1, 1), (after, echo)
        for echo in (over, after):
            assert judge_pick(echo, **board, last_column=0, room=Room(after)).row is None, after


@pytest.mark.parametrize("event", ["be_specific", "say_again", "reminder"])
def test_a_line_before_an_answer_ends_in_a_word_that_is_no_answer(event):
    endings = {wording.rstrip(".").split()[-1] for wording in wordings(event)}
    assert endings <= {"specific", "again", "please", "question"}

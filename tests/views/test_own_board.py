"""What the pages are told of a host's own board, and of playing alone."""

import msgspec
import pytest

from hostless.clues import Category, Quiz
from hostless.layout import FINAL_ROUND
from hostless.show.facts import Fact, ending
from hostless.structs import replace
from hostless.views.finished.accuracy import accuracy
from tests.seeds import seeds
from tests.show.chaos import play_at_random
from tests.show.table import RIGHT, WRONG, Table, plain_clue
from tests.views import sent
from tests.views.classic_matches import eventful

PLAIN = {"introductions": False, "anecdotes": False, "daily_doubles": 0, "question_form": False}


def column(title, *rows, **marks):
    return Category(title, tuple(replace(plain_clue(title, n), row=n, **marks) for n in rows))


FINAL = Category("Last", (plain_clue("Last", 0),), round=FINAL_ROUND)
GAPPY = Quiz("Gappy", ((column("Cells", 0, 2), column("Space", 2)), (column("Cells", 0),)))


@pytest.mark.parametrize(
    ("preset", "quiz", "outline"),
    [
        ("television", GAPPY, {"rounds": 2}),
        (
            "television",
            replace(GAPPY, rounds=GAPPY.rounds * 2, final=FINAL),
            {"rounds": 4, "final": True},
        ),
        (
            "television",
            Quiz("", ((column("A", 0, daily_double=True),),)),
            {"rounds": 1, "doubles": True},
        ),
        ("arcade", replace(GAPPY, final=FINAL), {"rounds": 0}),
    ],
)
def test_everyone_is_told_the_outline_before_and_after_the_bell(preset, quiz, outline):
    table = Table(3, preset, quiz=quiz)
    assert sent.for_visitors(table.show)["outline"] == outline
    assert table.start().view("p1")["room"]["outline"] == outline


def test_a_mixed_match_has_the_outline_of_its_settings():
    room = sent.for_visitors(Table(3, "television", quiz=GAPPY, only=False).show)
    assert (room["brought"], room.get("outline")) == ("mixed", None)


def played_alone():
    """Right, wrong and silent in round one, and right under the same title in round two."""
    table = Table(1, "television", quiz=GAPPY, **PLAIN).start()
    for words in (RIGHT, WRONG, None, RIGHT):
        table.pick()
        if words:
            table.answer("p1", words)
        while table.stage not in ("pick", "over"):
            table.wake()
    return table


def test_a_lone_player_gets_their_accuracy_by_category_and_by_row():
    assert sent.for_history(played_alone().facts)["accuracy"] == {
        "player": "p1",
        "categories": [
            {"title": "Cells", "round": 1, "clues": 2, "right": 1, "wrong": 1},
            {"title": "Space", "round": 1, "clues": 1, "right": 0, "wrong": 0},
            {"title": "Cells", "round": 2, "clues": 1, "right": 1, "wrong": 0},
        ],
        "rows": [
            {"row": 0, "clues": 2, "right": 2, "wrong": 0},
            {"row": 2, "clues": 2, "right": 0, "wrong": 1},
        ],
    }


def test_a_match_stored_without_rows_still_has_its_categories():
    facts = played_alone().facts
    stored = [{k: v for k, v in fact.items() if k != "row"} for fact in sent.as_sent(facts)]
    expected = sent.for_history(facts)["accuracy"]
    del expected["rows"]
    assert sent.for_history(msgspec.convert(stored, list[Fact]))["accuracy"] == expected


def test_several_people_get_no_accuracy():
    assert "accuracy" not in sent.for_history(eventful().facts)


@pytest.mark.parametrize("seed", seeds(range(12), 2))
def test_accuracy_agrees_with_the_standings_through_walk_backs(seed):
    facts = play_at_random(Table, seed, "own-classic" if seed % 2 else "classic").facts
    ended = ending(facts)
    rows = ended.standings["rows"]
    for row in rows:
        alone = replace(ended, standings=ended.standings | {"rows": [row | {"robot": None}]})
        marks = accuracy(facts, alone)
        answered = row["correct"] + row["missed"] - (row["final_wager"] is not None)
        for lines in (marks.categories, marks.rows):
            assert sum(line.right + line.wrong for line in lines) == answered

"""Picks in a room: Mike's echo, players' names and remarks."""

import pytest

from hostless.judge import Room, judge_pick

TITLES = ("Harbours", "Lakes", "Paris", "Board games", "Your turn to cook", "Operas")
VALUES = (200, 400, 600, 800, 1000)
BOARD = frozenset((column, row) for column in range(6) for row in range(5))
LONG_LINE = "Lakes, for 400. That was a hard one and nobody got it, so it is still your turn, Kate."


def pick(said, after="", alternatives=()):
    """What is picked, as "Lakes 400". A value alone means Operas."""
    call = judge_pick(
        said,
        titles=TITLES,
        values=VALUES,
        open_cells=BOARD,
        last_column=5,
        alternatives=alternatives,
        room=Room(after, ("Kate", "Priya", "Paris", "Mary Jo")),
    )
    if call.column is None:
        return None
    return TITLES[call.column] + ("" if call.row is None else f" {VALUES[call.row]}")


@pytest.mark.parametrize(
    ("after", "said", "picked"),
    [
        ("Your turn, Kate.", "Your turn, Kate. Lakes for 400.", "Lakes 400"),
        ("Your turn, Kate.", "eight 400 in lakes", "Lakes 400"),
        ("Your turn, Kate.", "eight 400", "Operas 400"),
        ("Your turn, Kate.", "eight hundred", "Operas 800"),
        ("Your turn, Kate.", "eight hundred in lakes", "Lakes 800"),
        ("Your turn, Blake.", "lakes", "Lakes"),
        ("Your turn, Harris.", "Paris", "Paris"),
        ("Your turn, Harris.", "Paris for 200", "Paris 200"),
        ("Over to you, Priya.", "to you pre ya lakes", "Lakes"),
        ("Correct! Your turn.", "your turn to cook for 200", "Your turn to cook 200"),
        ("Which clue in Lakes?", "lakes for 600", "Lakes 600"),
        ("Which clue in Lakes?", "which clue in lakes board games for 600", "Board games 600"),
        ("Lakes, for 400.", "lakes for 200", "Lakes 200"),
        ("Lakes, for 400.", "Paris for 400", "Paris 400"),
        ("Lakes, for 400.", "lakes for 400 lakes for 400", "Lakes 400"),
        ("Your choice, Paris.", "Paris for 200", "Paris 200"),
        ("Your choice, Paris.", "Paris lakes for 200", "Lakes 200"),
        ("Your choice, Paris.", "your choice Paris 200", "Operas 200"),
        (LONG_LINE, f"{LONG_LINE} Paris for 600.", "Paris 600"),
    ],
)
def test_an_echo_does_not_spoil_a_call(after, said, picked):
    assert pick(said, after) == picked


@pytest.mark.parametrize(
    ("after", "said"),
    [
        ("Your choice, Paris.", "Paris"),
        ("Your turn, Harris.", "Harris"),
        ("Correct! Your turn.", "your turn"),
        ("Which clue in Lakes?", "in lakes"),
        ("Lakes, for 400.", "lakes for four hundred"),
        ("Lakes, for 400.", "400"),
        (LONG_LINE, LONG_LINE),
    ],
)
def test_an_echo_alone_picks_nothing_even_by_an_alternative(after, said):
    assert pick(said, after, ["harbours for 800"]) is None


@pytest.mark.parametrize(
    "said",
    [
        "nice one Kate lakes for 400",
        "come on Paris lakes for 400",
        "lakes Mary Jo 400",
        "is it my turn 400 in lakes",
        "I hate operas give me lakes for 400",
        "Look what you did. Lakes for 400.",
        "you lost 200 on operas so I'll take lakes for 400",
        "lakes for 400 is there any more tea",
        "lakes for 400 Priya has 600",
        "400 in lakes good luck",
        "pass the salt lakes for 400 fingers crossed",
        "lakes for 400 lakes for 400",
    ],
)
def test_remarks_around_a_call(said):
    assert pick(said) == "Lakes 400"


@pytest.mark.parametrize(
    "said",
    [
        "don't take board games for 400",
        "you should take lakes for 400",
        "400 in board games was hard",
        "Kate has 400",
        "we sailed the lakes for two weeks",
        "there are 200 lakes in Finland",
        "lakes for 200 Paris for 400",
        "200 in lakes 400 in Paris",
        "lakes for 400 or board games for 400",
    ],
)
def test_talk_and_two_different_calls_pick_nothing(said):
    assert pick(said) is None


@pytest.mark.parametrize(
    ("said", "picked"),
    [
        ("Arbor's for four", "Harbours 400"),
        ("Arbor is for four hundred", "Harbours 400"),
        ("Arbor is for four", "Harbours 400"),
        ("bored game is for six", "Board games 600"),
        ("two in lakes", "Lakes 200"),
    ],
)
def test_a_title_split_into_small_words_and_a_value_cut_short(said, picked):
    assert pick(said) == picked

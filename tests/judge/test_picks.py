import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hostless.judge import Call, judge_pick

TITLES = ("HISTORY", "ART HISTORY", "RIVERS OF EUROPE", "TOP 100", "4-LETTER BIRDS", "RIVERS & ME")
VALUES = (100, 200, 300, 400, 500)
BOARD = frozenset((column, row) for column in range(6) for row in range(5))
UNSURE = Call(None, None)


def pick(said, open_cells=BOARD, **more):
    return judge_pick(said, titles=TITLES, values=VALUES, open_cells=open_cells, **more)


def column(number):
    return {(number, row) for row in range(5)}


@pytest.mark.parametrize(
    ("said", "cell"),
    [
        ("history for two hundred", (0, 1)),
        ("I'll take art history for $500, please, Mike", (1, 4)),
        ("um, 300 in Europe", (2, 2)),
        ("rivers of your rope for a hundred", (2, 0)),
        ("top 100 for 300", (3, 2)),
        ("top one hundred two hundred", (3, 1)),
        ("four letter birds four hundred", (4, 3)),
        ("birds 4200", (4, 1)),
        ("birds", (4, None)),
        ("top 100", (3, None)),
    ],
)
def test_calls(said, cell):
    assert pick(said) == Call(*cell)


@pytest.mark.parametrize(
    "said",
    [
        "",
        "I hate history",
        "I only have 200",
        "minus 500",
        "there goes 400",
        "you lost 300 on history",
        "not birds for 200",
        "history for 200 was so hard",
        "can somebody pass the crisps",
        "birds 200 or 300",
        "birds for twenty five hundred",
        "история 200",
        "history 200 " * 10_000,
    ],
    ids=lambda said: said[:30],
)
def test_table_talk_names_nothing(said):
    assert pick(said, last_column=0) == UNSURE


@pytest.mark.parametrize("said", ["300", "for three hundred please", "same category for 300"])
def test_a_value_alone_needs_the_last_column(said):
    assert pick(said, last_column=4) == Call(4, 2)
    assert pick(said) == UNSURE


def test_a_shared_word_counts_once_the_other_column_is_gone():
    assert pick("rivers for 200") == UNSURE
    assert pick("rivers for 200", BOARD - column(5)) == Call(2, 1)


def test_a_used_up_column_does_not_slide_to_another():
    assert pick("art history for 200", BOARD - column(1)) == UNSURE


def test_a_closed_cell_leaves_the_column_waiting():
    assert pick("birds for 200", BOARD - {(4, 1)}) == Call(4, None)


def test_for_100_is_400_only_when_100_is_gone():
    assert pick("birds for 100") == Call(4, 0)
    assert pick("birds for 100", BOARD - {(4, 0)}) == Call(4, 3)


def test_the_last_one():
    assert pick("the last one in birds", BOARD - column(4) | {(4, 2)}) == Call(4, 2)
    assert pick("the last one in birds") == Call(4, None)


def test_overtime_takes_either_value_and_prefers_the_one_on_show():
    assert pick("birds for 300", multiplier=4) == Call(4, 2)
    assert pick("birds for twelve hundred", multiplier=4) == Call(4, 2)
    assert pick("birds for 400", multiplier=4) == Call(4, 0)
    assert pick("birds for 400", BOARD - {(4, 0)}, multiplier=4) == Call(4, 3)


PIECES = "history art rivers birds top for 100 400 two hundred same last one the"


@settings(derandomize=True, database=None, deadline=None)
@given(
    st.text() | st.lists(st.sampled_from(PIECES.split()), max_size=5).map(" ".join),
    st.sets(st.sampled_from(sorted(BOARD))),
    st.none() | st.integers(0, 5),
)
def test_only_open_cells_are_called(said, open_cells, last_column):
    call = pick(said, open_cells, last_column=last_column)
    waiting = {(at, None) for at, _ in open_cells}
    assert (call.column, call.row) in {(None, None), *waiting, *open_cells}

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
        ("fight 100 in art history", (1, 4)),
        ("birds for tree 100", (4, 2)),
        ("art history were 300", (1, 2)),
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
        "birds for 200 already went",
        "200 to go",
        "for a hundredth birds",
        "back to 300",
        "thanks for the 400",
        "oh no 400",
        "wait 300",
        "birds for 200, no wait",
        "I have no history 200",
        "I'll take a lemonade please",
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
    assert pick("I'll take the last one", {(3, 4)}) == Call(3, 4)
    assert pick("the last one", BOARD - column(4) | {(4, 2)}, last_column=4) == Call(4, 2)
    assert pick("the last one was brutal", {(3, 4)}) == UNSURE


def test_overtime_takes_either_value_and_prefers_the_one_on_show():
    assert pick("birds for 300", multiplier=4) == Call(4, 2)
    assert pick("birds for twelve hundred", multiplier=4) == Call(4, 2)
    assert pick("birds for 400", multiplier=4) == Call(4, 0)
    assert pick("birds for 400", BOARD - {(4, 0)}, multiplier=4) == Call(4, 3)


OTHERS = ("CAMPING", "PARKS", "THE OSCARS", "SUSHI", "WORLD CAPITALS")


@pytest.mark.parametrize(
    ("title", "said"),
    [
        ("KNIGHT MOVES", "night moos for 300"),
        ("CHOIRS", "quires 300"),
        ("THE PHARAOHS", "let's go fair rose for 300, mate"),
        ("VOLCANOES", "I'll take volcanoes with 300 police"),
        ("THE 1980s", "the nineteen eighties for three hundred"),
        ("THE '60s", "sixties for 300"),
        ("1812", "eighteen twelve for 300"),
        ("18th CENTURY POETS", "eighteenth century for 300"),
        ("WORLD WAR II", "world war two three hundred"),
        ("SEVEN SEAS", "7 seas for 300"),
        ("5 EASY PIECES", "305 easy pieces"),
        ("THE 500 CLUB", "the 500 club for 300"),
        ("____ & CHIPS", "blank and chips for 300"),
        ("SNOW ____", "snow for 300"),
        ('"Q" TIPS', "cue tips for 300"),
        ('"ICE" WORDS', "quote ice unquote words for 300"),
        ("U.S. LAKES", "US lakes for 300"),
        ("GOVT. DEPTS.", "government departments for 300"),
        ("MT. EVEREST", "mount everest for 300"),
        ("NO MAN'S LAND", "no man's land for 300"),
        ("DR. NO", "doctor no for 300"),
        ("I LOVE YOU", "I love you for 300"),
        ("TEA FOR TWO", "tea for two for 300"),
        ("IT'S MAGIC", "is magic 300"),
        ("17th CENTURY", "317th century"),
        ("OK GO", "ok go for 300"),
        ("ИСТОРИЯ", "история 300"),
    ],
)
def test_titles_as_they_are_said_and_heard(title, said):
    call = judge_pick(said, titles=(*OTHERS, title), values=VALUES, open_cells=BOARD)
    assert call == Call(5, 2)


def test_titles_that_differ_by_a_number():
    titles = ("THE 1970s", "THE 1980s")
    cells = column(0) | column(1)
    call = judge_pick("the eighties for 100", titles=titles, values=VALUES, open_cells=cells)
    assert call == Call(1, 0)


@pytest.mark.parametrize(
    ("said", "row"),
    [
        ("birds for tree hundred", 2),
        ("birds for five hunted", 4),
        ("birds too hundred", 1),
        ("birds to 100", 1),
        ("birds for five", 4),
        ("birds for 2 thunder", 1),
        ("three hunt in birds", 2),
        ("birds for two hundredth", 1),
        ("birds for $300.00", 2),
        ("5. 100 in birds", 4),
        ("birds hundred", 0),
        ("birds for hundred", 3),
        ("for 100 in birds", 3),
        ("birds for 600", None),
        ("birds for six hundred", None),
        ("birds for sticks hundred", None),
    ],
)
def test_misheard_values(said, row):
    assert pick(said) == Call(4, row)


@pytest.mark.parametrize(
    ("said", "cell"),
    [
        ("birds for 200, no, 300", (4, 2)),
        ("birds for 200, sorry, make that 500 please", (4, 4)),
        ("history, I mean art history for 100", (1, 0)),
        ("history for 200, no wait, birds for 400", (4, 3)),
        ("history for 200, actually birds", (4, None)),
        ("actually, birds for 200", (4, 1)),
        ("make it 300", (2, 2)),
    ],
)
def test_a_correction_has_the_last_word(said, cell):
    assert pick(said, last_column=2) == Call(*cell)


@pytest.mark.parametrize(
    "said",
    [
        "could I please have birds for 200, thank you",
        "okay Mike, I think I'll go with birds for two hundred dollars",
        "let's stick with the same category for 200",
        "I'd like to try the birds category for 200",
        "I'll take 200 in birds please",
        "shall we do birds for 200",
        "I'll stay in that category for 200",
    ],
)
def test_polite_padding(said):
    assert pick(said, last_column=4) == Call(4, 1)


@pytest.mark.parametrize(
    ("said", "alternatives", "cell"),
    [
        ("mumble", ["birds for 200", "birds 200"], (4, 1)),
        ("birds", ["birds for 200"], (4, 1)),
        ("birds for 200", ["history for 300"], (4, 1)),
        ("mumble", ["birds for 200", "history for 200"], (None, None)),
        ("mumble", ["birds for 200", "birds for 300"], (4, None)),
        ("zzz 300", ["birds for 200"], (4, None)),
        ("not birds for 200", ["birds for 200"], (None, None)),
        ("I only have 200", ["200"], (None, None)),
    ],
)
def test_alternatives_rescue_a_pick_only_when_they_agree(said, alternatives, cell):
    assert pick(said, alternatives=alternatives, last_column=0) == Call(*cell)


def test_an_alternative_does_not_open_the_neighbour_of_a_closed_cell():
    call = pick("birds for 200", BOARD - {(4, 1)}, alternatives=["birds for 300"])
    assert call == Call(4, None)


PIECES = "history art rivers birds top for 100 400 two hundred same last one the no wait"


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


@pytest.mark.parametrize(("said", "cell"), [("JSN for 200", (0, 1)), ("100 in column", (1, 0))])
def test_a_title_word_written_as_an_acronym_or_like_padding(said, cell):
    titles = ("JASON & THE ARGONAUTS", "A GOSSIP COLUMN")
    call = judge_pick(said, titles=titles, values=VALUES, open_cells=column(0) | column(1))
    assert call == Call(*cell)


FIRST_ROUND, SECOND_ROUND = (200, 400, 600, 800, 1000), (400, 800, 1200, 1600, 2000)


@pytest.mark.parametrize(
    ("values", "row", "ways"),
    [
        (FIRST_ROUND, 0, "two hundred|to 100"),
        (FIRST_ROUND, 1, "four hundred|4 100"),
        (FIRST_ROUND, 4, "a thousand|$1,000|ten hundred|1 thousand|a grand|one grand|1k"),
        (FIRST_ROUND, None, "twelve hundred|two thousand|one thousand two hundred"),
        (SECOND_ROUND, 2, "twelve hundred|1,200|12 100|12:00|a thousand two hundred|1.2k"),
        (SECOND_ROUND, 3, "sixteen hundred|16 hundred|one thousand six hundred"),
        (SECOND_ROUND, 4, "two thousand|2 thousand|to thousand|to 1000|two grand"),
        (SECOND_ROUND, None, "a thousand|two hundred|six hundred"),
    ],
)
def test_classic_boards_with_columns_finished(values, row, ways):
    board = {"titles": TITLES, "values": values, "open_cells": column(1) | column(4)}
    for value in ways.split("|"):
        assert judge_pick(f"birds for {value}", **board) == Call(4, row), value
        assert judge_pick(f"{value} in art history", **board) == Call(1, row), value
        assert judge_pick(f"rivers of Europe for {value}", **board) == UNSURE, value

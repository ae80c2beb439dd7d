"""Rows that could be read in two ways. Each is read rightly, or is listed as skipped."""

import pytest

from .files import TOOLS, as_csv, pairs, read

ASKED = [("What drives a nail?", "a hammer"), ("What cuts a log?", "a saw")]
ASKED += [("What turns a nut?", "a spanner"), ("What shaves a plank?", "a plane")]
HEADER = ("Question", "Answer")


def typed(style, *more):
    return "\n".join([*(style.format(*clue) for clue in ASKED), *more]).encode()


@pytest.mark.parametrize(
    ("opening", "lone", "after"),
    [
        ([], "Largest planet", 2),
        ([], "DNA", 2),
        ([["quiz"]], "Name a primate.", 2),
        ([["quiz"]], "This planet is red", 2),
        ([["quiz"]], "Largest planet", 4),
    ],
)
def test_a_short_clue_with_no_response_is_no_heading(tmp_path, opening, lone, after):
    rows = [HEADER, *opening, *ASKED[:after], [lone], *ASKED[after:]]
    found, skipped = read(tmp_path, as_csv(rows))
    assert pairs(found) == {"quiz": ASKED}
    assert [(each.text, each.why) for each in skipped] == [(lone, "it has no response")]


def test_a_heading_that_says_so_needs_none_before_it(tmp_path):
    found, skipped = read(tmp_path, as_csv([HEADER, *ASKED, ["Topic: Tools"], *TOOLS]))
    assert (pairs(found), skipped) == ({"quiz": ASKED, "Tools": TOOLS}, [])


@pytest.mark.parametrize(("last", "cell"), [("Notes", ""), ("Value", 100)])
@pytest.mark.parametrize("clue", ["In a forge, iron rests on this", "It can weigh 1,000 pounds"])
def test_a_cut_clue_is_skipped_though_its_row_has_the_usual_length(tmp_path, last, cell, clue):
    rows = [("Category", "Clue", "Answer", last), *(("Tools", *each, cell) for each in TOOLS)]
    found, skipped = read(tmp_path, as_csv(rows) + f"Tools,{clue},an anvil\n".encode())
    assert pairs(found) == {"Tools": TOOLS}
    assert [each.why.rpartition("; ")[2] for each in skipped] == [
        "put text that has a separator in quotes"
    ]


def test_a_stray_space_after_a_comma_cuts_nothing(tmp_path):
    rows = [("Clue", "Answer", "Value"), *((*each, 100) for each in TOOLS[:4])]
    found, skipped = read(tmp_path, as_csv(rows) + "{}, {},100".format(*TOOLS[4]).encode())
    assert (pairs(found), skipped) == ({"quiz": TOOLS}, [])


@pytest.mark.parametrize("style", ["{} {}", "{} ({})", "{} Answer: {}", "{} (Answer: {})"])
def test_a_point_keeps_its_brackets(tmp_path, style):
    point = ("Where is the origin?", "(0, 0)")
    line = style.replace("({})", "{}").format(*point)
    found, skipped = read(tmp_path, typed(style, line))
    assert (pairs(found), skipped) == ({"quiz": [*ASKED, point]}, [])


@pytest.mark.parametrize(
    "line", ["Which song? - Who Are You? - The Who", "Name the song - Who Are You? - The Who"]
)
def test_a_question_mark_in_a_typed_response_does_not_end_the_clue(tmp_path, line):
    found, skipped = read(tmp_path, typed("{} - {}", line))
    assert pairs(found) == {"quiz": ASKED}
    assert [each.where for each in skipped] == ["line 5 (quiz)"]


def test_values_above_every_other_column_leave_no_gaps(tmp_path):
    rows = [(t, 10 * n, *clue) for t in ("Shed", "Barn") for n, clue in enumerate(ASKED, 1)]
    rows += [(title, 50, *TOOLS[0]) for title in ("Loft", "Yard")]
    found, _ = read(tmp_path, as_csv([("Topic", "Value", *HEADER), *rows]))
    assert [list(each.by_row) for each in found] == [[0, 1, 2, 3]] * 2 + [[0]] * 2


@pytest.mark.parametrize("style", ["(Daily Double) {}", "{} [DAILY DOUBLE]", "Daily Double: {}"])
def test_a_daily_double_may_be_marked_in_its_clue(tmp_path, style):
    about = ("A daily double is a bet on two of these", "races")
    rows = [HEADER, (style.format(ASKED[0][0]), ASKED[0][1]), *ASKED[1:], about]
    found, _ = read(tmp_path, as_csv(rows))
    assert pairs(found) == {"quiz": [*ASKED, about]}
    assert [clue.daily_double for clue in found[0].clues] == [True, False, False, False, False]


@pytest.mark.parametrize(
    "heading",
    [
        [("Points", "Tools", "Answer")],
        [("", "Tools", "Answer")],
        [("Points", "Tools Question", "Tools Answer")],
        [("Tools",), ("Points", *HEADER)],
    ],
)
def test_a_board_of_one_category_keeps_its_title(tmp_path, heading):
    rows = [(100 * n, *clue) for n, clue in enumerate(ASKED, 1)]
    found, skipped = read(tmp_path, as_csv([*heading, *rows]))
    assert (pairs(found), skipped) == ({"Tools": ASKED}, [])

"""Sheets that draw a board. The clues are model-written."""

import pytest

from hostless.library.packs.source import PackError
from hostless.library.quiz import read_quiz
from tests.library.importing.files import BAKERY, GRID, TOOLS, as_csv, as_xlsx

SUMS = [(f"What is {n} times {n}?", str(n * n)) for n in range(2, 7)]
BOARD = {"Bakery": BAKERY, "1999": SUMS, "Tools": TOOLS}
TITLES = list(BOARD)
VALUES = [100, 200, 300, 400, 500]
LEVELS = list(zip(*BOARD.values(), strict=True))
CLUES = [[clue for clue, _ in level] for level in LEVELS]
RESPONSES = [[response for _, response in level] for level in LEVELS]
FINAL = ("Space", "Which planet is the reddest?", "Mars")


def flat(groups):
    return [cell for group in groups for cell in group]


def valued(rows):
    return [[value, *row] for value, row in zip(VALUES, rows, strict=True)]


PAIRED = [flat(level) for level in LEVELS]


def beside(*labels, corner="Points"):
    return [[corner, *flat([x.format(t) for x in labels] for t in TITLES)], *valued(PAIRED)]


def under(*labels, corner=("",)):
    rows = [[*corner, *TITLES]]
    for value, *sides in zip(VALUES, CLUES, RESPONSES, strict=True):
        rows += [[*x.format(value).split("|"), *s] for x, s in zip(labels, sides, strict=True)]
    return rows


def across(*labels, corner="Topic", numbers=VALUES):
    heading = [corner, *flat([x.format(n) for x in labels] for n in numbers)]
    return [heading, *([title, *flat(clues)] for title, clues in BOARD.items())]


def turned(side):
    return [["Topic", *VALUES], *([t, *(c[side] for c in clues)] for t, clues in BOARD.items())]


def without_margin(rows):
    return [row[1:] for row in rows]


PRICED = {
    "beside": beside("{}", "Answer"),
    "beside, with no corner": beside("{}", "Response", corner=""),
    "beside, headed Category": beside("{}", "A", corner="Category"),
    "beside, each named": beside("{} Question", "{} Answer"),
    "beside, by letter": beside("{} (Q)", "{} (A)"),
    "beside, the response named": beside("{}", "{} answers"),
    "beside, under merged titles": beside("{}", ""),
    "beside, under two headings": [beside("{}", "")[0], *beside("Question", "Answer", corner="")],
    "beside, with values of their own": [
        flat([t, "", ""] for t in TITLES),
        ["Points", "Clue", "Response"] * 3,
        *(flat([v, *c] for c in level) for v, level in zip(VALUES, LEVELS, strict=True)),
    ],
    "beside, values last": [[*row[1:], row[0]] for row in beside("{}", "Answer")],
    "beside, in Spanish": beside("{}", "Respuesta", corner="Puntos"),
    "blocks side by side": [
        ["", *TITLES, "", "", *TITLES],
        *([*c, "", *r] for c, r in zip(valued(CLUES), valued(RESPONSES), strict=True)),
    ],
    "under": under("{}", "Answer"),
    "under, unlabelled": under("${}", "", corner=["Points"]),
    "under, the value again": under("{}", "{}"),
    "under, in a word that we do not know": under("{}", "Vastaus"),
    "under, labels last": [[*row[1:], row[0]] for row in under("{}", "Answer")],
    "under, by letter": under("Q{}", "A{}"),
    "under, with two margins": under("{}|Question", "|Answer", corner=["Value", ""]),
    "a row each": across("Q{}", "A{}"),
    "a row each, in words": across("${} Clue", "${} Response", corner="Category"),
    "a row each, by value": across("{}", "Answer", corner=""),
    "a row each, with underscores": across("question_{}", "answer_{}", corner="Thema"),
    "a row each, responses last": [
        [*row[:1], *row[1::2], *row[2::2]] for row in across("Q{}", "A{}")
    ],
    "blocks": [["", *TITLES], *valued(CLUES), ["", *TITLES], *valued(RESPONSES)],
    "blocks, turned": [*turned(0), ["Answers"], *turned(1)],
    "both in a cell": [
        ["", *TITLES],
        *valued([[f"{c}\nAnswer: {r}" for c, r in level] for level in LEVELS]),
    ],
}
UNPRICED = {
    "beside, no values": without_margin(beside("{}", "Answer")),
    "under, no values": under("Question", "Answer"),
    "under, no margin": without_margin(under("", "")),
    "a row each, numbered": across("Question {}", "Answer {}", numbers=range(1, 6)),
    "a row each, not numbered": across("Question", "Answer"),
    "a row each, by level": across("{} clue", "{} response", numbers="VWXYZ"),
    "blocks, no values": [TITLES, *CLUES, TITLES, *RESPONSES],
    "blocks, captioned": [["Questions"], TITLES, *CLUES, ["Answers"], TITLES, *RESPONSES],
    "blocks, the titles once": [TITLES, *CLUES, ["Answer key"], *RESPONSES],
}
DRAWN = PRICED | UNPRICED


def reading(folder, content):
    (folder / "quiz").write_bytes(content)
    return read_quiz(folder / "quiz")


def played(board):
    return [(c.title, [(clue.text, clue.response) for clue in c.clues]) for c in board]


@pytest.mark.parametrize("name", DRAWN)
@pytest.mark.parametrize(
    "save",
    [
        as_csv,
        lambda rows: as_csv([["Our quiz"], [], *(["", *row] for row in rows)]),
        lambda rows: as_xlsx(Sheet1=rows, Scores=[["Ann", 3], ["Bo", 4]]),
    ],
)
def test_a_board_is_read_however_it_is_drawn(tmp_path, name, save):
    found = reading(tmp_path, save(DRAWN[name]))
    (board,) = found.quiz.rounds
    assert (played(board), found.found) == (list(BOARD.items()), 15)
    values = VALUES if name in PRICED else [None] * 5
    assert [[clue.value for clue in column.clues] for column in board] == [values] * 3


@pytest.mark.parametrize("name", DRAWN)
def test_an_empty_cell_is_a_gap_and_half_a_clue_is_told(tmp_path, name):
    def without(cell):
        gone = (*TOOLS[1], BAKERY[3][1], f"{TOOLS[1][0]}\nAnswer: {TOOLS[1][1]}")
        return "" if cell in gone else str(cell).removesuffix(f"\nAnswer: {BAKERY[3][1]}")

    found = reading(tmp_path, as_csv([list(map(without, row)) for row in DRAWN[name]]))
    rows = [list(column.by_row) for column in found.quiz.rounds[0]]
    assert rows == [[0, 1, 2, 4], [0, 1, 2, 3, 4], [0, 2, 3, 4]]
    assert [(each.text, each.why) for each in found.skipped] == [
        (BAKERY[3][0], "it has no response")
    ]


@pytest.mark.parametrize("name", DRAWN)
def test_two_rounds_and_a_final_can_share_a_sheet(tmp_path, name):
    rows = [["Round 1"], *DRAWN[name], ["Round 2"], *DRAWN[name], ["Final", *FINAL]]
    found = reading(tmp_path, as_csv(rows))
    assert list(map(played, found.quiz.rounds)) == [list(BOARD.items())] * 2
    assert (played([found.quiz.final]), found.skipped) == ([(FINAL[0], [FINAL[1:]])], [])


@pytest.mark.parametrize("name", [name for name in PRICED if name != "blocks, turned"])
def test_a_second_board_needs_no_caption(tmp_path, name):
    found = reading(tmp_path, as_csv(DRAWN[name] * 2))
    assert (list(map(played, found.quiz.rounds)), found.found) == ([list(BOARD.items())] * 2, 30)


@pytest.mark.parametrize("name", DRAWN)
def test_each_sheet_is_a_round(tmp_path, name):
    found = reading(tmp_path, as_xlsx(Monday=DRAWN[name], Tuesday=DRAWN[name]))
    assert list(map(played, found.quiz.rounds)) == [list(BOARD.items())] * 2


@pytest.mark.parametrize(
    "sheets",
    [
        {"Questions": [TITLES, *CLUES], "Answers": [TITLES, *RESPONSES]},
        {"Answers": [TITLES, *RESPONSES], "Questions": [TITLES, *CLUES]},
        {"Sheet1": [TITLES, *CLUES], "Sheet2": [TITLES, *RESPONSES]},
        {"Board": [TITLES, *CLUES], "Answer key": RESPONSES},
        {"Board": [TITLES, *CLUES], "Key": [row[::-1] for row in (TITLES, *RESPONSES)]},
        {"Clues": turned(0), "Responses": turned(1)},
    ],
)
def test_responses_can_have_a_sheet_of_their_own(tmp_path, sheets):
    found = reading(tmp_path, as_xlsx(**sheets))
    assert (list(map(played, found.quiz.rounds)), found.skipped) == ([list(BOARD.items())], [])


@pytest.mark.parametrize("name", ["beside", "beside, under merged titles", "under", "a row each"])
def test_a_category_can_be_called_what_a_column_is(tmp_path, name):
    names = {"Bakery": "Money", "1999": "Theme", "Tools": "Hard Questions"}
    found = reading(tmp_path, as_csv([[names.get(c, c) for c in row] for row in DRAWN[name]]))
    assert played(found.quiz.rounds[0]) == [(names[title], c) for title, c in BOARD.items()]


@pytest.mark.parametrize(("name", "step"), [("beside", -1), ("under", -1), ("a row each", 1)])
def test_a_board_can_run_from_right_to_left(tmp_path, name, step):
    found = reading(tmp_path, as_csv([row[::-1] for row in DRAWN[name]]))
    assert (played(found.quiz.categories), found.skipped) == (list(BOARD.items())[::step], [])


@pytest.mark.parametrize("lost", [1, 4, 10])
def test_a_lost_column_pairs_no_clue_with_another_response(tmp_path, lost):
    found = reading(tmp_path, as_csv([r[:lost] + r[lost + 1 :] for r in DRAWN["a row each"]]))
    assert played(found.quiz.categories) == [
        (title, [clue for n, clue in enumerate(clues) if n != (lost - 1) // 2])
        for title, clues in BOARD.items()
    ]
    assert ["no column of" in each.why for each in found.skipped] == [True]


def test_a_remark_under_the_heading_leaves_no_gap(tmp_path):
    heading, *rows = DRAWN["beside"]
    found = reading(tmp_path, as_csv([heading, ["(dollars)", "", "(in words)"], *rows]))
    assert [list(each.by_row) for each in found.quiz.categories] == [[0, 1, 2, 3, 4]] * 3


def test_a_misspelled_label_moves_nothing(tmp_path):
    found = reading(tmp_path, as_csv(DRAWN["under"]).replace(b"Answer", b"Anwser", 1))
    assert played(found.quiz.categories) == list(BOARD.items())


def test_a_row_for_each_category_needs_no_header(tmp_path):
    found = reading(tmp_path, as_xlsx(Board=across("Q", "A")[1:], Final=[FINAL]))
    assert played(found.quiz.categories) == [*BOARD.items(), (FINAL[0], [FINAL[1:]])]


def test_a_list_with_more_columns_is_not_taken_for_a_board(tmp_path):
    header = ["Topic", "Question", "Answer", "Source", "Key"]
    found = reading(tmp_path, as_csv([header, *(["Tools", *c, "page 4", "k"] for c in TOOLS)]))
    assert (played(found.quiz.categories), found.found) == ([("Tools", TOOLS)], 5)


def test_two_categories_with_no_values_are_not_taken_for_a_list(tmp_path):
    sides = {"Questions": [TITLES, *CLUES], "Answers": [TITLES, *RESPONSES]}
    found = reading(tmp_path, as_xlsx(**{k: without_margin(rows) for k, rows in sides.items()}))
    assert played(found.quiz.rounds[0]) == list(BOARD.items())[1:]


def test_lists_with_the_same_strange_header_are_not_taken_for_a_board(tmp_path):
    header = ["Kysymys", "Vastaus"]
    found = reading(tmp_path, as_xlsx(Bakery=[header, *BAKERY], Tools=[header, *TOOLS]))
    assert [(title, clues[-5:]) for title, clues in played(found.quiz.rounds[0])] == [
        ("Bakery", BAKERY),
        ("Tools", TOOLS),
    ]


def test_responses_are_never_guessed_to_be_a_row_up(tmp_path):
    content = as_xlsx(Questions=[TITLES, *CLUES], Answers=[TITLES, RESPONSES[0], *RESPONSES[2:]])
    with pytest.raises(PackError, match="has 5 rows and its other block has 4"):
        reading(tmp_path, content)


@pytest.mark.parametrize(
    ("clues", "responses", "title"),
    [
        ([["Final", FINAL[1]]], [["Final", FINAL[2]]], "Final"),
        ([["Final", *FINAL[:2]]], [["Final", *FINAL[::2]]], "Space"),
        ([], [["Final Jeopardy", *FINAL[1:]]], "Final"),
        ([], [["Final", FINAL[1]], ["Answer", FINAL[2]]], "Final"),
    ],
)
def test_a_final_needs_no_category_and_can_be_in_halves(tmp_path, clues, responses, title):
    found = reading(tmp_path, as_csv([*GRID[:6], *clues, *GRID[6:], *responses]))
    assert (played([found.quiz.final]), found.found) == ([(title, [FINAL[1:]])], 11)


def test_a_board_with_no_responses_lists_every_clue(tmp_path):
    other = [["Round 2 questions", "Sums"], *valued([[clue] for clue, _ in SUMS])]
    found = reading(tmp_path, as_csv([*GRID, *other]))
    assert [each.text for each in found.skipped] == [clue for clue, _ in SUMS]


def test_daily_doubles_are_found_by_their_addresses(tmp_path):
    rows = [list(row) for row in GRID]
    rows[0] += ["*note", "*Daily Double cells:", "B3, C6"]
    rows[1][1] = rows[1][1].replace(" ", "\n", 1)
    (board,) = reading(tmp_path, as_csv(rows)).quiz.rounds
    assert [[n for n, clue in c.by_row.items() if clue.daily_double] for c in board] == [[1], [4]]

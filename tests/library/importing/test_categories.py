from itertools import permutations
from pathlib import Path

import pytest

from hostless.layout import FINAL_ROUND
from hostless.library.importing.categories import notes
from hostless.library.importing.layouts import playable
from hostless.library.importing.reading import Entry
from tests.library.importing.files import (
    EXPECTED,
    HEADER,
    ROWS,
    TOOLS,
    as_csv,
    as_json,
    pairs,
    read,
)

DATED = ["Air Date", "Round", *HEADER]
SEASONS = Path(__file__).parents[4] / "shared" / "clue-files" / "archive"


def test_each_date_and_round_is_its_own_category(tmp_path):
    games = [("1999-01-04", "Jeopardy!"), ("1999-01-04", "2"), ("3/5/04", "Triple Jeopardy!")]
    rows = [[*game, *row] for row in ROWS[5:] for game in games]
    rows += [["1999-01-04", last, "End", "", *TOOLS[0]] for last in ("3", "Tiebreaker")]
    categories, skipped = read(tmp_path, as_csv([DATED, *rows]))
    kinds = [(1, 1999), (2, 1999), (3, 2004), (FINAL_ROUND, 1999), (FINAL_ROUND, 1999)]
    assert ([(c.round, c.year) for c in categories], skipped) == (kinds, [])


@pytest.mark.parametrize("wager", ["$5", "$300", "$1,000", "$7,000", ""])
@pytest.mark.slow
def test_a_wager_keeps_its_row_however_the_file_is_sorted(tmp_path, wager):
    values = ["$200", "$400", wager, "$800", "$1000"]
    rows = [["2001-12-03", 1, "Tools", v, *clue] for v, clue in zip(values, TOOLS, strict=True)]
    for order in permutations(rows):
        assert pairs(read(tmp_path, as_csv([DATED, *order]))[0]) == {"Tools": TOOLS}


def test_an_uneven_ladder_is_not_taken_for_a_wager(tmp_path):
    rows = [["Tools", v, *clue] for v, clue in zip((100, 200, 300, 500, 1000), TOOLS, strict=True)]
    assert pairs(read(tmp_path, as_csv([HEADER, *rows[::-1]]))[0]) == {"Tools": TOOLS}


def test_a_long_category_is_ordered_by_difficulty_and_split(tmp_path):
    records = [
        {"category": "Sums", "difficulty": level, "question": f"Half of {2 * n}", "answer": n}
        for n, level in enumerate(["hard", "easy", "medium"] * 4)
    ]
    categories, skipped = read(tmp_path, as_json(records))
    responses = [[int(clue.response) for clue in each.clues] for each in categories]
    assert responses == [[1, 4, 7, 10, 2, 5, 8, 11, 0, 3], [6, 9]]
    assert skipped == []


def test_a_skipped_clue_leaves_a_gap_and_the_rest_of_its_category(tmp_path):
    rows = [[*row[:3], "" if row is ROWS[7] else row[3]] for row in ROWS]
    (_, tools), (clue,) = read(tmp_path, as_csv([HEADER, *rows]))
    assert (clue.where, clue.why, clue.text) == (
        "line 9 (Tools)",
        "it has no response",
        TOOLS[2][0],
    )
    assert list(tools.by_row) == [0, 1, 3, 4]


def test_rows_pasted_twice_are_read_once_and_told(tmp_path):
    categories, skipped = read(tmp_path, as_csv([HEADER, *ROWS, *ROWS]))
    assert pairs(categories) == EXPECTED
    assert [each.why for each in skipped] == [f"it repeats line {n}" for n in range(2, 12)]


def test_what_is_too_long_is_trimmed_if_it_can_be(tmp_path):
    title = "Tools " * 14 + "Galore"
    rows = [[title, *row[1:]] for row in ROWS[5:]]
    rows[0][3] += f" ({'or a mallet ' * 12})"
    rows[1][2] = f"(Jo Smith presents the clue.) {rows[1][2]}"
    (category,), (skipped,) = read(tmp_path, as_csv([HEADER, *rows, ["A", 1, "x" * 401, "y"]]))
    assert (pairs([category]), category.note) == ({"Tools " * 9 + "Tools…": TOOLS}, title)
    assert "400 characters" in skipped.why


@pytest.mark.parametrize(
    ("text", "response", "need"),
    [
        ("The bridge seen here opened in 1932", "x", "media"),
        ("Here's a sketch of this inventor", "x", "media"),
        ("Name the tune [audio clip]", "x", "media"),
        ('<img src="a">Who is it?', "x", "media"),
        ("Which of the following is a fish?", "x", "choices"),
        ("Which planet is NOT a gas giant?", "x", "choices"),
        ("Name this tune", "x", "media"),
        ("Who is this?", "x", "media"),
        ("Whose flag is shown?", "x", "media"),
        ("The man in this photo built a canal", "x", "media"),
        ("Which is the odd one out?", "x", "choices"),
        ("All of these are metals except:", "x", "choices"),
        ("Name this capital on the Tagus", "x", ""),
        ("This word can come before teeth or alarm", "false", ""),
        ("Which of these is a fish: a cod or a cow?", "x", ""),
        ("Sink a putt with a putter, which is one of these", "x", ""),
        ("Go here to see the Mona Lisa", "x", ""),
        ("Here's a tip: this is what waiters hope for", "x", ""),
        ('"Nothing to be seen here", says this officer', "x", ""),
        ("Frost is seen below this temperature", "x", ""),
    ],
)
def test_only_clues_that_need_more_than_words_are_marked(text, response, need):
    playable.complete(entry := Entry("", "", text, response), text)
    assert (entry.lacks_media, bool(entry.doubt)) == (need == "media", need == "choices")


@pytest.mark.parametrize(
    ("comment", "note"),
    [
        ("Each one rhymes.", "Each one rhymes."),
        ("(Host: You name the river.)", "You name the river."),
        ("(Host: What a week that was.)", ""),
        ("(Jo: I'm Jo, and each clue is about my film.)", ""),
        ("word " * 50, ""),
    ],
)
def test_a_comment_is_a_note_only_if_it_is_fit_to_read(comment, note):
    assert notes.spoken(comment) == note


@pytest.mark.skipif(not SEASONS.is_dir(), reason="no copy of the archive beside the checkout")
def test_a_real_season_is_nearly_all_kept(tmp_path):
    content = (SEASONS / "season8.tsv").read_bytes()
    categories, _ = read(tmp_path, content)
    assert sum(len(each.clues) for each in categories) > 0.95 * content.count(b"\n")
    assert {each.year for each in categories} == {1991, 1992}

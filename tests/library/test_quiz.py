"""A file as the match that it will be. The clues are model-written."""

import csv
from collections import defaultdict
from pathlib import Path

import pytest

from hostless.clues import Category, Clue
from hostless.layout import FINAL_ROUND, MOST_ROUNDS
from hostless.library.importing import Skipped, read_file
from hostless.library.packs.source import PackError
from hostless.library.quiz import SeveralEpisodes, lay_out, read_quiz
from tests.library.importing.files import as_csv

SEASONS = Path(__file__).parents[3] / "shared" / "clue-files" / "archive"


def reading(folder, header, rows, **options):
    """Read a list whose rows are each given a clue and a response."""
    clues = ([*row, f"What comes after {n}?", n + 1] for n, row in enumerate(rows))
    (folder / "quiz.csv").write_bytes(as_csv([[*header, "Clue", "Response"], *clues]))
    return read_quiz(folder / "quiz.csv", **options)


def sizes(quiz):
    return [[(column.title, len(column.clues)) for column in board] for board in quiz.rounds]


def values(quiz):
    return [{row: clue.value for row, clue in c.by_row.items()} for b in quiz.rounds for c in b]


def category(title, count=1, played_in=0):
    clues = tuple(Clue(f"{title} {n}", str(n)) for n in range(count))
    return Category(title, clues, round=played_in)


def test_short_and_long_topics_are_played_whole(tmp_path):
    found = reading(tmp_path, ["Topic"], [["Ants"]] + [["Bees"]] * 10 + [["Cows"]] * 12)
    assert sizes(found.quiz) == [[("Ants", 1), ("Bees", 10), ("Cows 1", 10), ("Cows 2", 2)]]
    played = [clue.response for column in found.quiz.rounds[0] for clue in column.clues]
    assert (played, found.found, found.read) == ([str(n + 1) for n in range(23)], 23, 23)


def test_a_list_with_no_topics_is_laid_out_as_columns(tmp_path):
    found = reading(tmp_path, [], [[]] * 12)
    assert sizes(found.quiz) == [[("quiz 1", 5), ("quiz 2", 5), ("quiz 3", 2)]]


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ([[100, 200, 300], [100, 300], [300]],
         [{0: 100, 1: 200, 2: 300}, {0: 100, 2: 300}, {2: 300}]),
        ([[10, 20], [500, 1000, 1500]], [{0: 10, 1: 20}, {0: 500, 1: 1000, 2: 1500}]),
        ([[100, 200, 300], [200, 400, 600]], [{0: 100, 1: 200, 2: 300}, {0: 200, 1: 400, 2: 600}]),
        ([[10, 25, 70], [70, 10]], [{0: 10, 1: 25, 2: 70}, {0: 10, 2: 70}]),
        ([[100, 300], [200, 300]], [{0: 100, 2: 300}, {1: 200, 2: 300}]),
        ([[1, 1, 2, 1, 3, 1]], [{0: 1, 1: 1, 2: 2, 3: 1, 4: 3, 5: 1}]),
        ([[10, 20, 30, 40], [50]], [{0: 10, 1: 20, 2: 30, 3: 40}, {0: 50}]),
        ([[50, 50, 50], [50]], [{0: 50, 1: 50, 2: 50}, {0: 50}]),
    ],
)  # fmt: skip
def test_values_are_kept_and_show_the_gaps(tmp_path, given, expected):
    rows = [[f"Topic {n}", value] for n, column in enumerate(given) for value in column]
    assert values(reading(tmp_path, ["Topic", "Points"], rows).quiz) == expected


def test_a_title_whose_values_begin_again_is_in_the_next_round(tmp_path):
    rows = [[t, n * step] for step in (100, 200) for t in ("Ants", "Bees") for n in range(1, 6)]
    quiz = reading(tmp_path, ["Topic", "Points"], rows).quiz
    assert sizes(quiz) == [[("Ants", 5), ("Bees", 5)]] * 2


def test_there_can_be_many_rounds_of_short_topics(tmp_path):
    rows = [[n, title] for n in range(1, 7) for title in ("Ants", "Ants", "Bees")]
    quiz = reading(tmp_path, ["Round", "Topic"], rows).quiz
    assert (sizes(quiz), quiz.final) == ([[("Ants", 2), ("Bees", 1)]] * 6, None)


@pytest.mark.parametrize(
    ("last", "title"),
    [
        (["", "Final"], "Final"),
        ([2, "FINAL QUESTION"], "FINAL QUESTION"),
        (["", "Final Jeopardy: Space"], "Space"),
        (["", "Final (Space)"], "Space"),
        (["Final", "Space"], "Space"),
        ([3, "Space"], "Space"),
        ([2, "Final Fantasy"], None),
        ([2, "F"], None),
    ],
)
def test_a_last_row_can_be_the_final(tmp_path, last, title):
    quiz = reading(tmp_path, ["Round", "Topic"], [[1, "Ants"], [2, "Bees"], last]).quiz
    assert (quiz.final and quiz.final.title) == title


def test_a_topic_about_finals_is_a_column(tmp_path):
    assert sizes(reading(tmp_path, ["Topic"], [["Finals"]] * 3).quiz) == [[("Finals", 3)]]


def test_a_clue_that_seems_to_need_choices_is_left_to_its_host(tmp_path):
    (path := tmp_path / "quiz.csv").write_text("Clue,Response\nWhich of these is a fish?,cod\n")
    assert (read_quiz(path).read, [type(each) for each in read_file(path)]) == (1, [Skipped])


def test_a_file_with_nothing_to_play_fails(tmp_path):
    (path := tmp_path / "quiz.csv").write_text(f"Clue,Response\n{'Why? ' * 99},So\n")
    with pytest.raises(PackError, match="nothing that can be played; line 2"):
        read_quiz(path)


AIRED = ["Show Number", "Air Date", "Round", "Category", "Value"]
GAMES = [
    *([7, "1999-05-03", 1, "Ants", value] for value in ("$200", "$400")),
    *([7, "1999-05-03", 2, "Bees", value] for value in ("$200", "$1,500", "$800", "$1000")),
    *([7, "1999-05-03", name, name, "None"] for name in ("Final Jeopardy!", "Tiebreaker")),
    *([8, "2003-05-05", 1, title, value] for title in ("Cows", "Dogs") for value in (200, 400)),
]


@pytest.mark.parametrize("episode", ["1999-05-03", "7", "#7"])
def test_an_episode_is_chosen_by_its_date_or_its_number(tmp_path, episode):
    found = reading(tmp_path, AIRED, GAMES, episode=episode)
    assert values(found.quiz) == [{1: 200, 3: 400}, {0: 200, 1: 400, 3: 800, 4: 1000}]
    assert [clue.daily_double for clue in found.quiz.rounds[1][0].clues] == [0, 1, 0, 0]
    assert ([each.title for each in found.skipped], found.found) == (["Tiebreaker"], 8)


def test_the_same_values_were_higher_up_once_they_had_doubled(tmp_path):
    assert values(reading(tmp_path, AIRED, GAMES, episode="8").quiz) == [{0: 200, 1: 400}] * 2


def test_all_of_a_dated_file_can_be_played_as_one(tmp_path):
    found = reading(tmp_path, AIRED, GAMES, episode="all")
    assert sizes(found.quiz) == [[("Ants", 2), ("Cows", 2), ("Dogs", 2)], [("Bees", 4)]]


def test_two_shows_of_one_date_are_never_played_as_one(tmp_path):
    with pytest.raises(SeveralEpisodes, match="means 2 episodes: 7, 8"):
        reading(
            tmp_path, AIRED, [[r[0], "1999-05-03", *r[2:]] for r in GAMES], episode="1999-05-03"
        )


def test_uneven_values_in_a_dated_file_are_no_wagers(tmp_path):
    ladder = [100, 200, 300, 500, 1000]
    rows = [["2020-01-01", title, value] for title in ("Ants", "Bees") for value in ladder]
    quiz = reading(tmp_path, ["Date", "Topic", "Points"], rows).quiz
    assert values(quiz) == [dict(enumerate(ladder))] * 2
    assert not any(clue.daily_double for each in quiz.categories for clue in each.clues)


@pytest.mark.parametrize("episode", [None, "1999-05-04"])
def test_an_episode_is_never_guessed(tmp_path, episode):
    with pytest.raises(SeveralEpisodes, match="2 episodes: 1999-05-03, 2003-05-05"):
        reading(tmp_path, AIRED, GAMES, episode=episode)


@pytest.mark.parametrize(
    ("count", "widths"), [(8, [8]), (9, [5, 4]), (12, [6, 6]), (17, [6, 6, 5])]
)
def test_too_many_columns_are_shared_among_rounds_in_order(count, widths):
    quiz, skipped = lay_out("", [category(str(n)) for n in range(count)])
    assert ([len(board) for board in quiz.rounds], skipped) == (widths, [])
    assert [each.title for each in quiz.categories] == [str(n) for n in range(count)]


def test_a_numbered_title_is_never_one_that_is_taken():
    quiz, _ = lay_out("", [category("Ants", 13), category("Ants 1")])
    assert sizes(quiz) == [[("Ants 2", 10), ("Ants 3", 3), ("Ants 1", 1)]]


def test_every_clue_that_has_no_place_is_told():
    rounds = [category("Ants", 2, n + 1) for n in range(MOST_ROUNDS + 1)]
    quiz, skipped = lay_out("", [*rounds, *(category(t, 1, FINAL_ROUND) for t in ("End", "Tie"))])
    assert (len(quiz.rounds), quiz.final.title) == (MOST_ROUNDS, "End")
    assert [each.text for each in skipped] == ["Ants 0", "Ants 1", "Tie 0"]


def letters(text):
    return "".join(filter(str.isalnum, text))


def as_aired(path):
    """Each date's rounds of columns of cells, read with none of the product's code."""
    games = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            date, number, value = row["air_date"], int(row["round"]), int(row["clue_value"])
            step = number * (200 if date >= "2001-11-26" else 100)
            cell = max(value // step - 1, 0), value or None, row["daily_double_value"] != "0"
            words = letters(row["answer"])[-20:], letters(row["question"])
            games[date][number][letters(row["category"])].append((*cell, *words))
    return {
        date: [[(title, sorted(cells)) for title, cells in game[n].items()] for n in sorted(game)]
        for date, game in games.items()
    }


def as_played(quiz):
    def cell(row, clue):
        return row, clue.value, clue.daily_double, letters(clue.text)[-20:], letters(clue.response)

    return [
        [(letters(c.title), [cell(*each) for each in c.by_row.items()]) for c in board]
        for board in (*quiz.rounds, [quiz.final])
    ]


@pytest.mark.slow
@pytest.mark.skipif(not SEASONS.is_dir(), reason="no copy of the archive beside the checkout")
@pytest.mark.parametrize("season", ["season8.tsv", "season40.tsv"])
def test_every_episode_of_a_season_is_as_it_aired(season):
    expected = as_aired(SEASONS / season)
    games = defaultdict(list)
    for item in read_file(SEASONS / season):
        assert isinstance(item, Category)
        games[item.aired].append(item)
    assert games.keys() == expected.keys()
    for date, categories in games.items():
        quiz, skipped = lay_out("", categories)
        assert (as_played(quiz), skipped) == (expected[date], []), date
    assert read_quiz(SEASONS / season, episode=date).quiz.categories == quiz.categories

"""A table as CSV, and as text for a group chat."""

import csv
import io

from hostless.leagues import as_csv, league_page, ratings
from hostless.sharing import LONGEST_TEXT
from tests.leagues.nights import league


def cells(of):
    return list(csv.reader(io.StringIO(as_csv(league_page(of), ratings(of)).decode("utf-8-sig"))))


def test_the_csv_is_the_table_with_ratings():
    assert cells(league("Ann=Bob Cy", "Di bot")) == [
        ["Place", "Player", "Points", "Nights", "Nights counted", "Wins", "Rating", "Tie-break"],
        ["1", "Ann", "2.5", "1", "1", "1", "1053", ""],
        ["1", "Bob", "2.5", "1", "1", "1", "1053", ""],
        ["3", "Di", "1", "1", "1", "1", "", "wins"],
        ["4", "Cy", "1", "1", "1", "0", "895", "wins"],
    ]


def test_names_stay_text_in_a_spreadsheet():
    names = [row[1] for row in cells(league("+1+1 @SUM(A1) 007 May4 TRUE Zoë"))[1:]]
    assert names == ["'+1+1", "'@SUM(A1)", "'007", "'May4", "'TRUE", "Zoë"]


def test_the_text_has_the_table_and_the_link_and_calls_nobody():
    page = league_page(league("Ann @all", "Ann=@all", best=1), origin="https://quiz.example/")
    assert page.text.splitlines() == [
        "Tuesdays, Spring: 2 nights, best 1 counting",
        "1. Ann: 2 points (2 nights, 2 wins)",
        "2. @\N{ZERO WIDTH SPACE}all: 1.5 points (2 nights, 1 win)",
        "https://quiz.example/leagues/QUIZ",
    ]


def test_a_long_table_is_cut_to_one_message():
    text = league_page(league(" ".join(f"Player{n}" for n in range(200)))).text
    assert len(text) <= LONGEST_TEXT
    assert text.splitlines()[1] == "1. Player0: 200 points"
    assert text.endswith(" more")

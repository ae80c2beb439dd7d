"""The host's report, by pupil and by clue."""

import csv
import io
from functools import partial

import pytest

from hostless import views
from hostless.clues import Category, Clue
from hostless.protocol import messages as m
from tests.show.chaos import GAMES, play_at_random
from tests.show.table import RIGHT, WRONG, Table
from tests.views.classic_matches import ASKED, eventful, seated


def report_on(table):
    if table.stage != "over":
        table.console(m.End())
    return views.for_report("ROOM", "match", table.facts)


def sheet(report, by):
    text = views.REPORT_SHEETS[by](report).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def marks(report):
    return {pupil.name: (pupil.right, pupil.wrong) for pupil in report.pupils}


def test_a_match_is_told_by_pupil_and_by_clue():
    table = eventful()
    name = {player: seat.name for player, seat in table.show.seats.items()}
    first, second, third = (name[player] for player in table.ring)
    report = report_on(table)

    assert marks(report) == {first: (3, 0), second: (2, 0), third: (0, 1)}
    opener, _, double, *unanswered, final = sheet(report, "clue")
    assert (opener["Clue"], opener["Response"]) == ("Clue 0.0", "Secret0x0")
    assert [opener[n] for n in ("Buzzed", "Answers", "Right", "Wrong")] == ["2", "2", "1", "1"]
    assert opener["What was said"].endswith(f"{WRONG} (wrong) | {second}: {ASKED} (right)")
    assert (double["Kind"], final["Kind"], final["Right"]) == ("Daily Double", "Final", "2")
    assert {(row["Buzzed"], row["Who got it"]) for row in unanswered} == {("0", "")}
    missed = next(row for row in sheet(report, "pupil") if row["Pupil"].endswith(third))
    assert (missed["Buzzes"], missed["Rivers: right"], missed["Rivers: wrong"]) == ("1", "0", "1")
    assert missed["What they said"] == f"Clue 1: {WRONG} (wrong)"


def test_a_clue_that_is_thrown_out_counts_for_nobody():
    table = seated("Ann", "Bo")
    table.pick((0, 0))
    table.answer("p1", WRONG)
    table.answer("p2", ASKED)
    table.console(m.ThrowOut(table.show.ruling.play.id))
    report = report_on(table)
    assert (report.clues, marks(report)) == ([], {"Ann": (0, 0), "Bo": (0, 0)})


def test_a_walk_back_takes_away_the_later_answers():
    table = seated("Ann", "Bo")
    table.pick((0, 0))
    table.answer("p1", WRONG)
    table.answer("p2", ASKED)
    table.console(m.Reverse(table.show.ruling.id, "p1"))
    report = report_on(table)
    assert marks(report) == {"Ann": (1, 0), "Bo": (0, 0)}
    assert report.clues[0].buzzed == ["p1", "p2"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
def test_the_report_agrees_with_the_standings_whatever_happens(game, seed):
    table = play_at_random(Table, seed, game)
    report, standings = report_on(table), views.for_standings("ROOM", "match", table.facts)
    told = {pupil.player: (pupil.right, pupil.wrong) for pupil in report.pupils}
    assert told == {row.player: (row.correct, row.missed) for row in standings.rows}
    assert len(sheet(report, "clue")) == len(report.clues) >= standings.clues
    assert len(sheet(report, "pupil")) == len(standings.rows)
    assert {row.player for row in standings.bench} <= told.keys()


class Formulas(Table):
    def category(self, position, wanted):
        clue = partial(Clue, "=1+1;\n=2+2", "@SUM(A1)", accept=(RIGHT,))
        return Category("+Sums", tuple(clue() for _ in range(5)), round=wanted)


def test_no_cell_or_heading_is_a_formula():
    table = Formulas(0)
    for name in ("=Ann", "-Bo", "Cy"):
        table.join(name)
    table.start().pick()
    table.answer("p1", "=trombone;=cmd")
    table.answer("p2", RIGHT)
    report = report_on(table)
    for by in views.REPORT_SHEETS:
        rows = sheet(report, by)
        cells = [*rows[0], *(cell for row in rows for cell in row.values())]
        pieces = [piece.strip() for cell in cells for piece in cell.replace("\n", ";").split(";")]
        assert any("trombone" in piece for piece in pieces)
        assert [piece for piece in pieces if piece.startswith(tuple("=+-@"))] == []

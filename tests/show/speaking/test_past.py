"""The room's tally, and what the voices say of the title and of a league."""

from contextlib import suppress

import pytest

from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.show import inputs as i
from hostless.show.speaking.ahead import lines_ahead
from hostless.show.state.form import Form
from hostless.show.state.league import InLeague
from hostless.structs import replace
from tests.seeds import seeds
from tests.show.chaos import play_at_random
from tests.show.speaking.test_remarks_are_true import PAST, Checking, Record
from tests.show.table import RIGHT, SCRIPT, Table

INTRODUCTIONS = ("title_holder", "defending_champion", "debut", "many_debuts")


def in_a_league(table, form):
    """Each seat's person has the seat's id, in capitals."""
    seats = {p: replace(seat, person=p.upper()) for p, seat in table.show.seats.items()}
    table.show = replace(table.show, seats=seats, league=InLeague("QUIZ", "Tuesdays", form=form))
    return table


def introduced(table):
    """Start, and give each introduction with the seats that it names."""
    ready = {line.text for tier in lines_ahead(table.show, SCRIPT) for line in tier}
    cues = [cue for cue in table.start().show.cues if cue.event.startswith(INTRODUCTIONS)]
    assert all(cue.text in ready and cue.speaker == "gene" for cue in cues)
    return {c.event: [p for p in table.show.seats if f"Name {p}" in c.text] for c in cues}


def take_a_clue(table, player):
    table.pick()
    table.answer(player, RIGHT)


def again(table):
    table.console(m.End())
    table.console(m.PlayAgain())
    return table


def won_by(table, player):
    take_a_clue(table.start(), player)
    return again(table)


def tally(table):
    return table.view("p3").get("tonight")


def test_play_again_keeps_a_tally_and_gene_introduces_the_holder():
    table = Table()
    assert tally(table) is None
    for player in ("p1", "p2", "p2"):
        won_by(table, player)
    table.restart()
    rows = [{"player": "p2", "wins": 2}, {"player": "p1", "wins": 1}]
    assert tally(table) == {"matches": 3, "rows": rows, "holders": ["p2"]}
    assert introduced(table) == {"title_holder": ["p2"]}


def test_the_tally_follows_a_walk_back_and_shows_at_the_end():
    table = Table().start()
    take_a_clue(table, "p1")
    table.pick((0, 4))
    table.answer("p2", RIGHT)
    table.console(m.Reverse(table.show.ruling.id))
    table.console(m.End())
    assert tally(table)["holders"] == list(table.show.stage.winners) == ["p1"]


def test_a_match_ended_before_a_clue_leaves_the_title_where_it_was():
    table = won_by(Table(), "p1")
    before = tally(table)
    assert tally(again(table.start())) == before
    assert introduced(table) == {"title_holder": ["p1"]}


def test_a_holder_who_was_removed_is_not_shown_or_introduced():
    table = won_by(Table(), "p1")
    table.join()
    table.console(m.Remove("p1"))
    assert tally(table) == {"matches": 1}
    assert introduced(table) == {}


@pytest.mark.parametrize(
    ("form", "said"),
    [
        (Form(), {}),
        (Form(("P2",), ("P1", "AWAY")), {"defending_champion": ["p2"], "debut": ["p1"]}),
        (Form(("P1", "P2")), {"defending_champions": ["p1", "p2"]}),
        (Form(("P1", "AWAY")), {}),
        (Form(newcomers=("P3", "P4")), {"debuts": ["p3", "p4"]}),
        (Form(newcomers=("P1", "P2", "P3", "P4")), {"many_debuts": []}),
    ],
)
def test_gene_introduces_a_leagues_champion_and_its_newcomers(form, said):
    assert introduced(in_a_league(Table(4), form)) == said


def test_a_rematch_says_nothing_of_a_league_as_it_was_before_the_last_match():
    table = won_by(in_a_league(Table(), Form(("P2",), ("P1",))), "p1")
    assert introduced(table) == {"title_holder": ["p1"]}


FORM = Form(("P1",), ("P2", "P3"), {"wins": 4, "correct": 6, "toss_outs": 3}, ("P2",))


class LeagueRecord(Record):
    def _counts(self, figure):
        out = [r.player for r in self.clues for p in r.fallen if r.fallen[p] < 0]
        named = self.takers if figure == "correct" else out
        return {p: named.count(p) for p, seat in self.show.seats.items() if seat.person}

    def _broken(self, figure):
        counts, best = self._counts(figure), max(self._counts(figure).values())
        top = [p for p in counts if counts[p] == best > FORM.records[figure]]
        return [(top[0], None, best)] if len(top) == 1 else []

    def _near(self, figure, reach):
        counts, record = self._counts(figure), FORM.records[figure]
        near = [p for p in counts if 0 < record - counts[p] <= reach]
        return [(p, None, record) for p in near if max(counts.values()) <= record]

    def correct_record(self):
        return self._broken("correct")

    def toss_outs_record(self):
        return self._broken("toss_outs")

    def correct_record_near(self):
        return self._near("correct", 3)

    def toss_outs_record_near(self):
        return self._near("toss_outs", 1)

    def champion_leads(self):
        return [("p1", None, None)] * (self.leader == "p1")

    def wins_record_near(self):
        return [("p2", None, 4)] * (self.leader == "p2")

    def first_ever(self):
        return [claim for claim in self.first() if claim[0] in ("p2", "p3")]


class InALeague(Checking):
    record = LeagueRecord

    def start(self):
        return Table.start(in_a_league(self, FORM))


@pytest.mark.parametrize(
    ("game", "seed"), [*seeds(range(6), 0, "rumble"), *seeds(range(3), 1, "classic")]
)
def test_every_remark_on_a_league_is_true_whatever_anybody_does(game, seed):
    assert play_at_random(InALeague, seed, game).stage == "over"


@pytest.mark.slow
def test_every_kind_is_said_and_stays_true_when_rulings_are_reversed():
    heard = set()
    for seed in range(12):
        table = InALeague(0, "chaos", seed=str(seed))
        table.give(i.ConsolePresence(True))
        for n in range(8):
            table.console(m.AddRobot("champion" if n < 2 else "rookie"))
        table.start()
        while table.stage != "over":
            table.wake()
            ruling = table.show.ruling
            if ruling and ruling.id % 11 == 0 and not ruling.reversed:
                with suppress(Refused):
                    table.console(m.Reverse(ruling.id))
        heard |= table.kinds
        if heard >= PAST:
            break
    assert heard >= PAST

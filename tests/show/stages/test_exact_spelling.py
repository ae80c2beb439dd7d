"""A category that asks for exact spelling is answered by typing, wherever its clues are played."""

import pytest
from msgspec.structs import replace

from hostless.clues import Clue
from hostless.protocol import messages as m
from hostless.show import inputs as i
from tests.seeds import seeds
from tests.show.chaos import play_at_random
from tests.show.classic import table as classic
from tests.show.classic.table import ClassicTable, refused
from tests.show.table import SCRIPT, Table
from tests.show.test_properties import Reloading

RIGHT, UNACCENTED = "élève", "eleve"
WARNINGS = SCRIPT.parts["exact_spelling"].templates


@pytest.fixture
def exact(monkeypatch):
    """Has every table deal exact categories: all of them, or those at the positions added."""
    positions, plain = set(), Table.category

    def category(table, position, wanted):
        dealt = plain(table, position, wanted)
        if positions and position not in positions:
            return dealt
        return replace(dealt, clues=tuple(Clue(c.text, RIGHT) for c in dealt.clues), exact=True)

    monkeypatch.setattr(Table, "category", category)
    return positions


pytestmark = pytest.mark.usefixtures("exact")


def in_a_race(table=None):
    table = (table or Table()).start()
    table.pick()
    table.win_race(table.ring[0])
    return table


def on_a_double():
    table = classic.on_a_double("television")
    table.wager(table.holder, 500)
    table.run_to("answer").into_stage()
    return table


def types(table, words):
    table.send(table.show.stage.player, m.Answer(table.turn, words, typed=True))


ANSWERING = pytest.mark.parametrize(
    "reach",
    [in_a_race, lambda: in_a_race(ClassicTable("television", daily_doubles=0)), on_a_double],
)


@ANSWERING
@pytest.mark.parametrize(
    ("words", "correct"), [(RIGHT, True), (RIGHT.upper(), True), (UNACCENTED, False)]
)
def test_the_box_opens_with_a_typists_time_and_only_the_spelling_counts(reach, words, correct):
    table = reach()
    view = table.view(table.show.stage.player)
    assert (view["stage"]["mode"], view["clue"]["exact"]) == ("typing", True)
    assert "question_form" not in view["clue"]
    table.into_stage(table.show.settings.host.typing_seconds * 1000 - 1)
    types(table, words)
    assert table.show.ruling.play.attempts[-1].correct is correct


@ANSWERING
def test_speech_is_refused_with_a_reason_and_costs_nothing(reach):
    table = reach()
    table.give(i.ConsolePresence(True))
    before, turn = table.show, table.turn
    for message in (m.Answer(turn, RIGHT), m.Hearing(turn, UNACCENTED), m.OnCall(turn)):
        with refused("illegal", "type your answer"):
            table.send(before.stage.player, message)
    assert table.show == before
    types(table, RIGHT)
    assert table.show.ruling.outcome == "correct"


def test_it_is_still_typed_after_a_pause_and_taken_as_it_stands_at_the_deadline():
    table = in_a_race()
    table.console(m.Pause())
    table.console(m.Resume())
    assert table.show.stage.mode == "typing"
    table.send(table.show.stage.player, m.Typing(table.turn, RIGHT))
    table.into_stage(table.show.settings.host.typing_seconds * 1000)
    assert table.show.ruling.outcome == "correct"


def test_a_final_is_announced_and_judged_by_its_spelling_alone():
    table = classic.writing("television")
    assert table.said[-3] in WARNINGS
    for player, words in [("p1", RIGHT), ("p2", UNACCENTED), ("p3", "élèves")]:
        table.write(player, words, done=True)
    table.run_to("closing")
    assert table.scores == [4200, 600, 0]


def test_mike_warns_of_each_such_category_and_the_board_marks_it(exact):
    exact.add(1)
    table = Table().start()
    (at,) = (n for n, line in enumerate(table.said) if line in WARNINGS)
    assert table.said[at - 1] == "Opera."
    columns = table.view("p1")["board"]["columns"].values()
    assert [column["title"] for column in columns if column.get("exact")] == ["Opera"]
    table.pick((0, 0))
    table.win_race(table.ring[0])
    assert table.show.stage.mode == "voice"


def test_mike_warns_once_of_a_whole_board():
    (warning,) = (line for line in Table().start().said if "spell" in line.lower())
    assert warning in SCRIPT.parts["exact_board"].templates


def test_a_stand_in_is_played_as_its_own_category_asks(exact):
    exact.update(range(6, 20))
    table = in_a_race()
    table.restart()
    table.pick((0, 0))
    assert (table.show.play.stand_in, table.show.play.exact) == (True, True)
    assert table.said[-2] in WARNINGS


@pytest.mark.parametrize("preset", ["tournament", "television"])
def test_robots_can_spell(preset):
    table = Table(1, preset)
    for _ in range(2):
        table.console(m.AddRobot("champion"))
    table.start()
    while not (table.show.ruling and table.show.ruling.outcome == "correct"):
        table.wake()
    assert table.show.ruling.play.attempts[-1].heard == RIGHT


@pytest.mark.parametrize("game", ["rumble", "classic"])
@pytest.mark.parametrize("seed", seeds(range(2), quick=0))
def test_random_matches_reload_and_end(exact, game, seed):
    exact.update(range(0, 200, 2))
    assert play_at_random(Reloading, seed, game).stage == "over"

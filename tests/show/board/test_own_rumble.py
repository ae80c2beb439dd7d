"""A Rumble on a host's own clues, which can run out."""

import pytest

from hostless import games
from hostless.protocol import messages as m
from hostless.show.facts import Picked
from tests.show.quizzes import board, column, final, texts
from tests.show.table import RIGHT, WRONG, Table


def own(quiz, people=3, **settings):
    plain = {"survival_bonus": 0, "entry_interval": 100}
    return Table(people, "tournament", quiz=quiz, **plain | settings).start()


def take(table, player, cell=None):
    table.pick(cell)
    table.answer(player, RIGHT)


def stump(table):
    table.pick()
    table.console(m.GiveUp(table.turn))


def places(table):
    game = table.show.game
    return [(row.player, row.place) for row in games.of(game).results(game)]


def told(table):
    return [event.kind for event in table.show.news.events]


def test_columns_come_up_in_order_as_they_are_and_are_priced_by_row():
    columns = [column("Long", *[7] * 10, doubles=[1]), *(column(f"T{n}", 0) for n in range(6))]
    quiz = board(*columns, final=final())
    table = own(quiz, stumper_share=0.1)
    assert table.view("p1")["board"]["values"] == list(range(100, 1001, 100))
    while table.stage == "pick":
        stump(table)
    read = [fact.text for fact in table.facts if isinstance(fact, Picked)]
    assert sorted(read) == sorted(texts(quiz))
    assert "out_of_clues" in table.show.times_said


@pytest.mark.parametrize(("clues", "paid"), [(3, False), (4, True)])
def test_a_column_bonus_needs_four_clues(clues, paid):
    table = own(board(column("Run", *[0] * clues), column("Other", 0)))
    for _ in range(clues):
        take(table, "p1")
    assert ("column_bonus" in told(table)) == paid


def test_a_tie_goes_to_the_longest_stay_and_the_queue_ranks_after_the_ring():
    table = own(board(column("A", 0, 0, 0)), people=6, entry_interval=2)
    first, second, third = table.ring
    fourth, *waiting = table.queue
    table.console(m.Adjust(first, -table.show.game.ring[first]))
    table.pick()
    table.answer(first, WRONG)
    table.console(m.GiveUp(table.turn))
    stump(table)
    for player, score in {second: 2000, third: 2500, fourth: 2500}.items():
        table.console(m.Adjust(player, score - table.show.game.ring[player]))
    stump(table)
    assert table.show.stage.winners == (third,)
    assert places(table) == [
        (third, 1),
        (fourth, 2),
        (second, 3),
        *((p, 4) for p in waiting),
        (first, 6),
    ]


def test_nobody_enters_on_the_last_clue_and_equal_stays_have_one_winner():
    table = own(board(column("A", 0)), people=4, entry_interval=1)
    ring = table.ring
    stump(table)
    assert (table.ring, table.show.stage.winners) == (ring, (ring[0],))
    assert [place for _, place in places(table)] == [1, 2, 2, 4]


def test_the_library_fills_in_if_the_host_chose_that():
    table = own(board(*(column(f"T{n}", 0) for n in range(6))), only=False)
    stump(table)
    assert table.view("p1")["board"]["columns"]["0"]["open"] == [0, 1, 2, 3, 4]


def test_a_field_clear_replaces_only_the_librarys_columns():
    table = own(board(column("Mine", 0, 0, 0)), people=5, only=False, comeback=False)
    survivor, *others = table.ring
    for player in others:
        table.console(m.Adjust(player, -table.show.game.ring[player]))
    take(table, survivor, (0, 0))
    columns = table.show.game.board.columns
    assert "field_clear" in told(table)
    assert ([each.category for each in columns], columns[0].open) == ([0, 6, 7, 8, 9, 10], (1, 2))


def test_throwing_out_the_last_clue_ends_the_match():
    table = own(board(column("A", 0, 0)))
    take(table, "p2")
    table.pick()
    table.console(m.ThrowOut(table.show.play.id))
    assert (table.stage, table.show.stage.winners) == ("closing", ("p2",))

"""A host's own board, in the classic game and in the lobby."""

import pytest

from hostless import views
from hostless.clues import Quiz
from hostless.games.classic.settings import ClassicSettings
from hostless.games.rumble.settings import RumbleSettings
from hostless.library.quiz import as_pool
from hostless.protocol import messages as m
from hostless.show import inputs as i
from hostless.show import lines_ahead
from hostless.show.facts import Picked
from hostless.show.state.own_clues import OwnClues
from hostless.structs import replace
from tests.show.classic.table import ASKED, MISTAKEN, ClassicTable, refused
from tests.show.quizzes import board, column, final, texts
from tests.show.table import SCRIPT, Table
from tests.views import sent

UNEVEN = board(
    column("Rivers", 10, 20, 30, 40, 50, 60, 70),
    column("Opera", 250, None, 750),
    column("Castles", 5, 5, 5),
)


def own(quiz, preset="board-game", **settings):
    return ClassicTable(preset, quiz=quiz, **{"daily_doubles": 0} | settings)


def read(table):
    return [fact.text for fact in table.facts if isinstance(fact, Picked)]


def lobby(table):
    return sent.for_console(table.context, None)


def values(table):
    shown = table.watch["board"]
    return [each.get("values", shown["values"]) for each in shown["columns"].values()]


def played_out(table):
    return table.start().run_to("over")


def test_each_column_has_its_own_rows_and_values():
    table = own(UNEVEN).start()
    shown = table.watch["board"]
    assert shown["values"] == [10, 20, 30, 40, 50, 60, 70]
    assert values(table)[1:] == [[250, None, 750], [5, 5, 5]]
    assert [(c["title"], c["open"]) for c in shown["columns"].values()][1] == ("Opera", [0, 2])
    with refused("illegal"):
        table.pick((1, 1))
    table.pick((1, 2))
    table.answer("p1", ASKED)
    assert (read(table), table.show.game.ring["p1"]) == (["Clue Opera.2"], 750)


def test_cells_with_no_value_have_the_usual_ones_or_follow_their_column():
    columns = (column("Plain", 0, 0), column("Hidden", 10, 0, 30, doubles=[1]))
    table = own(Quiz(rounds=(columns,) * 3), anecdotes=False).start()
    by_round = {}
    while table.stage != "over":
        by_round[table.show.game.round] = values(table)
        table.wake()
    hidden = [10, 20, 30]
    assert by_round == {1: [[200, 400], hidden], 2: [[400, 800], hidden], 3: [[400, 800], hidden]}


def test_any_number_of_rounds_is_called_and_with_no_final_the_board_ends_it():
    quiz = Quiz(rounds=tuple((column(f"Topic {n}", 100),) for n in range(4)))
    table = played_out(own(quiz, rounds=1, say_rules=True))
    said = " ".join(table.said)
    assert read(table) == texts(quiz)
    assert all(f"round {n}." in said for n in (2, 3, 4))
    assert "double" not in said
    assert "Final" not in said
    assert table.show.times_said["anecdote"] == 3
    assert not table.show.stage.early


def test_the_hosts_final_is_played():
    quiz = board(column("Rivers", 100), final=final())
    table = own(quiz).start().fund(500).run_to("over")
    assert read(table) == texts(quiz)


def test_the_files_daily_doubles_stand_and_a_round_that_marks_none_has_none():
    marked = column("Rivers", 100, 200, 300, doubles=[0, 2])
    table = own(Quiz(rounds=((marked,), (column("Opera", 1, 2),))), daily_doubles=3).start()
    assert table.show.game.doubles == ((0, 0), (0, 2))
    while table.show.game.round == 1:
        table.wake()
    assert table.show.game.doubles == ()


@pytest.mark.parametrize(
    ("columns", "doubles"),
    [
        ([column("A", None, 1, None, 2)], {(0, 3)}),
        ([column("A", 1), column("B", 1, 2)], {(1, 1)}),
        ([column("A", 1), column("B", None, 1)], {(0, 0), (1, 1)}),
    ],
)
def test_daily_doubles_by_lot_fit_any_shape(columns, doubles):
    assert set(own(board(*columns), daily_doubles=3).start().show.game.doubles) == doubles


def test_where_the_file_puts_a_daily_double_changes_nothing_that_is_sent():
    def sent_with_it_in(row):
        table = own(
            board(column("Rivers", 100, *(100 * n * (n != row + 1) for n in (2, 3)), doubles=[row]))
        )
        before = lobby(table)
        table.start().pick((0, 0))
        return before, lobby(table), table.view("p1"), table.watch, table.said

    assert sent_with_it_in(1) == sent_with_it_in(2)


@pytest.mark.parametrize(
    ("preset", "limits"),
    [
        ("board-game", {"least": 0, "most": 30, "step": 10}),
        ("television", {"least": 5, "most": 50, "step": 1}),
    ],
)
def test_wagers_suit_the_boards_values(preset, limits):
    table = own(board(column("A", 10, 20, doubles=[1]), column("B", 50)), preset).start()
    table.fund(30, 30, 30).pick((0, 1))
    assert table.watch["stage"]["limits"] == limits


@pytest.mark.parametrize(
    ("words", "cell"),
    [
        ("rivers for seventy", (0, 6)),
        ("rivers for 10", (0, 0)),
        ("opera for seven fifty", (1, 2)),
        ("I'll take opera for two hundred and fifty", (1, 0)),
        ("castles for five", (2, 0)),
    ],
)
def test_a_spoken_pick_goes_by_its_columns_values(words, cell):
    table = own(UNEVEN).start()
    table.send(table.holder, m.SayPick(table.turn, words))
    assert (table.show.play.column, table.show.play.row) == cell


@pytest.mark.parametrize("words", ["opera {}", "opera for {}", "{} in opera"])
@pytest.mark.parametrize("value", range(1, 6))
def test_a_board_worth_one_to_five_can_be_called(words, value):
    table = own(board(*(column(title, 1, 2, 3, 4, 5) for title in ("Rivers", "Opera")))).start()
    table.send(table.holder, m.SayPick(table.turn, words.format(value)))
    assert (table.show.play.column, table.show.play.row) == (1, value - 1)


def test_another_columns_value_only_names_the_column():
    table = own(UNEVEN).start()
    table.send(table.holder, m.SayPick(table.turn, "opera for fifty"))
    assert (table.stage, table.show.stage.column) == ("pick", 1)


def test_a_topic_that_fills_two_columns_can_be_called():
    table = own(board(column("Rivers", 100), column("Opera", 100), column("Rivers", 100))).start()
    for expected in (0, 2):
        table.send(table.holder, m.SayPick(table.turn, "rivers for 100"))
        assert table.show.play.column == expected
        table.console(m.GiveUp(table.turn))


def test_the_first_boards_clues_are_rendered_ahead():
    table = own(UNEVEN)
    _, needed, *_ = lines_ahead(table.show, SCRIPT)
    assert set(texts(UNEVEN)) <= {line.text for line in needed}


def test_a_clue_that_is_thrown_out_is_gone():
    table = own(UNEVEN).start()
    table.pick((1, 0))
    table.answer("p1", ASKED)
    table.console(m.ThrowOut(table.show.ruling.play.id))
    assert (table.stage, table.scores) == ("pick", [0, 0, 0])
    assert table.watch["board"]["columns"]["1"]["open"] == [2]


def test_a_final_that_is_thrown_out_ends_the_match_on_the_boards_scores():
    table = own(board(column("A", 100), final=final())).start().fund(500, 200).run_to("wager")
    table.console(m.ThrowOut(table.show.play.id))
    assert (table.stage, table.show.stage.winners) == ("closing", ("p1",))


@pytest.mark.parametrize("answering", [False, True])
@pytest.mark.parametrize("preset", ["board-game", "television", "tournament"])
def test_a_clue_that_a_restart_cut_into_is_read_again_and_its_misses_are_returned(
    preset, answering
):
    quiz = board(column("A", 100), column("B", 200, 400, doubles=[1]))
    table = Table(3, preset, quiz=quiz) if preset == "tournament" else own(quiz, preset)
    table.start().console(m.Adjust("p1", 500))
    table.pick((1, 0))
    before = table.show.game
    table.answer("p1", MISTAKEN)
    if answering:
        table.win_race("p2")
    table.said.clear()
    table.restart()
    assert (table.stage, table.show.game) == ("race", before)
    assert "Clue B.0" in table.said
    assert sorted(table.show.race.field.eligible) == ["p1", "p2", "p3"]
    assert table.show.play.clue.response not in str(table.view("p1"))
    table.answer("p1", ASKED)
    assert table.show.ruling.changes["p1"] > 0
    table.console(m.End())
    rows = views.for_standings("ROOM", "match", table.facts).rows
    assert (sum(row.correct for row in rows), sum(row.missed for row in rows)) == (1, 0)


def test_a_restart_keeps_a_daily_doubles_player_and_wager():
    table = own(board(column("A", 100, 200, doubles=[1]))).start().fund(600, 600, 600)
    holder = table.holder
    table.pick((0, 1))
    table.wager(holder, 400)
    before = table.run_to("answer").show.game
    table.said.clear()
    table.restart()
    assert (table.stage, table.show.stage.player, table.show.game) == ("answer", holder, before)
    assert "Clue A.1" in table.said


def test_a_restart_does_not_use_up_the_one_try_at_true_or_false():
    plain = column("A", 100, 200)
    clues = tuple(replace(c, response="True", choices=("True", "False")) for c in plain.clues)
    table = own(board(replace(plain, clues=clues))).start()
    table.pick((0, 0))
    table.win_race("p1")
    table.restart()
    table.answer("p1", "true")
    assert table.scores == [100, 0, 0]


def test_a_restart_keeps_an_own_final_and_its_wagers():
    table = own(board(column("A", 100), final=final())).start().fund(600, 600).run_to("wager")
    table.wager("p1", 400)
    before = table.run_to("write_in").show
    table.restart()
    assert (table.stage, table.show.game) == ("write_in", before.game)
    assert table.show.play.clue == before.play.clue


def test_a_clue_that_a_walk_back_exposed_comes_next_and_is_no_longer_a_daily_double():
    table = own(board(column("A", 100, 200, 300, doubles=[1]))).start().fund(500, 500, 500)
    table.pick((0, 0))
    table.answer("p1", ASKED)
    table.pick((0, 1))
    table.wager("p1", 500)
    table.run_to("answer")
    table.console(m.Peek(table.show.play.id), operator="p3")
    table.console(m.Reverse(table.show.ruling.id))
    assert (table.stage, table.show.play.clue.text) == ("race", "Clue A.1")
    assert table.show.race.field.eligible == ("p1", "p2")


def test_a_daily_double_that_was_not_yet_read_goes_back_as_it_was():
    table = own(board(column("A", 100, 200, doubles=[1]))).start().fund(500, 500, 500)
    table.pick((0, 0))
    table.answer("p1", ASKED)
    table.pick((0, 1))
    table.console(m.Reverse(table.show.ruling.id))
    assert (table.stage, table.show.game.doubles) == ("pick", ((0, 1),))


def test_mixed_the_hosts_columns_come_first_and_have_stand_ins():
    table = own(UNEVEN, only=False).start()
    assert [len(each) for each in values(table)] == [7, 3, 3, 5, 5, 5]
    table.pick((0, 6))
    table.console(m.ThrowOut(table.show.play.id))
    table.pick((0, 6))
    assert (table.show.play.stand_in, table.show.play.value) == (True, 70)


def many(count):
    columns = [column(f"Topic {n}", 0, 0) for n in range(count)]
    return Quiz("Many", tuple(tuple(columns[n : n + 8]) for n in range(0, count, 8)), final())


def own_titles(table, unplayed=False):
    coming = lobby(table).get("lineup", [])
    return [c["title"] for c in coming if c.get("own") and c.get("unplayed", False) == unplayed]


def test_the_lobby_names_what_a_mixed_match_has_no_place_for():
    table = own(many(8), only=False, rounds=1)
    assert lobby(table)["brought"] == {"title": "Many", "clues": 13, "unplayed": 4, "final": True}
    assert own_titles(table, unplayed=True) == ["Topic 6", "Topic 7"]
    table.console(m.Strike("Topic 0"))
    assert own_titles(table) == [f"Topic {n}" for n in range(1, 7)]
    assert table.start().watch["board"]["columns"]["5"]["title"] == "Topic 6"


def pool(count, written_for):
    return [replace(column(f"{written_for}: {n}", 0, 0), round=written_for) for n in range(count)]


def test_a_pools_spare_first_round_does_not_crowd_out_its_second():
    table = own(as_pool([*pool(10, 1), *pool(6, 2)]), only=False)
    assert [title[0] for title in own_titles(table)] == ["1"] * 6 + ["2"] * 6


@pytest.mark.parametrize("rules", [ClassicSettings(), RumbleSettings()])
def test_only_a_large_pool_that_is_mixed_in_is_drawn_by_lot(rules):
    def openings(count, only=False):
        lots = (OwnClues(as_pool(pool(count, 0)), only, str(lot)) for lot in range(40))
        return {tuple(each.lineup(rules).place(n).own for n in range(6)) for each in lots}

    assert openings(6) == openings(30, only=True) == {(0, 1, 2, 3, 4, 5)}
    assert {n for opening in openings(30) for n in opening} == set(range(30))


@pytest.mark.parametrize("doubles", [0, 1])
def test_a_pool_that_is_drawn_by_lot_has_the_matchs_values_and_daily_doubles(doubles):
    clues = tuple(replace(clue, daily_double=True) for clue in column("Old", 10, 20).clues)
    season = as_pool(replace(each, clues=clues) for each in pool(30, 1))
    table = own(season, only=False, daily_doubles=doubles, first_value=200).start()
    assert values(table) == [[200, 400]] * 6
    assert len(table.show.game.doubles) == doubles


def test_a_lobby_lays_its_quiz_out_once_and_again_after_a_strike():
    table = own(UNEVEN)
    assert table.show.lineup is table.show.lineup
    table.console(m.Strike("Opera"))
    assert len(table.show.lineup.places) == 2


def test_a_pools_other_finals_are_played_in_rematches():
    table, finals = own(as_pool([*pool(1, 1), final("One"), final("Two")]), only=False), []
    for _ in range(2):
        finals.append(table.start().fund(500).run_to("wager").show.play.title)
        table.console(m.End())
        table.console(m.PlayAgain())
    assert finals == ["One", "Two"]


def test_the_library_takes_a_struck_columns_place_only_when_mixing():
    mixed, only = own(UNEVEN, only=False, rounds=1), own(UNEVEN)
    for table, columns in ((mixed, 6), (only, 2)):
        table.console(m.Strike("Opera"))
        assert own_titles(table) == ["Rivers", "Castles"]
        assert sum(not each.get("later") for each in lobby(table)["lineup"]) == columns
    only.console(m.Strike("Rivers"))
    with refused("illegal", "nothing on the board"):
        only.console(m.Strike("Castles"))
    assert values(only.start()) == [[5, 5, 5]]


def test_striking_a_whole_round_moves_the_next_up():
    table = own(Quiz(rounds=((column("A", 1),), (column("B", 2),))))
    table.console(m.Strike("A"))
    assert read(played_out(table)) == ["Clue B.0"]


def ended(table):
    table.start().console(m.End())
    return table


@pytest.mark.parametrize("again", [m.PlayAgain(), m.PlayAgain("same")])
def test_a_rematch_has_the_same_board_but_for_what_was_struck(again):
    table = own(UNEVEN)
    table.console(m.Strike("Opera"))
    ended(table).console(again)
    assert [each["title"] for each in lobby(table)["lineup"]] == ["Rivers", "Castles"]
    assert table.watch["room"]["brought"] == "only"


def test_a_mixed_rematch_goes_on_with_the_deal_unless_it_asks_for_the_same():
    table = ended(own(many(8), only=False, rounds=1))
    table.console(m.PlayAgain())
    assert own_titles(table) == ["Topic 6", "Topic 7"]
    ended(table).console(m.PlayAgain())
    assert own_titles(table) == []
    ended(table).console(m.PlayAgain("same"))
    assert own_titles(table)[0] == "Topic 0"


def test_a_rematch_can_have_the_library_and_then_another_board():
    table = ended(own(UNEVEN))
    table.console(m.PlayAgain("library"))
    assert "brought" not in table.watch["room"]
    assert values(ended(table)) == [[200, 400, 600, 800, 1000]] * 6
    with refused("illegal", "No clues have been brought"):
        table.console(m.PlayAgain("same"))
    another = m.PlayAgain(brought="another", only_brought=True)
    table.give(i.FromConsole(None, another, board(column("Opera", 7))))
    assert values(table.start()) == [[7]]

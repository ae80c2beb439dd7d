import pytest

from hostless.protocol import messages as m
from hostless.show import inputs as i
from tests.show.classic.table import ASKED, MISTAKEN, on_a_double, refused


def responding(preset, amount=1200):
    table = on_a_double(preset)
    table.wager(table.holder, amount)
    table.run_to("answer").into_stage()
    return table, table.holder


def test_the_wager_comes_before_the_clue_and_only_the_picker_takes_part(preset):
    table = on_a_double(preset)
    picker = table.holder
    other = next(player for player in table.ring if player != picker)
    assert table.told == ["daily_double"]
    assert "Clue " not in str([table.view(picker), table.said])
    with refused("forbidden"):
        table.wager(other, 200)
    table.wager(picker, 1200)
    table.run_to("answer").into_stage()
    assert (table.watch["clue"]["wagers"], "race" in table.watch) == ({picker: 1200}, False)
    with refused("forbidden"):
        table.send(other, m.Answer(table.turn, ASKED))
    table.send(picker, m.Answer(table.turn, MISTAKEN))
    assert (table.stage, sorted(table.scores)) == ("pick", [800, 2000, 2000])


@pytest.mark.parametrize(
    ("words", "amount"),
    [("twelve hundred", 1200), ("all of it", 2000), ("true Daily Double", 2000), ("$400", 400)],
)
def test_a_spoken_wager_is_shown_back_for_three_seconds(preset, words, amount):
    table = on_a_double(preset)
    table.into_stage(1000)
    table.send(table.holder, m.SayWager(table.turn, words))
    assert (table.watch["stage"]["amount"], table.allowed) == (amount, 4000)
    table.run_to("answer").send(table.holder, m.Answer(table.turn, ASKED))
    assert max(table.scores) == 2000 + amount


def test_the_echo_of_the_question_wagers_nothing_and_spoils_no_wager(preset):
    table = on_a_double(preset)
    line = table.said[-1]
    with refused("illegal"):
        table.send(table.holder, m.SayWager(table.turn, line, ("800",)))
    table.send(table.holder, m.SayWager(table.turn, f"{line} Half."))
    assert table.watch["stage"]["amount"] == 1000


@pytest.mark.parametrize("talk", ["bananas", "Name p2", "you should bet it all", "200 or 400"])
def test_talk_leaves_the_turn_the_clock_and_the_wager_as_they_were(preset, talk):
    table = on_a_double(preset)
    for sum_ in ("four hundred", "six hundred"):
        before = table.show.stage
        with refused("illegal", "Wager from"):
            table.send(table.holder, m.SayWager(table.turn, talk))
        assert table.show.stage == before
        table.send(table.holder, m.SayWager(table.turn, sum_))
    assert table.watch["stage"]["amount"] == 600


def test_a_wager_can_be_corrected_but_not_for_ever(preset):
    table = on_a_double(preset)
    table.into_stage()
    opened, amount = table.now, 0
    while table.stage == "wager":
        amount = 200 + amount % 1000
        table.wager(table.holder, amount, sure=False)
        table.until(table.now + 1000)
    assert (table.now - opened, table.show.play.wagers) == (23_000, {table.holder: amount})


@pytest.mark.parametrize("bad", [-200, 2200, "lots", None, 200.5])
def test_a_bad_wager_is_refused_with_the_range_and_the_last_good_one_stays(preset, bad):
    table = on_a_double(preset)
    allowed = "$0 to $2,000, in steps of $200" if preset == "board-game" else "$5 to $2,000."
    table.wager(table.holder, 400, sure=False)
    with refused("illegal", allowed):
        table.wager(table.holder, bad)
    for words in ("nine thousand", "minus two hundred", "bananas"):
        with refused("illegal", allowed):
            table.send(table.holder, m.SayWager(table.turn, words))
    assert table.view(table.holder)["me"]["wager"] == 400


def test_a_picker_who_drops_out_wagers_the_least_and_is_let_off_it(preset):
    table = on_a_double(preset)
    table.give(i.Presence(table.holder, False))
    assert table.allowed == 20_000
    assert min(table.run_to("pick").scores) == 2000


def test_with_nothing_to_wager_in_the_board_game_the_clue_is_read_at_once():
    table = on_a_double("board-game", score=0)
    assert (table.stage, table.watch["clue"]["wagers"]) == ("answer", {table.holder: 0})


@pytest.mark.parametrize(("words", "was", "becomes"), [(ASKED, 3200, 800), (MISTAKEN, 800, 3200)])
def test_an_objection_turns_the_wager_the_other_way(preset, words, was, becomes):
    table, picker = responding(preset)
    table.send(picker, m.Answer(table.turn, words))
    assert table.show.game.ring[picker] == was
    table.object("p1", "p2")
    assert (table.show.game.ring[picker], table.show.stage.player) == (becomes, picker)


@pytest.mark.parametrize("ruled", [False, True])
def test_one_that_is_thrown_out_costs_nothing_and_stays_a_daily_double(preset, ruled):
    table, picker = responding(preset)
    play = table.show.play
    if ruled:
        table.send(picker, m.Answer(table.turn, MISTAKEN))
    table.console(m.ThrowOut(play.id))
    assert (table.scores, table.show.stage.player) == ([2000] * 3, picker)
    table.pick((play.column, play.row))
    assert (table.stage, table.show.play.stand_in) == ("wager", True)


def test_a_pause_keeps_the_wager_and_the_clue_is_read_again(preset):
    table, picker = responding(preset)
    table.console(m.Pause())
    table.console(m.Resume())
    assert (table.saying, table.allowed) == (["resume", "clue"], 8000)
    assert table.watch["clue"]["wagers"] == {picker: 1200}


def test_a_restart_after_the_read_replaces_the_clue_and_returns_the_wager(preset):
    table, picker = responding(preset)
    play = table.show.play
    table.restart()
    assert (table.scores, table.show.stage.player) == ([2000] * 3, picker)
    table.pick((play.column, play.row))
    assert (table.stage, table.show.play.clue == play.clue) == ("wager", False)

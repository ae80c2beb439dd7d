import pytest

from hostless.protocol import messages as m
from hostless.show import inputs as i
from tests.show.classic.studio import ASKED, MISTAKEN, on_a_double, refused


def responding(preset, amount=1200):
    studio = on_a_double(preset)
    studio.wager(studio.holder, amount)
    studio.run_to("answer").into_stage()
    return studio, studio.holder


def test_the_wager_comes_before_the_clue_and_only_the_picker_takes_part(preset):
    studio = on_a_double(preset)
    picker = studio.holder
    other = next(player for player in studio.ring if player != picker)
    assert studio.told == ["daily_double"]
    assert "Clue " not in str([studio.view(picker), studio.said])
    with refused("forbidden"):
        studio.wager(other, 200)
    studio.wager(picker, 1200)
    studio.run_to("answer").into_stage()
    assert (studio.watch["clue"]["wagers"], "race" in studio.watch) == ({picker: 1200}, False)
    with refused("forbidden"):
        studio.send(other, m.Answer(studio.turn, ASKED))
    studio.send(picker, m.Answer(studio.turn, MISTAKEN))
    assert (studio.stage, sorted(studio.scores)) == ("pick", [800, 2000, 2000])


@pytest.mark.parametrize(
    ("words", "amount"),
    [("twelve hundred", 1200), ("all of it", 2000), ("true Daily Double", 2000), ("$400", 400)],
)
def test_a_spoken_wager_is_shown_back_for_three_seconds(preset, words, amount):
    studio = on_a_double(preset)
    studio.into_stage(1000)
    studio.send(studio.holder, m.SayWager(studio.turn, words))
    assert (studio.watch["stage"]["amount"], studio.allowed) == (amount, 4000)
    studio.run_to("answer").send(studio.holder, m.Answer(studio.turn, ASKED))
    assert max(studio.scores) == 2000 + amount


def test_a_wager_can_be_corrected_but_not_for_ever(preset):
    studio = on_a_double(preset)
    studio.into_stage()
    opened, amount = studio.now, 0
    while studio.stage == "wager":
        amount = 200 + amount % 1000
        studio.wager(studio.holder, amount, sure=False)
        studio.until(studio.now + 1000)
    assert (studio.now - opened, studio.show.play.wagers) == (23_000, {studio.holder: amount})


@pytest.mark.parametrize("bad", [-200, 2200, "lots", None, 200.5])
def test_a_bad_wager_is_refused_with_the_range_and_the_last_good_one_stays(preset, bad):
    studio = on_a_double(preset)
    allowed = "$0 to $2,000, in steps of $200" if preset == "board-game" else "$5 to $2,000."
    studio.wager(studio.holder, 400, sure=False)
    with refused("illegal", allowed):
        studio.wager(studio.holder, bad)
    for words in ("nine thousand", "minus two hundred", "bananas"):
        with refused("illegal", allowed):
            studio.send(studio.holder, m.SayWager(studio.turn, words))
    assert studio.view(studio.holder)["me"]["wager"] == 400


def test_a_picker_who_drops_out_wagers_the_least_and_misses(preset):
    studio = on_a_double(preset)
    studio.give(i.Presence(studio.holder, False))
    assert studio.allowed == 20_000
    assert min(studio.run_to("pick").scores) == (2000 if preset == "board-game" else 1995)


def test_with_nothing_to_wager_in_the_board_game_the_clue_is_read_at_once():
    studio = on_a_double("board-game", score=0)
    assert (studio.stage, studio.watch["clue"]["wagers"]) == ("answer", {studio.holder: 0})


@pytest.mark.parametrize(("words", "was", "becomes"), [(ASKED, 3200, 800), (MISTAKEN, 800, 3200)])
def test_an_objection_turns_the_wager_the_other_way(preset, words, was, becomes):
    studio, picker = responding(preset)
    studio.send(picker, m.Answer(studio.turn, words))
    assert studio.show.game.ring[picker] == was
    studio.object("p1", "p2")
    assert (studio.show.game.ring[picker], studio.show.stage.player) == (becomes, picker)


@pytest.mark.parametrize("ruled", [False, True])
def test_one_that_is_thrown_out_costs_nothing_and_stays_a_daily_double(preset, ruled):
    studio, picker = responding(preset)
    play = studio.show.play
    if ruled:
        studio.send(picker, m.Answer(studio.turn, MISTAKEN))
    studio.console(m.ThrowOut(play.id))
    assert (studio.scores, studio.show.stage.player) == ([2000] * 3, picker)
    studio.pick((play.column, play.row))
    assert (studio.stage, studio.show.play.stand_in) == ("wager", True)


def test_a_pause_keeps_the_wager_and_the_clue_is_read_again(preset):
    studio, picker = responding(preset)
    studio.console(m.Pause())
    studio.console(m.Resume())
    assert (studio.saying, studio.allowed) == (["resume", "clue"], 8000)
    assert studio.watch["clue"]["wagers"] == {picker: 1200}


def test_a_restart_after_the_read_replaces_the_clue_and_returns_the_wager(preset):
    studio, picker = responding(preset)
    play = studio.show.play
    studio.restart()
    assert (studio.scores, studio.show.stage.player) == ([2000] * 3, picker)
    studio.pick((play.column, play.row))
    assert (studio.stage, studio.show.play.clue == play.clue) == ("wager", False)

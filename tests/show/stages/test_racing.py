import pytest

from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.show import deadline
from hostless.show.inputs import Presence, RoundTrip
from tests.show.table import RIGHT, WRONG, Table


@pytest.fixture
def table():
    table = Table(4).start()
    table.pick()
    return table


def winner(table):
    while table.stage == "race":
        table.wake()
    return table.show.stage.player


def test_the_buzzers_arm_at_the_end_of_the_read(table):
    read = table.show.cues[-1]
    assert (table.show.race.cue, table.show.race.arms) == (read.id, read.at + read.ms)


def test_the_faster_reaction_beats_the_first_packet(table):
    near, far, _ = table.ring
    table.give(RoundTrip(far, 400))
    table.press(near, 120)
    table.press(far, 110, lag=200)
    assert winner(table) == far


def test_the_race_waits_only_for_presses_that_could_still_win(table):
    near, far, gone = table.ring
    table.give(RoundTrip(far, 200))
    table.give(RoundTrip(gone, 600))
    table.give(Presence(gone, False))
    table.press(near, 100)
    assert deadline(table.show) == table.show.race.arms + 100 + 200 + 40
    table.press(far, 150)
    assert table.stage == "answer"


def test_it_waits_for_a_late_start_but_never_more_than_700_ms(table):
    near, late, _ = table.ring
    table.send(late, m.Late(table.show.race.id, 5000))
    table.press(near, 100)
    assert deadline(table.show) == table.now + 700


def test_a_claim_is_raised_to_what_its_arrival_allows(table):
    player = table.ring[0]
    table.give(RoundTrip(player, 100))
    table.press(player, 0, lag=1000)
    assert table.view(player)["me"]["press"]["ms"] == 1000 - 100 - 40


def test_a_perfect_time_sent_during_the_read_is_an_early_press(table):
    player = table.ring[0]
    table.press(player, 0, lag=-300)
    assert "press" not in table.view(player)["me"]
    assert table.show.seats[player].buzzing.early == 1


def test_an_early_press_locks_out_for_250_ms_which_pressing_again_does_not_extend(table):
    player = table.ring[0]
    table.press(player, -100)
    for ms in (-20, 149):
        with pytest.raises(Refused, match="lockout"):
            table.press(player, ms)
    table.press(player, 150)
    assert winner(table) == player


def test_a_repeated_or_stale_press_is_refused(table):
    player, race = table.ring[0], table.show.race.id
    table.answer(player, WRONG)
    with pytest.raises(Refused, match="race is over"):
        table.send(table.ring[1], m.Press(race, 10))
    with pytest.raises(Refused, match="out of this clue"):
        table.press(player, 10)
    table.press(table.ring[1], 10)
    with pytest.raises(Refused, match="already buzzed"):
        table.press(table.ring[1], 11)


def test_a_dead_heat_goes_by_lot_not_by_arrival():
    winners = set()
    for seed in range(12):
        table = Table(seed=str(seed)).start()
        table.pick()
        table.press(table.ring[0], 80)
        table.press(table.ring[1], 80)
        winners.add(table.ring.index(winner(table)))
    assert winners == {0, 1}


def test_a_comeback_is_ranked_down_to_its_band_and_the_race_waits_for_it():
    table = Table(preset="arcade", stake=100, ceiling=10_000).start()
    a, b, c = table.ring
    table.pick((0, 0))
    table.answer(c, WRONG)
    table.answer(a, RIGHT)
    table.pick()
    table.press(b, 61)
    table.press(c, 119, lag=30)
    assert winner(table) == c
    assert table.view(c)["me"]["press"] == {"ms": 119, "place": 1}


def test_warm_ups_and_slow_presses_get_a_time_and_a_place_but_change_nothing(table):
    (a, b, _), (waiting,) = table.ring, table.queue
    table.press(waiting, 50)
    table.press(a, 200)
    table.press(b, 900)
    assert table.show.stage.player == a
    assert table.view(waiting)["me"]["press"] == {"ms": 50, "place": 1}
    assert table.view(b)["me"]["press"] == {"ms": 900, "place": 2}
    assert table.show.seats[waiting].buzzing.attempts == 0


def test_when_the_lights_run_out_mike_gives_the_response(table):
    table.into_stage(5000)
    assert table.stage == "race"
    table.wake()
    assert "Secret0x0." in table.said
    assert table.scores == [2950] * 3


def test_a_re_toss_arms_at_the_end_of_the_ruling_and_ends_when_nobody_is_left(table):
    a, b, c = table.ring
    table.answer(a, WRONG)
    assert table.show.race.arms == table.show.cues[-1].ends
    assert table.said.count("Clue 0.0") == 1
    table.answer(b, WRONG)
    table.answer(c, WRONG)
    assert (table.stage, table.scores) == ("pick", [2850] * 3)


def test_a_late_start_reported_after_the_race_earns_nothing(table):
    a, b, _ = table.ring
    table.press(a, 200)
    table.until(table.now + 100)
    table.send(b, m.Late(table.show.race.id, 700))
    table.press(b, 50, lag=400)
    assert table.view(b)["me"]["press"] == {"ms": 410, "place": 2}

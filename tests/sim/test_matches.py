from statistics import mean

import pytest

from hostless.games import GAMES, PRESETS
from hostless.protocol import messages as m
from hostless.protocol.events import Event
from hostless.show.settings import HostSettings, read_settings
from hostless.sim import Trial, pace, play_all, summarise
from hostless.sim.estimate import estimate
from hostless.sim.match import Outcome, Winner, play
from hostless.sim.report import Thirds, thirds
from tests.show.table import Table

ENDLESS = {"stake": 100_000, "overtime": False, "ceiling_fall": 0, "survival_bonus": 10_000}


def trial(players, preset="arcade", seed=1, **chosen):
    return Trial(read_settings(preset, chosen), players, seed)


def outcomes(tried, matches):
    return [play(tried, number) for number in range(matches)]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("size", ["fewest_players", "most_players"])
def test_every_match_finishes_and_the_seed_decides_how(preset, size):
    players = getattr(PRESETS[preset], size)
    played = outcomes(trial(players, preset), 5)
    assert all(1 <= outcome.winner.first_draw <= players for outcome in played)
    assert played == outcomes(trial(players, preset), 5)
    assert played != outcomes(trial(players, preset, seed=2), 5)


def test_the_number_of_cores_changes_nothing():
    tried = trial(5, "chaos")
    assert list(play_all(tried, 33, cores=3)) == list(play_all(tried, 33, cores=1))


@pytest.mark.parametrize("extra", ["top_rope", "targeting", "bounties", "saves", "gifts"])
def test_robots_use_each_extra(extra, monkeypatch):
    called = []
    monkeypatch.setattr(pace, "declarations", lambda count: called.append(count) or 0)
    outcomes(trial(20, **{extra: True}), 3)
    assert sum(called) > 0


def test_a_match_that_will_not_end_is_given_up():
    endless = Trial(read_settings("arcade", ENDLESS), 4, most_clues=300)
    report = summarise(endless, outcomes(endless, 2))
    assert (report.matches, report.finished, report.clues_median) == (2, 0, 300)
    assert report.wins_by_draw == [0, 0, 0, 0]
    assert estimate(Trial(endless.settings, 4)).capped


def test_a_shorter_classic_game_is_estimated_as_shorter():
    full, one_round, timed = (
        estimate(Trial(read_settings("board-game", chosen), 3))
        for chosen in ({}, {"rounds": 1}, {"rounds": 1, "round_minutes": 3})
    )
    assert (full.clues, one_round.clues) == (61, 31)
    assert full.minutes > one_round.minutes > timed.minutes > 3


def test_skill_tells_and_is_no_part_of_the_draw():
    tried = trial(3, stake=1000)  # All three start, so no number has an advantage.
    report = summarise(tried, outcomes(tried, 600))
    wins = report.wins_by_skill
    assert wins["champion"] > wins["regular"] > wins["rookie"] > 0
    assert all(160 < count < 240 for count in report.wins_by_draw)


def test_matches_last_as_many_clues_as_those_that_robots_play_in_a_room():
    live = []
    for seed in range(12):
        table = Table(0, seed=str(seed), entry_interval=3)
        for _ in range(6):
            table.console(m.AddRobot("regular"))
        table.start().until(table.now + 24 * 3_600_000)
        live.append(table.show.game.clues)
    tried = Trial(read_settings("arcade", {"entry_interval": 3}), 6, skills=("regular",))
    assert mean(o.clues for o in outcomes(tried, 100)) == pytest.approx(mean(live), rel=0.15)


def test_the_clock_adds_misses_stumpers_and_calls_to_a_plain_clue():
    host = HostSettings()
    assert pace.clue(host, 0, taken=True, lights_ran_out=False) == pytest.approx(11.7)
    assert pace.clue(host, 2, taken=True, lights_ran_out=False) == pytest.approx(18.7)
    assert pace.clue(host, 0, taken=False, lights_ran_out=True) == pytest.approx(16.2)
    out = Event("elimination")
    events = [out, out, Event("survival_bonus"), Event("entrance")]
    assert GAMES["rumble"].seconds_to_call(events) == pytest.approx(5.4)


def test_a_report_gives_the_median_and_the_middle_eighty_per_cent():
    played = [Outcome(n, n / 2, Winner(1 + n % 2, "rookie")) for n in range(101)]
    report = summarise(trial(3), played)
    assert (report.clues_low, report.clues_median, report.clues_high) == (10, 50, 90)
    assert (report.minutes_low, report.minutes_median, report.minutes_high) == (5, 25, 45)
    assert report.wins_by_draw == [51, 50, 0]
    assert report.wins_by_skill == {"rookie": 101, "regular": 0, "champion": 0}


def test_thirds_are_of_equal_size_and_have_an_interval():
    assert thirds([50, 50, 9, 9, 9, 100, 100]) == Thirds(2, 100, 200, 2.0, 1.57, 2.54)
    assert thirds([0, 3]) == Thirds(1, 0, 3, ratio=None)

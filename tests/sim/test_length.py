"""A match keeps to its target length, or its estimate names the setting that prevents it."""

import pytest

from hostless.show.settings import read_settings
from hostless.sim import Trial
from hostless.sim.estimate import estimate

pytestmark = pytest.mark.slow


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("preset", "players"),
    [("chaos", 12), slow("chaos", 6), slow("chaos", 20), slow("arcade", 8), slow("tournament", 30)],
)
def test_a_preset_is_within_a_fifth_of_its_length(preset, players):
    estimated = estimate(Trial(read_settings(preset, {}), players))
    assert 24 <= estimated.minutes <= 36
    assert (estimated.target, estimated.obstacle) == (None, None)


@pytest.mark.parametrize(
    ("preset", "players", "changes", "setting"),
    [
        ("arcade", 6, {}, "longest_interval"),
        slow("chaos", 30, {}, "shortest_interval"),
        slow("arcade", 8, {"target_minutes": 15}, "entrance_share"),
        slow("tournament", 12, {"entry_interval": 30}, "entry_interval"),
        slow("arcade", 2, {}, "stake"),
    ],
)
def test_changing_the_setting_that_is_named_gives_the_length(preset, players, changes, setting):
    missed = estimate(Trial(read_settings(preset, changes), players))
    assert missed.obstacle.setting == setting
    mended = estimate(
        Trial(read_settings(preset, changes | {setting: missed.obstacle.value}), players)
    )
    assert (mended.minutes, mended.target) == (missed.obstacle.minutes, None)


def test_no_setting_is_blamed_for_a_field_too_large_for_its_length():
    fastest = {"target_minutes": 5, "entry_interval": 1, "stake": 100, "overtime_clues": 1}
    estimated = estimate(Trial(read_settings("tournament", fastest), 30))
    assert (estimated.target, estimated.obstacle) == (5, None)


def test_the_classic_game_has_no_target_to_miss():
    assert estimate(Trial(read_settings("television", {}), 3)).target is None

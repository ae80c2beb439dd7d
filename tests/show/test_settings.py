import re

import pytest

from hostless.errors import Refused
from hostless.games.rumble.settings import EXTRAS
from hostless.show.settings import read_settings
from tests.show.table import Table


def test_a_preset_is_a_starting_point():
    settings = read_settings("Tournament", {"stake": 500, "pick_seconds": 7})
    assert (settings.rules.mode, settings.rules.stake) == ("Tournament", 500)
    assert settings.host.pick_seconds == 7


@pytest.mark.parametrize(
    ("chosen", "why"),
    [
        ({"stake": 5}, "Stake (stake) must be a whole number from 100 to 100,000."),
        ({"ceiling": "high"}, "Ceiling (ceiling) must be a whole number"),
        ({"pick_seconds": float("nan")}, "(pick_seconds) must be a number from 1 to 120."),
        ({"overtime": 1}, "must be true or false"),
        ({"shortest_interval": 20}, "(shortest_interval) of 20 cannot be more than Longest"),
        (
            {"ceiling": 2999},
            "Stake (stake) of 3,000 cannot be more than Ceiling (ceiling) of 2,999",
        ),
        ({"usual_ceiling": 500}, "cannot be more than Usual ceiling (usual_ceiling) of 500."),
        ({"stake": 6000, "mid_field_ceiling": 5000}, "Mid-field ceiling (mid_field_ceiling)"),
        ({"steak": 1}, "no setting called 'steak'"),
    ],
)
def test_a_bad_setting_is_refused_by_name(chosen, why):
    with pytest.raises(Refused, match=re.escape(why)):
        read_settings("arcade", chosen)


@pytest.mark.parametrize("chosen", [{"ceiling": 3000}, {"stake": 50_000}])
def test_a_ceiling_can_equal_the_stake_and_an_automatic_one_rises_to_it(chosen):
    table = Table(**chosen).start()
    assert table.show.game.ceiling == table.show.settings.rules.stake


@pytest.mark.parametrize(
    ("preset", "chosen", "label"),
    [
        ("chaos", {}, "Chaos"),
        ("chaos", {"comeback": False}, "Chaos, no comeback"),
        ("chaos", {"comeback": False, "targeting": False}, "Arcade, no comeback"),
        ("arcade", {"comeback": False}, "Tournament"),
        ("tournament", dict.fromkeys(EXTRAS, True), "Tournament"),
        ("television", {}, "Television"),
        ("television", {"debt": False}, "Television, house rules"),
        ("board-game", {"rounds": 1}, "Board game"),
        ("board-game", {"debt": True}, "Board game, house rules"),
    ],
)
def test_a_match_has_a_presets_name_only_while_it_has_its_rules(preset, chosen, label):
    assert read_settings(preset, chosen).rules.mode == label

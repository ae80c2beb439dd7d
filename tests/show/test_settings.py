import re

import pytest

from hostless.errors import Refused
from hostless.show.settings import read_settings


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
        ({"shortest_interval": 20}, "shortest_interval cannot be more than longest_interval"),
        ({"steak": 1}, "no setting called 'steak'"),
    ],
)
def test_a_bad_setting_is_refused_by_name(chosen, why):
    with pytest.raises(Refused, match=re.escape(why)):
        read_settings("arcade", chosen)

"""The registry, and what a game gets from the interface without writing it."""

from collections import Counter

import pytest
from msgspec import Struct
from msgspec.structs import asdict

from hostless import games
from hostless.errors import Refused
from hostless.games.game import Game
from hostless.games.needs import Finished
from hostless.games.settings import GameSettings
from hostless.show.settings import HostSettings


class DuelSettings(GameSettings, frozen=True, tag="duel"):
    pass


class Duel(Struct, frozen=True):
    ring: dict[str, int]


class DuelGame(Game):
    state_type = Duel
    presets = dict.fromkeys(["short", "long"], DuelSettings())

    def begin(self, settings, contestants, seed, lineup):
        return Duel(dict.fromkeys(contestants, 0)), []

    def need(self, state):
        return Finished(())

    def apply(self, state, move):
        return state, []


def test_a_game_takes_its_name_from_its_settings():
    assert (DuelGame().name, DuelGame().settings_type) == ("duel", DuelSettings)


def test_by_default_the_highest_score_comes_first_and_a_tie_shares_a_place():
    rows = DuelGame().results(Duel({"A": -1200, "B": 500, "C": 500}))
    assert [(r.player, r.place, r.draw) for r in rows] == [("B", 1, 2), ("C", 1, 3), ("A", 3, 1)]
    assert [DuelGame().summary(asdict(row)) for row in rows] == ["$500", "$500", "-$1,200"]


def test_no_two_games_share_the_name_of_a_preset():
    names = Counter(name for game in games.GAMES.values() for name in game.presets)
    assert max(names.values()) == 1


@pytest.mark.parametrize("game", games.GAMES.values(), ids=games.GAMES)
def test_no_setting_of_a_game_hides_one_of_the_hosts(game):
    assert not {*game.settings_type.__struct_fields__} & {*HostSettings.__struct_fields__}


@pytest.mark.parametrize("settings", games.PRESETS.values(), ids=games.PRESETS)
def test_a_state_leads_back_to_its_game_and_too_few_cannot_begin(settings):
    enough = list("ABCDEFGH"[: settings.fewest_players])
    state, _ = games.begin(settings, enough, "seed")
    assert games.of(state) is games.of(settings) is games.GAMES[settings.game]
    with pytest.raises(Refused, match="players"):
        games.begin(settings, enough[1:], "seed")

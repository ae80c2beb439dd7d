import pytest

from hostless import games
from hostless.errors import Refused
from hostless.games.moves import Join
from hostless.games.rumble.settings import RumbleSettings
from tests.games.rumbles import idle, rumble


def entrances(game, clues):
    """The counts of clues at which somebody came in."""
    seen = []
    for _ in range(clues):
        game, events = idle(game, 1)
        seen += [game.clues for event in events if event.kind == "entrance"]
    return seen


def test_the_draw_follows_the_seed():
    def draw(seed):
        return list(games.begin(RumbleSettings(), list("ABCDEFGH"), seed)[0].contenders)

    assert draw("one") == draw("one") != draw("two")
    assert sorted(draw("one")) == list("ABCDEFGH")


def test_one_player_is_not_a_match():
    with pytest.raises(Refused, match="two players"):
        rumble("A")


def test_three_start_and_the_rest_come_on_the_interval():
    game = rumble("ABCDE", entry_interval=4)
    assert list(game.ring) == ["A", "B", "C"]
    assert entrances(game, 13) == [4, 8]


@pytest.mark.parametrize(
    ("size", "minutes", "interval"),
    [(3, 30, 15), (6, 30, 15), (12, 30, 10), (30, 30, 3), (30, 5, 2)],
)
def test_the_automatic_interval_fits_the_target_length(size, minutes, interval):
    game = rumble(map(str, range(size)), entry_interval=None, target_minutes=minutes)
    assert game.interval == interval


@pytest.mark.parametrize(("lives", "interval"), [(1, 4), (2, 2)])
def test_each_revival_counts_as_an_entrant(lives, interval):
    game = rumble(map(str, range(12)), entry_interval=None, revival=True, revival_lives=lives)
    assert game.interval == interval


def test_latecomers_bring_their_revivals_too():
    game = rumble("ABCDEF", entry_interval=None, revival=True)
    assert (game.interval, games.apply(game, Join("G"))[0].interval) == (10, 8)


def test_a_latecomer_goes_to_the_back_and_keeps_to_the_beat():
    game, _ = idle(rumble("ABCD", entry_interval=4), 5)
    game, _ = games.apply(game, Join("E"))
    assert game.contenders["E"].draw == 5
    assert entrances(game, 8) == [8]


def test_latecomers_shorten_an_automatic_interval_and_never_delay_an_entrance():
    game, _ = idle(rumble("ABCD", entry_interval=None), 14)
    for latecomer in "EFGHIJKL":
        game, _ = games.apply(game, Join(latecomer))
    assert game.interval == 10
    assert entrances(game, 12) == [15, 25]


def test_very_late_arrivals_come_in_every_clue():
    game, _ = idle(rumble("ABC", entry_interval=None, target_minutes=5, overtime=False), 16)
    for latecomer in "DE":
        game, _ = games.apply(game, Join(latecomer))
    assert entrances(game, 3) == [17, 18]

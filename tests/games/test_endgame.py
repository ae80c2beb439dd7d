"""Overtime, the falling ceiling and arrivals' grace, as worked examples."""

from hostless import games
from hostless.games.moves import Join
from tests.games.rumbles import clue, idle, kinds, rumble, with_scores


def levels(game, clues):
    seen = []
    for _ in range(clues):
        game, _ = idle(game, 1)
        seen.append(game.board.multiplier if game.in_overtime else 0)
    return seen


def test_overtime_opens_an_interval_after_the_last_entrance_and_doubles_up_to_eight():
    # D enters on clue 3, so it opens on clue 6 and doubles on clues 12, 18 and 24.
    assert levels(rumble("ABCD", entry_interval=3), 32) == (
        [0] * 5 + [1] * 6 + [2] * 6 + [4] * 6 + [8] * 9
    )


def test_with_nobody_queued_it_opens_an_interval_after_the_bell():
    assert levels(rumble(entry_interval=2), 3) == [0, 1, 1]


def test_an_elimination_sets_back_the_count_but_not_the_level():
    game, _ = idle(rumble(entry_interval=1), 12)
    game, events = clue(with_scores(game, A=0), "B", value=500)
    assert kinds(events) == ["elimination", "last_two"]
    assert levels(game, 6) == [2, 2, 2, 2, 2, 4]


def test_overtime_multiplies_misses_pots_and_the_column_bonus_but_not_the_survival_bonus():
    game, _ = idle(rumble(entry_interval=1, survival_bonus=500, column_bonus=500), 7)
    game = with_scores(game, A=3000, B=3000, C=3000)
    game, _ = clue(game, "A", missed="B", value=100, column=5)
    assert game.ring == {"A": 3400, "B": 2600, "C": 2800}
    for value in (200, 300, 400, 500):
        game, _ = clue(with_scores(game, A=0), "A", value=value, column=5)
    assert game.ring == {"A": 2000 + 1000, "B": 2600 - 2800 + 500, "C": 2800 - 2800 + 500}


def test_the_ceiling_holds_until_overtime_then_falls_120_a_clue_down_to_the_stake():
    game, _ = idle(rumble(scores={"A": 10_500}, entry_interval=5), 5)
    assert (game.ceiling, game.ring["A"]) == (10_500, 10_500)
    game, _ = idle(game, 2)
    assert (game.ceiling, game.ring["A"]) == (10_260, 10_260)
    game, _ = idle(game, 70)
    assert (game.ceiling, game.ring["A"]) == (3000, 3000)


def test_with_overtime_off_the_ceiling_falls_from_the_last_entrance():
    game, _ = idle(rumble("ABCD", entry_interval=5, overtime=False), 5)
    assert game.ceiling == 10_500
    game, _ = idle(game, 20)
    assert (game.ceiling, game.board.multiplier) == (8100, 1)


def test_an_arrival_stands_above_the_fallen_ceiling_until_they_touch_it():
    game, _ = idle(rumble(entry_interval=1, ceiling_fall=300), 13)
    game, _ = idle(games.apply(game, Join("D"))[0], 1)
    # Four stakes is $12,000, capped by the ceiling as it stood before the fall.
    assert (game.in_overtime, game.ceiling, game.ring["D"]) == (True, 6600, 10_500)

    game = with_scores(game, A=6000, B=6000, C=6000)
    game, _ = clue(game, "A", value=500)
    assert (game.ceiling, game.ring["A"], game.ring["D"]) == (6300, 6300, 8500)
    game, _ = clue(game, "D", value=200)
    assert game.ring["D"] == 10_500
    game, _ = clue(game, "A", missed="D", value=500)
    assert (game.ceiling, game.ring["D"]) == (5700, 6500)
    game, _ = clue(game, "B", value=300)
    assert (game.ceiling, game.ring["D"]) == (5400, 5300)
    game, _ = clue(game, "D", value=100)
    assert game.ring["D"] == game.ceiling == 5100


def test_a_comeback_climbs_with_overtime_and_has_the_same_grace():
    game, _ = idle(rumble(entry_interval=1, comeback=True, ceiling_fall=500), 13)
    game, _ = clue(with_scores(game, A=0), "B", value=100)
    assert (game.ceiling, game.ring["A"]) == (4000, 6000)
    game, _ = clue(game, "B", value=100)
    assert (game.ceiling, game.ring["A"]) == (3500, 5600)

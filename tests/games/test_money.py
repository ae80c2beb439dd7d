import pytest

from hostless import games
from hostless.errors import Refused
from hostless.games.moves import Choose, Close, Miss, Take, Withdraw
from hostless.games.needs import Pick, Race
from tests.games.rumbles import clue, idle, kinds, rumble, with_scores


def test_everyone_else_pays_the_taker():
    game, _ = clue(rumble(), "B", value=400)
    assert game.ring == {"A": 2600, "B": 3800, "C": 2600}
    assert games.need(game) == Pick("B")


def test_a_miss_that_is_converted_costs_twice():
    game, _ = clue(rumble(), "B", missed="A", value=300)
    assert game.ring == {"A": 2400, "B": 3600, "C": 2700}


def test_a_stumper_costs_half_on_top_of_a_miss_and_the_board_stays_put():
    game, _ = clue(rumble(), missed="C", value=500)
    assert game.ring == {"A": 2750, "B": 2750, "C": 2250}
    assert games.need(game) == Pick("A")


def test_a_miss_shows_at_once_and_locks_the_player_out():
    game, _ = games.apply(rumble(), Choose(0, 1))
    game, _ = games.apply(game, Miss("B"))
    assert games.scores(game) == {"A": 3000, "B": 2800, "C": 3000}
    assert games.need(game) == Race(("A", "C"))
    with pytest.raises(Refused, match="already missed"):
        games.apply(game, Take("B"))


def test_a_closed_clue_charges_only_its_misses():
    game = rumble()
    for move in (Choose(0, 1), Miss("B"), Close()):
        game, _ = games.apply(game, move)
    assert (game.ring, game.clues) == ({"A": 3000, "B": 2800, "C": 3000}, 1)


def test_a_withdrawn_clue_was_never_read():
    game = start = rumble()
    for move in (Choose(0, 1), Miss("B"), Withdraw()):
        game, _ = games.apply(game, move)
    assert game == start


@pytest.mark.parametrize("cell", [(0, 0), (6, 0), (-1, 0), (1, 5), (1, -1)])
def test_only_an_open_cell_can_be_chosen(cell):
    game, _ = clue(rumble(), "A", column=0)
    with pytest.raises(Refused, match="not on the board"):
        games.apply(game, Choose(*cell))


@pytest.mark.parametrize(("takers", "bonus"), [("AAAAA", 500), ("AABAA", 0), ("A AAA", 0)])
def test_a_whole_column_pays_a_bonus_and_is_replaced(takers, bonus):
    game = rumble(column_bonus=500)
    plain = rumble()
    for row, taker in enumerate(takers, 1):
        game, events = clue(game, taker.strip(), value=100 * row, column=2)
        plain, _ = clue(plain, taker.strip(), value=100 * row, column=2)
    assert game.ring["A"] - plain.ring["A"] == bonus
    assert kinds(events)[-1] == "new_category"
    assert (game.board.columns[2].category, len(game.board.columns[2].open)) == (6, 5)


def test_the_survival_bonus_counts_from_each_entrance_and_can_save_a_player():
    game, _ = idle(rumble("ABCD", survival_bonus=500, entry_interval=4, overtime=False), 9)
    game, _ = clue(with_scores(game, A=0), "B", value=500)
    assert game.ring == {"A": 0, "B": 5000, "C": 3000, "D": 2500}


def test_the_ceiling_clips_the_taker_but_the_others_still_pay():
    game, _ = clue(rumble(scores={"A": 10_400}), "A", value=500)
    assert game.ring == {"A": 10_500, "B": 2500, "C": 2500}


@pytest.mark.parametrize(("size", "ceiling"), [(8, 10_500), (9, 9000), (20, 9000), (21, 10_500)])
def test_the_ceiling_follows_the_size_of_the_field(size, ceiling):
    assert rumble(map(str, range(size))).ceiling == ceiling

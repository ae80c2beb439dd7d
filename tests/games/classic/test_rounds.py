import pytest
from msgspec.structs import replace

from hostless import games
from hostless.errors import Refused
from hostless.games.classic.results import results
from hostless.games.moves import Adjust, CallTime, Choose, Join, Miss, MoveOn, Remove, Stump, Take
from hostless.games.needs import Finished, Pick, Spotlight, Wager
from hostless.layout import FINAL_ROUND
from tests.games.classic.games import (
    BOARD_GAME,
    LETTERS,
    TELEVISION,
    after,
    classic,
    clue,
    either_preset,
    finish_round,
)


@either_preset
@pytest.mark.parametrize("count", range(1, 13))
def test_two_boards_of_thirty_and_a_final_for_any_field(preset, count):
    game = classic(preset, LETTERS[:count])
    assert game.ring == dict.fromkeys(LETTERS[:count], 0)
    for values in [(200, 400, 600, 800, 1000), (400, 800, 1200, 1600, 2000)]:
        assert (tuple(game.board.face_values), len(game.board.columns)) == (values, 6)
        for n in range(30):
            assert len(game.board.open_cells) == 30 - n
            game = clue(game, LETTERS[n % count], row=n % 5)
    assert sum(game.ring.values()) == 18_000 + 36_000
    assert games.need(game).limits.keys() == set(LETTERS[:count])


@pytest.mark.parametrize("players", ["", LETTERS + "M", "AA"])
def test_other_fields_are_refused(players):
    with pytest.raises(Refused, match="1 to 12"):
        classic(players=players)


def test_the_board_game_is_the_default():
    assert next(p for p, each in games.PRESETS.items() if each.game == "classic") == BOARD_GAME


@either_preset
def test_each_round_asks_for_categories_of_its_own(preset):
    assert [*games.PRESETS[preset].lineup().from_library.values()] == [1] * 6 + [2] * 6 + [
        FINAL_ROUND
    ]
    game = classic(preset)
    assert [column.category for column in finish_round(game).board.columns] == [*range(6, 12)]


@either_preset
def test_the_first_pick_is_by_lot(preset):
    assert {games.need(classic(preset, seed=str(n))).holder for n in range(30)} == set("ABC")


@either_preset
def test_a_right_response_earns_the_value_and_the_next_pick(preset):
    for taker in "ABC":
        game = clue(classic(preset), taker, row=2)
        assert game.ring == {"A": 0, "B": 0, "C": 0, taker: 600}
        assert games.need(game) == Pick(taker)


@either_preset
def test_a_miss_reopens_the_race_to_the_others_until_all_have_missed(preset):
    game = after(classic(preset), Choose(0, 0), Miss("B"))
    assert games.need(game).eligible == ("A", "C")
    with pytest.raises(Refused):
        after(game, Take("B"))
    assert games.need(after(game, Miss("A"), Miss("C"))).eligible == ()


@pytest.mark.parametrize(("preset", "meanwhile"), [(BOARD_GAME, 1000), (TELEVISION, 600)])
def test_the_board_game_fines_when_the_clue_ends(preset, meanwhile):
    game = after(classic(preset, scores={"A": 1000, "B": 1000}), Choose(0, 1), Miss("A"))
    assert games.scores(game)["A"] == meanwhile
    assert games.scores(after(game, Take("B"))) == {"A": 600, "B": 1400, "C": 0}
    assert games.scores(after(game, Stump())) == {"A": 600, "B": 1000, "C": 0}


@pytest.mark.parametrize(("preset", "left"), [(BOARD_GAME, [0, 0]), (TELEVISION, [-800, -1000])])
def test_only_television_has_debt(preset, left):
    game = clue(classic(preset, "AB", scores={"A": 200}), missed="AB", row=4)
    assert list(game.ring.values()) == left


@pytest.mark.parametrize(("preset", "picks"), [(BOARD_GAME, "B"), (TELEVISION, "A")])
def test_after_a_stumper_the_lowest_score_once_fined_picks_or_on_television_the_picker(
    preset, picks
):
    game = replace(classic(preset, scores={"A": 2000, "B": 1000, "C": 600}), holder="A")
    assert games.need(clue(game, missed="B", row=3)).holder == picks


@either_preset
def test_a_clue_is_played_once_and_a_category_runs_out(preset):
    game = classic(preset)
    for row in range(5):
        game = after(game, Choose(2, row), Stump())
    assert game.board.columns[2].open == ()
    with pytest.raises(Refused, match="not on the board"):
        after(game, Choose(2, 0))


@either_preset
def test_round_two_opens_with_the_lowest_score_and_a_tie_goes_by_lot(preset):
    def opener(seed, **scores):
        return games.need(finish_round(classic(preset, seed=str(seed), scores=scores))).holder

    assert {opener(seed, A=400, B=200, C=600) for seed in range(5)} == {"B"}
    assert {opener(seed, A=200, B=400, C=200) for seed in range(12)} == {"A", "C"}


@either_preset
def test_introductions_come_first_and_anecdotes_between_the_boards(preset):
    game = classic(preset, "AB", scores={"A": 200}, introductions=True, anecdotes=True)
    for occasion, seconds in [("introduction", 0), ("anecdote", 30)]:
        for player in "AB":
            assert games.need(game) == Spotlight(player, occasion, seconds)
            game = after(game, MoveOn(player, occasion))
        game = finish_round(game)
    assert isinstance(games.need(game), Wager)


@either_preset
def test_a_question_is_required_with_a_reminder_in_round_one_unless_switched_off(preset):
    def forms(**settings):
        first = classic(preset, **settings)
        return [games.need(after(g, Choose(0, 0))).form for g in (first, finish_round(first))]

    assert forms() == ["remind", "required"]
    assert forms(question_form=False) == ["free", "free"]


def test_time_is_called_only_between_clues_and_on_the_round_in_play():
    game = classic(scores={"A": 200})
    for wrong_moment, number in [(game, 2), (after(game, Choose(0, 0)), 1)]:
        with pytest.raises(Refused):
            after(wrong_moment, CallTime(number))
    assert after(game, CallTime(1)).board.face_values[0] == 400
    assert after(game, CallTime(1), CallTime(2)).in_final


def test_a_console_cannot_put_a_player_in_debt_in_the_board_game():
    assert after(classic(TELEVISION), Adjust("A", -100)).ring["A"] == -100
    with pytest.raises(Refused, match="below"):
        after(classic(), Adjust("A", -100))


def test_a_removed_holder_leaves_the_board_to_the_lowest_score_and_comes_last():
    game = after(replace(classic(scores={"A": 900, "B": 400, "C": 200}), holder="A"), Remove("A"))
    assert games.need(game).holder == "C"
    assert [(r.player, r.place) for r in results(game)] == [("B", 1), ("C", 2), ("A", 3)]
    with pytest.raises(Refused, match="nobody"):
        after(game, Remove("B"), Remove("C"))


def test_joining_after_the_end_does_not_outrank_a_winner_in_debt():
    game = after(
        finish_round(classic(TELEVISION, "AB", scores={"A": -200, "B": -400}, rounds=1)), Join("Z")
    )
    assert games.need(game) == Finished(("A",))
    assert [r.player for r in results(game) if r.place == 1] == ["A"]

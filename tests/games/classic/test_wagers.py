import pytest

from hostless import games
from hostless.errors import Refused
from hostless.games.classic.results import results
from hostless.games.moves import CallTime, Miss, Stake, Stump, Take
from hostless.games.needs import Finished, WriteIn
from tests.games.classic.games import (
    BOARD_GAME,
    LETTERS,
    TELEVISION,
    after,
    classic,
    clue,
    either_preset,
    final,
    finish_round,
    on_a_double,
)


def ranges(game):
    return {p: (each.least, each.most, each.step) for p, each in games.need(game).limits.items()}


@either_preset
def test_round_one_hides_one_daily_double_and_round_two_two_in_different_categories(preset):
    firsts = [classic(preset, seed=str(seed), daily_doubles=1) for seed in range(40)]
    assert games.PRESETS[preset].daily_doubles == 1
    for game in firsts:
        (first, _), (second, _) = finish_round(game).doubles
        assert (len(game.doubles), first != second) == (1, True)
    assert {game.doubles[0][0] for game in firsts} == set(range(6))


@pytest.mark.parametrize(
    ("preset", "score", "second_round", "allowed"),
    [
        (BOARD_GAME, 0, False, (0, 0, 200)),
        (BOARD_GAME, 600, True, (0, 600, 200)),
        (BOARD_GAME, 700, False, (0, 600, 200)),
        (TELEVISION, -400, False, (5, 1000, 1)),
        (TELEVISION, 600, True, (5, 2000, 1)),
        (TELEVISION, 1001, False, (5, 1001, 1)),
        (TELEVISION, 5400, True, (5, 5400, 1)),
    ],
)
def test_what_can_go_on_a_daily_double(preset, score, second_round, allowed):
    assert ranges(on_a_double(preset, score, second_round)) == {"A": allowed}


@pytest.mark.parametrize("amount", [-200, 1400, 300, 200.5, "200", None, True, [200], 10**40])
def test_any_other_wager_is_refused_with_the_range(amount):
    with pytest.raises(Refused, match=r"\$0 to \$1,200, in steps of \$200"):
        after(on_a_double(BOARD_GAME, 1200), Stake({"A": amount}))


@either_preset
def test_the_picker_alone_wagers_and_responds_and_wins_or_loses_the_wager(preset):
    game = on_a_double(preset, 2000)
    staked = after(game, Stake({"A": 1400}))
    for moment, move in [(game, Take("A")), (game, Stake({"B": 0})), (staked, Take("B"))]:
        with pytest.raises(Refused):
            after(moment, move)
    assert after(staked, Take("A")).ring == {"A": 3400, "B": 0, "C": 0}
    missed = after(staked, Miss("A"))
    assert games.need(missed).eligible == ()
    assert after(missed, Stump()).ring == {"A": 600, "B": 0, "C": 0}


def test_a_wager_on_credit_can_end_in_debt():
    game = after(on_a_double(TELEVISION, 200), Stake({"A": 1000}), Miss("A"), Stump())
    assert (game.ring["A"], game.holder) == (-800, "A")


@pytest.mark.parametrize(("preset", "step"), [(BOARD_GAME, 200), (TELEVISION, 1)])
def test_the_final_is_for_those_with_money_from_nothing_to_all_of_it(preset, step):
    game = final(preset, A=3000, B=0, C=200, D=-400 if preset == TELEVISION else 0)
    assert ranges(game) == {"A": (0, 3000, step), "C": (0, 200, step)}
    assert games.need(game).secret


@either_preset
def test_the_final_gives_thirty_seconds_and_is_revealed_from_the_lowest_score_up(preset):
    game = after(final(preset, A=3000, B=1000, C=2000), Stake({"A": 1200, "C": 2000}))
    need = games.need(game)
    assert isinstance(need, WriteIn)
    assert (list(need.wagers.items()), need.seconds) == ([("B", 0), ("C", 2000), ("A", 1200)], 30)
    with pytest.raises(Refused, match="lowest"):
        after(game, Take("A"))
    game = after(game, Take("B"), Take("C"), Miss("A"))
    assert (game.ring, games.need(game)) == ({"A": 1800, "B": 1000, "C": 4000}, Finished(("C",)))


@either_preset
@pytest.mark.parametrize("count", range(1, 13))
def test_equal_top_scores_share_the_win(preset, count):
    scores = {player: 2400 - 200 * n for n, player in enumerate(LETTERS[:count])}
    level = {player: 2400 - score for player, score in scores.items() if score >= 1200}
    game = after(final(preset, **scores), Stake(level), *map(Take, reversed(scores)))
    assert games.need(game).winners == tuple(LETTERS[: min(count, 7)])
    assert [r.place for r in results(game)] == ([1] * 7 + [8, 9, 10, 11, 12])[:count]


def test_with_no_money_anywhere_there_is_no_final():
    assert games.need(final(A=0, B=0)) == Finished(("A", "B"))
    assert games.need(final(TELEVISION, A=-400, B=-200)) == Finished(("B",))


@either_preset
@pytest.mark.parametrize("right", [True, False])
def test_the_score_without_wagers_takes_a_daily_double_at_its_face_and_no_final(preset, right):
    game = on_a_double(preset, 2000)
    face = 200 * (game.live.row + 1)
    game = after(game, Stake({"A": 1400}), *([Take("A")] if right else [Miss("A"), Stump()]))
    game = finish_round(clue(game, "A", row=4))
    game = after(game, CallTime(2), Stake({"A": 1000}), Take("A"))
    best = results(game)[0]
    assert (best.score, best.unwagered) == ((5400, 1000 + face) if right else (2600, 1000))
    assert (best.daily_doubles, best.final_wager) == (1, 1000)

import pytest

from hostless import games
from hostless.errors import Refused
from hostless.games.moves import Adjust, Choose, Declare, End, Miss, Remove, Take, Withdraw
from hostless.games.needs import Finished, Pick
from hostless.games.rumble.extras.declaring import offers
from hostless.games.rumble.results import results
from hostless.games.rumble.stakes import Stakes
from hostless.games.rumble.view import mine
from tests.games.rumbles import clue, idle, kinds, rumble, with_scores


def declare(game, *move, **named):
    return games.apply(game, Declare(*move, **named))[0]


def test_an_extra_is_off_until_switched_on():
    assert offers(rumble(), "A") == {}
    with pytest.raises(Refused, match="not switched on"):
        declare(rumble(targeting=True), "A", "top_rope")


@pytest.mark.parametrize(
    ("taker", "missed", "ring"),
    [
        ("A", "", [3800, 2800, 2800]),
        ("B", "", [2600, 3400, 2800]),
        ("B", "A", [2200, 3400, 2800]),
        (None, "", [2800, 2900, 2900]),
    ],
)
def test_the_top_rope_doubles_only_the_rider_s_side(taker, missed, ring):
    game = declare(rumble(top_rope=True), "A", "top_rope")
    assert list(clue(game, taker, missed, value=200)[0].ring.values()) == ring


def test_the_ceiling_spares_a_winning_rider_for_that_clue_alone():
    game = declare(rumble(scores={"A": 10_000}, top_rope=True), "A", "top_rope")
    game, _ = clue(game, "A", value=500)
    assert game.ring["A"] == 12_000
    assert clue(game, "B")[0].ring["A"] == 10_500


def test_five_whole_clues_pass_before_the_next_climb_but_climbing_down_is_free():
    game = declare(rumble(top_rope=True), "A", "top_rope")
    game = declare(declare(game, "A", "top_rope", withdraw=True), "A", "top_rope")
    game, _ = idle(game, 5)
    assert offers(game, "A") == {}
    assert "top_rope" in offers(idle(game, 1)[0], "A")


def test_a_clue_on_show_cannot_be_ridden_or_dodged_and_a_thrown_out_clue_was_not_ridden():
    game = declare(rumble(top_rope=True, targeting=True), "A", "top_rope")
    live, _ = games.apply(game, Choose(0, 0))
    assert (list(offers(live, "A")), list(offers(live, "B"))) == ([], ["top_rope"])
    assert games.apply(live, Withdraw())[0] == game
    assert games.apply(declare(live, "B", "top_rope"), Withdraw())[0].riders == ("A", "B")


def test_the_top_rope_asked_for_during_a_clue_is_for_the_next():
    live, _ = games.apply(rumble(top_rope=True), Choose(0, 0))
    asked = declare(live, "A", "top_rope")
    assert declare(asked, "A", "top_rope", withdraw=True) == live
    game, _ = games.apply(asked, Take("A"))
    assert game.ring["A"] == 3200
    assert clue(game, "A")[0].ring["A"] == 3600


def test_the_top_rope_can_be_asked_for_during_the_last_clue_of_a_rest():
    game, _ = idle(declare(rumble(top_rope=True), "A", "top_rope"), 4)
    for rested in (False, True):
        live, _ = games.apply(game, Choose(*game.board.open_cells[0]))
        assert ("top_rope" in offers(live, "A")) == rested
        game, _ = idle(game, 1)


def test_a_rider_who_is_aimed_at_is_told_what_they_stand_to_pay():
    game = declare(rumble(top_rope=True, targeting=True), "A", "top_rope")
    live, _ = games.apply(declare(game, "C", "targeting", "A"), Choose(0, 4))
    assert mine(live, "A").stakes == Stakes(you=2000, rival="C", them=-2000)
    assert mine(live, "B").stakes is None


@pytest.mark.parametrize(("score", "kept"), [(10_000, 200), (10_250, 50), (10_500, 0)])
def test_a_bounty_is_told_as_what_the_ceiling_leaves_of_it(score, kept):
    game = declare(rumble("ABCD", {"A": score, "C": 0}, bounties=True), "D", "bounties", "C", 200)
    _, events = clue(game, "A")
    assert [event.number for event in events if event.kind == "bounty_paid"] == [kept]
    assert ("bounty_paid" in [call.line for call in games.of(game).calls(events)]) == bool(kept)


def test_the_ceiling_takes_the_last_bonus_first():
    game = rumble(column_bonus=500, survival_bonus=500, survival_clues=5, stake=9000)
    for value in (100, 200, 300, 400, 500):
        game, events = clue(with_scores(game, A=9200), "A", value=value, column=0)
    told = {event.kind: event.number for event in events if event.player == "A"}
    assert told == {"column_bonus": 300, "survival_bonus": 0}


def test_an_aimed_win_takes_the_whole_pot_from_the_target():
    game = declare(rumble(targeting=True), "A", "targeting", "C")
    assert clue(game, "A", value=400)[0].ring == {"A": 3800, "B": 3000, "C": 2200}


@pytest.mark.parametrize(("backfire", "extra"), [(0, 0), (0.5, 400), (1, 800)])
def test_an_aimed_miss_pays_its_share_of_the_pot_on_top(backfire, extra):
    game = declare(rumble(targeting=True, backfire=backfire), "A", "targeting", "C")
    assert clue(game, "C", value=400)[0].ring == {"A": 2600 - extra, "B": 2600, "C": 3800 + extra}


def test_aiming_back_pays_the_focused_pot_once_and_a_spared_aimer_pays_only_the_share():
    game = rumble(targeting=True, backfire=0.5)
    for player, target in ("AC", "BC", "CA"):
        game = declare(game, player, "targeting", target)
    assert clue(game, "C", value=400)[0].ring == {"A": 2200, "B": 2600, "C": 4200}


def test_an_aim_ends_when_either_player_leaves_the_ring():
    game = declare(rumble(scores={"C": 0}, targeting=True), "A", "targeting", "C")
    game = declare(game, "C", "targeting", "B")
    assert clue(game, "A")[0].aims == {}


def test_a_bounty_goes_to_whoever_tosses_the_target_out_and_the_placer_walks_in_lighter():
    game = rumble("ABCD", {"C": 0}, bounties=True, entry_interval=1)
    game, events = clue(declare(game, "D", "bounties", "C", 700), "A")
    assert game.ring == {"A": 3200 + 700, "B": 2900, "D": 2300}
    assert "bounty_paid" in kinds(events)


@pytest.mark.parametrize("interval", [1, 2])
def test_with_no_toss_out_a_bounty_returns_to_its_placer_in_the_ring_or_the_queue(interval):
    game = declare(
        rumble("ABCD", bounties=True, entry_interval=interval), "D", "bounties", "C", 700
    )
    game, _ = clue(game, "A")
    game, _ = clue(with_scores(game, C=0))
    assert game.ring["D"] == (2950 if interval == 1 else 3000)


def test_a_target_who_wins_keeps_the_bounty():
    game = declare(rumble("ABCD", bounties=True, entry_interval=1), "D", "bounties", "C", 700)
    game, _ = clue(game, "C")
    game, _ = clue(with_scores(game, A=0, B=0, D=0), "C")
    assert (games.need(game), game.ring) == (Finished(("C",)), {"C": 3200 + 300 + 700})


def test_bounties_stop_at_half_a_stake_in_all_and_gifts_at_what_is_left():
    game = declare(rumble("ABCD", bounties=True, gifts=True), "D", "bounties", "A", 1000)
    with pytest.raises(Refused, match=r"\$1 to \$500"):
        declare(game, "D", "bounties", "B", 501)
    with pytest.raises(Refused, match=r"\$1 to \$2,000"):
        declare(game, "D", "gifts", "B", 2001)


@pytest.mark.parametrize(
    "move",
    [
        ("A", "gifts", "B", 1),
        ("D", "gifts", "E", 1),
        ("D", "gifts", "A", -5),
        ("D", "gifts", "A", 0),
    ],
)
def test_a_gift_goes_from_the_queue_to_the_ring_and_is_a_real_sum(move):
    with pytest.raises(Refused):
        declare(rumble("ABCDE", gifts=True), *move)


def test_a_gift_is_paid_at_once_and_is_never_lost_to_the_ceiling():
    game = rumble("ABCD", {"A": 10_400}, gifts=True, entry_interval=1)
    with pytest.raises(Refused, match=r"\$1 to \$100"):
        declare(game, "D", "gifts", "A", 200)
    game = declare(game, "D", "gifts", "B", 1200)
    assert game.ring["B"] == 4200
    assert clue(game, "C")[0].ring["D"] == 1800


def test_revival_gives_one_new_number_and_half_a_stake_with_no_old_gift_charged_again():
    game = rumble("ABCD", gifts=True, revival=True, entry_interval=1)
    game, _ = clue(declare(game, "D", "gifts", "A", 3000), "A")
    assert game.ring["D"] == 0
    game, events = clue(game, "A")
    assert kinds(events) == ["elimination", "revival", "entrance"]
    assert (game.ring["D"], game.contenders["D"].draw) == (1500, 5)
    game, _ = clue(with_scores(game, D=0), "A")
    assert "D" not in (*game.ring, *game.queue)
    assert (results(game)[-1].draw, results(game)[-1].survived) == (4, 2)


def test_several_can_chip_in_for_a_save_which_settles_with_the_next_clue():
    game, _ = clue(rumble(scores={"A": 0}, saves=True), "B")
    game = declare(declare(game, "B", "saves", "A", 400), "C", "saves", "A", 250)
    assert game.ring == {"B": 2800, "C": 2650}
    game, events = clue(game, "C")
    assert list(game.ring.items()) == [("A", 650), ("B", 2700), ("C", 2750)]
    assert kinds(events) == ["saved"]


def test_nobody_pays_for_more_of_a_save_than_fits_under_the_ceiling():
    game, _ = clue(rumble(scores={"A": 0, "C": 3100}, saves=True, ceiling=3000), "B")
    game = declare(game, "B", "saves", "A", 2000)
    assert offers(game, "C")["saves"].most == 1000
    game = declare(game, "C", "saves", "A", 1000)
    game, _ = clue(game, "B")
    assert (game.ring, games.need(game)) == ({"A": 3000, "B": 1100, "C": 1900}, Pick("B"))


def test_a_save_keeps_the_match_going():
    game, _ = clue(rumble(scores={"A": 0}, saves=True), "B")
    game, _ = clue(declare(game, "C", "saves", "A", 2900), "B")
    assert (game.ring, games.need(game)) == ({"A": 2900, "B": 3300}, Pick("B"))


def test_a_saver_cannot_pledge_what_a_live_miss_has_cost_them():
    game, _ = clue(rumble(scores={"A": 0}, saves=True), "B")
    for move in (Choose(1, 4), Miss("C")):
        game, _ = games.apply(game, move)
    assert offers(game, "C")["saves"].most == 2400


def test_one_queued_by_revival_cannot_be_saved():
    game, _ = clue(rumble(scores={"A": 0}, saves=True, revival=True), "B")
    assert (game.queue, offers(game, "B")) == (("A",), {})


def test_a_console_adjusts_a_score_only_between_zero_and_the_ceiling():
    assert games.apply(rumble(), Adjust("B", -3000))[0].ring["B"] == 0
    for amount in (-3001, 7501):
        with pytest.raises(Refused, match="between"):
            games.apply(rumble(), Adjust("B", amount))


def test_a_removed_player_is_gone_for_good_which_can_clear_the_field_or_end_the_match():
    game, _ = games.apply(rumble("ABCD", revival=True, saves=True), Remove("A"))
    assert (game.holder, game.queue, offers(game, "B")) == ("B", ("D",), {})
    game, events = games.apply(game, Remove("B"))
    assert kinds(events) == ["removal", "field_clear", "entrance"]
    assert games.need(games.apply(game, Remove("C"))[0]) == Finished(("D",))


def test_a_pledge_is_given_back_if_the_match_ends_first():
    game, _ = clue(rumble(scores={"A": 0}, saves=True), "B")
    game, _ = games.apply(declare(game, "B", "saves", "A", 1000), End())
    assert (game.winner, game.ring["B"]) == ("B", 3200)


def test_a_rider_s_winnings_pass_the_ceiling_but_a_field_clear_s_bonus_does_not():
    game = rumble("ABCD", {"A": 10_000, "B": 0, "C": 0}, top_rope=True)
    assert clue(declare(game, "A", "top_rope"), "A", value=500)[0].ring["A"] == 12_000

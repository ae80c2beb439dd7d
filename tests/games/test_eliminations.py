from hostless import games
from hostless.games.moves import Choose, End, Join, Miss
from hostless.games.needs import Finished, Pick
from hostless.games.rumble.results import results
from hostless.protocol.events import Event
from tests.games.rumbles import clue, idle, kinds, rumble, with_scores


def test_zero_is_still_alive():
    game, events = clue(rumble(scores={"A": 100, "B": 99}), "C")
    assert game.ring == {"A": 0, "C": 3200}
    assert events == [Event("elimination", "B", by="C", number=1), Event("last_two", "A", by="C")]


def test_one_answer_can_toss_out_several_and_end_the_match():
    game, _ = clue(rumble(scores={"A": 0, "B": 50}), "C")
    assert games.need(game) == Finished(("C",))
    assert [(r.player, r.place, r.toss_outs) for r in results(game)] == [
        ("C", 1, 2),
        ("B", 2, 0),
        ("A", 3, 0),
    ]


def test_the_board_passes_to_the_lowest_draw_when_its_holder_goes_out():
    game, events = clue(rumble(scores={"A": 0}))
    assert events[0] == Event("elimination", "A", number=1)
    assert games.need(game) == Pick("B")


def test_in_a_ring_wipe_the_highest_score_survives_at_zero():
    game, events = clue(rumble(scores={"A": 100, "B": 200, "C": 0}), value=500)
    assert game.ring == {"B": 0}
    assert kinds(events) == ["ring_wipe", "elimination", "elimination"]
    assert games.need(game) == Finished(("B",))


def test_a_tied_ring_wipe_goes_to_the_longest_stay():
    game, _ = idle(rumble("ABCD", entry_interval=1, overtime=False), 1)
    game, _ = clue(with_scores(game, A=0, B=0, C=100, D=100), value=500)
    assert game.ring == {"C": 0}


def test_a_field_clear_pays_the_board_replaces_it_and_brings_in_two():
    game = rumble("ABCDEF", {"A": 0, "B": 0, "C": 100}, ceiling=20_000, entry_interval=1)
    game, events = clue(game, "C", value=200)
    assert game.ring == {"C": 100 + 400 + 8800, "D": 3000, "E": 3000}
    assert kinds(events)[2:] == ["field_clear", "entrance", "entrance"]
    assert [column.category for column in game.board.columns] == [6, 7, 8, 9, 10, 11]
    assert len(game.board.open_cells) == 30


def test_the_field_clear_bonus_stops_at_the_ceiling():
    game, _ = clue(rumble("ABCD", {"A": 0, "B": 0}), "C")
    assert game.ring == {"C": 10_500, "D": 3000}


def test_one_foot_on_the_floor_works_once():
    game, events = clue(rumble(scores={"A": 0}, comeback=True), "B")
    assert events == [Event("comeback", "A", number=1500)]
    game, events = clue(with_scores(game, A=0), "B")
    assert events[0] == Event("elimination", "A", by="B", number=2)


def test_three_clues_taken_is_past_the_gate():
    game = rumble(comeback=True)
    for _ in range(3):
        game, _ = clue(game, "A")
    assert kinds(clue(with_scores(game, A=0), "B")[1]) == ["elimination", "last_two"]


def test_the_band_is_spent_only_by_races_that_someone_answered():
    game, _ = clue(rumble(scores={"A": 0}, comeback=True, comeback_races=3), "B")
    game, _ = clue(game)
    game, _ = clue(game, "B", missed="C")
    game, _ = games.apply(game, Choose(5, 4))
    race = games.need(game)
    assert (race.rank("A", 59), race.rank("A", 179.9), race.rank("B", 59)) == (0, 120, 59)
    assert games.need(games.apply(game, Miss("B"))[0]).bands == {}


def test_ending_early_gives_it_to_the_leader_and_places_the_queue_last():
    game, _ = games.apply(clue(rumble("ABCD"), "B")[0], End())
    game, _ = games.apply(game, Join("E"))
    assert games.need(game) == Finished(("B",))
    assert [(r.player, r.survived) for r in results(game)] == [
        ("B", 1),
        ("A", 1),
        ("C", 1),
        ("D", 0),
    ]

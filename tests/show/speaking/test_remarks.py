from functools import partial

import pytest
from msgspec.structs import astuple

from hostless import games
from hostless.errors import Refused
from hostless.games.classic import rounds
from hostless.games.story import Story
from hostless.protocol import messages as m
from hostless.show import inputs as i
from hostless.show.speaking import remarks
from hostless.structs import replace
from tests.seeds import seeds
from tests.show.speaking.test_remarks_are_true import robots
from tests.show.table import RIGHT, SCRIPT, WRONG, Table


def spoken(table):
    return [cue for cue in table.show.cues if cue.event.startswith("remark_")]


def about_to_make_it_three(**settings):
    """The first in the ring has taken two clues, and is being asked for a third."""
    table = Table(0, **settings)
    for name in ("Al", "Bo", "Cy"):  # Short enough to leave time for a reply.
        table.join(name)
    table.start()
    for column in range(2):
        table.pick((column, 0))
        table.answer(table.ring[0], RIGHT)
    table.pick((2, 0))
    table.win_race(table.ring[0])
    return table


def three_in_a_row(rendered=True, **settings):
    table = about_to_make_it_three(**settings)
    table.answers_effects = rendered
    table.send(table.ring[0], m.Answer(table.turn, RIGHT))
    for cue in table.show.cues:
        if cue.ms is None and not cue.event.startswith("remark_"):
            table.give(i.Rendered(cue.id, "clip", 500))
    return table


def test_a_remark_comes_before_the_hand_over_and_the_clock_starts_after_both():
    table = three_in_a_row()
    fact, reply, hand_over = table.show.cues[-3:]
    assert (fact.event, fact.speaker, reply.speaker) == ("remark_streak", "mike", "gene")
    assert table.show.seats[table.ring[0]].name in fact.text
    assert fact.ends < reply.at < reply.ends < hand_over.at
    assert table.show.stage.opens == hand_over.ends


def test_the_remark_that_a_right_answer_would_earn_is_known_while_it_is_given():
    table = about_to_make_it_three()
    ahead = [line.text for line in remarks.foreseen(table.show, SCRIPT)]
    table.send(table.ring[0], m.Answer(table.turn, RIGHT))
    assert ahead == [cue.text for cue in spoken(table)] != []


def test_a_late_remark_is_dropped_and_the_hand_over_is_not_held_up():
    table = three_in_a_row(rendered=False)
    late, ruling = spoken(table)[0], table.show.cues[-4]
    table.wake()
    assert not spoken(table)
    assert table.show.cues[-1].at <= ruling.ends + 121
    table.give(i.Rendered(late.id, "clip", 1000))
    assert not spoken(table)


@pytest.mark.parametrize(
    ("clip", "lengths", "kept"),
    [
        ("clip", (1800, 1080), 2),
        ("clip", (1800, 1081), 1),
        ("clip", (3001, 9), 0),
        (None, (0, 0), 0),
    ],
)
def test_only_recorded_lines_that_fit_in_three_seconds_are_said(clip, lengths, kept):
    table = three_in_a_row(rendered=False)
    for cue, ms in zip(spoken(table), lengths, strict=True):
        table.give(i.Rendered(cue.id, clip, ms))
    assert len(spoken(table)) == kept
    assert table.show.stage.opens is not None


def test_a_tap_on_the_board_cuts_a_remark_off():
    table = three_in_a_row()
    table.until(spoken(table)[0].at + 100)
    table.pick()
    assert not spoken(table)
    assert table.show.cues[-1].at < table.now + 200


def in_danger(wording="is down to 100"):
    """A remark has just said that the second in the ring has 100."""
    table = Table(stake=600, commentary="lively").start()
    table.console(m.Adjust(table.ring[2], 2000))
    table.pick((0, 4))
    table.answer(table.ring[0], RIGHT)
    assert spoken(table)[0].event == "remark_danger"
    lines = (f"Name {table.ring[1]} {wording}.",)
    table.show = replace(table.show, remarked=replace(table.show.remarked, lines=lines))
    return table


@pytest.mark.parametrize(
    "words", ["down to a hundred", "$100 {hand_over}", "to one hundred", "down to 100"]
)
def test_a_remarks_words_are_no_pick_even_when_they_arrive_late(words):
    table = in_danger()
    words = words.format(hand_over=table.show.cues[-1].text)
    table.into_stage(500)
    with pytest.raises(Refused, match="Mike or Gene"):
        table.send(table.ring[0], m.SayPick(table.turn, words))


@pytest.mark.parametrize("words", ["a hundred", "Opera for 100"])
def test_a_spoken_pick_counts_only_once_the_remark_is_over(words):
    table = in_danger()
    table.until(spoken(table)[0].at + 100)
    with pytest.raises(Refused, match="Mike or Gene"):
        table.send(table.ring[0], m.SayPick(table.turn, words))
    table.into_stage()
    table.send(table.ring[0], m.SayPick(table.turn, words))
    assert table.show.play.value == 100


@pytest.mark.parametrize(
    ("wording", "transcripts", "value"),
    [
        ("is down to 100", ["Opera for 100", "Opera to 100"], 100),
        ("leads with 100", ["Opera with 100"], 100),
        ("is down to 100", ["back to a hundred"], 100),
        ("is down to 100", ["Down to 100. Opera for 300"], 300),
        ("is hanging on with 100", ["Let's go with 100"], 100),
        ("is hanging on with 100", ["stay with 100"], 100),
        ("goes from 100 to the top", ["100 to Opera"], 100),
    ],
)
def test_a_real_pick_that_shares_words_with_a_remark_is_taken(wording, transcripts, value):
    table = in_danger(wording)
    table.into_stage(500)
    table.send(table.ring[0], m.SayPick(table.turn, transcripts[0], tuple(transcripts[1:])))
    assert table.show.play.value == value


def test_a_remarks_words_are_the_players_own_once_no_echo_can_be_on_its_way():
    table = in_danger("leads with 100")
    table.into_stage(4000)
    with pytest.raises(Refused, match="Mike or Gene"):
        table.send(table.ring[0], m.SayPick(table.turn, "with 100"))
    table.until(table.now + 1)
    table.send(table.ring[0], m.SayPick(table.turn, "with 100"))
    assert table.show.play.value == 100


def test_a_clue_that_ends_on_a_miss_is_not_counted_among_stumpers():
    table = Table(3).start()
    table.pick()
    table.answer(table.ring[0], RIGHT)
    table.console(m.Reverse(table.show.ruling.id))
    runs = []
    for _ in range(2):
        table.pick()
        while table.stage != "pick":
            table.wake()
        true = games.of(table.show.game).remarks(table.show.game, table.show.story)
        runs.append([remark.call.number for remark in true if remark.call.line == "stumpers"])
    assert runs == [[], [2]]


def test_a_remark_that_an_adjustment_makes_false_is_cut():
    table = in_danger()
    table.console(m.Adjust(table.ring[1], 2000))
    assert not spoken(table)


def test_a_walk_back_takes_back_a_streak_and_its_remark():
    table = three_in_a_row()
    first = table.ring[0]
    assert table.view(first)["players"][first]["streak"] == 3
    table.console(m.ThrowOut(table.show.ruling.play.id))
    assert not spoken(table)
    assert table.view(first)["players"][first]["streak"] == 2
    table.pick()
    table.answer(first, WRONG)
    table.console(m.Reverse(table.show.ruling.id))
    assert table.view(first)["players"][first]["streak"] == 3
    table.console(m.Reverse(table.show.ruling.id))
    assert "streak" not in table.view(first)["players"][first]


@pytest.mark.parametrize(
    ("preset", "score", "danger"),
    [("tournament", 999, True), ("tournament", 1000, False), ("arcade", 100, False)],
)
def test_danger_is_a_miss_and_a_payment_from_going_out_with_no_comeback(preset, score, danger):
    table = Table(3, preset).start()
    table.console(m.Adjust("p1", score - 3000))
    assert table.view("p2")["players"]["p1"].get("danger", False) is danger


@pytest.mark.parametrize(("preset", "told"), [("tournament", True), ("arcade", False)])
def test_a_photo_finish_is_told_only_where_times_are_public(preset, told):
    table = Table(3, preset, commentary="lively").start()
    first, second, _ = table.ring
    table.pick()
    table.press(second, 112, lag=-12)
    table.answer(first, RIGHT)
    assert [cue.event for cue in spoken(table)] == ["remark_photo_finish"] * told


@pytest.mark.parametrize(
    ("scores", "said"),
    [
        ((4200, 2000, 0), ("final_runaway", ("a",), None, None)),
        ((4000, 2000, 1800), ("final_chase", ("a",), "b", None)),
        ((4000, 4000, 1800), ("final_level", ("a",), "b", None)),
        ((4000, 4000, 2000), ("final_open", (), None, 3)),
    ],
)
def test_who_can_still_win_before_the_final(scores, said):
    game, _ = games.begin(games.PRESETS["board-game"], "abc", "seed")
    records = zip(game.contestants.items(), scores, strict=True)
    contestants = {p: replace(record, score=score) for (p, record), score in records}
    game = rounds.close(replace(game, round=2, contestants=contestants))[0]
    (remark,) = games.of(game).remarks(game, Story())
    assert astuple(remark.call) == said


def remarks_in(preset, players, seed, **settings):
    """The clues of a match between robots, and the events of the remarks heard after each."""
    table, heard = robots(partial(Table, **settings), preset, players, seed), {}
    while table.stage != "over":
        table.wake()
        table.until(table.show.stage.opens or 0)
        for cue in spoken(table):
            if cue.ends <= table.now:
                heard.setdefault(table.show.game.clues, set()).add(cue.event)
    return table.show.game.clues, heard


@pytest.mark.parametrize("seed", seeds(range(6), 1))
def test_a_full_rumble_has_many_kinds_of_remark_on_a_fair_share_of_its_clues(seed):
    clues, heard = remarks_in("arcade", 12, seed)
    kinds = {e for events in heard.values() for e in events if not e.endswith(("_too", "_reply"))}
    assert len(kinds) >= 8
    assert 0.15 <= len(heard) / clues <= 0.4


def test_the_host_chooses_how_much_is_said():
    matches = (remarks_in("arcade", 4, 1, commentary=c) for c in ("quiet", "normal", "lively"))
    quiet, normal, lively = (len(heard) / clues for clues, heard in matches)
    assert 0 < quiet < 0.13 < normal < lively

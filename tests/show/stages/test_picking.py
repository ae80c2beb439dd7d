import pytest

from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.show import deadline
from hostless.show.inputs import Presence
from tests.show.table import RIGHT, TITLES, Table


def test_the_opening_calls_the_starters_reads_the_board_and_hands_it_to_number_one():
    table = Table(4).start()
    names = [table.show.seats[player].name for player in table.ring]
    assert all(name in line for name, line in zip(names, table.said[1:4], strict=True))
    assert table.said[5:11] == [f"{title}." for title in TITLES[:6]]
    assert names[0] in table.said[-1]
    assert table.show.stage.player == table.ring[0]


def test_a_click_cuts_the_hand_over_and_the_category_is_not_spoken():
    table = Table().start()
    table.pick((1, 2))
    assert [cue.event for cue in table.show.cues][-2:] == ["category", "clue"]
    assert table.said[-1] == "Clue 1.2"


def test_a_clue_can_be_called_aloud_in_one_go_or_in_two():
    table = Table().start()
    holder = table.ring[0]
    table.send(holder, m.SayPick(table.turn, "opera for three hundred"))
    assert (table.show.play.column, table.show.play.row) == (1, 2)
    table.answer(holder, RIGHT)
    table.send(holder, m.SayPick(table.turn, "chemistry"))
    assert table.show.stage.column == 2
    table.send(holder, m.SayPick(table.turn, "500"))
    assert (table.show.play.column, table.show.play.row) == (2, 4)


def test_the_echo_of_the_hand_over_picks_nothing_and_spoils_no_call():
    table = Table().start()
    holder, line = table.ring[0], table.said[-1]
    with pytest.raises(Refused, match="didn't catch"):
        table.send(holder, m.SayPick(table.turn, line, ("opera for 300",)))
    table.send(holder, m.SayPick(table.turn, f"{line} Opera."))
    table.send(holder, m.SayPick(table.turn, f"{line} 300."))
    assert (table.show.play.column, table.show.play.row) == (1, 2)


def test_alternatives_pick_only_when_they_agree():
    table = Table().start()
    holder = table.ring[0]
    with pytest.raises(Refused, match="didn't catch"):
        table.send(holder, m.SayPick(table.turn, "mumble", ("opera 300", "chemistry 300")))
    table.send(holder, m.SayPick(table.turn, "mumble", ("opera 300", "opera for 300")))
    assert (table.show.play.column, table.show.play.row) == (1, 2)


@pytest.mark.parametrize(
    ("who", "message", "code"),
    [
        (0, lambda turn: m.SayPick(turn, "is anyone else hungry"), "unsure"),
        (1, lambda turn: m.Pick(turn, 0, 0), "forbidden"),
        (0, lambda turn: m.Pick(turn - 1, 0, 0), "stale"),
        (0, lambda turn: m.Pick(turn, 0, 9), "illegal"),
    ],
)
def test_a_bad_pick_is_refused(who, message, code):
    table = Table().start()
    with pytest.raises(Refused) as refusal:
        table.send(table.ring[who], message(table.turn))
    assert refusal.value.code == code


def test_mike_picks_after_twenty_seconds_and_says_which():
    table = Table().start()
    table.into_stage(19_999)
    assert table.stage == "pick"
    table.wake()
    play = table.show.play
    called, read = table.said[-2:]
    assert (play.title in called, str(play.value) in called, read) == (True, True, play.clue.text)


def test_he_waits_three_seconds_for_a_holder_who_is_offline_and_twenty_if_they_return():
    table = Table().start()
    opens = table.show.stage.opens
    table.into_stage(4000)
    table.give(Presence(table.ring[0], False))
    assert deadline(table.show) == opens + 7000
    table.give(Presence(table.ring[0], True))
    assert deadline(table.show) == opens + 20_000


def test_a_new_category_is_read_once():
    table = Table().start()
    for row in (0, 1, 2, 3, 4, 0):
        table.pick((0, row))
        table.answer(table.ring[row % 3], RIGHT)
    assert sum(TITLES[6] in line for line in table.said) == 1

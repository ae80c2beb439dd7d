"""What the judge is told that a microphone may have caught."""

from hostless.protocol import messages as m
from hostless.show.speaking.echo import room_of
from tests.show.table import PARTLY, RIGHT, Table


def test_an_answer_follows_the_players_name_and_never_the_clue():
    table = Table().start()
    table.pick()
    assert room_of(table.show).after == ""
    table.win_race("p2")
    assert room_of(table.show).after == "Name p2."


def test_the_name_is_remembered_for_as_long_as_the_answer_takes():
    table = Table().start()
    table.pick()
    table.win_race("p2")
    table.into_stage(4000)
    table.send("p2", m.Hearing(table.turn, "um"))
    assert table.show.cues == ()
    assert room_of(table.show).after == "Name p2."
    table.send("p2", m.Answer(table.turn, PARTLY))
    assert room_of(table.show).after == table.said[-1]


def test_a_pick_follows_the_ruling_and_the_hand_over_and_never_a_title_or_a_response():
    table = Table().start()
    assert room_of(table.show).after == table.said[-1]
    table.pick()
    table.answer("p2", RIGHT)
    assert room_of(table.show).after == " ".join(table.said[-2:])
    table.pick()
    while table.stage != "pick":
        table.wake()
    assert "Secret" in table.said[-2]
    assert room_of(table.show).after == table.said[-1]


def test_names_are_given_as_written_and_as_said():
    table = Table(people=2)
    table.send(table.join("Siobhan"), m.Respell("shiv-awn"))
    assert room_of(table.show).names == ("Name p1", "Name p2", "Siobhan", "shiv-awn")

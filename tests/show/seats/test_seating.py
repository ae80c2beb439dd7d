import pytest

from hostless.errors import Refused
from hostless.protocol import messages as m
from tests.show.table import Table


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ann \t Lee\n", "Ann Lee"),
        ("\u202eBo\x00b", "Bob"),
        ("Zoe\u0308", "Zoë"),
        ("<b>{name}</b>", "<b>{name}</b>"),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
def test_a_name_is_tidied_and_stays_text(typed, kept):
    table = Table(1)
    player = table.join(typed)
    assert table.show.seats[player].name == kept
    assert any(kept in line for line in table.start().said)


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("", "Type a name"),
        ("\u200d \u200b", "Type a name"),
        ("x" * 21, "at most 20"),
        ("NAME P1", "already"),
    ],
)
def test_a_bad_name_is_refused(name, why):
    with pytest.raises(Refused, match=why):
        Table(1).join(name)


def test_there_are_thirty_seats_and_a_name_for_a_robot_in_each():
    table = Table(0)
    table.join("rivet")
    for _ in range(29):
        table.console(m.AddRobot("regular"))
    assert len({seat.name.lower() for seat in table.show.seats.values()}) == 30
    with pytest.raises(Refused, match="30 seats"):
        table.console(m.AddRobot("regular"))

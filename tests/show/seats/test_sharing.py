"""Seats that share a device: the time that they are given, and leaving it."""

import pytest

from hostless.protocol import messages as m
from tests.show.classic.table import ASKED, ClassicTable, refused


@pytest.mark.parametrize(
    ("claims", "turns"), [((4, 1, 1), 1), ((4, 4, 1), 2), ((2, 2, 2), 2), ((3, 3, 3), 3)]
)
def test_the_final_allows_a_turn_for_each_seat_that_shares_and_ends_when_all_are_done(
    claims, turns
):
    table = ClassicTable("television", 3, daily_doubles=0, rounds=1).start()
    seats = list(table.show.seats)
    for seat_id, claim in zip(seats, claims, strict=True):
        table.send(seat_id, m.Device(True, "working", seats=claim))
    table.fund(3000, 2000, 1000).finish_round().run_to("wager").into_stage()
    assert table.allowed == 30_000 * turns
    for seat_id in seats:
        table.send(seat_id, m.Wager(table.turn, 100, sure=True))
    assert table.stage != "wager"
    table.run_to("write_in").into_stage()
    for seat_id in seats:
        table.send(seat_id, m.Write(table.turn, ASKED, done=True))
    assert table.stage != "write_in"


def test_a_seat_can_be_given_up_only_in_the_lobby():
    table = ClassicTable("television", 3)
    table.send("p2", m.Leave())
    assert list(table.show.seats) == ["p1", "p3"]
    with refused("illegal", "kept for you"):
        table.start().send("p1", m.Leave())

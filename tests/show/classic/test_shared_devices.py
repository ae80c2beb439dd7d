"""Seats on one device take turns at it, so the clocks that they share are longer."""

import pytest

from hostless.protocol import messages as m
from tests.show.classic.table import ASKED, in_the_final


def share(table, *seats):
    for seat in seats:
        table.send(seat, m.Device(sound=True, microphone="working", seats=len(seats)))


@pytest.mark.parametrize(
    ("sharing", "turns"),
    [(["p1"], 1), (["p1", "p2"], 2), (["p1", "p2", "p3", "p4"], 4), (["p1", "p5"], 1)],
)
def test_each_finalist_at_a_device_adds_a_turn_to_both_clocks(preset, sharing, turns):
    table = in_the_final(preset, scores=(3000, 1000, 2000, 400, 0))
    share(table, *sharing)
    assert table.allowed == 30_000 * turns
    table.run_to("write_in")
    assert table.allowed == 30_000 * turns


def test_the_longer_clock_ends_once_all_have_written(preset):
    table = in_the_final(preset)
    share(table, "p1", "p2")
    table.run_to("write_in")
    table.into_stage(40_000)
    for player in table.ring:
        table.write(player, ASKED, done=True)
    assert table.show.stage.name == "reveal"

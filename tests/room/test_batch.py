import asyncio

import pytest

from hostless.protocol import messages as m
from hostless.room.batch import Batch, Queued
from hostless.show import inputs as i
from tests.show.table import SCRIPT, Table


@pytest.fixture
def table():
    return Table(human_host=True).start()


def batch_of(table, *inputs):
    batch = Batch(table.show, SCRIPT, lambda line: None)
    replies = [asyncio.get_running_loop().create_future() for _ in inputs]
    for given, reply in zip(inputs, replies, strict=True):
        batch.add(Queued(given, table.now, reply))
    return batch, replies


async def test_a_press_can_wait_for_its_commit_and_the_end_of_the_race_cannot(table):
    table.pick()
    table.console(m.Arm(table.turn))
    table.into_stage(100)
    presses = [i.FromPlayer(p, m.Press(table.turn, 90 + n)) for n, p in enumerate(table.ring)]
    batch, replies = batch_of(table, *presses[:2])
    assert batch.due > table.now
    assert not any(reply.done() for reply in replies)
    batch, _ = batch_of(table, *presses)
    assert (batch.stepped.show.stage.name, batch.due) == ("answer", table.now)


async def test_an_input_that_breaks_the_show_costs_the_others_nothing(table, caplog):
    adjust = i.FromConsole(None, m.Adjust("p1", 100))
    batch, replies = batch_of(table, adjust, i.FromConsole(None, m.Adjust("p1", None)), adjust)
    assert batch.stepped.show.game.ring["p1"] == 3200
    assert replies[1].result().code == "unavailable"
    assert "Room ROOM could not take Adjust" in caplog.text


async def test_a_new_match_waits_for_the_old_ones_last_commit(table):
    table.console(m.End())
    batch, _ = batch_of(table, i.RoundTrip("p1", 50))
    assert not batch.add(Queued(i.FromConsole(None, m.PlayAgain()), table.now))
    assert batch.stepped.show.match == table.show.match


async def test_a_full_bench_shares_one_commit():
    table = Table(30).start()
    table.pick()
    answer = m.BenchAnswer(table.show.play.id, "Lisbon")
    batch, _ = batch_of(table, *(i.FromPlayer(player, answer) for player in table.queue))
    assert len(batch.stepped.show.play.bench) == 27
    assert batch.due > table.now

"""Someone who is out of a match against robots alone can have it played out at once."""

import pytest

from hostless import robots
from hostless.errors import Refused
from hostless.protocol import messages as m
from hostless.show import inputs as i
from hostless.show.facts import Picked, settlements
from tests.server.harness import running_harness
from tests.show.table import SCRIPT, Table
from tests.views import sent


def against_robots(people=1, bots=8, **settings):
    table = Table(people, **{"stake": 1000, "entry_interval": 2} | settings)
    for _ in range(bots):
        table.console(m.AddRobot("champion"))
    return table.start()


def once_out(table):
    def is_out(player):
        return table.show.game.contenders[player].left is not None

    while not all(is_out(p) for p, seat in table.show.seats.items() if not seat.robot):
        assert not can_skip(table)
        table.wake()
    return table


def can_skip(table):
    return table.view("p1")["me"].get("can_skip", False)


def test_it_is_not_for_someone_who_is_still_to_play():
    table = against_robots()
    with pytest.raises(Refused, match="robots alone"):
        table.send("p1", m.SkipToEnd())


def test_it_waits_until_nobody_else_is_here_or_hosting():
    table = once_out(against_robots(people=2, bots=20, absent_seconds=1))
    with pytest.raises(Refused, match="Somebody else"):
        table.send("p1", m.SkipToEnd())
    table.give(i.Presence("p2", False))
    table.until(table.now + 1001)
    assert can_skip(table)
    table.console(m.SetHost(True))
    assert not can_skip(table)


def test_a_newcomer_brings_back_the_usual_pace():
    table = once_out(against_robots())
    table.send("p1", m.SkipToEnd())
    clues = table.show.game.clues
    table.show, _, effects = robots.skip_a_clue(table.show, table.now, SCRIPT)
    assert (table.show.game.clues, table.stage) == (clues + 1, "pick")
    assert not any(isinstance(effect, i.Render) for effect in effects)
    table.join()
    assert not robots.can_skip_a_clue(table.show)
    assert table.next_wake() < table.now + 5000


async def test_a_room_plays_it_out_in_no_time_with_a_whole_record(tmp_path):
    table = once_out(against_robots())
    async with running_harness(tmp_path) as harness:
        room = await harness.load_room(table)
        player = await harness.player(room, "p1")
        await room.ask(i.FromPlayer("p1", m.SkipToEnd()))
        while room.show.stage.name != "over":
            await harness.skip(0)
        await player.until(lambda view: view["stage"]["name"] == "over")
        facts = await harness.services.store.facts(room.show.code, room.show.match)
    game, standings = room.show.game, sent.for_standings("ROOM", "match", facts)
    assert (standings["ended"], "early" in standings) == (round(table.now), False)
    assert standings["winners"] == list(game.ring)
    assert len(settlements(facts)) == game.clues > table.show.game.clues + 5
    (winner,) = game.ring
    assert sent.for_history(facts)["chart"][winner][-1]["scores"][-1] == game.ring[winner]
    read = [fact.text for fact in facts if isinstance(fact, Picked)]
    assert len(set(read)) == len(read)

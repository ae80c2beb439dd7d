"""As many phones as a room with teams can seat, all at one address, over real sockets."""

import asyncio

import pytest

from hostless.protocol import messages as m
from hostless.server import limits
from tests.server.harness import settle
from tests.show.classic.table import ASKED, ClassicTable

OK = {"ok": True}


async def replies(room, requests):
    """The clock stands still, so the room must be told to stop gathering its inputs."""
    pending = asyncio.gather(*requests)
    while not pending.done():
        await settle(room)
    return pending.result()


@pytest.mark.slow
async def test_48_phones_all_buzz_and_object_and_each_sees_its_teams_score(harness):
    table = ClassicTable("television", 48, teams=8, daily_doubles=0).start()
    table.pick((0, 4))
    room = await harness.load_room(table)
    phones = await harness.seat_everyone(room)
    race = room.show.race

    harness.clock.set_to(race.arms + 130)
    presses = (
        phone.send("press", race=race.id, ms=100 if seat == "p48" else 125)
        for seat, phone in phones.items()
    )
    assert await replies(room, presses) == [OK] * 48
    await settle(room)
    stage = await phones["p48"].stage("answer")
    assert await phones["p48"].send("answer", turn=stage["id"], words=ASKED) == OK

    winners = room.show.members(room.show.contestant_of("p48"))
    assert len(winners) == 6
    for phone in phones.values():
        view = await phone.until(lambda view: view["players"]["p48"]["score"])
        scores = {seat: player["score"] for seat, player in view["players"].items()}
        assert scores == {seat: 1000 * (seat in winners) for seat in phones}

    ruling = room.show.ruling.id
    objections = await replies(room, (p.send("object", ruling=ruling) for p in phones.values()))
    assert objections.count(OK) == 25  # More than half. The rest find it already reversed.
    await phones["p1"].until(lambda view: view["players"][winners[0]]["score"] == -1000)


async def test_a_captain_cannot_keep_the_voices_busy_with_names(harness):
    table = ClassicTable(teams=2)
    table.console(m.SetCaptain("p1"))
    captain = await harness.player(await harness.load_room(table), "p1")
    for n in range(limits.RESPELLINGS.burst):
        assert await captain.send("name_team", team="t1", name=f"Owls {n}") == OK
    refusal = await captain.send("name_team", team="t1", name="Larks")
    assert "changes of name" in refusal["error"]["message"]

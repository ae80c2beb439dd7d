"""A removed person's name and photo are gone from every byte of the database."""

import pytest

from hostless.protocol import messages as m
from hostless.protocol.organising import RemovePerson
from hostless.show import inputs as i
from hostless.store import Store
from hostless.store.leagues import organising
from tests.server.harness import running_harness, settle
from tests.server.leagues.club import Club

pytestmark = pytest.mark.slow

TRACES = [b"Zebedee", b"Zeb Quux", b"ZEBBADY", b"glassblower"]


def stored(data):
    return b"".join(path.read_bytes() for path in data.glob("hostless.db*"))


def traces(data, photo):
    return [trace for trace in (*TRACES, photo[-60:-30]) if trace in stored(data)]


async def two_nights(club):
    """Zebedee wins, is renamed, wins again, and sits in a third lobby."""
    room = await club.open_room()
    seat = await club.join(room, name="Zebedee", profession="glassblower")
    await room.ask(i.FromPlayer("p1", m.Respell("ZEBBADY")))
    photo = await club.set_photo(room, seat, "red")
    for name in ("Bo", "Cy"):
        await club.join(room, name=name)
    room = await club.play(room, "p1")
    address = f"/api/rooms/{room.show.code}/standings/{room.show.match}"
    await club.change("rename", person=seat["person"], name="Zeb Quux")
    await room.ask(i.FromConsole(None, m.PlayAgain()))
    room = await club.play(room, "p1")
    await room.ask(i.FromConsole(None, m.PlayAgain()))
    return room, seat, photo, address


async def test_removing_a_person_leaves_no_trace_and_moves_nobody_else(club, tmp_path):
    room, seat, photo, address = await two_nights(club)
    readings = [address, f"{address}/history", club.path, f"{club.path}/table.csv"]
    assert all([b"Zeb" in await club.fetch(each) for each in readings])
    assert len(traces(tmp_path, photo)) == 5
    others = [(row["name"], row["points"]) for row in (await club.get())["table"][1:]]

    await club.change("remove", person=seat["person"])
    await settle(room)
    assert traces(tmp_path, photo) == []
    assert not any([b"Zeb" in await club.fetch(each) for each in readings])
    assert [(row["name"], row["points"]) for row in (await club.get())["table"]] == others
    assert [each.name for each in room.show.seats.values()] == ["Bo", "Cy"]
    await club.join(room, 404, person=seat["person"], person_key=seat["person_key"])


async def test_a_room_that_has_not_heard_cannot_save_the_name_again(club, tmp_path):
    room, seat, photo, _ = await two_nights(club)
    stale = room.show
    await club.harness.close_room(room)
    async with Store(tmp_path) as command_line:
        await command_line.change_league(club.code, RemovePerson(seat["person"]), 0)
    await club.harness.services.store.commit(stale, [], 0)
    assert traces(tmp_path, photo) == []


async def test_a_start_finishes_an_erasure_that_a_crash_cut_short(tmp_path):
    async with running_harness(tmp_path) as harness:
        club = await Club.made(harness)
        _, seat, photo, _ = await two_nights(club)
    async with Store(tmp_path) as store:
        removal = RemovePerson(seat["person"])
        await store._transact(lambda db: organising.apply(db, club.code, removal, 0))
    assert traces(tmp_path, photo)
    async with running_harness(tmp_path):
        assert traces(tmp_path, photo) == []

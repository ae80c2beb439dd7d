"""A removed person's name and photo are gone from every byte of the database."""

import pytest

from hostless.protocol import messages as m
from hostless.protocol.organising import RemovePerson
from hostless.show import inputs as i
from hostless.show.speaking.ahead import quick_lines
from hostless.speech.values import Recording
from hostless.store import Store, connection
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


async def record(harness, speaker, text):
    """The file of a clip, as if the voices had made it."""
    renderer = harness.services.renderer
    clip = await renderer._cache.add(renderer._line(speaker, text), Recording(b"sound", 500))
    return renderer.path(clip.name)


async def test_clips_go_too_but_for_those_that_another_room_is_using(club):
    harness = club.harness
    seat = await club.join(await club.open_room(), name="Zebedee")
    code, _ = await club.site.open_room()
    other = harness.rooms.awake[code]
    line = quick_lines(other.show, harness.services.script)[0]
    theirs = await record(harness, line.speaker, line.spoken)
    named = await record(harness, "mike", "Zebedee?")
    await harness.skip(6)
    await club.change("remove", 404, person="nobody")
    assert named.exists()
    await club.change("remove", person=seat["person"])
    assert (named.exists(), theirs.exists()) == (False, True)


async def test_a_clip_made_before_a_room_hears_from_the_command_line_goes(club, tmp_path):
    room = await club.open_room()
    seat = await club.join(room, name="Zebedee")
    async with Store(tmp_path) as command_line:
        await command_line.change_league(club.code, RemovePerson(seat["person"]), 0)
    named = await record(club.harness, "mike", "Zebedee?")
    await room.follow_league()
    await club.harness.skip(11)
    assert not named.exists()


async def test_a_large_database_is_rebuilt_once_no_room_is_awake(club, tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "_MOST_REBUILT", 0)
    room, seat, photo, _ = await two_nights(club)
    due = tmp_path / "hostless.db-rebuild"
    await club.change("remove", person=seat["person"])
    await club.harness.skip(11)
    assert due.exists()
    await club.harness.close_room(room)
    await club.harness.skip(11)
    assert (due.exists(), traces(tmp_path, photo)) == (False, [])


async def test_with_no_server_a_large_database_is_rebuilt_at_once(tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "_MOST_REBUILT", 0)
    async with running_harness(tmp_path) as harness:
        club = await Club.made(harness)
        seat = await club.join(await club.open_room(), name="Zebedee")
    async with Store(tmp_path) as store:
        await store.change_league(club.code, RemovePerson(seat["person"]), 0)
    assert not (tmp_path / "hostless.db-rebuild").exists()


async def test_a_seat_that_never_played_in_an_added_match_is_erased_too(club, tmp_path):
    code, key = await club.site.open_room()
    room = club.harness.rooms.awake[code]
    await club.site.sit(code, "Zebedee")
    await room.ask(i.FromConsole(None, m.Remove("p1")))
    for name in ("Zebedee", "Bo", "Cy"):
        await club.site.sit(code, name)
    room = await club.play(room, "p2")
    await club.change("add_match", link=room.show.match, key=key)
    await club.change("remove", person=(await club.ids())["Zebedee"])
    assert b"Zebedee" not in stored(tmp_path)


async def test_someone_who_waits_to_be_let_in_follows_the_roster(club, tmp_path):
    person = (await club.join(await club.open_room(), name="Zebedee"))["person"]
    awake, asleep = [await club.open_room(approve_names=True) for _ in range(2)]
    for room in (awake, asleep):
        await club.join(room, person=person)
    await club.harness.close_room(asleep)
    await club.change("rename", person=person, name="Zeb Quux")
    assert [each.name for each in awake.show.applicants.values()] == ["Zeb Quux"]
    await club.change("remove", person=person)
    assert awake.show.applicants == {}
    assert b"Zeb" not in stored(tmp_path)


async def test_a_team_that_goes_by_a_removed_persons_name_loses_it(club, tmp_path):
    room = await club.open_room("board-game", teams=3, introductions=False, daily_doubles=0)
    seat = await club.join(room, name="Zebedee")
    for name in ("Bo", "Cy"):
        await club.join(room, name=name)
    await room.ask(i.FromConsole(None, m.NameTeam("t2", "Zebedee's rivals")))
    await room.ask(i.FromConsole(None, m.NameTeam("t3", "The Players")))
    room = await club.play(room, "p1")
    address = f"/api/rooms/{room.show.code}/standings/{room.show.match}"
    assert await club.wins() == {"Zebedee": (1, 1), "Bo": (1, 0), "Cy": (1, 0)}

    await club.change("remove", person=seat["person"])
    await settle(room)

    _, standings = await club.site.request("GET", address)
    names = {team["team"]: team["name"] for team in standings["teams"]}
    assert names == {"t1": "Former player", "t2": "Bo", "t3": "The Players"}
    assert b"Zebedee" not in stored(tmp_path)

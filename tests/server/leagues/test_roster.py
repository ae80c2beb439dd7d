"""Joining a league's rooms, and what a person keeps from one to the next."""

from typing import get_args

import pytest

from hostless.protocol import messages as m
from hostless.show import inputs as i
from hostless.store.leagues import roster

pytestmark = pytest.mark.slow

THEMES = get_args(m.ThemeName)


async def dress(club, room, seat, picture, respelling, theme):
    await room.ask(i.FromPlayer(seat["player"], m.Respell(respelling)))
    await room.ask(i.FromPlayer(seat["player"], m.Theme(theme)))
    return await club.set_photo(room, seat, picture), respelling, theme


async def looks(club, room, seat):
    held = room.show.seats[seat["player"]]
    photo = await club.fetch(f"/rooms/{room.show.code}/photos/{held.photo}.jpg")
    return photo, held.respelling, held.theme


async def listed(club, room, person_key=""):
    path = f"/api/rooms/{room.show.code}/roster"
    return await club.site.request("GET", path, headers={"X-Person-Key": person_key})


async def test_a_browser_is_recognised_and_keeps_its_profile_through_a_rename(club):
    first = await club.open_room()
    ann = await club.join(first, name="Ann")
    photo, *_ = own = await dress(club, first, ann, "red", "Anne", THEMES[2])
    second = await club.open_room()
    _, shown = await listed(club, second, ann["person_key"])
    assert shown["you"] == ann["person"]
    assert await club.fetch(shown["people"][0]["photo"]) == photo
    again = await club.join(second, person_key=ann["person_key"])
    assert (again["returning"], again["person_key"]) == (True, ann["person_key"])
    assert await looks(club, second, again) == own

    await club.change("rename", person=ann["person"], name="Annie")
    assert second.show.seats["p1"].name == "Annie"
    third = await club.open_room()
    seat = await club.join(third, person_key=ann["person_key"])
    assert await looks(club, third, seat) == (photo, "", THEMES[2])


async def test_nobody_can_take_a_name_that_is_in_use(club):
    ann = await club.join(await club.open_room(), name="Ann")
    room = await club.open_room()
    assert (await club.join(room, 409, name=" ANN\u200d "))["error"]["code"] == "name_taken"
    bo = await club.join(room, name="Bo")
    await club.change("rename", 409, person=bo["person"], name="ann")
    assert (await club.join(room, 409, person=bo["person"]))["error"]["seat"] == "offline"
    typed = await club.join(room, name="ann", person_key=ann["person_key"])
    assert typed["person"] == ann["person"]


async def test_tapping_a_name_neither_changes_its_profile_nor_locks_its_owner_out(club):
    first = await club.open_room()
    ann = await club.join(first, name="Ann")
    own = await dress(club, first, ann, "red", "Anne", THEMES[2])
    for _ in range(roster.MOST_TAPPING_BROWSERS + 1):
        room = await club.open_room()
        stranger = await club.join(room, person=ann["person"])
    await dress(club, room, stranger, "blue", "Nobody", THEMES[3])
    await room.ask(i.FromConsole(None, m.Lock(True)))

    assert (await listed(club, room, stranger["person_key"]))[0] == 403
    assert (await listed(club, room, ann["person_key"]))[1]["you"] == ann["person"]
    back = await club.join(room, person=ann["person"], person_key=ann["person_key"])
    assert (back["player"], await looks(club, room, back)) == (stranger["player"], own)
    assert await club.site.connect(room.show.code, role="player", key=back["key"])
    assert (await club.site.connect(room.show.code, role="player", key=stranger["key"])).refusal
    later = await club.open_room()
    assert await looks(club, later, await club.join(later, person=ann["person"])) == own


async def test_the_organiser_confirms_a_new_phone(club):
    ann = await club.join(await club.open_room(), name="Ann")
    phone = (await club.join(await club.open_room(), person=ann["person"]))["person_key"]
    assert (await club.get("/organiser"))["people"][0]["unconfirmed"]
    assert "unconfirmed" not in (await club.change("confirm", person=ann["person"]))["people"][0]
    room = await club.open_room()
    own = await dress(club, room, await club.join(room, person_key=phone), "red", "An", THEMES[1])
    await club.join(room, 409, person_key=ann["person_key"])
    later = await club.open_room()
    assert await looks(club, later, await club.join(later, person=ann["person"])) == own
    await club.change("remove_photo", person=ann["person"])
    assert "photo" not in (await club.get())["people"][0]
    assert later.show.seats["p1"].photo is None


async def test_a_borrowed_browser_still_owns_its_own_profile(club):
    room = await club.open_room()
    ann = await club.join(room, name="Ann")
    await club.join(room, name="Bo", person_key=ann["person_key"])
    back = await club.join(room, person=ann["person"], person_key=ann["person_key"])
    assert back["player"] == ann["player"]


async def test_a_name_that_gets_no_seat_or_is_put_out_at_once_leaves_the_roster(club):
    await club.night("Ann", "Bo", "Cy")
    room = await club.open_room()
    await club.join(room, 400, name="Di", place="x" * 41)
    for body in ({"name": "Rude"}, {"person": (await club.ids())["Ann"]}):
        await room.ask(i.FromConsole(None, m.Remove((await club.join(room, **body))["player"])))
    await room.ask(i.FromConsole(None, m.Lock(True)))
    assert (await club.join(room, 403, name="Bo"))["error"]["code"] == "locked"
    assert list(await club.ids()) == ["Ann", "Bo", "Cy"]


async def test_a_full_roster_says_so(club, monkeypatch):
    monkeypatch.setattr(roster, "MOST_PEOPLE", 1)
    room = await club.open_room()
    await club.join(room, name="Ann")
    assert "can take no more" in (await club.join(room, 409, name="Bo"))["error"]["message"]


async def test_a_person_is_of_one_league_alone(club):
    ann = await club.join(await club.open_room(), name="Ann")
    other = await club.made(club.harness)
    await other.join(await other.open_room(), 404, person=ann["person"])
    await other.change("remove", 404, person=ann["person"])
    code, _ = await club.site.open_room()
    await club.join(club.harness.rooms.awake[code], 404, person=ann["person"])

"""Joining a league's room: by a new name, by tapping one, or as a browser that is recognised."""

from hostless.errors import Refused
from hostless.protocol.rooms import NewPlayer, NewSeat, Roster, RosterEntry
from hostless.room import Room, keys
from hostless.show import Show
from hostless.show.inputs import Sit
from hostless.show.seats import approval, names, seating
from hostless.store import Store
from hostless.structs import replace


async def roster(store: Store, show: Show, person_key: str) -> Roster:
    if show.league is None:
        return Roster([])
    known = await store.played_as(show.league.code, keys.digest(person_key))
    you = next(iter(known), None)
    people = await store.roster(show.league.code)
    if show.locked:  # It shows nobody but those whose seats this browser could take back.
        people = [each for each in people if known.get(each.id) and show.seat_of_person(each.id)]
        if not people:
            raise seating.locked()
        you = people[0].id
    return Roster(
        [RosterEntry(p.id, p.name, p.photo, bool(show.seat_of_person(p.id))) for p in people], you
    )


async def join(store: Store, room: Room, newcomer: NewPlayer, sit: Sit, seat_key: str) -> NewSeat:
    """Seat a person, and give their browser the key by which it will be recognised."""
    assert room.show.league
    code, person_key = room.show.league.code, newcomer.person_key or ""
    if not (known := await store.played_as(code, keys.digest(person_key))):
        person_key = keys.new_key()
    browser = keys.digest(person_key)
    wanted = newcomer.person or await _recognised(store, code, newcomer.name, list(known))
    if wanted:
        profile, owns_profile = await store.returning(code, wanted, browser)
    elif room.show.locked:
        raise seating.locked()
    elif approval.is_needed(room.show, sit):
        await store.check_newcomer(code, newcomer.name)
        await room.ask(replace(sit, browser=browser))
        return NewSeat(keys.player_of(room.show, seat_key), seat_key, person_key=person_key)
    else:
        profile, owns_profile = await store.enrol(code, newcomer.name, browser)
    try:
        await room.ask(replace(sit, name=profile.name, profile=profile, owns_profile=owns_profile))
    except Refused:
        if not wanted:
            await store.unenrol(code, profile.person)
        raise
    seat_id = keys.player_of(room.show, seat_key)
    if wanted:
        await store.note_browser(wanted, browser)
    else:
        room.check_league()  # So that Gene knows of the debut, however soon the bell is.
    return NewSeat(seat_id, seat_key, profile.person, person_key, returning=bool(wanted))


async def _recognised(store: Store, code: str, name: str, known: list[str]) -> str | None:
    """Whom a browser means, of those it has played as: the one it names, or else the latest."""
    if not (name and known):
        return next(iter(known), None)
    people = (each for each in await store.roster(code) if each.id in known)
    return next((each.id for each in people if names.is_among(name, [each.name])), None)

"""A league's people, their profiles, and the browsers by which they are recognised.

A browser has one key in a league, with a row for each person whom it has played as. It owns the
profile of a person who first joined from it. Anyone can tap a name, so tapping never owns one.
"""

import secrets
from sqlite3 import Connection
from typing import NamedTuple

from hostless.errors import Refused
from hostless.show.seats import names
from hostless.show.state.league import Profile
from hostless.show.state.seat import Seat

MOST_PEOPLE = 500
MOST_TAPPING_BROWSERS = 10
"""For each person. The longest unused is forgotten, but never one that owns the profile."""

_PROFILES = (
    "SELECT id, people.name, respelling, portraits.name, theme"
    " FROM people LEFT JOIN portraits ON person = id"
)
_ON_THE_ROSTER = "NOT removed AND merged_into IS NULL"


class Arrival(NamedTuple):
    profile: Profile
    owns_profile: bool


def profiles(db: Connection, league: str) -> list[Profile]:
    rows = db.execute(f"{_PROFILES} WHERE league = ? AND {_ON_THE_ROSTER}", [league])
    return sorted((Profile(*row) for row in rows), key=lambda each: each.name.casefold())


def find(db: Connection, league: str, person: str) -> Profile:
    sql = f"{_PROFILES} WHERE league = ? AND id = ? AND {_ON_THE_ROSTER}"
    for row in db.execute(sql, (league, person)).fetchall():
        return Profile(*row)
    raise Refused("not_found", "That person is not on this league's roster.")


def current(db: Connection, person: str) -> Profile | None:
    """Who a seat's person now is, after any merge. None if they have been removed."""
    merged = "(SELECT coalesce(merged_into, id) FROM people WHERE id = ?)"
    rows = db.execute(f"{_PROFILES} WHERE id = {merged} AND NOT removed", [person]).fetchall()
    return Profile(*rows[0]) if rows else None


def called(db: Connection, league: str, name: str) -> Profile | None:
    return next((p for p in profiles(db, league) if names.is_among(name, [p.name])), None)


def checked_newcomer(db: Connection, league: str, name: str) -> str:
    """A new name, tidied, if the roster can take it."""
    name, roster = names.checked_name(name), profiles(db, league)
    if names.is_among(name, (each.name for each in roster)):
        why = f"Someone in this league is already called {name}. Tap that name, or choose another."
        raise Refused("name_taken", why)
    if len(roster) >= MOST_PEOPLE:
        raise Refused("illegal", f"This league has {MOST_PEOPLE} people, and can take no more.")
    return name


def add(db: Connection, league: str, name: str) -> Profile:
    name, person = checked_newcomer(db, league, name), secrets.token_hex(6)
    db.execute("INSERT INTO people (id, league, name) VALUES (?, ?, ?)", (person, league, name))
    revise(db, league)
    return Profile(person, name)


def retire(db: Connection, person: str, merged_into: str | None = None) -> None:
    """Take a person off the roster. An empty row stays, since a room may still have their id."""
    db.execute("DELETE FROM portraits WHERE person = ?", [person])
    db.execute("DELETE FROM person_keys WHERE person = ?", [person])
    db.execute(
        "UPDATE people SET name = '', respelling = '', theme = NULL, merged_into = ?1,"
        " removed = ?1 IS NULL WHERE ?2 IN (id, merged_into)",
        (merged_into, person),
    )


def played_as(db: Connection, league: str, key_digest: str) -> dict[str, bool]:
    """Whether a browser owns the profile of each person it has played as, the latest first."""
    rows = db.execute(
        "SELECT person, owner FROM person_keys JOIN people ON people.id = person"
        " WHERE digest = ? AND league = ? ORDER BY person_keys.rowid DESC",
        (key_digest, league),
    )
    return {person: bool(owner) for person, owner in rows}


def note_browser(db: Connection, person: str, key_digest: str, owner: bool = False) -> None:
    """Note that a browser is playing as a person. Its row becomes the newest."""
    db.execute(
        "REPLACE INTO person_keys (digest, person, owner) SELECT ?1, id, ?3 OR EXISTS ("
        "  SELECT 1 FROM person_keys WHERE digest = ?1 AND person = ?2 AND owner"
        f") FROM people WHERE id = ?2 AND {_ON_THE_ROSTER}",
        (key_digest, person, owner),
    )
    db.execute(
        "DELETE FROM person_keys WHERE rowid IN (SELECT rowid FROM person_keys"
        " WHERE person = ? AND NOT owner ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        (person, MOST_TAPPING_BROWSERS),
    )


def unconfirmed(db: Connection, league: str) -> set[str]:
    """Those whose latest browser does not own their profile."""
    rows = db.execute(
        "SELECT person, owner, max(person_keys.rowid) FROM person_keys"
        " JOIN people ON people.id = person WHERE league = ? GROUP BY person",
        [league],
    )
    return {person for person, owner, _ in rows if not owner}


def keep_changes(db: Connection, league: str, before: Seat, seat: Seat) -> None:
    """Copy to a person's profile whatever its owner has just changed on their seat."""
    if not (seat.person and (profile := current(db, seat.person))):
        return
    if seat.respelling != before.respelling:
        sql = "UPDATE people SET respelling = ? WHERE id = ?"
        db.execute(sql, (seat.respelling, profile.person))
    if seat.theme != before.theme:
        db.execute("UPDATE people SET theme = ? WHERE id = ?", (seat.theme, profile.person))
    if seat.photo not in (before.photo, profile.photo):
        set_photo(db, profile, seat.photo)
        revise(db, league)


def set_photo(db: Connection, profile: Profile, photo: str | None) -> None:
    """Make a seat's photo a person's. Their earlier one goes, from its match's standings too."""
    db.execute("DELETE FROM photos WHERE name = ?", [profile.photo])
    db.execute("DELETE FROM portraits WHERE person = ?", [profile.person])
    sql = "INSERT INTO portraits (person, name, jpeg) SELECT ?, name, jpeg FROM photos"
    db.execute(f"{sql} WHERE name = ?", (profile.person, photo))


def revise(db: Connection, league: str) -> None:
    """Note that a league has changed, so that all that was read of it is read again."""
    db.execute("UPDATE leagues SET revision = revision + 1 WHERE code = ?", [league])

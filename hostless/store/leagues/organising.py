"""The changes that an organiser makes, whether from the league's page or the command line."""

from sqlite3 import Connection
from typing import assert_never

from msgspec import UNSET

from hostless.errors import Refused
from hostless.protocol import organising as o
from hostless.show.seats import names
from hostless.store.leagues import erasing, matches, roster

LONGEST_TITLE = 60
"""That of a league's name, or a season's."""
MOST_SEASONS = 200


def create(db: Connection, name: str, code: str, key_digest: str, now: float) -> None:
    sql = "INSERT INTO leagues (code, name, key_digest) VALUES (?, ?, ?)"
    db.execute(sql, (code, _title("league", name), key_digest))
    _start_season(db, code, o.StartSeason(), now)


def delete(db: Connection, league: str) -> None:
    own = "SELECT match FROM league_matches WHERE league = ?"
    db.execute(f"DELETE FROM league_seats WHERE match IN ({own})", [league])
    for table in ("league_matches", "league_played", "people", "seasons"):
        db.execute(f"DELETE FROM {table} WHERE league = ?", [league])
    db.execute("DELETE FROM leagues WHERE code = ?", [league])


def apply(db: Connection, league: str, change: o.Change, now: float) -> None:
    match change:
        case o.RenamePerson(person, name):
            _rename(db, league, person, name)
        case o.MergePeople(person, into):
            _merge(db, league, person, into)
        case o.RemovePerson(person):
            roster.set_photo(db, roster.find(db, league, person), None)
            roster.retire(db, person)
            erasing.erase_applicant(db, league, person)
        case o.RemovePhoto(person):
            roster.set_photo(db, roster.find(db, league, person), None)
        case o.ConfirmPerson(person):
            roster.find(db, league, person)
            latest = "SELECT max(rowid) FROM person_keys WHERE person = ?1"
            sql = f"UPDATE person_keys SET owner = rowid = ({latest}) WHERE person = ?1"
            db.execute(sql, [person])
        case o.StartSeason():
            _start_season(db, league, change, now)
        case o.SetSeason():
            _set_season(db, league, change)
        case o.SetLeague():
            _set_league(db, league, change)
        case o.AddMatch(link):
            matches.add(db, league, link)
        case o.VoidMatch(match) | o.RestoreMatch(match):
            matches.set_void(db, league, match, isinstance(change, o.VoidMatch))
        case _:
            assert_never(change)
    roster.revise(db, league)


def _rename(db: Connection, league: str, person: str, name: str) -> None:
    profile, name = roster.find(db, league, person), names.checked_name(name)
    holder = roster.called(db, league, name)
    if holder and holder != profile:
        why = f"Someone in this league is already called {name}. Merge them, or choose another."
        raise Refused("name_taken", why)
    respelling = profile.respelling if holder else ""  # A change of case is said as before.
    sql = "UPDATE people SET name = ?, respelling = ? WHERE id = ?"
    db.execute(sql, (name, respelling, person))


def _merge(db: Connection, league: str, person: str, into: str) -> None:
    if roster.find(db, league, person) == roster.find(db, league, into):
        raise Refused("illegal", "Choose two different people to merge.")
    db.execute("UPDATE league_seats SET person = ? WHERE person = ?", (into, person))
    # Where `into` already has a photo, or the same browser, theirs stays.
    for table in ("portraits", "person_keys"):
        db.execute(f"UPDATE OR IGNORE {table} SET person = ? WHERE person = ?", (into, person))
    roster.retire(db, person, merged_into=into)


def _start_season(db: Connection, league: str, season: o.StartSeason, now: float) -> None:
    [(number,)] = db.execute("SELECT count(*) + 1 FROM seasons WHERE league = ?", [league])
    if number > MOST_SEASONS:
        raise Refused("illegal", f"A league can have at most {MOST_SEASONS} seasons.")
    name = _title("season", names.tidy(season.name) or f"Season {number}")
    db.execute(
        "INSERT INTO seasons (league, number, name, starts, best) VALUES (?, ?, ?, ?, ?)",
        (league, number, name, now, season.best or None),
    )


def _set_season(db: Connection, league: str, change: o.SetSeason) -> None:
    which, season = "WHERE league = ? AND number = ?", (league, change.season)
    if not db.execute(f"SELECT 1 FROM seasons {which}", season).fetchall():
        raise Refused("not_found", "This league has no such season.")
    if change.name is not UNSET:
        db.execute(f"UPDATE seasons SET name = ? {which}", (_title("season", change.name), *season))
    if change.best is not UNSET:
        db.execute(f"UPDATE seasons SET best = ? {which}", (change.best or None, *season))


def _set_league(db: Connection, league: str, change: o.SetLeague) -> None:
    if change.name is not UNSET:
        sql = "UPDATE leagues SET name = ? WHERE code = ?"
        db.execute(sql, (_title("league", change.name), league))
    if change.rates_juniors is not UNSET:
        sql = "UPDATE leagues SET rates_juniors = ? WHERE code = ?"
        db.execute(sql, (change.rates_juniors, league))


def _title(of: str, name: str) -> str:
    if names.is_blank(name):
        raise Refused("malformed", f"Give the {of} a name.")
    return names.checked(f"{of}'s name", name, LONGEST_TITLE)

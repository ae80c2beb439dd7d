"""Erasing a removed person's name and photo from stored matches. Nothing else rewrites a fact."""

from collections.abc import Collection
from sqlite3 import Connection

import msgspec

from hostless.show import Show
from hostless.show.facts import Ended
from hostless.show.seats.people import ERASED_NAME, erased, mentions
from hostless.show.state.stages import Over
from hostless.store import schema
from hostless.structs import replace

_REMOVED_SEATS = "league_seats JOIN people ON people.id = person AND removed"


def next_due(db: Connection) -> str | None:
    """A match that still names someone who has been removed."""
    rows = db.execute(
        "SELECT match FROM league_seats"
        " WHERE person IN (SELECT id FROM people WHERE removed) AND NOT erased LIMIT 1"
    ).fetchall()
    return rows[0][0] if rows else None


def erase_room(db: Connection, match: str) -> None:
    """Erase the removed from a match, and from those of its room that no league has.

    The room of a match that was added afterwards may have played others, with the same seats.
    """
    seats, show = _removed_seats(db, match), _stored(db, match)
    others = db.execute(
        "SELECT id FROM matches WHERE code = ? AND instr(snapshot, CAST(? AS BLOB))"
        " AND id NOT IN (SELECT match FROM league_matches)",
        (show.code, show.console_digest),
    )
    for (other_id,) in others.fetchall():
        other = _stored(db, other_id)
        if other.game is None or isinstance(other.stage, Over):
            _erase(db, other_id, other, seats)
    _erase(db, match, show, seats)
    sql = "UPDATE league_seats SET erased = 1 WHERE match = ? AND seat = ?"
    db.executemany(sql, [(match, seat) for seat in seats])


def erase_again(db: Connection, show: Show) -> None:
    """Erase what a room has just saved, if it has yet to hear that someone was removed."""
    seats = [p for p in _removed_seats(db, show.match) if p in show.seats]
    if seats and erased(show, seats).seats != show.seats:
        _erase(db, show.match, show, seats)


def erase_applicant(db: Connection, league: str, person: str) -> None:
    """Take a person out of the rooms where they wait to be let in, since those may be asleep."""
    rooms = db.execute(
        "SELECT match FROM league_matches JOIN matches ON id = match"
        " WHERE league = ? AND instr(snapshot, CAST(? AS BLOB))",
        (league, f'"profile":{{"person":"{person}"'),
    )
    for (match,) in rooms.fetchall():
        show = _stored(db, match)
        others = {
            applicant_id: each
            for applicant_id, each in show.applicants.items()
            if not (each.profile and each.profile.person == person)
        }
        _erase(db, match, replace(show, applicants=others), ())


def _removed_seats(db: Connection, match: str) -> list[str]:
    return [p for (p,) in db.execute(f"SELECT seat FROM {_REMOVED_SEATS} WHERE match = ?", [match])]


def _stored(db: Connection, match: str) -> Show:
    sql = f"SELECT code, format, snapshot, {schema.BROUGHT} FROM matches WHERE id = ?"
    return schema.decode_show(*db.execute(sql, [match]).fetchone())


def _erase(db: Connection, match: str, show: Show, seats: Collection[str]) -> None:
    after = erased(show, seats)
    db.execute(
        "UPDATE matches SET format = ?, snapshot = ?, erasures = erasures + 1 WHERE id = ?",
        (schema.SNAPSHOT_FORMAT, schema.encode_snapshot(after), match),
    )
    of_kind = "match = ? AND json_extract(fact, '$.fact') = ?"
    for seat in seats:
        photo = show.seats[seat].photo if seat in show.seats else None
        sql = "DELETE FROM photos WHERE name = ? OR (match = ? AND player = ?)"
        db.execute(sql, (photo, match, seat))
        db.execute(
            f"UPDATE facts SET fact = json_set(fact, '$.name', ?) WHERE {of_kind}"
            " AND json_extract(fact, '$.player') = ?",
            (ERASED_NAME, match, "seated", seat),
        )
    endings = db.execute(f"SELECT id, fact FROM facts WHERE {of_kind}", (match, "ended"))
    for fact_id, fact in endings.fetchall():
        ended = msgspec.json.decode(fact, type=Ended)
        for row in ended.standings["rows"]:
            if row["player"] in seats:
                for team in ended.standings.get("teams", ()):
                    if mentions(team["name"], row["name"]):
                        team["name"] = after.called(team["team"]).written
                row.update(name=ERASED_NAME, photo=None)
        sql = "UPDATE facts SET fact = ? WHERE id = ?"
        db.execute(sql, (msgspec.json.encode(ended).decode(), fact_id))

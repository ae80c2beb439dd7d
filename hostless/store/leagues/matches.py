"""Which matches are a league's, and who sat in each seat. Results stay in the facts."""

import re
from collections.abc import Sequence
from sqlite3 import Connection

import msgspec

from hostless.errors import Refused
from hostless.leagues import Ending, Night
from hostless.show import Show
from hostless.show.facts import Ended, Fact, Picked, Seated
from hostless.show.seats import names
from hostless.show.seats.people import ERASED_NAME
from hostless.show.state.seat import Seat
from hostless.store import schema
from hostless.store.leagues import erasing, roster

MOST_MATCHES = 5000
_MOST_ROOMS_KEPT_APART = 20

_LAST_ENDING = (
    "SELECT id FROM facts WHERE match = ?1 AND json_extract(fact, '$.fact') = 'ended'"
    " ORDER BY id DESC LIMIT 1"
)
_LINK = re.compile(r"(?:.*/standings/[A-Za-z]+/)?([0-9a-z]+)/?(?:[?#].*)?")


class _StoredEnding(msgspec.Struct):
    standings: Ending


_ENDINGS = msgspec.json.Decoder(_StoredEnding)
_SEATS = msgspec.json.Decoder(dict[str, str])


Decoded = dict[tuple[str, int], Ending]
"""Endings by their match and fact. What a league reads of one never changes."""


def nights(db: Connection, league: str, decoded: Decoded) -> list[Night]:
    """`decoded` spares reading endings again, and is left with those of this league."""
    rows = db.execute(
        "SELECT own.match, ending, code, void,"
        " (SELECT json_group_object(seat, person) FROM league_seats WHERE match = own.match)"
        " FROM league_matches AS own JOIN matches ON matches.id = own.match"
        " WHERE league = ? AND ending",
        [league],
    ).fetchall()
    endings = {row[:2]: decoded.get(row[:2]) or _ending(db, row[1]) for row in rows}
    decoded.clear()
    decoded.update(endings)
    return [
        Night(match, code, endings[match, fact], _SEATS.decode(seats), bool(void))
        for match, fact, code, void, seats in rows
    ]


def dealt_since(db: Connection, league: str, since: float) -> set[str]:
    """The keys of the categories dealt to a league's rooms that are open, or may play again."""
    rows = db.execute(
        "SELECT value FROM matches, json_each(CAST(snapshot AS TEXT), '$.deck.seen')"
        " WHERE matches.id IN ("
        "  SELECT match FROM league_matches JOIN matches ON matches.id = match"
        "  WHERE league = ? AND (updated > ? OR ending IS NULL) ORDER BY updated DESC LIMIT ?"
        ") AND json_valid(CAST(snapshot AS TEXT))",
        (league, since, _MOST_ROOMS_KEPT_APART),
    )
    return {key for (key,) in rows}


def check_space(db: Connection, league: str) -> None:
    sql = "SELECT count(ending) FROM league_matches WHERE league = ?"
    if db.execute(sql, [league]).fetchone()[0] >= MOST_MATCHES:
        raise Refused("illegal", f"This league has {MOST_MATCHES:,} matches. Start another.")


def note_commit(
    db: Connection, league: str, before: Show, show: Show, facts: Sequence[Fact], now: float
) -> None:
    """Keep a league in step with one of its rooms, in the transaction that saves the show."""
    if not db.execute("SELECT 1 FROM leagues WHERE code = ?", [league]).fetchall():
        return  # It has been deleted, and the room has yet to hear.
    sql = "INSERT OR IGNORE INTO league_matches (match, league) VALUES (?, ?)"
    db.execute(sql, (show.match, league))
    for fact in facts:
        if isinstance(fact, Seated) and (seat := show.seats.get(fact.player)):
            _note_seat(db, show.match, fact.player, seat)
        elif isinstance(fact, Picked):
            sql = "REPLACE INTO league_played (league, category, at) VALUES (?, ?, ?)"
            db.execute(sql, (league, fact.category, now))
        elif isinstance(fact, Ended) and fact.standings["rows"]:
            sql = f"UPDATE league_matches SET ending = ({_LAST_ENDING}) WHERE match = ?1"
            db.execute(sql, [show.match])
            roster.revise(db, league)
    for seat_id, was in before.seats.items():
        seat = show.seats.get(seat_id)
        if seat is None:
            if was.person and was.owns_profile:
                _forget_a_visitor(db, league, show.match, was.person)
        elif seat is not was and seat.owns_profile and not seat.removed:
            roster.keep_changes(db, league, was, seat)
    erasing.erase_again(db, show)


def add(db: Connection, league: str, link: str) -> None:
    """Add a finished match by its standings link. A name that is new joins the roster."""
    match = _linked(link)
    ending = db.execute(f"SELECT id, fact FROM facts WHERE id = ({_LAST_ENDING})", [match])
    ending_id, fact = ending.fetchone() or (None, None)
    rows = msgspec.json.decode(fact, type=Ended).standings["rows"] if fact else []
    if not rows:
        raise _no_match()
    for (holder,) in db.execute("SELECT league FROM league_matches WHERE match = ?", [match]):
        which = "this" if holder == league else "another"
        raise Refused("illegal", f"That match is already in {which} league.")
    check_space(db, league)
    sql = "INSERT INTO league_matches (match, league, ending) VALUES (?, ?, ?)"
    db.execute(sql, (match, league, ending_id))
    for row in rows:
        if row.get("robot") or row["name"] == ERASED_NAME or names.is_blank(row["name"]):
            continue
        profile = roster.called(db, league, row["name"]) or roster.add(db, league, row["name"])
        sql = "INSERT INTO league_seats (match, seat, person) VALUES (?, ?, ?)"
        db.execute(sql, (match, row["player"], profile.person))
        if not profile.photo:
            roster.set_photo(db, profile, row.get("photo"))
    _note_other_seats(db, league, match)
    db.execute(
        "INSERT OR IGNORE INTO league_played (league, category, at)"
        " SELECT ?, json_extract(fact, '$.category'), at FROM facts"
        " WHERE match = ? AND json_extract(fact, '$.fact') = 'picked'",
        (league, match),
    )


def check_host(db: Connection, link: str, key_digest: str) -> None:
    """Refuse all but a match's host, since a league can erase the names in its matches."""
    sql = f"SELECT code, format, snapshot, {schema.BROUGHT} FROM matches WHERE id = ?"
    if not (row := db.execute(f"{sql} AND length(snapshot)", [_linked(link)]).fetchone()):
        raise _no_match()
    if schema.decode_show(*row).console_digest != key_digest:
        raise Refused(
            "forbidden",
            "Only its host can add a match. Give its room's console link too, "
            "or ask whoever runs this server to add it with `hostless leagues add`.",
        )


def set_void(db: Connection, league: str, match: str, void: bool) -> None:
    sql = "UPDATE league_matches SET void = ? WHERE match = ? AND league = ? AND ending"
    if not db.execute(sql, (void, match, league)).rowcount:
        raise Refused("not_found", "This league has no finished match with that id.")


def forget(db: Connection, match: str) -> None:
    """Take a match that is being deleted out of its league, if it has one."""
    db.execute("DELETE FROM league_seats WHERE match = ?", [match])
    for (league,) in db.execute("SELECT league FROM league_matches WHERE match = ?", [match]):
        roster.revise(db, league)
    db.execute("DELETE FROM league_matches WHERE match = ?", [match])


def _ending(db: Connection, fact_id: int) -> Ending:
    [(fact,)] = db.execute("SELECT CAST(fact AS BLOB) FROM facts WHERE id = ?", [fact_id])
    return _ENDINGS.decode(fact).standings


def _linked(link: str) -> str:
    if not (found := _LINK.fullmatch(link.strip())):
        raise Refused("malformed", "That is not the link to a match's standings.")
    return found[1]


def _no_match() -> Refused:
    return Refused("not_found", "No finished match on this league's server has that link.")


def _note_seat(db: Connection, match: str, seat_id: str, seat: Seat) -> None:
    db.execute(
        "REPLACE INTO league_seats (match, seat, person)"
        " SELECT ?, ?, coalesce(merged_into, id) FROM people WHERE id = ?",
        (match, seat_id, seat.person),
    )
    sql = "UPDATE people SET theme = ? WHERE id = ? AND theme IS NULL"
    db.execute(sql, (seat.theme, seat.person))


def _note_other_seats(db: Connection, league: str, match: str) -> None:
    """Note the roster's seats that never played, since erasing a person must reach those too."""
    seated = db.execute(
        "SELECT fact FROM facts WHERE match = ?1 AND json_extract(fact, '$.fact') = 'seated'"
        " AND json_extract(fact, '$.player') NOT IN"
        " (SELECT seat FROM league_seats WHERE match = ?1)",
        [match],
    )
    for seat in [msgspec.json.decode(fact, type=Seated) for (fact,) in seated]:
        if not seat.robot and (profile := roster.called(db, league, seat.name)):
            sql = "INSERT OR IGNORE INTO league_seats (match, seat, person) VALUES (?, ?, ?)"
            db.execute(sql, (match, seat.player, profile.person))


def _forget_a_visitor(db: Connection, league: str, match: str, person: str) -> None:
    """Someone who is put out of their first lobby leaves the roster too, name and all."""
    sql = "SELECT DISTINCT match FROM league_seats WHERE person = ?"
    if db.execute(sql, [person]).fetchall() == [(match,)]:
        roster.retire(db, person)
        roster.revise(db, league)
        erasing.erase_room(db, match)

"""A match's standings as they are stored: a row for each seat, and one for each team."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict

from hostless.protocol.section import as_json
from hostless.protocol.standings import Placing
from hostless.protocol.teams import TeamRow
from hostless.show import answers
from hostless.show.awards import Honours
from hostless.show.seats import juniors
from hostless.show.state import Show


def rows(show: Show, results: Sequence[Placing], honours: Honours) -> list[dict[str, Any]]:
    """A member has their team's result, with their own answers. One who was removed comes last."""
    answered = answers.by_member(show)
    last = 1 + sum(bool(show.members(result.player)) for result in results)
    made = []
    for result in results:
        for seat_id in show.seats_of(result.player):
            row, seat = asdict(result) | _own(show, seat_id, honours), show.seats[seat_id]
            if seat.team:
                row |= {"team": seat.team, **asdict(answered[seat_id])}
                row["place"] = max(result.place, last * seat.removed)
            made.append(row)
    return sorted(made, key=lambda row: row["place"])


def teams(show: Show, results: Sequence[Placing]) -> list[dict[str, Any]]:
    return [
        as_json(
            TeamRow(
                team=result.player,
                name=show.called(result.player).written,
                colour=list(show.teams).index(result.player),
                place=result.place,
                score=asdict(result)["score"],
                members=list(show.members(result.player)),
            )
        )
        for result in results
        if result.player in show.teams
    ]


def _own(show: Show, seat_id: str, honours: Honours) -> dict[str, Any]:
    seat = show.seats[seat_id]
    buzzing = seat.buzzing
    return {
        "player": seat_id,
        "name": seat.name,
        "robot": seat.robot,
        "photo": seat.photo,
        "removed": seat.removed,
        "junior": juniors.was_one(show, seat_id),
        "attempts": buzzing.attempts,
        "early": buzzing.early,
        "races_won": buzzing.races_won,
        "average_ms": round(buzzing.total_ms / buzzing.attempts, 1) if buzzing.attempts else None,
        "best_ms": buzzing.best_ms,
        "best_moment": honours.best_moment(seat_id),
    }

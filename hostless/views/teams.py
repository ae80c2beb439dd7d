"""Teams in a view. The rules score contestants, but every other field of a view names seats.

What a contestant has, such as a score, goes to all of its seats with `spread`. What it does is
told of one seat: the one that answered, or else `Show.seat_for`.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar

from hostless import games
from hostless.protocol.teams import Team
from hostless.show import Show
from hostless.show.state.stages import Lobby
from hostless.show.state.team import DEFAULT_NAMES

_T = TypeVar("_T")

SeatsOf = Callable[[str], Iterable[str]]


def spread(by_contestant: dict[str, _T], seats_of: SeatsOf) -> dict[str, _T]:
    return {seat: each for who, each in by_contestant.items() for seat in seats_of(who)}


def teams(show: Show) -> dict[str, Team]:
    scores = games.scores(show.game) if show.teams and show.game else {}
    # Whoever is told to join the red team must find it, even while it has only one member.
    choosing = isinstance(show.stage, Lobby) and show.settings.rules.team_play.chosen
    return {
        team_id: Team(
            name=(team.name or DEFAULT_NAMES[team_id])
            if choosing
            else show.called(team_id).written,
            colour=colour,
            members=list(show.members(team_id)),
            captain=team.captain,
            turn=team.turn,
            score=scores.get(team_id),
        )
        for colour, (team_id, team) in enumerate(show.teams.items())
    }

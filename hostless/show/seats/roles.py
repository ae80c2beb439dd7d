"""Who is each team's captain, and whose turn it is. Both pass on as members come and go."""

from collections.abc import Sequence

from hostless.show.draft import Draft
from hostless.show.state import Show
from hostless.show.state.stages import Over, Racing
from hostless.show.state.team import Team
from hostless.structs import replace

_BLINK_MS = 5000


def review(draft: Draft) -> None:
    """Give each role to a member who can play it."""
    if isinstance(draft.show.stage, Over):
        return
    for team_id, was in draft.show.teams.items():
        show, members = draft.show, draft.show.members(team_id)
        if members:
            team = _captained(show, was, members, draft.now)
            if show.game and show.settings.rules.team_play.turns:
                turn = _turn(show, was, members, moves_on=show.game.clues > was.clues)
                team = replace(team, turn=turn, clues=show.game.clues)
        else:  # One that was removed keeps its last member's id, since that can be undone.
            team = was if show.seats_of(team_id) else Team(was.name)
        if team != was:
            draft.set_team(team_id, team)
            _hand_over_the_buzzer(draft, was.turn, team.turn)


def racers(show: Show, contestant: str) -> tuple[str, ...]:
    """The seats that can buzz for a contestant."""
    team = show.teams.get(contestant)
    return (team.turn,) if team and team.turn else show.members(contestant)


def soloist(show: Show, contestant: str) -> str:
    """The seat that answers a clue that is this contestant's alone."""
    team = show.teams.get(contestant)
    return (team and team.turn) or show.seat_for(contestant)


def _captained(show: Show, team: Team, members: Sequence[str], now: float) -> Team:
    """The team with its captain for now. The first person to have the role keeps a claim to it."""
    captain = _captain(show, team, members, now)
    if team.appointed not in members:
        team = replace(team, appointed=None if show.seats[captain].robot else captain)
    if team.appointed in (None, captain):
        return replace(team, captain=captain, stand_in_since=None)
    since = now if team.stand_in_since is None else team.stand_in_since
    return replace(team, captain=captain, stand_in_since=since)


def _captain(show: Show, team: Team, members: Sequence[str], now: float) -> str:
    """A person who is online, or else one who is expected back, and only then a robot.

    A stand-in sees a clue out, unless the captain was gone only for a blink. Nobody takes the role
    in a pause: after an outage it would go to whoever came back first.
    """
    if show.paused and team.captain and team.captain in members:
        return team.captain
    settled_in = team.stand_in_since is not None and now - team.stand_in_since > _BLINK_MS
    first = (
        (team.captain, team.appointed)
        if show.play and settled_in
        else (team.appointed, team.captain)
    )
    in_line = [p for p in (*first, *members) if p is not None and p in members]

    def fitness(seat_id: str) -> tuple[bool, ...]:
        seat = show.seats[seat_id]
        return seat.can_speak, show.is_present(seat_id, now), seat.online

    return max(in_line, key=fitness)


def _turn(show: Show, team: Team, members: Sequence[str], moves_on: bool) -> str:
    """The turn goes round in order of joining, a clue each, and skips whoever is offline."""
    order = list(show.seats)
    at = order.index(team.turn) + moves_on if team.turn else 0
    in_line = [p for p in (*order[at:], *order[:at]) if p in members]
    return next((p for p in in_line if show.paused or show.seats[p].online), in_line[0])


def _hand_over_the_buzzer(draft: Draft, old: str | None, new: str | None) -> None:
    """Let a turn pass on in mid-race, unless the press for it has been made."""
    show, race = draft.show, draft.show.race
    if not (new and new != old and race and show.play and isinstance(show.stage, Racing)):
        return
    if old in race.field.eligible and old not in race.buzzes and new not in race.barred:
        eligible = tuple(new if p == old else p for p in race.field.eligible)
        buzzes = {p: buzz for p, buzz in race.buzzes.items() if p != new}  # That was a warm-up.
        draft.race = replace(race, field=replace(race.field, eligible=eligible), buzzes=buzzes)

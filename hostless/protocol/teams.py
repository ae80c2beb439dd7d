"""Teams: seats that share one score. Only a `team` or `teams` field holds a team's id."""

from hostless.protocol.section import Section


class Team(Section):
    """Each member is also a `Player`, with the team's score."""

    name: str
    colour: int
    """From 0 to 7. It stays the same when the team is renamed."""
    members: list[str] = []
    """In order of joining, less any who were removed. A team with none does not play."""
    captain: str | None = None
    """The member who wagers, and writes the Final."""
    turn: str | None = None
    """With `settings.team_turns`, the member who answers next."""
    score: int | None = None
    """From the bell."""


class TeamRow(Section):
    """A team in the standings. Each member also has a `Row`, at this place and score."""

    team: str
    name: str
    colour: int
    place: int
    """From 1. Teams can share a place."""
    score: int
    members: list[str]
    """In order of joining, less any who were removed."""

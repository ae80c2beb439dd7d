"""Teams: who is in which, and what each is called."""

from hostless import games
from hostless.errors import Refused
from hostless.games import needs
from hostless.games.chance import chance
from hostless.games.moves import Join
from hostless.games.settings import FEWEST_TEAMS
from hostless.protocol import messages as m
from hostless.show.draft import Draft
from hostless.show.seats import names
from hostless.show.settings import Settings
from hostless.show.speaking import commentary, cues
from hostless.show.state import Show
from hostless.show.state.stages import Ballot, Closing, Lobby
from hostless.show.state.team import DEFAULT_NAMES, Team
from hostless.structs import replace


def empty(settings: Settings) -> dict[str, Team]:
    return {team: Team() for team in list(DEFAULT_NAMES)[: settings.rules.team_play.teams]}


def carried_over(show: Show) -> dict[str, Team]:
    """The teams for a rematch, with their names and captains."""
    return {t: replace(team, turn=None, clues=0) for t, team in show.teams.items()}


def place_newcomer(draft: Draft, seat_id: str) -> None:
    """Put a new seat in a team, unless it has yet to choose, or has come too late to play.

    Team-mates see a secret wager, so a rival's second phone must not become one. Nor does
    anyone share a result that was decided before they came.
    """
    show = draft.show
    clue = show.play or (show.ruling and show.ruling.play)
    if not show.teams or (clue and clue.is_write_in):
        return
    if show.game and isinstance(games.need(show.game), needs.Finished):
        return
    if not (show.settings.rules.team_play.chosen and isinstance(show.stage, Lobby)):
        _put(draft, seat_id, _smallest(draft))


def place_the_rest(draft: Draft) -> None:
    """Put each seat that has no team in one, by lot. Robots go last, so that people are spread."""
    show = draft.show
    waiting = [p for p, seat in show.seats.items() if show.teams and not seat.team]
    if waiting:
        chance(show.match_seed, "teams", draft.new_id()).shuffle(waiting)
    for seat_id in sorted(waiting, key=lambda p: show.seats[p].robot is not None):
        _put(draft, seat_id, _smallest(draft))


def check_enough(show: Show) -> None:
    if show.teams and sum(bool(show.members(team)) for team in show.teams) < FEWEST_TEAMS:
        raise Refused("illegal", "At least two teams need a player. Move someone, or add a robot.")


def choose(draft: Draft, seat_id: str, team: str) -> None:
    _check_team(draft.show, team)
    if not draft.show.settings.rules.team_play.chosen:
        raise Refused("forbidden", "These teams are drawn by lot. The host can move you.")
    if not isinstance(draft.show.stage, Lobby):
        raise Refused("illegal", "The match has started. Only the host can move you now.")
    _put(draft, seat_id, team)


def move(draft: Draft, seat_id: str, team: str) -> None:
    """Move a seat at a console's word. The scores stay with the teams."""
    show = draft.show
    _check_team(show, team)
    _check_seat(show, seat_id)
    if draft.seat(seat_id).team == team:
        return
    check_between_clues(show)
    old = show.contestant_of(seat_id)
    if not isinstance(show.stage, Lobby) and show.members(old) == (seat_id,):
        raise Refused("illegal", f"{draft.seat(seat_id).name} is all that is left of a team.")
    if team not in _open(show):
        raise Refused("illegal", "That team has been removed from the match.")
    _put(draft, seat_id, team)
    enter(draft, team)


def enter(draft: Draft, contestant: str) -> bool:
    """Bring a contestant into a match that is under way. Returns whether they are new to it."""
    game = draft.show.game
    if is_new := game is not None and contestant not in games.scores(game):
        commentary.tell(draft, draft.apply(Join(contestant)))
    return is_new


def check_between_clues(show: Show) -> None:
    """A team has one try at a clue and keeps its wager secret, so it stays as it is for one."""
    if show.play:
        raise Refused("illegal", "Wait for this clue to end.")
    if isinstance(show.stage, Ballot):
        raise Refused("illegal", "Wait for the vote to finish.")
    if isinstance(show.stage, Closing):
        raise Refused("illegal", "The match has been decided.")


def draw_again(draft: Draft) -> None:
    show = draft.show
    _check_team(show, next(iter(DEFAULT_NAMES)))
    if not isinstance(show.stage, Lobby):
        raise Refused("illegal", "Teams can be drawn only before the match starts.")
    draft.show = replace(
        show,
        seats={p: replace(seat, team=None) for p, seat in show.seats.items()},
        teams={t: Team(team.name) for t, team in show.teams.items()},
    )
    place_the_rest(draft)


def appoint(draft: Draft, seat_id: str) -> None:
    _check_seat(draft.show, seat_id)
    seat = draft.seat(seat_id)
    if seat.team is None:
        raise Refused("illegal", f"{seat.name} is not in a team.")
    if seat.robot:
        raise Refused("illegal", "A robot is captain only while no person in its team is here.")
    team = draft.show.teams[seat.team]
    draft.set_team(seat.team, replace(team, captain=seat_id, appointed=seat_id))


def rename(draft: Draft, message: m.NameTeam, by: str | None = None) -> None:
    """Name a team: as a console, or as the player in the seat `by`."""
    show, team = draft.show, message.team
    _check_team(show, team)
    if by and by != show.teams[team].captain:
        raise Refused("forbidden", "Only its captain or the host can name a team.")
    if by and not isinstance(show.stage, Lobby):
        raise Refused("illegal", "The match has started. Only the host can name a team now.")
    name = "" if names.is_blank(message.name) else names.checked_name(message.name)
    others = [other for other in show.teams if other != team]
    taken = [n for t in others for n in (DEFAULT_NAMES[t], show.called(t).written)]
    if name and names.is_among(name, taken):
        raise Refused("illegal", f"Another team is called {name}. Try another name.")
    draft.set_team(team, replace(show.teams[team], name=name))
    _drop_remarks(draft)


def _drop_remarks(draft: Draft) -> None:
    """One that is under way may have a team's old name, which can also be its one member's."""
    cues.cut(draft, lambda cue: cues.is_remark(cue.event))


def _put(draft: Draft, seat_id: str, team: str) -> None:
    draft.set_seat(seat_id, replace(draft.seat(seat_id), team=team))
    _drop_remarks(draft)


def _open(show: Show) -> list[str]:
    """The teams that can be joined: all but those whose last member was removed in play."""
    return [team for team in show.teams if show.members(team) or not show.seats_of(team)]


def _smallest(draft: Draft) -> str:
    """After the bell an empty team is opened only where each device is a team of its own."""
    show = draft.show
    sizes = {team: len(show.members(team)) for team in _open(show)}
    if show.game and max(sizes.values()) > 1:
        sizes = {team: size for team, size in sizes.items() if size}
    smallest = [team for team, size in sizes.items() if size == min(sizes.values())]
    if not sizes[smallest[0]]:  # So that two players are red and blue, and not pink and silver.
        return smallest[0]
    return chance(show.match_seed, "team", draft.new_id()).choice(smallest)


def _check_team(show: Show, team: str) -> None:
    if not show.teams:
        raise Refused("illegal", "This match has no teams.")
    if team not in show.teams:
        raise Refused("illegal", f"The teams are {', '.join(show.teams)}.")


def _check_seat(show: Show, seat_id: str) -> None:
    if not show.has_seat(seat_id):
        raise Refused("stale", "That seat is not in this room.")

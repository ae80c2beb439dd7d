"""One builder each for players, watch screens, the room's own screen and consoles."""

from hostless import games
from hostless.games.needs import Race
from hostless.show import Show
from hostless.show.state import Seat
from hostless.show.state.stages import Answering, Lobby
from hostless.views import clue, field, stage
from hostless.views.moment import Moment
from hostless.views.patch import View, section

_PODIUM = 3


def for_players(moment: Moment) -> View:
    """What every player sees. Each also gets their own `me`."""
    return moment.with_words | section(race=stage.race(moment.show, moment.order[:_PODIUM]))


def for_watchers(moment: Moment) -> View:
    show = moment.show
    return moment.shared | section(
        race=stage.race(show, moment.order),
        ruling=clue.ruling(show, moment.now, with_words=False),
        cues=stage.cues(show, moment.script, with_responses=False),
    )


def for_screen(moment: Moment) -> View:
    """The room's own screen is a watch screen that gets the words and responses that players do."""
    return moment.with_words | section(race=stage.race(moment.show, moment.order))


def for_console(moment: Moment, operator: str | None) -> View:
    show, view = moment.show, for_screen(moment)
    view |= section(players={p: view["players"][p] | _device(s) for p, s in show.seats.items()})
    if isinstance(show.stage, Lobby):
        view["lineup"] = field.lineup(show)
    hosting = show.human and operator is None
    peeked = show.play is not None and (hosting or operator in show.play.peeked)
    if show.play and peeked:
        view["clue"] = view["clue"] | {"response": show.play.clue.response}
    # Half an answer is a hint to an operator who could still win the re-toss.
    need = show.game and games.need(show.game)
    racing = isinstance(need, Race) and operator in need.eligible and not peeked
    if isinstance(show.stage, Answering) and not racing:
        view["stage"] = view["stage"] | section(words=show.stage.words)
    return view


def for_visitors(show: Show) -> View:
    """What is shown to anyone with the room's code, before they connect."""
    return {
        "code": show.code,
        "match": show.match,
        "game": show.settings.rules.game,
        "mode": show.settings.rules.mode,
        "stage": show.stage.name,
        "players": len(show.seats),
        "settings": show.settings.by_name(),
    }


def _device(seat: Seat) -> View:
    if seat.robot:
        return {}
    return section(sound=seat.sound, microphone=seat.microphone, recogniser=seat.recogniser)

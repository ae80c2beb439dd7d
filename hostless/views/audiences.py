"""One builder each for players, watch screens and consoles."""

from typing import NamedTuple

from hostless import rules
from hostless.rules.needs import Race
from hostless.show import Show
from hostless.show.script import Script
from hostless.show.stages import Answering, Lobby
from hostless.views import addresses, clue, field, stage
from hostless.views.patch import View, section

_PODIUM = 3


class Moment(NamedTuple):
    show: Show
    now: float
    script: Script
    notice: str = ""
    stock: tuple[str, ...] = ()
    """Clips worth fetching ahead."""


def for_players(moment: Moment) -> View:
    """What every player sees. Each also gets their own `me`."""
    show = moment.show
    return _for_everyone(moment) | section(
        race=stage.race(show, places=_PODIUM),
        ruling=clue.ruling(show, moment.now, with_words=True),
        cues=stage.cues(show, moment.script, with_responses=True),
    )


def for_watchers(moment: Moment) -> View:
    show = moment.show
    return _for_everyone(moment) | section(
        race=stage.race(show),
        ruling=clue.ruling(show, moment.now, with_words=False),
        cues=stage.cues(show, moment.script, with_responses=False),
    )


def for_console(moment: Moment, operator: str | None) -> View:
    show = moment.show
    view = for_players(moment) | section(race=stage.race(show))
    for player, seat in show.seats.items():
        if not seat.robot:
            view["players"][player] |= section(sound=seat.sound, microphone=seat.microphone)
    if isinstance(show.stage, Lobby):
        view["lineup"] = field.lineup(show)
    hosting = show.human and operator is None
    peeked = show.play is not None and (hosting or operator in show.play.peeked)
    if show.play and peeked:
        view["clue"]["response"] = show.play.clue.response
    # Half an answer is a hint to an operator who could still win the re-toss.
    need = show.game and rules.need(show.game)
    racing = isinstance(need, Race) and operator in need.eligible and not peeked
    if isinstance(show.stage, Answering) and not racing:
        view["stage"] |= section(words=show.stage.words)
    return view


def for_visitors(show: Show) -> View:
    """For anyone with the room's code, before they connect."""
    return {
        "code": show.code,
        "match": show.match,
        "game": show.settings.rules.game,
        "mode": show.settings.rules.mode,
        "stage": show.stage.name,
        "players": len(show.seats),
        "settings": show.settings.by_name(),
    }


def _for_everyone(moment: Moment) -> View:
    show = moment.show
    return section(
        room=section(
            code=show.code,
            match=show.match,
            game=show.settings.rules.game,
            mode=show.settings.rules.mode,
            console=show.console_open,
            paused=show.paused,
            human=show.human,
            host_changing=show.human != show.human_next,
            notice=moment.notice,
        ),
        settings={name: v for name, v in show.settings.by_name().items() if v is not None},
        players=field.players(show),
        tally=field.tally(show),
        board=field.board(show),
        stage=stage.stage(show, moment.now),
        clue=clue.live(show),
        news=stage.news(show),
        stock=[addresses.clip(show.code, name) for name in moment.stock],
    )

"""What is happening now: the stage, the race, the voices and the news."""

from typing import assert_never

from hostless.games.needs import Limits, Wager, WriteIn
from hostless.show import Show, clocks
from hostless.show.speaking.script import Script
from hostless.show.stages import opening
from hostless.show.state.stages import (
    Answering,
    Ballot,
    Closing,
    Lobby,
    Opening,
    Over,
    Picking,
    Racing,
    Revealing,
    Spotlit,
    Wagering,
    Writing,
)
from hostless.views import addresses
from hostless.views.patch import View, section

_IN_PLACE_OF_A_RESPONSE = "(gives the response)"


def stage(show: Show, now: float) -> View:
    current = show.stage
    # A race's own deadline follows the leading time, which Arcade keeps secret.
    due = _lights_out(show) if isinstance(current, Racing) else clocks.stage_deadline(show)
    if clocks.waiting_for_the_host(show) is not None:
        due = None  # A person sets the pace, and Mike's patience is no countdown.
    view = section(
        name=current.name,
        id=current.id,
        opens=_instant(current.opens),
        deadline=_instant(due),
    )
    match current:
        case Lobby():
            pass
        case Opening():
            view |= section(ready=len(current.ready), needed=opening.needed_to_skip(show))
        case Picking():
            view |= section(player=current.player, column=current.column)
        case Spotlit():
            view |= section(player=current.player, occasion=current.occasion)
        case Wagering():
            view |= _wagering(show, current)
        case Writing():
            view |= section(
                unarmed=current.unarmed_since is not None,
                players=list(show.need(WriteIn).wagers),
                done=list(current.done),
            )
        case Revealing():
            words = show.play and show.play.written.get(current.player)
            view |= section(player=current.player, words=words, ruled=current.ruled)
        case Racing():
            view |= section(unarmed=current.unarmed_since is not None)
        case Answering():
            view |= section(
                player=current.player,
                mode=current.mode,
                prompted=current.earlier is not None and not current.reminded,
                reminded=current.reminded,
            )
        case Ballot():
            view |= section(voted=len(current.votes), voters=len(show.voters(now)))
        case Closing():
            view |= _winners(current.winners)
        case Over():
            address = addresses.standings(show.code, show.match)
            view |= _winners(current.winners) | {"standings": address}
        case _:
            assert_never(current)
    return view


def race(show: Show, order: list[str]) -> View | None:
    card = show.race
    if card is None:
        return None
    order = order if card.winner else []
    timed = show.settings.rules.public_times
    return section(
        id=card.id,
        cue=card.arms and card.cue,
        arms=_instant(card.arms),
        ends=_instant(_lights_out(show)),
        retoss=card.retoss,
        closed=card.winner is not None or not isinstance(show.stage, Racing),
        order=[section(player=p, ms=card.buzzes[p].ms if timed else None) for p in order],
    )


def cues(show: Show, script: Script, with_responses: bool) -> View:
    return {
        str(cue.id): section(
            speaker=script.names[cue.speaker],
            text=cue.text if with_responses or cue.event != "response" else _IN_PLACE_OF_A_RESPONSE,
            clip=addresses.clip(show.code, cue.clip),
            at=_instant(cue.at),
            ms=cue.ms,
            on_screen=cue.on_screen,
        )
        for cue in show.cues
        if cue.at is not None
    }


def news(show: Show) -> View | None:
    if show.news is None:
        return None
    events = [
        section(kind=e.kind, player=e.player, by=e.by, number=e.number, column=e.column)
        for e in show.news.events
    ]
    return section(id=show.news.id, events=events)


def wager_limits(limits: Limits) -> View:
    return section(least=limits.least, most=limits.most, step=limits.step)


def _wagering(show: Show, current: Wagering) -> View:
    need = show.need(Wager)
    view = section(players=list(need.limits), placed=list(current.wagers), secret=need.secret)
    if not need.secret:
        ((player, limits),) = need.limits.items()
        view |= section(
            player=player,
            limits=wager_limits(limits),
            amount=current.wagers.get(player),
        )
    return view


def _winners(winners: tuple[str, ...]) -> View:
    return section(winner=next(iter(winners), None), winners=list(winners))


def _lights_out(show: Show) -> float | None:
    if show.race is None or show.race.arms is None:
        return None
    return show.race.arms + show.settings.host.lights_seconds * 1000


def _instant(time: float | None) -> int | None:
    return None if time is None else round(time)

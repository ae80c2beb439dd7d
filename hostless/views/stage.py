"""What is happening now: the stage, the race, the voices and the news."""

from hostless.show import Show, clocks, objections, opening
from hostless.show.script import Script
from hostless.show.stages import Answering, Ballot, Closing, Opening, Over, Picking, Racing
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
        case Opening():
            view |= section(ready=len(current.ready), needed=opening.needed_to_skip(show))
        case Picking():
            view |= section(player=current.player, column=current.column)
        case Racing():
            view |= section(unarmed=current.unarmed_since is not None)
        case Answering():
            prompted = current.earlier is not None
            view |= section(player=current.player, mode=current.mode, prompted=prompted)
        case Ballot():
            view |= section(voted=len(current.votes), voters=len(objections.voters(show, now)))
        case Closing():
            view |= section(winner=current.winner)
        case Over():
            address = addresses.standings(show.code, show.match)
            view |= section(winner=current.winner, standings=address)
    return view


def race(show: Show, places: int | None = None) -> View | None:
    card = show.race
    if card is None:
        return None
    order = card.order(show.seed)[:places] if card.winner else []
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


def _lights_out(show: Show) -> float | None:
    if show.race is None or show.race.arms is None:
        return None
    return show.race.arms + show.settings.host.lights_seconds * 1000


def _instant(time: float | None) -> int | None:
    return None if time is None else round(time)

"""What is happening now: the stage, the race, the voices and the news."""

from collections.abc import Iterable
from typing import assert_never

from msgspec.structs import asdict

from hostless.games.needs import Limits, Wager, WriteIn
from hostless.protocol import stages as sent
from hostless.protocol.events import Event
from hostless.protocol.view import Cue, News, Race, RankedPress
from hostless.show import Show
from hostless.show.answers import seat_behind
from hostless.show.speaking.commentary import award_event
from hostless.show.speaking.cues import SOUND
from hostless.show.speaking.script import Script
from hostless.show.stages import opening
from hostless.show.state.stages import (
    Answering,
    Ballot,
    Closing,
    Intermission,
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
from hostless.show.timing import clocks
from hostless.structs import replace
from hostless.views import addresses

_IN_PLACE_OF_A_RESPONSE = "(gives the response)"


def stage(show: Show, now: float) -> sent.Stage:
    view = _particulars(show, now)
    view.opens = _instant(show.stage.opens)
    # While a person sets the pace, Mike's patience is no countdown.
    if clocks.waiting_for_the_host(show) is None:
        # A race's own deadline follows the leading time, which some modes keep secret.
        due = _lights_out(show) if isinstance(show.stage, Racing) else clocks.stage_deadline(show)
        view.deadline = _instant(due)
    return view


def _particulars(show: Show, now: float) -> sent.Stage:
    current, turn = show.stage, show.stage.id
    match current:
        case Lobby():
            return sent.LobbyStage(id=turn)
        case Opening():
            return sent.OpeningStage(len(current.ready), opening.needed_to_skip(show), id=turn)
        case Picking():
            return sent.PickStage(show.seat_for(current.player), current.column, id=turn)
        case Spotlit():
            return sent.SpotlightStage(show.seat_for(current.player), current.occasion, id=turn)
        case Intermission():
            return sent.IntermissionStage(id=turn)
        case Wagering():
            return _wagering(show, current)
        case Writing():
            unarmed, writers = current.unarmed_since is not None, show.need(WriteIn).wagers
            players, done = _acting(show, writers), _acting(show, current.done)
            return sent.WriteInStage(unarmed, players, done, id=turn)
        case Revealing():
            words = show.play.written.get(current.player, "") if show.play else ""
            return sent.RevealStage(_writer(show, current), words, current.ruled, id=turn)
        case Racing():
            return sent.RaceStage(current.unarmed_since is not None, id=turn)
        case Answering():
            specifying = current.earlier is not None and not current.reminded
            return sent.AnswerStage(
                current.player,
                current.mode,
                prompted=specifying or current.repeating,
                again=current.repeating,
                reminded=current.reminded and not current.repeating,
                filler=current.filler,
                id=turn,
            )
        case Ballot():
            return sent.BallotStage(len(current.votes), len(show.voters(now)), id=turn)
        case Closing():
            winners = show.members(*current.winners)
            return sent.ClosingStage(next(iter(winners), None), list(winners), id=turn)
        case Over(_, early, awards):
            winners = show.members(*current.winners)
            address = addresses.standings(show.code, show.match)
            first, staged = next(iter(winners), None), [_staged(show, each) for each in awards]
            return sent.OverStage(address, first, list(winners), early, staged, id=turn)
        case _:
            assert_never(current)


def _acting(show: Show, contestants: Iterable[str]) -> list[str]:
    return [show.seat_for(contestant) for contestant in contestants]


def _writer(show: Show, current: Revealing) -> str:
    if current.ruled and show.ruling:
        return seat_behind(show.ruling.play.attempts, current.player)
    return show.writer_for(current.player)


def _staged(show: Show, award: sent.Award) -> sent.StagedAward:
    cue = next((cue for cue in show.cues if cue.event == award_event(award)), None)
    at = _instant(cue.at) if cue else None
    return sent.StagedAward(**asdict(award), pending=cue is not None and at is None, at=at)


def race(show: Show, order: list[str]) -> Race | None:
    card = show.race
    if card is None:
        return None
    order = order if card.winner else []
    timed = show.settings.rules.public_times
    return Race(
        id=card.id,
        cue=None if card.arms is None else card.cue,
        arms=_instant(card.arms),
        ends=_instant(_lights_out(show)),
        retoss=card.retoss,
        closed=card.winner is not None or not isinstance(show.stage, Racing),
        order=[RankedPress(p, card.buzzes[p].ms if timed else None) for p in order],
    )


def cues(show: Show, script: Script, with_responses: bool) -> dict[str, Cue]:
    return {
        str(cue.id): Cue(
            event=cue.event,
            speaker=script.names[cue.speaker],
            text=cue.text if with_responses or cue.event != "response" else _IN_PLACE_OF_A_RESPONSE,
            at=round(cue.at),
            ms=cue.ms,
            clip=cue.clip and _clip_address(show, cue.event, cue.clip),
            on_screen=cue.on_screen,
        )
        for cue in show.cues
        if cue.at is not None and cue.ms is not None
    }


def news(show: Show) -> News | None:
    if show.news is None:
        return None
    events = show.news.events
    return News(show.news.id, [_of_seats(show, e) for e in events] if show.teams else list(events))


def _of_seats(show: Show, event: Event) -> Event:
    player, by = (each and show.seat_for(each) for each in (event.player, event.by))
    return replace(event, player=player, by=by)


def wager_limits(limits: Limits) -> sent.Limits:
    return sent.Limits(limits.least, limits.most, limits.step)


def _clip_address(show: Show, event: str, name: str) -> str:
    return (addresses.media if event == SOUND else addresses.clip)(show.code, name)


def _wagering(show: Show, current: Wagering) -> sent.WagerStage:
    need = show.need(Wager)
    placed = _acting(show, (p for p in show.wagers if p not in current.unconfirmed))
    view = sent.WagerStage(_acting(show, need.limits), placed, need.secret, id=current.id)
    if not need.secret:
        ((player, limits),) = need.limits.items()
        view.player, view.limits = show.seat_for(player), wager_limits(limits)
        view.amount = show.wagers.get(player)
    return view


def _lights_out(show: Show) -> float | None:
    if show.race is None or show.race.arms is None:
        return None
    return show.race.arms + show.settings.host.lights_seconds * 1000


def _instant(time: float | None) -> int | None:
    return None if time is None else round(time)

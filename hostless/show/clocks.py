"""Every deadline in the show. They are worked out from the state, never stored beside it."""

from collections.abc import Iterable

from hostless.rules.needs import Wager, WriteIn
from hostless.show import cues
from hostless.show.race import RaceCard
from hostless.show.stages import (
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
from hostless.show.state import Show

JITTER_MS = 40
"""Allowed on top of a measured round trip, and for error in a device's clock."""
_PAUSE_IN_SPEECH_MS = 1500
_SETTLING_MS = 500


def deadline(show: Show) -> float | None:
    """When the show next needs a `Tick`. None only in the lobby, in a pause, or once it is over."""
    due = (cues.render_deadline(show), stage_deadline(show), attendance_deadline(show))
    return min(filter(None, due), default=None)


def attendance_deadline(show: Show) -> float | None:
    """When an empty room pauses, or one that has been waiting for its people goes on."""
    host = show.settings.host
    if show.empty:
        # A match that is decided goes on to its end, so that its standings are there to be shared.
        playing = not (show.paused or isinstance(show.stage, Lobby | Closing | Over))
        return show.empty_changed + host.empty_seconds * 1000 if playing else None
    if show.awaited is None:
        return None
    missing = any(p in show.seats and not show.seats[p].online for p in show.awaited)
    return show.empty_changed + (host.return_seconds * 1000 if missing else _SETTLING_MS)


def stage_deadline(show: Show) -> float | None:
    stage, host = show.stage, show.settings.host
    if (since := waiting_for_the_host(show)) is not None:
        return max(since, show.console_heard) + host.host_patience_seconds * 1000
    if stage.opens is None:
        return None
    match stage:
        case Opening():
            return stage.opens
        case Picking():
            return _unless_offline(show, stage.player, stage.opens, host.pick_seconds * 1000)
        case Spotlit():
            return _unless_offline(show, stage.player, stage.opens, stage.allowed_ms)
        case Wagering():
            return _wager_deadline(show, stage, stage.opens)
        case Writing():
            return _writing_deadline(show, stage, stage.opens)
        case Revealing():
            return stage.opens + stage.allowed_ms
        case Racing() if show.race:
            return _race_deadline(show, show.race, stage.opens)
        case Answering():
            return _answer_deadline(show, stage, stage.opens)
        case Ballot():
            return stage.opens + host.ballot_seconds * 1000
        case Closing():
            return stage.opens + host.closing_seconds * 1000
    return None


def waiting_for_the_host(show: Show) -> float | None:
    """Since when a human host has had the next move, if they have."""
    stage = show.stage
    if not show.human or show.paused:
        return None
    if isinstance(stage, Racing | Writing):
        return stage.unarmed_since
    match stage:
        case Picking() | Answering() | Revealing(ruled=False) | Spotlit(allowed_ms=0):
            return stage.opens
    return None


def lag_allowance(show: Show, race: RaceCard, player: str) -> float:
    """How long after a press its message can honestly arrive.

    Half the round trip carries the message, and the other half bounds the error of their clock.
    """
    lag = show.seats[player].round_trip_ms + race.late_ms.get(player, 0) + JITTER_MS
    return min(lag, show.settings.host.race_wait_ms)


def _unless_offline(show: Show, player: str, opens: float, allowed_ms: float) -> float:
    host, gone = show.settings.host, show.seats[player].offline_since
    full = opens + allowed_ms
    if gone is None or show.empty:  # An empty room is keeping nobody waiting.
        return full
    return min(full, max(opens, gone) + host.offline_pick_seconds * 1000)


def _last_chance(show: Show, players: Iterable[str], opens: float, full: float) -> float:
    """Money is at stake, so a reload is waited for. Somebody long gone is not."""
    absence = show.settings.host.absent_seconds * 1000
    gone = (show.seats[player].offline_since for player in players)
    waits = (full if since is None else min(full, since + absence) for since in gone)
    return max([opens, *waits])


def _wager_deadline(show: Show, stage: Wagering, opens: float) -> float:
    need, moment = show.need(Wager), show.settings.host.correction_seconds * 1000
    full = opens + need.seconds * 1000
    due = _last_chance(show, need.limits.keys() - stage.wagers.keys(), opens, full)
    if stage.changed is None or stage.wagers.keys() <= set(stage.sure):
        return due
    return max(due, min(max(opens, stage.changed), full) + moment)


def _writing_deadline(show: Show, stage: Writing, opens: float) -> float:
    need = show.need(WriteIn)
    return _last_chance(show, need.wagers.keys() - stage.done, opens, opens + need.seconds * 1000)


def _race_deadline(show: Show, race: RaceCard, arms: float) -> float:
    """Wait only as long as a winning press could still be on its way."""
    host, field = show.settings.host, race.field
    lights = host.lights_seconds * 1000
    buzzes = {p: race.buzzes[p] for p in field.eligible if p in race.buzzes}
    awaited = [p for p in field.eligible if p not in buzzes and show.seats[p].online]
    if not buzzes:
        return arms + lights + max((lag_allowance(show, race, p) for p in awaited), default=0)
    best = min(field.rank(player, buzz.ms) for player, buzz in buzzes.items())
    first = min(buzz.arrived for buzz in buzzes.values())
    last_chance = max(
        (arms + field.slowest_to_beat(p, best) + lag_allowance(show, race, p) for p in awaited),
        default=first,
    )
    return min(last_chance, first + host.race_wait_ms)


def _answer_deadline(show: Show, stage: Answering, opens: float) -> float:
    host, start = show.settings.host, max(opens, stage.restarted or opens)
    if stage.mode == "call":
        return start + host.call_seconds * 1000
    if stage.typed:
        return start + max(stage.allowed_ms, host.typing_seconds * 1000)
    due = start + stage.allowed_ms
    under_way = stage.words or (stage.last_heard or 0) >= due - _PAUSE_IN_SPEECH_MS
    return due + host.overrun_seconds * 1000 if under_way else due

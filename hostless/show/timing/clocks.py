"""When the show next needs a `Tick`. Deadlines are worked out from the state, never stored."""

from hostless.show import flow
from hostless.show.speaking import cues, remarks
from hostless.show.state import Show
from hostless.show.state.stages import Closing, Lobby, Over

_SETTLING_MS = 500


def deadline(show: Show) -> float | None:
    """The earliest of all deadlines. None only in the lobby, in a pause, or once it is over."""
    rendering = remarks.deadline(show) or cues.render_deadline(show)
    due = (rendering, stage_deadline(show), attendance_deadline(show))
    return min(filter(None, due), default=None)


def stage_deadline(show: Show) -> float | None:
    due = _undelayed_deadline(show)
    return None if due is None else due + show.stage.delayed_ms


def _undelayed_deadline(show: Show) -> float | None:
    if (since := waiting_for_the_host(show)) is not None:
        return max(since, show.console_heard) + show.settings.host.host_patience_seconds * 1000
    opens = show.stage.opens
    return None if opens is None else flow.handler(show.stage).deadline(show, opens)


def waiting_for_the_host(show: Show) -> float | None:
    """Since when a human host has had the next move, if they have."""
    return flow.handler(show.stage).hosts_turn_since() if show.human and not show.paused else None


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
    unheard = show.outage is not None and any(map(show.has_seat, show.outage.unheard))
    return show.empty_changed + (host.return_seconds * 1000 if missing or unheard else _SETTLING_MS)

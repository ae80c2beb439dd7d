"""Stopping the clocks and starting them again: for a console, an empty room or an outage."""

from hostless.errors import Refused
from hostless.protocol.events import Event
from hostless.show import flow
from hostless.show.board import round_clock
from hostless.show.draft import Draft
from hostless.show.speaking import cues
from hostless.show.state import Show
from hostless.show.state.stages import Lobby, Stage
from hostless.show.transitions import Next
from hostless.structs import replace

_LEFT_TOGETHER_MS = 60_000


def pause(draft: Draft) -> None:
    if draft.show.awaited is not None:  # It was waiting for people. Now it waits for the console.
        draft.show = replace(draft.show, awaited=None)
    elif draft.show.paused:
        raise Refused("stale", "The match is already paused.")
    elif isinstance(draft.show.stage, Lobby):
        raise Refused("illegal", "Nothing is being played.")
    _stop_the_clocks(draft)


def resume(draft: Draft) -> Stage | Next:
    """Start again in full whatever the pause cut into, so that it costs nobody."""
    if not draft.show.paused:
        raise Refused("stale", "The match is not paused.")
    outage, stage = draft.show.outage, replace(draft.show.stage, delayed_ms=0)
    draft.show = replace(draft.show, paused=False, awaited=None, outage=None, stage=stage)
    round_clock.restart(draft)
    # A stage that began in the pause is about to say these again.
    cues.cut(draft, lambda cue: cue.event in (*cues.READING, "hand_over", "pick_again"))
    for event in outage.events if outage else ():
        draft.events.append(event)
        cues.say(draft, event.kind)
    cues.say(draft, "resume")
    return flow.handler(draft.show.stage).resume(draft)


def take_over(draft: Draft) -> Stage | Next:
    """Have Mike carry on from where a human host went quiet."""
    draft.show = replace(draft.show, human=False, human_next=False)
    draft.events.append(Event("mike_hosts"))
    pause(draft)
    return resume(draft)


def note_attendance(draft: Draft) -> None:
    """Note whether the room is empty, as people leave or return. Watch screens do not count."""
    show = draft.show
    empty = not (show.console_open or any(seat.can_speak for seat in show.seats.values()))
    if empty != show.empty:
        draft.show = replace(show, empty=empty, empty_changed=draft.now)


def attendance_time_out(draft: Draft) -> Stage | Next:
    """Pause a room that has stayed empty, or resume one that has waited long enough."""
    if not draft.show.empty:
        return resume(draft)
    wait_for_everyone(draft)
    return None


def wait_for_everyone(draft: Draft) -> None:
    """Pause until the room's people are back, unless a console has paused already."""
    show = draft.show
    if not show.paused or show.awaited is not None:
        awaited = dict.fromkeys((*(show.awaited or ()), *_expected(show)))
        draft.show = replace(show, awaited=tuple(awaited))
    _stop_the_clocks(draft)


def _expected(show: Show) -> list[str]:
    if show.paused or not show.empty:
        return [seat_id for seat_id, seat in show.seats.items() if seat.can_speak]
    # If their network went down they all left at about one time, and will all be back.
    since = show.empty_changed - _LEFT_TOGETHER_MS
    people = {p: seat for p, seat in show.seats.items() if seat.key_digest}
    return [p for p, seat in people.items() if (seat.offline_since or 0) >= since]


def _stop_the_clocks(draft: Draft) -> None:
    cues.cut(draft)
    round_clock.stop(draft, draft.now)
    stage = replace(draft.show.stage, opens=None)
    draft.show = replace(draft.show, paused=True, race=None, stage=stage)

"""Stopping the clocks and starting them again: for a console, an empty room or a restart."""

from hostless.errors import Refused
from hostless.games.moves import Withdraw
from hostless.protocol.events import Event
from hostless.show import clocks, flow, seating
from hostless.show.board import dealing, live, round_clock
from hostless.show.draft import Draft
from hostless.show.rulings import walk_back
from hostless.show.speaking import cues, screens
from hostless.show.state import Show
from hostless.show.state.stages import Lobby, Over, Stage
from hostless.show.transitions import Next, Proceed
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
    draft.show = replace(draft.show, paused=False, awaited=None)
    round_clock.restart(draft)
    cues.say(draft, "resume")
    return flow.handler(draft.show.stage).resume(draft)


def start_again(draft: Draft) -> Stage | Next:
    if draft.show.paused or isinstance(draft.show.stage, Lobby | Over):
        return None
    pause(draft)
    return resume(draft)


def take_over(draft: Draft) -> Stage | Next:
    """Have Mike carry on from where a human host went quiet."""
    draft.show = replace(draft.show, human=False, human_next=False)
    draft.events.append(Event("mike_hosts"))
    return start_again(draft)


def note_attendance(draft: Draft) -> None:
    """Note whether the room is empty, as people leave or return. Watch screens do not count."""
    show = draft.show
    empty = not (show.console_open or any(seat.can_speak for seat in show.seats.values()))
    if empty != show.empty:
        draft.show = replace(show, empty=empty, empty_changed=draft.now)


def attendance_time_out(draft: Draft) -> Stage | Next:
    """Pause a room that has stayed empty, or resume one that has waited long enough."""
    show = draft.show
    if not show.empty:
        return resume(draft)
    # If their network went down they all left at about one time, and will all be back.
    since = show.empty_changed - _LEFT_TOGETHER_MS
    people = {p: seat for p, seat in show.seats.items() if seat.key_digest}
    _wait_for(draft, tuple(p for p in people if (people[p].offline_since or 0) >= since))
    return None


def recover(draft: Draft) -> None:
    """Wait for those who were here before a restart, which lost every connection and clock."""
    present = tuple(seat_id for seat_id, seat in draft.show.seats.items() if seat.can_speak)
    round_clock.stop(draft, min(_last_activity(draft.show), draft.now))
    if flow.handler(draft.show.stage).clue_is_open:
        flow.follow(draft, _replace_the_clue(draft))
    for seat_id in present:
        seating.set_presence(draft, seat_id, online=False)
    draft.show = replace(draft.show, console_open=False)
    screens.disconnect_all(draft)
    note_attendance(draft)
    cues.cut(draft)
    dealing.reorder(draft)
    if not isinstance(draft.show.stage, Lobby | Over):
        _wait_for(draft, present)


def _wait_for(draft: Draft, people: tuple[str, ...]) -> None:
    """Pause until these people are back, unless a console has paused already."""
    show = draft.show
    if not show.paused or show.awaited is not None:
        draft.show = replace(show, awaited=tuple(dict.fromkeys((*(show.awaited or ()), *people))))
    _stop_the_clocks(draft)


def _stop_the_clocks(draft: Draft) -> None:
    cues.cut(draft)
    round_clock.stop(draft, draft.now)
    stage = replace(draft.show.stage, opens=None)
    draft.show = replace(draft.show, paused=True, race=None, stage=stage)


def _replace_the_clue(draft: Draft) -> Next:
    """Withdraw a clue that was read and is still open, since it could have been looked up."""
    if draft.show.live_ruling:
        return walk_back.throw_out(draft, "mike")
    draft.apply(Withdraw())
    live.take_down(draft)
    return Proceed()


def _last_activity(show: Show) -> float:
    """The latest time in the show. `opens` alone is unknown while a line is rendered or read."""
    return max(
        show.stage.opens or 0,
        show.console_heard,
        clocks.waiting_for_the_host(show) or 0,
        *(cue.asked for cue in show.cues),
    )

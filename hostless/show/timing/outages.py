"""Time in which the server was not there for its players, which counts against none of them.

A delay is added to the clock that was running, and nobody is told. After an outage the room
pauses until its people are back, and then is told why, and starts again what was cut into.
"""

from hostless.games.moves import Withdraw
from hostless.protocol import messages as m
from hostless.protocol.events import Event
from hostless.show import flow
from hostless.show import inputs as i
from hostless.show.board import dealing, live, round_clock
from hostless.show.draft import Draft
from hostless.show.rulings import walk_back
from hostless.show.seats import approval, seating
from hostless.show.speaking import cues, screens
from hostless.show.state import Show
from hostless.show.state.outage import Outage
from hostless.show.state.stages import Lobby, Over
from hostless.show.timing import clocks, pausing
from hostless.show.transitions import Next, Proceed
from hostless.structs import replace

_MOST_DELAY_MS = 10_000
"""The most that short delays add to one stage, so that a starved server still moves on."""


def allow_for_delay(draft: Draft, ms: float) -> None:
    """Make up for a delay if it fell on a running clock, or may have made a line late."""
    show, began = draft.show, draft.now - ms
    running = show.stage.opens is not None and show.stage.opens <= draft.now
    late = any(cue.at is not None and began <= cue.at <= draft.now for cue in show.cues)
    if _is_playing(show) and (running or late) and show.stage.delayed_ms < _MOST_DELAY_MS:
        _put_off_the_clocks(draft, ms)


def recover_from_stall(draft: Draft, stall: i.Stalled) -> None:
    """Wait to hear from each connection, and meanwhile take what was sent during a freeze."""
    if not _is_playing(draft.show):
        return
    _put_off_the_clocks(draft, stall.ms)
    show = draft.show
    if show.paused and (show.awaited is None or show.empty):
        return
    untold = show.outage or Outage()
    online = tuple(seat_id for seat_id, seat in show.seats.items() if seat.can_speak)
    pausing.wait_for_everyone(draft)
    if stall.cause == "store":  # Some presses may have been refused, so the race cannot stand.
        outage = Outage((Event("save_failed"),), unheard=online)
    else:
        turn = untold.turn if show.paused else show.stage.id
        outage = Outage((Event("server_froze", number=round(stall.ms / 1000)),), turn, online)
        draft.race = show.race
    outage = replace(outage, events=untold.events or outage.events)
    draft.show = replace(draft.show, outage=outage, empty_changed=draft.now)


def recover_from_restart(draft: Draft) -> None:
    """Wait for those who were here before a restart, which lost every connection."""
    show = draft.show
    if _is_playing(show):
        _put_off_the_clocks(draft, max(0, draft.now - _last_activity(show)))
        # A room that everyone has left is put away too, with no fault of the server's.
        events = [] if show.paused and show.empty else [Event("server_restarted")]
        if flow.handler(show.stage).clue_is_open and show.deck.own.only:
            flow.follow(draft, _repeat_the_clue(draft))
            events.append(Event("clue_repeated"))
        elif flow.handler(show.stage).clue_is_open:
            flow.follow(draft, _replace_the_clue(draft))
            events.append(Event("clue_replaced"))
        untold = {event.kind: event for event in (*events, *(show.outage or Outage()).events)}
        draft.show = replace(draft.show, outage=Outage(tuple(untold.values())))
        pausing.wait_for_everyone(draft)
    for seat_id, seat in show.seats.items():
        if seat.can_speak:
            seating.set_presence(draft, seat_id, online=False)
    for applicant_id in show.applicants:
        approval.set_presence(draft, applicant_id, online=False)
    draft.show = replace(draft.show, console_open=False)
    screens.disconnect_all(draft)
    pausing.note_attendance(draft)
    cues.cut(draft)
    dealing.reorder(draft)


def hear_from(draft: Draft, seat_id: str) -> None:
    if (outage := draft.show.outage) and seat_id in outage.unheard:
        unheard = tuple(p for p in outage.unheard if p != seat_id)
        draft.show = replace(draft.show, outage=replace(outage, unheard=unheard))


def may_have_waited(show: Show, message: m.Message) -> bool:
    """Whether a message is for the stage that a freeze cut into, so was sent before the pause."""
    if show.outage is None or show.awaited is None or show.outage.turn != show.stage.id:
        return False
    without_a_turn = m.Press | m.Late | m.BenchAnswer | m.Declare
    return isinstance(message, without_a_turn) or hasattr(message, "turn")


def _is_playing(show: Show) -> bool:
    return not isinstance(show.stage, Lobby | Over)


def _put_off_the_clocks(draft: Draft, ms: float) -> None:
    show = draft.show
    seats = {
        p: seat if gone is None else replace(seat, offline_since=min(gone + ms, draft.now))
        for p, seat in show.seats.items()
        for gone in [seat.offline_since]
    }
    stage = replace(show.stage, delayed_ms=show.stage.delayed_ms + ms)
    changed = min(show.empty_changed + ms, draft.now)
    draft.show = replace(show, seats=seats, stage=stage, empty_changed=changed)
    round_clock.stop(draft, draft.now - ms)
    round_clock.restart(draft)


def _replace_the_clue(draft: Draft) -> Next:
    """Withdraw a clue that was read and is still open, since it could have been looked up."""
    if draft.show.live_ruling:
        return walk_back.throw_out(draft, "server")
    draft.apply(Withdraw())
    live.take_down(draft)
    return Proceed()


def _repeat_the_clue(draft: Draft) -> Next:
    """Start a clue that has no stand-in afresh. A wager stands, since it was made unseen."""
    if draft.show.live_ruling:
        walk_back.return_misses(draft)
    draft.play = replace(draft.play, bench={})
    live.read(draft)
    return Proceed()


def _last_activity(show: Show) -> float:
    """The latest time that the show is known to have reached. A line may have been cut short."""
    return max(
        0 if show.cues else show.stage.opens or 0,
        show.console_heard,
        show.empty_changed,
        clocks.waiting_for_the_host(show) or 0,
        *(cue.asked for cue in show.cues),
    )

"""A round's time limit. It is looked at between clues, and does not run in a pause or an outage."""

from hostless.games.needs import TimeLimit
from hostless.show.draft import Draft
from hostless.show.state import RoundClock
from hostless.structs import replace


def run(draft: Draft, limit: TimeLimit | None) -> None:
    clock = draft.show.round_clock
    if limit and (clock is None or clock.round != limit.round):
        _set(draft, RoundClock(limit.round, limit.minutes * 60_000, None))
    elif clock:
        _set(draft, replace(clock, resting=False))
    restart(draft)


def rest(draft: Draft) -> None:
    if clock := draft.show.round_clock:
        _set(draft, RoundClock(clock.round, _left(clock, draft.now), None, resting=True))


def has_run_out(draft: Draft, limit: TimeLimit) -> bool:
    clock = draft.show.round_clock
    return clock is not None and clock.round == limit.round and _left(clock, draft.now) <= 0


def stop(draft: Draft, at: float) -> None:
    if clock := draft.show.round_clock:
        _set(draft, replace(clock, left_ms=_left(clock, at), since=None))


def restart(draft: Draft) -> None:
    clock = draft.show.round_clock
    if clock and clock.since is None and not (clock.resting or draft.show.paused):
        _set(draft, replace(clock, since=draft.now))


def _set(draft: Draft, clock: RoundClock) -> None:
    draft.show = replace(draft.show, round_clock=clock)


def _left(clock: RoundClock, at: float) -> float:
    return clock.left_ms - (0 if clock.since is None else max(0, at - clock.since))

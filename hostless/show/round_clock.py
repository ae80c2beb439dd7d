"""A round's time limit. It is looked at between clues, and does not run in a pause or an outage."""

from hostless.rules.needs import TimeLimit
from hostless.show.scene import Scene
from hostless.show.state import RoundClock


def run(scene: Scene, limit: TimeLimit | None) -> None:
    clock = scene.show.round_clock
    if limit and (clock is None or clock.round != limit.round):
        scene.set(round_clock=RoundClock(limit.round, limit.minutes * 60_000, None))
    elif clock:
        scene.amend("round_clock", resting=False)
    restart(scene)


def rest(scene: Scene) -> None:
    if scene.show.round_clock:
        stop(scene, scene.now)
        scene.amend("round_clock", resting=True)


def has_run_out(scene: Scene, limit: TimeLimit) -> bool:
    clock = scene.show.round_clock
    return clock is not None and clock.round == limit.round and _left(clock, scene.now) <= 0


def stop(scene: Scene, at: float) -> None:
    if clock := scene.show.round_clock:
        scene.amend("round_clock", left_ms=_left(clock, at), since=None)


def restart(scene: Scene) -> None:
    clock = scene.show.round_clock
    if clock and clock.since is None and not (clock.resting or scene.show.paused):
        scene.amend("round_clock", since=scene.now)


def _left(clock: RoundClock, at: float) -> float:
    return clock.left_ms - (0 if clock.since is None else max(0, at - clock.since))

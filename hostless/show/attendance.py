"""Waiting for the room: when everybody has gone, and when the server itself has been away."""

from hostless.rules.moves import Withdraw
from hostless.show import (
    clocks,
    cues,
    flow,
    live,
    pausing,
    round_clock,
    screens,
    seating,
    stocking,
    walk_back,
)
from hostless.show.scene import Scene
from hostless.show.stages import Answering, Lobby, Over, Racing, Writing
from hostless.show.state import Show

_LEFT_TOGETHER_MS = 60_000


def note(scene: Scene) -> None:
    """Somebody has come or gone. A watch screen is nobody."""
    show = scene.show
    empty = not (show.console_open or any(seat.can_speak for seat in show.seats.values()))
    if empty != show.empty:
        scene.set(empty=empty, empty_changed=scene.now)


def time_out(scene: Scene) -> None:
    show = scene.show
    if show.empty:
        # If their network went down they all left at about one time, and will all be back.
        since = show.empty_changed - _LEFT_TOGETHER_MS
        people = {p: seat for p, seat in show.seats.items() if seat.key_digest}
        pausing.wait_for(scene, tuple(p for p in people if (people[p].offline_since or 0) >= since))
    else:
        pausing.resume(scene)


def recover(scene: Scene) -> None:
    """After a restart, every connection and clock is gone."""
    present = tuple(player for player, seat in scene.show.seats.items() if seat.can_speak)
    round_clock.stop(scene, min(_last_sign_of_life(scene.show), scene.now))
    if isinstance(scene.show.stage, Racing | Answering | Writing):
        _replace_the_clue(scene)
    for player in present:
        seating.set_presence(scene, player, online=False)
    scene.set(console_open=False)
    screens.disconnect_all(scene)
    note(scene)
    cues.cut(scene)
    stocking.reorder(scene)
    if not isinstance(scene.show.stage, Lobby | Over):
        pausing.wait_for(scene, present)


def _replace_the_clue(scene: Scene) -> None:
    """It has been read and is still open, so it could have been looked up meanwhile."""
    if scene.show.ruling and scene.show.is_live(scene.ruling.play):
        walk_back.throw_out(scene, "mike")
    else:
        flow.move(scene, Withdraw())
        live.take_down(scene)
        flow.proceed(scene)


def _last_sign_of_life(show: Show) -> float:
    """A stage has no `opens` while a line is being rendered or a human host is reading."""
    return max(
        show.stage.opens or 0,
        show.console_heard,
        clocks.waiting_for_the_host(show) or 0,
        *(cue.asked for cue in show.cues),
    )

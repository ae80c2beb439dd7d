"""Stopping the clocks, and picking up again after a pause or a restart."""

from hostless.errors import Refused
from hostless.rules.moves import Withdraw
from hostless.rules.needs import Wager, WriteIn
from hostless.show import (
    answering,
    clocks,
    cues,
    flow,
    live,
    round_clock,
    seating,
    staging,
    stocking,
    walk_back,
)
from hostless.show.scene import Scene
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


def pause(scene: Scene) -> None:
    if scene.show.paused or isinstance(scene.show.stage, Lobby):
        raise Refused("illegal", "Nothing is being played.")
    cues.cut(scene)
    round_clock.stop(scene, scene.now)
    scene.set(paused=True, race=None)
    scene.amend("stage", opens=None)


def resume(scene: Scene) -> None:
    """Whatever the pause cut into starts again in full, so that it costs nobody."""
    if not scene.show.paused:
        raise Refused("stale", "The match is not paused.")
    scene.set(paused=False)
    round_clock.restart(scene)
    _carry_on(scene)


def _carry_on(scene: Scene) -> None:
    cues.say(scene, "resume")
    match stage := scene.show.stage:
        case Picking() | Spotlit():
            flow.proceed(scene)
        case Revealing(ruled=False):
            staging.reveal(scene, scene.show.need(WriteIn))
        case Wagering():
            staging.ask_for_wagers(scene, scene.show.need(Wager))
        case Answering() if stage.earlier is not None or scene.play.manner == "race":
            answering.call_on(scene, stage.player, stage.earlier, stage.reminded)
        case Racing() | Answering() | Writing():
            live.read(scene)
            flow.proceed(scene)


def start_again(scene: Scene) -> None:
    if not scene.show.paused and not isinstance(scene.show.stage, Lobby | Over):
        pause(scene)
        resume(scene)


def recover(scene: Scene) -> None:
    """Carry on after a restart. A clue that was live is replaced, since it could be looked up."""
    round_clock.stop(scene, min(_last_sign_of_life(scene.show), scene.now))
    for player, seat in scene.show.seats.items():
        seating.set_presence(scene, player, online=bool(seat.robot) and not seat.removed)
    scene.set(console_open=False, race=None)
    cues.cut(scene)
    stocking.reorder(scene)
    if isinstance(scene.show.stage, Lobby | Over):
        return
    round_clock.restart(scene)
    # Nothing can be gained by looking up a clue that is unread, or whose responses are all in.
    if isinstance(scene.show.stage, Opening | Wagering | Revealing | Ballot | Closing):
        scene.amend("stage", opens=None)
        if not scene.show.paused:
            _carry_on(scene)
        return
    if not scene.show.paused:
        cues.say(scene, "resume")
    if scene.show.ruling and scene.show.is_live(scene.ruling.play):
        walk_back.throw_out(scene, "mike")
    else:
        if scene.show.play:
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

"""Stopping the clocks, and picking up again."""

from hostless.errors import Refused
from hostless.rules.needs import Wager, WriteIn
from hostless.show import (
    answering,
    cues,
    flow,
    live,
    round_clock,
    staging,
)
from hostless.show.scene import Scene
from hostless.show.stages import (
    Answering,
    Lobby,
    Over,
    Picking,
    Racing,
    Revealing,
    Spotlit,
    Wagering,
    Writing,
)


def pause(scene: Scene) -> None:
    if scene.show.awaited is not None:  # It was waiting for people. Now it waits for the console.
        scene.set(awaited=None)
    elif scene.show.paused:
        raise Refused("stale", "The match is already paused.")
    elif isinstance(scene.show.stage, Lobby):
        raise Refused("illegal", "Nothing is being played.")
    _stop_the_clocks(scene)


def wait_for(scene: Scene, people: tuple[str, ...]) -> None:
    """A pause that ends by itself, unless a console has paused already."""
    if not scene.show.paused or scene.show.awaited is not None:
        scene.set(awaited=tuple(dict.fromkeys((*(scene.show.awaited or ()), *people))))
    _stop_the_clocks(scene)


def _stop_the_clocks(scene: Scene) -> None:
    cues.cut(scene)
    round_clock.stop(scene, scene.now)
    scene.set(paused=True, race=None)
    scene.amend("stage", opens=None)


def resume(scene: Scene) -> None:
    """Whatever the pause cut into starts again in full, so that it costs nobody."""
    if not scene.show.paused:
        raise Refused("stale", "The match is not paused.")
    scene.set(paused=False, awaited=None)
    round_clock.restart(scene)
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

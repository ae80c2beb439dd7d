"""A person at the console in Mike's place. They make the same moves, and the voices are silent."""

from hostless.errors import Refused
from hostless.rules.events import Event
from hostless.show import cues, flow, opening, pausing, staging
from hostless.show.scene import Scene
from hostless.show.stages import Opening, Picking, Racing, Spotlit, Writing


def hand_to(scene: Scene, human: bool) -> None:
    """At once between clues, and otherwise when this clue is over."""
    if human == scene.show.human_next:
        raise Refused("stale", f"{'A person' if human else 'Mike'} is already hosting, or is next.")
    scene.set(human_next=human)
    stage = scene.show.stage
    if isinstance(stage, Picking | Spotlit):
        cues.cut(scene)
        flow.proceed(scene)
    elif scene.show.game is None:
        staging.change_host(scene)
        if isinstance(stage, Opening):
            opening.skip(scene, stage.id)


def arm(scene: Scene, turn: int) -> None:
    writing = isinstance(scene.show.stage, Writing)
    stage = scene.stage(Writing, turn) if writing else scene.stage(Racing, turn)
    if stage.unarmed_since is None:
        raise Refused("stale", "The buzzers are already armed.")
    if scene.show.paused:
        raise Refused("paused", "The match is paused.")
    scene.amend("stage", unarmed_since=None)


def give_up(scene: Scene, turn: int) -> None:
    """Call a stumper without waiting for the lights."""
    scene.stage(Racing, turn)
    race = scene.show.race
    if race and race.order(scene.show.seed):
        raise Refused("stale", "Somebody has buzzed.")
    flow.reveal_stumper(scene)


def take_over(scene: Scene) -> None:
    """The host has gone quiet, so Mike carries on from where they stopped."""
    scene.set(human=False, human_next=False)
    scene.events.append(Event("mike_hosts"))
    pausing.start_again(scene)

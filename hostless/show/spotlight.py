"""A player's introduction or anecdote. Nothing listens: it ends on a timer or a skip."""

from hostless.errors import Refused
from hostless.rules.moves import MoveOn
from hostless.show import cues, flow
from hostless.show.scene import Scene
from hostless.show.stages import Spotlit


def skip(scene: Scene, turn: int, player: str | None = None) -> None:
    """By the player whose moment it is, or from a console."""
    stage = scene.stage(Spotlit, turn)
    if player not in (None, stage.player):
        raise Refused("forbidden", f"This is {scene.name(stage.player)}'s moment.")
    cues.cut(scene, lambda cue: cue.event.startswith(stage.occasion))
    move_on(scene, stage)


def move_on(scene: Scene, stage: Spotlit) -> None:
    flow.advance(scene, MoveOn(stage.player, stage.occasion))

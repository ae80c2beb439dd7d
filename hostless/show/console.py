"""What a console can do. It rules and reverses through the same code as Mike and the room."""

from hostless.errors import Refused
from hostless.rules.events import Event
from hostless.rules.moves import Adjust
from hostless.show import (
    answering,
    ending,
    flow,
    hosting,
    opening,
    pausing,
    picking,
    racing,
    rulings,
    seating,
    stocking,
    story,
    walk_back,
)
from hostless.show import messages as m
from hostless.show.scene import Scene
from hostless.show.stages import Answering


def handle(scene: Scene, operator: str | None, message: m.ConsoleMessage) -> None:
    match message:
        case m.AddRobot(skill):
            seating.seat_robot(scene, skill)
        case m.Strike(title):
            stocking.strike(scene, title)
        case m.Start():
            opening.start(scene)
        case m.Skip(turn):
            opening.skip(scene, turn)
        case m.Rule(turn, correct):
            stage = scene.stage(Answering, turn)
            reason = "Ruled by the host." if scene.show.human else "Ruled from the console."
            answering.rule(scene, stage, stage.words, correct, reason, by="console")
        case m.Peek(clue):
            _peek(scene, operator, clue)
        case m.Reverse():
            _reverse(scene, message)
        case m.ThrowOut(clue):
            _throw_out(scene, clue)
        case m.SetHost(human):
            hosting.hand_to(scene, human)
        case m.Choose():
            picking.choose_for_them(scene, message)
        case m.Arm(turn):
            hosting.arm(scene, turn)
        case m.GiveUp(turn):
            hosting.give_up(scene, turn)
        case m.Adjust(player, amount):
            scene.events += flow.move(scene, Adjust(player, amount))
        case m.Remove(player):
            seating.remove(scene, player)
        case m.Pause():
            pausing.pause(scene)
        case m.Resume():
            pausing.resume(scene)
        case m.End():
            ending.end_early(scene)


def _peek(scene: Scene, operator: str | None, clue: int) -> None:
    play, stage = scene.play, scene.show.stage
    if play.id != clue or operator in play.peeked:
        raise Refused("stale", "That response is already out.")
    if isinstance(stage, Answering) and stage.player == operator:
        raise Refused("forbidden", "You are answering this clue.")
    scene.amend("play", peeked=(*play.peeked, operator))
    story.tell(scene, [Event("peek", operator)])
    if operator:
        racing.bar(scene, operator)


def _reverse(scene: Scene, message: m.Reverse) -> None:
    if scene.ruling.id != message.ruling:
        raise Refused("stale", "There has been another ruling since.")
    if message.player is None:
        walk_back.reverse(scene, "console")
    else:
        walk_back.award(scene, message.player, "console")


def _throw_out(scene: Scene, clue: int) -> None:
    if scene.show.play and scene.play.id == clue:
        rulings.make(scene, "thrown_out", None, "console")
    elif scene.ruling.play.id != clue or scene.ruling.outcome == "thrown_out":
        raise Refused("stale", "That clue has gone.")
    walk_back.throw_out(scene, "console")

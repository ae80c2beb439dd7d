"""What a console can do. It rules and reverses through the same code as Mike and the room."""

from hostless.errors import Refused
from hostless.rules.events import Event
from hostless.rules.moves import Adjust
from hostless.rules.needs import Wager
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
    spotlight,
    stocking,
    story,
    wagering,
    walk_back,
    writing,
)
from hostless.show import messages as m
from hostless.show.scene import Scene
from hostless.show.stages import Answering, Revealing, Spotlit, Wagering


def handle(scene: Scene, operator: str | None, message: m.ConsoleMessage) -> None:
    match message:
        case m.AddRobot(skill):
            seating.seat_robot(scene, skill)
        case m.Strike(title):
            stocking.strike(scene, title)
        case m.Start():
            opening.start(scene)
        case m.Skip(turn) if isinstance(scene.show.stage, Spotlit):
            spotlight.skip(scene, turn)
        case m.Skip(turn):
            opening.skip(scene, turn)
        case m.Rule():
            _rule(scene, message)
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
        case m.SetWager():
            wagering.place_for_them(scene, message)
        case m.Arm(turn):
            hosting.arm(scene, turn)
        case m.GiveUp(turn):
            hosting.give_up(scene, turn)
        case m.Adjust(player, amount):
            _adjust(scene, player, amount)
        case m.Remove(player):
            seating.remove(scene, player)
        case m.Pause():
            pausing.pause(scene)
        case m.Resume():
            pausing.resume(scene)
        case m.End():
            ending.end_early(scene)


def _rule(scene: Scene, message: m.Rule) -> None:
    reason = "Ruled by the host." if scene.show.human else "Ruled from the console."
    if isinstance(scene.show.stage, Revealing):
        reveal = scene.stage(Revealing, message.turn)
        writing.rule(scene, reveal, message.correct, reason, by="console")
    else:
        stage = scene.stage(Answering, message.turn)
        answering.rule(scene, stage, stage.words, message.correct, reason, by="console")


def _adjust(scene: Scene, player: str, amount: int) -> None:
    scene.events += flow.move(scene, Adjust(player, amount))
    taking_wagers = isinstance(scene.show.stage, Wagering)
    if taking_wagers and player in scene.play.peeked and _has_yet_to_answer(scene, player):
        raise Refused("illegal", "That would bring in a player who has seen the response.")


def _peek(scene: Scene, operator: str | None, clue: int) -> None:
    play = scene.play
    if play.id != clue or operator in play.peeked:
        raise Refused("stale", "That response is already out.")
    if _has_yet_to_answer(scene, operator):
        raise Refused("forbidden", "You are answering this clue.")
    scene.amend("play", peeked=(*play.peeked, operator))
    story.tell(scene, [Event("peek", operator)])
    if operator:
        racing.bar(scene, operator)


def _has_yet_to_answer(scene: Scene, operator: str | None) -> bool:
    """A racer who peeks can sit the clue out. These cannot."""
    match stage := scene.show.stage:
        case Answering():
            return stage.player == operator
        case Wagering():
            return operator in scene.show.need(Wager).limits
    return operator in scene.play.wagers and not isinstance(stage, Revealing)


def _reverse(scene: Scene, message: m.Reverse) -> None:
    if scene.ruling.id != message.ruling:
        raise Refused("stale", "There has been another ruling since.")
    if scene.ruling.play.is_write_in:
        walk_back.revise(scene, message.player or scene.ruling.player or "", "console")
    elif message.player is None:
        walk_back.reverse(scene, "console")
    else:
        walk_back.award(scene, message.player, "console")


def _throw_out(scene: Scene, clue: int) -> None:
    if scene.show.play and scene.play.id == clue:
        rulings.make(scene, "thrown_out", None, "console")
    elif scene.ruling.play.id != clue or scene.ruling.outcome == "thrown_out":
        raise Refused("stale", "That clue has gone.")
    walk_back.throw_out(scene, "console")

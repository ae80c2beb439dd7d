"""A write-in: responses saved as they are typed, then revealed and ruled on one at a time."""

from msgspec.structs import replace

from hostless.errors import Refused
from hostless.judge import Verdict, judge_answer
from hostless.rules.moves import Miss, Take
from hostless.rules.needs import WriteIn
from hostless.show import cues, flow, form, rulings, staging, story
from hostless.show.messages import Write
from hostless.show.scene import Scene
from hostless.show.stages import Revealing, Writing
from hostless.show.state import Attempt, Authority


def write(scene: Scene, player: str, message: Write) -> None:
    stage = scene.stage(Writing, message.turn)
    if player not in scene.play.wagers:
        raise Refused("forbidden", "You need money to wager to take part in this clue.")
    scene.amend("play", written=scene.play.written | {player: " ".join(message.words.split())})
    others = tuple(p for p in stage.done if p != player)
    scene.amend("stage", done=(*others, player) if message.done else others)


def pens_down(scene: Scene) -> None:
    cues.say(scene, "pens_down")
    staging.reveal(scene, scene.show.need(WriteIn))


def time_out(scene: Scene, stage: Revealing) -> None:
    if stage.ruled:
        flow.proceed(scene)
        return
    play, words = scene.play, scene.play.written.get(stage.player, "")
    judgement = judge_answer(play.clue, words, category=play.title)
    correct = judgement.verdict is Verdict.CORRECT
    if correct and form.is_lacking(scene, words):
        rule(scene, stage, False, form.LACKING, line="no_form")
    else:
        rule(scene, stage, correct, judgement.reason)


def rule(
    scene: Scene,
    stage: Revealing,
    correct: bool,
    reason: str,
    *,
    by: Authority = "mike",
    line: str = "wrong",
) -> None:
    if stage.ruled:
        raise Refused("stale", "That has been ruled on. Reverse it instead.")
    need, player = scene.show.need(WriteIn), stage.player
    attempt = Attempt(player, scene.play.written.get(player, ""), correct, reason)
    rulings.answer(scene, attempt, by)
    scene.amend("ruling", disputes=scene.ruling.disputes | {player: ()})
    cues.say(scene, "correct" if correct else line)
    story.tell(scene, flow.move(scene, Take(player) if correct else Miss(player)))
    rulings.record(scene)
    if scene.game.live:
        pause = need.reveal_seconds * 1000
        scene.set(stage=replace(stage, id=scene.new_id(), opens=None, allowed_ms=pause, ruled=True))
    else:
        cues.say(scene, "stumper")
        cues.say_response(scene)
        flow.proceed(scene)

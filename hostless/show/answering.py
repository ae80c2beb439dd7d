"""The winner's turn: listening, the ways round a microphone that fails, and the ruling."""

from collections.abc import Sequence

from hostless.errors import Refused
from hostless.judge import Judgement, Verdict, judge_answer
from hostless.rules.moves import Miss, Take
from hostless.show import clocks, cues, flow, form, rulings, staging
from hostless.show import messages as m
from hostless.show.scene import Scene
from hostless.show.stages import Answering
from hostless.show.state import Attempt, Authority

_MICROPHONE_PATIENCE_MS = 2000


def call_on(scene: Scene, player: str, earlier: str | None = None, reminded: bool = False) -> None:
    cues.say(scene, "buzz", name=scene.show.seats[player].called)
    allowed = scene.host.answer_seconds * 1000
    turn = Answering(player, allowed, earlier=earlier, reminded=reminded, id=scene.new_id())
    staging.listen(scene, turn)


def handle(scene: Scene, player: str, message: m.AnswerMessage) -> None:
    stage = scene.stage(Answering, message.turn)
    if player != stage.player:
        raise Refused("forbidden", f"{scene.name(stage.player)} won this race.")
    match message:
        case m.Typing(words=words) | m.Answer(words=words) if scene.show.human:
            scene.amend("stage", words=words.strip())
        case _ if scene.show.human:
            raise Refused("illegal", "Answer aloud. The host will rule.")
        case m.Listening():
            if stage.opens is not None and stage.restarted is None:
                scene.amend(
                    "stage", restarted=min(scene.now, stage.opens + _MICROPHONE_PATIENCE_MS)
                )
        case m.Hearing(words=words):
            _note_speech(scene, stage, words.strip())
        case m.Typing(words=words):
            if stage.mode == "call":
                _move_to_typing(scene)
            scene.amend("stage", words=words.strip(), typed=True, mode="typing")
        case m.Answer():
            _answer(scene, stage, message)
        case m.MicrophoneFailed():
            if stage.microphone_failed or stage.mode != "voice":
                raise Refused("stale", "You have already been moved to typing.")
            _move_to_typing(scene)
            scene.amend("stage", microphone_failed=True)
        case m.OnCall():
            if not scene.show.console_open:
                raise Refused("illegal", "No console is open to rule. Type your answer.")
            if stage.tried_the_call:
                raise Refused("stale", "Nobody ruled on the call. Type your answer.")
            scene.amend("stage", mode="call", tried_the_call=True, restarted=scene.now)


def leave_an_empty_call(scene: Scene) -> None:
    """With no console to rule, waiting on the call would only hold the room up."""
    show = scene.show
    on_the_call = isinstance(show.stage, Answering) and show.stage.mode == "call"
    if on_the_call and not (show.console_open or show.human):
        _move_to_typing(scene)


def time_out(scene: Scene, stage: Answering) -> None:
    """Whatever was heard or typed by now is the answer."""
    if stage.mode == "call":
        _move_to_typing(scene)
        return
    judgement = _judge(scene, stage, stage.words)
    if judgement.verdict is Verdict.NONE:
        rule(scene, stage, stage.words, False, "No answer came in time.", line="no_answer")
    else:
        _act_on(scene, stage, stage.words, judgement, stage.typed)


def rule(
    scene: Scene,
    stage: Answering,
    words: str,
    correct: bool,
    reason: str,
    *,
    by: Authority = "mike",
    line: str = "wrong",
    repeat: bool = False,
) -> None:
    """With `repeat`, Mike gives a right response himself, since the room has not heard it."""
    heard = " … ".join(filter(None, (stage.earlier, words)))
    rulings.answer(scene, Attempt(stage.player, heard, correct, reason), by)
    if correct:
        cues.say(scene, "correct")
        if repeat:
            cues.say_response(scene)
        flow.settle(scene, Take(stage.player))
    else:
        cues.say(scene, line)
        flow.move(scene, Miss(stage.player))
        rulings.record(scene)
        flow.proceed(scene)


def _answer(scene: Scene, stage: Answering, message: m.Answer) -> None:
    words = message.words.strip()
    judgement = _judge(scene, stage, words, message.alternatives)
    complete = judgement.verdict is Verdict.CORRECT and not form.is_lacking(
        scene, words, stage.earlier or "", *message.alternatives
    )
    if judgement.verdict is Verdict.NONE:
        if words and not stage.typed:
            scene.amend("stage", words="", last_heard=scene.now)
    elif message.unfinished and not complete:
        _note_speech(scene, stage, words)
    else:
        _act_on(scene, stage, words, judgement, message.typed, message.alternatives)


def _note_speech(scene: Scene, stage: Answering, words: str) -> None:
    """Speech is under way, with these words so far if any have been made out."""
    # A microphone left open beside a typist must not write over their answer.
    if not stage.typed:
        scene.amend("stage", words=words or stage.words, last_heard=scene.now)


def _judge(
    scene: Scene, stage: Answering, words: str, alternatives: Sequence[str] = ()
) -> Judgement:
    play = scene.play
    return judge_answer(
        play.clue,
        words,
        category=play.title,
        alternatives=alternatives,
        earlier=stage.earlier or "",
    )


def _act_on(
    scene: Scene,
    stage: Answering,
    words: str,
    judgement: Judgement,
    typed: bool,
    alternatives: Sequence[str] = (),
) -> None:
    correct = judgement.verdict is Verdict.CORRECT
    if judgement.verdict is Verdict.PROMPT and stage.earlier is None:
        _ask_again(scene, stage, words, typed, "be_specific")
    elif not (correct and form.is_lacking(scene, words, stage.earlier or "", *alternatives)):
        rule(scene, stage, words, correct, judgement.reason, repeat=typed)
    elif form.wanted(scene.show) == "remind" and not stage.reminded:
        _ask_again(scene, stage, " ".join(filter(None, (stage.earlier, words))), typed, "reminder")
        scene.amend("stage", reminded=True, allowed_ms=scene.host.answer_seconds * 1000)
    else:
        # Saying why would hand the response to anyone who can still buzz.
        line = "wrong" if scene.play.manner == "race" else "no_form"
        rule(scene, stage, words, False, form.LACKING, line=line)


def _ask_again(scene: Scene, stage: Answering, words: str, typed: bool, line: str) -> None:
    left = min((clocks.stage_deadline(scene.show) or float("inf")) - scene.now, stage.allowed_ms)
    cues.say(scene, line)
    second_try = Answering(
        stage.player,
        allowed_ms=max(left, scene.host.prompt_seconds * 1000),
        mode="typing" if typed else "voice",
        earlier=words,
        microphone_failed=stage.microphone_failed,
        id=scene.new_id(),
    )
    scene.set(stage=second_try)


def _move_to_typing(scene: Scene) -> None:
    allowed = scene.host.answer_seconds * 1000
    scene.amend("stage", mode="typing", allowed_ms=allowed, restarted=scene.now)

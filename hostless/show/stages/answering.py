"""One player's answer: listening, the ways round a microphone that fails, and the ruling."""

from collections.abc import Sequence

from hostless.errors import Refused
from hostless.games import needs
from hostless.games.moves import Close, Miss, Take
from hostless.judge import Judgement, Verdict
from hostless.protocol import messages as m
from hostless.protocol.events import Event
from hostless.protocol.view import Authority
from hostless.show.board import live, media
from hostless.show.draft import Draft
from hostless.show.edits import take_in_order
from hostless.show.rulings import excuses, form, record, tries
from hostless.show.seats import juniors, roles
from hostless.show.speaking import cues
from hostless.show.stages.base import Handler, too_late
from hostless.show.state import Attempt, Show
from hostless.show.state.stages import Answering
from hostless.show.transitions import Next, Proceed, Then
from hostless.structs import replace

_MICROPHONE_TIMEOUT_MS = 2000
_PAUSE_IN_SPEECH_MS = 1500
_NO_ANSWER = "No answer came in time."
_NOT_REPEATED = "That could not be made out, and no second try came in time."


def begin(draft: Draft, seat_id: str) -> Answering:
    """Call on the winner of a race."""
    cues.say(draft, "buzz", name=draft.seat(seat_id).called)
    return _listen(draft, seat_id, draft.host.answer_seconds)


def begin_solo(draft: Draft, need: needs.Solo) -> Answering:
    draft.play = replace(draft.play, wagers={need.player: need.wager})
    live.read_if_unread(draft)
    draft.race = None
    seat_id = roles.soloist(draft.show, need.player)
    if seat_id != draft.show.seat_for(need.player):  # Mike has been speaking to the captain.
        cues.say(draft, "buzz", name=draft.seat(seat_id).called)
    return _listen(draft, seat_id, need.seconds)


class AnsweringHandler(Handler[Answering]):
    clue_is_open = True

    def from_player(self, draft: Draft, seat_id: str, message: m.PlayerMessage) -> Answering | Next:
        stage = self.stage
        if not isinstance(message, m.AnswerMessage):
            raise too_late()
        if seat_id != stage.player:
            deed = "won this race" if draft.play.kind == "race" else "is answering this clue"
            raise Refused("forbidden", f"{draft.seat(stage.player).name} {deed}.")
        if draft.play.exact and _is_aloud(message):
            raise Refused("illegal", "Spelling counts in this category, so type your answer.")
        only_a_sound = isinstance(message, m.Hearing) and not message.words
        if isinstance(message, m.FromABox) and not only_a_sound:
            take_in_order(draft, draft.show.contestant_of(seat_id), message)
        match message:
            case m.Typing(words=words) | m.Answer(words=words) if draft.show.human:
                return replace(stage, words=words.strip())
            case _ if draft.show.human:
                raise Refused("illegal", "Answer aloud. The host will rule.")
            case m.Listening():
                if stage.opens is None or stage.restarted is not None:
                    return None
                latest = stage.opens + _MICROPHONE_TIMEOUT_MS
                return replace(stage, restarted=min(draft.now, latest))
            case m.Hearing(words=words):
                return self._note_speech(draft, words.strip())
            case m.Typing(words=words):
                return self._note_typing(draft, words.strip())
            case m.Answer():
                return self._answer(draft, message)
            case m.MicrophoneFailed():
                if stage.microphone_failed or stage.mode != "voice":
                    raise Refused("stale", "You have already been moved to typing.")
                return replace(_moved_to_typing(draft, stage), microphone_failed=True)
            case m.OnCall():
                if not draft.show.console_open:
                    raise Refused("illegal", "No console is open to rule. Type your answer.")
                if stage.tried_the_call:
                    raise Refused("stale", "Nobody ruled on the call. Type your answer.")
                return replace(stage, mode="call", tried_the_call=True, restarted=draft.now)

    def from_console(self, draft: Draft, message: m.ConsoleMessage) -> Next:
        is_hosted_solo = draft.show.human and draft.play.kind == "solo"
        if isinstance(message, m.Arm) and is_hosted_solo and media.play_sound(draft):
            return None
        if not isinstance(message, m.Rule):
            raise too_late()
        reason = record.consoles_reason(draft)
        return self._rule(draft, self.stage.words, message.correct, reason, by="console")

    def deadline(self, show: Show, opens: float) -> float:
        stage, host = self.stage, show.settings.host
        start = max(opens, stage.restarted or opens)
        if stage.mode == "call":
            return start + host.call_seconds * 1000
        if stage.typed:
            return start + max(
                stage.allowed_ms, juniors.allowed_ms(show, host.typing_seconds, stage.player)
            )
        due = start + stage.allowed_ms
        under_way = stage.words or (stage.last_heard or 0) >= due - _PAUSE_IN_SPEECH_MS
        return due + host.overrun_seconds * 1000 if under_way else due

    def hosts_turn_since(self) -> float | None:
        return self.stage.opens

    def has_yet_to_answer(self, show: Show, contestant: str | None) -> bool:
        return contestant == show.contestant_of(self.stage.player)

    def time_out(self, draft: Draft) -> Answering | Next:
        """Take whatever was heard or typed by now as the answer."""
        stage = self.stage
        if stage.mode == "call":
            return _moved_to_typing(draft, stage)
        judgement = tries.judge(draft, stage, stage.words, stage.typed)
        if judgement.verdict is not Verdict.CORRECT and excuses.is_owed(draft, stage):
            return excuses.excuse(draft, stage.player)
        if judgement.verdict is Verdict.NONE:
            words, reason = ("", _NOT_REPEATED) if stage.repeating else (stage.words, _NO_ANSWER)
            return self._rule(draft, words, False, reason, line="no_answer")
        return self._act_on(draft, stage.words, judgement, stage.typed)

    def resume(self, draft: Draft) -> Answering:
        stage = self.stage
        if stage.earlier is None and stage.unclear is None and draft.play.kind == "solo":
            live.read(draft)
            fresh = begin_solo(draft, draft.show.need(needs.Solo))
        else:
            fresh = begin(draft, stage.player)
        fresh = replace(_with_tries_of(stage, fresh), repeating=stage.repeating)
        # Words that were cut off are kept only for a typist who is there to finish them.
        if stage.typed and draft.seat(stage.player).online and not draft.show.human:
            return replace(fresh, words=stage.words, typed=True, mode="typing")
        return fresh

    def _answer(self, draft: Draft, message: m.Answer) -> Answering | Next:
        stage, words = self.stage, message.words.strip()
        judgement = tries.judge(draft, stage, words, message.typed, message.alternatives)
        if judgement.verdict is Verdict.NONE and message.typed:
            return replace(self._note_typing(draft, words), filler=True)
        if judgement.verdict is Verdict.NONE:
            heard = words and not stage.typed
            return replace(stage, words="", last_heard=draft.now) if heard else None
        complete = judgement.verdict is Verdict.CORRECT and not tries.lack_the_form(
            draft, stage, words, *message.alternatives
        )
        # Among choices, going on listening would tell the speaker to try another.
        if message.unfinished and (draft.play.clue.choices or not complete):
            return self._note_speech(draft, words)
        return self._act_on(draft, words, judgement, message.typed, message.alternatives)

    def _note_typing(self, draft: Draft, words: str) -> Answering:
        stage = _moved_to_typing(draft, self.stage) if self.stage.mode == "call" else self.stage
        return replace(stage, words=words, typed=True, mode="typing", filler=False)

    def _note_speech(self, draft: Draft, words: str) -> Answering | None:
        """Note that speech is under way, with these words so far if any have been made out."""
        if self.stage.typed:  # A microphone left open must not write over a typist's answer.
            return None
        return replace(self.stage, words=words or self.stage.words, last_heard=draft.now)

    def _act_on(
        self,
        draft: Draft,
        words: str,
        judgement: Judgement,
        typed: bool,
        alternatives: Sequence[str] = (),
    ) -> Answering | Next:
        stage, correct = self.stage, judgement.verdict is Verdict.CORRECT
        if judgement.verdict is Verdict.AGAIN:
            return replace(self._next_try(draft, "say_again", typed), unclear=words, repeating=True)
        if judgement.verdict is Verdict.PROMPT and stage.earlier is None:
            return replace(self._next_try(draft, "be_specific", typed), earlier=words)
        if not (correct and tries.lack_the_form(draft, stage, words, *alternatives)):
            return self._rule(draft, words, correct, judgement.reason, repeat=typed)
        if form.wanted(draft.show) == "remind" and not stage.reminded:
            so_far = " ".join(filter(None, (stage.earlier, words)))
            asked, in_full = self._next_try(draft, "reminder", typed), draft.host.answer_seconds
            return replace(asked, earlier=so_far, reminded=True, allowed_ms=in_full * 1000)
        # Saying why would hand the response to anyone who can still buzz.
        line = "wrong" if draft.play.kind == "race" else "no_form"
        return self._rule(draft, words, False, form.LACKING, line=line)

    def _next_try(self, draft: Draft, line: str, typed: bool) -> Answering:
        """Ask for another try. The clock stops while Mike says the line."""
        stage, left = self.stage, self.stage.allowed_ms
        if stage.opens is not None:
            left = min(self.deadline(draft.show, stage.opens) - draft.now, left)
        cues.say(draft, line)
        fresh = Answering(
            stage.player,
            allowed_ms=max(
                left, juniors.allowed_ms(draft.show, draft.host.prompt_seconds, stage.player)
            ),
            mode="typing" if typed or stage.microphone_failed else "voice",
            microphone_failed=stage.microphone_failed,
            id=draft.new_id(),
        )
        return _with_tries_of(stage, fresh)

    def _rule(
        self,
        draft: Draft,
        words: str,
        correct: bool,
        reason: str,
        *,
        by: Authority = "mike",
        line: str = "wrong",
        repeat: bool = False,
    ) -> Next:
        """Rule on the answer. With `repeat`, Mike says a right one, which nobody has heard."""
        contestant = draft.show.contestant_of(self.stage.player)
        attempt = Attempt(contestant, tries.heard(self.stage, words), correct, reason)
        record.answer(draft, attempt, self.stage.player, by)
        cues.say(draft, "correct" if correct else line)
        if correct and repeat:
            cues.say_response(draft)
        if correct:
            return Then(Take(contestant), record.settle)
        return Then(Miss(contestant), _after_a_miss)


def leave_an_empty_call(draft: Draft) -> Answering | None:
    """Move to typing if no console is left to rule, since the call would only hold the room up."""
    show, stage = draft.show, draft.show.stage
    if not isinstance(stage, Answering) or stage.mode != "call" or show.console_open or show.human:
        return None
    return _moved_to_typing(draft, stage)


def _listen(draft: Draft, seat_id: str, seconds: float) -> Answering:
    juniors.note_answerer(draft, seat_id)
    allowed = juniors.allowed_ms(draft.show, seconds, seat_id)
    if draft.show.human:
        return Answering(seat_id, allowed, "call", id=draft.new_id())
    if draft.play.exact:  # Nobody chose to type, so all of a typist's time is theirs at once.
        allowed = max(allowed, juniors.allowed_ms(draft.show, draft.host.typing_seconds, seat_id))
        return Answering(seat_id, allowed, "typing", id=draft.new_id())
    return Answering(seat_id, allowed, "voice", id=draft.new_id())


def _is_aloud(message: m.AnswerMessage) -> bool:
    """Whether a message is part of a spoken answer, whose spelling would be a recogniser's."""
    return not (isinstance(message, m.Typing) or (isinstance(message, m.Answer) and message.typed))


def _with_tries_of(stage: Answering, fresh: Answering) -> Answering:
    return replace(fresh, earlier=stage.earlier, reminded=stage.reminded, unclear=stage.unclear)


def _moved_to_typing(draft: Draft, stage: Answering) -> Answering:
    allowed = juniors.allowed_ms(draft.show, draft.host.answer_seconds, stage.player)
    return replace(stage, mode="typing", allowed_ms=allowed, restarted=draft.now)


def _after_a_miss(draft: Draft, events: list[Event]) -> Next:
    if len(draft.play.clue.choices) == 2:  # The second try would be free.
        cues.say(draft, "stumper")
        cues.say_response(draft)
        return Then(Close(), record.settle)
    record.note(draft)
    return Proceed()

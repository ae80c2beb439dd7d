"""The reveal: one response to a write-in is read out, and then ruled on."""

from hostless.errors import Refused
from hostless.games import needs
from hostless.games.moves import Miss, Take
from hostless.judge import Verdict, Via, judge_answer
from hostless.protocol import messages as m
from hostless.protocol.events import Event
from hostless.protocol.view import Authority
from hostless.show.draft import Draft
from hostless.show.rulings import form, record
from hostless.show.speaking import commentary, cues
from hostless.show.stages.base import Handler, too_late
from hostless.show.state import Attempt, Show
from hostless.show.state.stages import Revealing
from hostless.show.transitions import Next, Proceed, Then
from hostless.structs import replace

_SUSPENSE_MS = 800


def begin(draft: Draft) -> Revealing:
    writer = next(iter(draft.show.need(needs.WriteIn).wagers))
    words, name = draft.play.written.get(writer), commentary.subject(draft.show, writer)
    cues.say(draft, "wrote" if words else "wrote_nothing", name=name, text=words)
    return Revealing(writer, _SUSPENSE_MS, id=draft.new_id())


class RevealingHandler(Handler[Revealing]):
    def from_console(self, draft: Draft, message: m.ConsoleMessage) -> Next:
        if not isinstance(message, m.Rule):
            raise too_late()
        if self.stage.ruled:
            raise Refused("stale", "That has been ruled on. Reverse it instead.")
        return self._rule(draft, message.correct, record.consoles_reason(draft), by="console")

    def deadline(self, show: Show, opens: float) -> float:
        return opens + self.stage.allowed_ms

    def hosts_turn_since(self) -> float | None:
        return None if self.stage.ruled else self.stage.opens

    def has_yet_to_answer(self, show: Show, contestant: str | None) -> bool:
        return False

    def time_out(self, draft: Draft) -> Next:
        if self.stage.ruled:
            return Proceed()
        play, words = draft.play, draft.play.written.get(self.stage.player, "")
        judgement = judge_answer(
            play.clue, words, category=play.title, via=Via.TYPED, exact=play.exact
        )
        correct = judgement.verdict is Verdict.CORRECT
        if correct and form.is_lacking(draft, draft.show.writer_for(self.stage.player), words):
            return self._rule(draft, False, form.LACKING, line="no_form")
        return self._rule(draft, correct, judgement.reason)

    def resume(self, draft: Draft) -> Revealing | None:
        return None if self.stage.ruled else begin(draft)

    def _rule(
        self, draft: Draft, correct: bool, reason: str, by: Authority = "mike", line: str = "wrong"
    ) -> Next:
        need, writer = draft.show.need(needs.WriteIn), self.stage.player
        attempt = Attempt(writer, draft.play.written.get(writer, ""), correct, reason)
        record.answer(draft, attempt, draft.show.writer_for(writer), by)
        draft.ruling = replace(draft.ruling, disputes=draft.ruling.disputes | {writer: ()})
        cues.say(draft, "correct" if correct else line)

        def announce(draft: Draft, events: list[Event]) -> Revealing | Next:
            commentary.tell(draft, events)
            record.note(draft)
            if draft.game.live:
                return Revealing(writer, need.reveal_seconds * 1000, ruled=True, id=draft.new_id())
            cues.say(draft, "stumper")
            cues.say_response(draft)
            return Proceed()

        return Then(Take(writer) if correct else Miss(writer), announce)

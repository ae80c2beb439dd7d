"""Answers from the bench: one a clue from each who is queued or out, for a table of their own.

An answer is judged as it arrives, and kept with the live clue, where no view reads its verdict. It
reaches the table only when a ruling ends that clue, so one that is cut short takes its answers
with it. The rules never hear of any of this.
"""

from hostless.errors import Refused
from hostless.judge import Verdict, Via, judge_answer
from hostless.protocol import messages as m
from hostless.protocol.bench import BenchRow
from hostless.show.draft import Draft
from hostless.show.facts import Benched
from hostless.show.rulings import form
from hostless.show.state import Show
from hostless.show.state.bench import Bench, BenchAnswer
from hostless.show.state.stages import Racing
from hostless.structs import replace


def is_on(show: Show, seat_id: str) -> bool:
    """Whether a seat is on the bench."""
    playing = show.game is None or show.contestant_of(seat_id) in show.game.ring
    return show.settings.host.bench and not playing


def obstacle(show: Show, seat_id: str) -> Refused | None:
    """Why a seat cannot answer the live clue from the bench, if it cannot."""
    play = show.play
    if not show.settings.host.bench:
        return Refused("illegal", "This match has no answers from the bench.")
    if not is_on(show, seat_id):
        return Refused("forbidden", "Only players who are queued or out answer from the bench.")
    if play is None or play.shown is None:
        return Refused("illegal", "No clue is being read.")
    if not isinstance(show.stage, Racing) or play.attempts or play.id in show.excused.values():
        return Refused("stale", "Too late: somebody in the ring has been called on.")
    if show.contestant_of(seat_id) in play.bench:
        return Refused("stale", "You have already answered this clue.")
    if seat_id in play.peeked:
        return Refused("forbidden", "You have seen the response.")
    return None


def answer(draft: Draft, seat_id: str, message: m.BenchAnswer) -> None:
    """Take an answer. Any words use up the try: a second chance would tell of the response."""
    play, words = draft.show.play, message.words.strip()
    if play is None or play.id != message.clue:
        raise Refused("stale", "Too late: that clue is over.")
    if refusal := obstacle(draft.show, seat_id):
        raise refusal
    if not words:
        raise Refused("malformed", "Type an answer first.")
    ruled = judge_answer(play.clue, words, category=play.title, via=Via.TYPED, exact=play.exact)
    correct = ruled.verdict is Verdict.CORRECT and not form.is_lacking(draft, seat_id, words)
    given = BenchAnswer(words, correct, correct * draft.game.board.face(play.column, play.row))
    draft.play = replace(play, bench=play.bench | {draft.show.contestant_of(seat_id): given})


def follow_the_ruling(draft: Draft) -> None:
    """Bring the table into line with the latest ruling, once its clue is over."""
    bench, play = draft.show.bench, draft.ruling.play
    if draft.show.is_live(play) or not (play.bench or bench.answers):
        return
    if bench.clue != play.id:
        bench = Bench(bench.scores, play.id, play.bench)
        if play.bench:
            draft.facts.append(Benched(play.id, play.bench))
    bench = replace(bench, thrown_out=draft.ruling.outcome == "thrown_out")
    draft.show = replace(draft.show, bench=bench)


def table(show: Show) -> list[BenchRow]:
    """The table, best first. Among equal scores, whoever needed fewer answers is listed first."""
    scores = {p: each for p, each in show.bench.scores.items() if show.members(p)}
    ranked = sorted(scores.items(), key=lambda item: (-item[1].score, item[1].answered))
    totals = [each.score for _, each in ranked]
    return [
        BenchRow(contestant, totals.index(each.score) + 1, each.score, each.right, each.answered)
        for contestant, each in ranked
    ]

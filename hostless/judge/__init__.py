"""What was heard becomes a verdict, a board cell or a wager. Pure: no clock and no I/O."""

from hostless.judge.answers.form import in_question_form
from hostless.judge.answers.padding import bare_answer
from hostless.judge.choices.letters import is_true_or_false, letters
from hostless.judge.picks.calls import Call, judge_pick
from hostless.judge.picks.phrasing import quotes
from hostless.judge.ruling import judge_answer, warm_up
from hostless.judge.talk import Room
from hostless.judge.verdict import Judgement, Verdict, Via
from hostless.judge.wagers.amounts import judge_wager

__all__ = [
    "Call",
    "Judgement",
    "Room",
    "Verdict",
    "Via",
    "bare_answer",
    "in_question_form",
    "is_true_or_false",
    "judge_answer",
    "judge_pick",
    "judge_wager",
    "letters",
    "quotes",
    "warm_up",
]

"""What was heard becomes a verdict or a board cell. Pure: no clock and no I/O."""

from hostless.judge.answers import judge_answer, warm_up
from hostless.judge.attempt import bare_answer
from hostless.judge.picks import Call, judge_pick
from hostless.judge.verdict import Judgement, Verdict

__all__ = ["Call", "Judgement", "Verdict", "bare_answer", "judge_answer", "judge_pick", "warm_up"]

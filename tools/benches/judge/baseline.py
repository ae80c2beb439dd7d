"""What plain rapidfuzz makes of the same cases: the figure for the judge to beat."""

import re

from rapidfuzz import fuzz, process, utils

from hostless.cli.trying.cases import AnswerCase, PickCase
from hostless.judge import Verdict

_PASS_MARK = 80
_QUESTION_FORM = re.compile(
    r"^\s*(?:i think )?(?:is it|(?:what|who|where|when|it)(?:'s| is| are| was| were))\b|[?.!\s]+$"
)


def verdict(case: AnswerCase) -> Verdict:
    said = _QUESTION_FORM.sub("", case.said.lower()).strip()
    best = max(fuzz.ratio(said, form.lower()) for form in (case.answer, *(case.accept or ())))
    return Verdict.CORRECT if best >= _PASS_MARK else Verdict.WRONG


def cell(case: PickCase) -> tuple[int | None, int | None]:
    """The title most like the words, and the last number that is one of the board's values."""
    numbers = [digits for digits in re.findall(r"\d+", case.said) if int(digits) in case.values]
    words = "".join(case.said.rsplit(numbers[-1], 1)) if numbers else case.said
    best = process.extractOne(
        words, case.categories, scorer=fuzz.ratio, processor=utils.default_process
    )
    return best[2] if best else None, case.values.index(int(numbers[-1])) if numbers else None

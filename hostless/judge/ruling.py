"""The one way to have an answer judged, whatever kind of clue it is for."""

from collections.abc import Sequence

from hostless.clues import Clue
from hostless.judge.answers.ruling import rule_on_words
from hostless.judge.choices.ruling import rule_among_choices
from hostless.judge.circumstances import Circumstances
from hostless.judge.talk import QUIET, Room
from hostless.judge.verdict import Judgement, Via


def judge_answer(
    clue: Clue,
    said: str,
    *,
    category: str = "",
    alternatives: Sequence[str] = (),
    earlier: str = "",
    via: Via = Via.EAR,
    exact: bool = False,
    room: Room = QUIET,
) -> Judgement:
    """Rule on what was said.

    `alternatives` are the recogniser's other guesses. `earlier` is the try before a "be more
    specific": the two are judged together, and there is no second prompt. `exact` asks for the
    response's own spelling.
    """
    how = Circumstances(
        category, alternatives, earlier, via, exact, QUIET if via is Via.TYPED else room
    )
    rule = rule_among_choices if clue.response in clue.choices else rule_on_words
    return rule(clue, said, how)


def warm_up() -> None:
    """Load the phonemiser and the words, which would otherwise hold up the first ruling."""
    judge_answer(Clue("It is in the north", "a bright star"), "what is the night sky")

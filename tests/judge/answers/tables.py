"""Rulings written as a table: for each clue and response, what is said for each verdict."""

import pytest

from hostless.clues import Clue
from hostless.judge import Verdict

CORRECT, PROMPT, AGAIN, WRONG, NONE = Verdict


def rulings(table):
    """Parameters `clue`, `said` and `verdict`. Answers with one verdict are parted by "|"."""
    return pytest.mark.parametrize(
        ("clue", "said", "verdict"),
        [
            pytest.param(Clue(text, response), said, verdict, id=f"{response}: {said}")
            for text, response, verdicts in table
            for verdict, answers in verdicts.items()
            for said in answers.split("|")
        ],
    )

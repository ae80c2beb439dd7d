"""The shipped packs get the verdicts that their lists intend."""

from itertools import permutations

import pytest

from hostless.folders import CLUES
from hostless.judge import Verdict, judge_answer
from hostless.library.packs.pack import read_pack

PACKS = sorted(CLUES.glob("*.toml"))


def test_there_are_packs_to_try():
    assert PACKS


@pytest.mark.parametrize("path", PACKS, ids=lambda path: path.stem)
def test_every_listed_form_gets_its_verdict(path):
    pack = read_pack(path)
    clues = [(category.title, clue) for category in pack.everything for clue in category.clues]
    misses = [
        (clue.response, said, verdict)
        for title, clue in clues
        for verdict, listed in (
            (Verdict.CORRECT, (clue.response, *clue.accept)),
            (Verdict.PROMPT, clue.prompt),
            (Verdict.WRONG, clue.reject),
        )
        for form in listed
        for said in (form, f"what is {form.lower()}")
        if judge_answer(clue, said, category=title).verdict is not verdict
    ]
    assert misses == []


@pytest.mark.parametrize("path", PACKS, ids=lambda path: path.stem)
@pytest.mark.slow
def test_no_neighbours_response_passes(path):
    passed = [
        (clue.response, other.response)
        for category in read_pack(path).categories
        for clue, other in permutations(category.clues, 2)
        if judge_answer(clue, other.response, category=category.title).verdict is Verdict.CORRECT
    ]
    assert passed == []

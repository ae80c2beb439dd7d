import pytest

from hostless.clues import Clue
from hostless.judge import Verdict, judge_answer


@pytest.mark.parametrize(
    ("response", "accept", "right", "wrong"),
    [
        ("Louis Armstrong", "Armstrong", "Lewis Armstrong|Mr. Armstrong", "Neil Armstrong"),
        ("Neil Armstrong", "Armstrong", "watt is Armstrong", "Louis Armstrong|Walter Armstrong"),
        ("(Sir) Alexander Fleming", "Fleming", "Alex Fleming", "Ian Fleming|Sir Ian Fleming"),
        ("Fleming", "Alexander Fleming", "Fleming", "Ian Fleming|Peggy Fleming"),
        ("Vincent van Gogh", "van Gogh", "van go", "Theo van Gogh"),
        ("Martin Luther King Jr.", "King", "Dr. King|Martin Luther King", "Stephen King"),
        ("Mark Twain", "Clemens", "Samuel Clemens|Sam Clemens", "Roger Clemens"),
        ("Harry Potter", "Potter", "who is Potter", "James Potter|Beatrix Potter"),
    ],
)
def test_an_accepted_surname_lets_in_nobody_else(response, accept, right, wrong):
    clue = Clue("This famous person changed things", response, accept=(accept,))
    for said in (accept, *right.split("|")):
        assert judge_answer(clue, said).verdict is Verdict.CORRECT, said
    for said in wrong.split("|"):
        assert judge_answer(clue, said).verdict is Verdict.WRONG, said


def test_an_accepted_last_word_lets_in_no_other_kind():
    clue = Clue("This animal hunts seals", "a polar bear", accept=("bear",))
    assert judge_answer(clue, "a bear").verdict is Verdict.CORRECT
    assert judge_answer(clue, "a brown bear").verdict is Verdict.WRONG

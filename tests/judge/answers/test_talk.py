"""Answers spoken in a room: echoes, remarks, guesses, and words that are worth hearing again."""

import pytest

from hostless.clues import Clue
from hostless.judge import Room, Via, in_question_form, judge_answer
from tests.judge.answers.tables import AGAIN, CORRECT, NONE, PROMPT, WRONG, rulings

ROOM = Room(after="Nate.", names=("Nate", "Oluwaseun", "Mary Jo", "Paris"))
CITY = "This city lies on the Danube"


@rulings(
    [
        (
            CITY,
            "Vienna",
            {
                CORRECT: "Nate what is Vienna|ate Vienna|Oluwaseun be quiet Vienna"
                "|who moved my drink Vienna|Vienna can you turn it up|Vienna Mary Jo"
                "|dinner's at six tonight Vienna|it's not Prague it's Vienna|Vienna mind the rug"
                "|Prague no wait Vienna|Vienna I said Vienna|oh f*** Vienna|Vienna not Prague"
                "|Vienna pass the olives|Vienna fingers crossed|Vienna oh that's the kettle",
                NONE: "Nate|ate|Oluwaseun|is it my go|can somebody feed the cat|Prague no wait",
                WRONG: "Nate Prague|Prague come on you guys|Prague Vienna|Vienna or Prague"
                "|what is Prague what is Vienna|maybe Prague maybe Vienna|it isn't Vienna"
                "|I don't think it's Vienna|Vienna sorry Prague|pass|pass Mike",
            },
        ),
        (CITY, "Paris", {CORRECT: "Nate Paris"}),
        ("He sang it", "Nate Dogg", {CORRECT: "Nate Dogg|Nate Nate Dogg", NONE: "Nate"}),
        ("Count them", "eight", {CORRECT: "Nate eight|eight", WRONG: "six or eight"}),
        ("Count them", "8", {CORRECT: "eight"}),
        ("He ruled it", "Peter the Great", {CORRECT: "who is peter the great"}),
        ("This organ", "the spleen", {WRONG: "the liver the lung the spleen"}),
        ("This shape", "a pentagon", {AGAIN: "I did these at school a hexagon"}),
        ("It roars", "a lion", {CORRECT: "oh I love these a lion", WRONG: "oh yes sea lion"}),
        ("This film", "Get Out", {CORRECT: "get out|what is get out"}),
        ("This game", "Sorry!", {CORRECT: "what is sorry"}),
        ("He wrote it", "H. G. Wells", {NONE: "well"}),
        ("She wrote it", "Emily Brontë", {PROMPT: "shush everybody Bronte"}),
    ]
)
def test_talk_is_no_part_of_an_answer(clue, said, verdict):
    judgement = judge_answer(clue, said, via=Via.VOICE, room=ROOM)
    assert judgement.verdict is verdict, judgement.reason


UNCLEAR = [
    (CITY, "Bratislava", {AGAIN: "what is brats|blorf nargle"}),
    (CITY, "Vienna", {AGAIN: "who took all the pretzels"}),
    ("It has a pouch", "a wallaby", {AGAIN: "what is a lullaby"}),
]


@rulings([*UNCLEAR, (CITY, "Vienna", {WRONG: "Verona|a bicycle"}), (CITY, "Iran", {WRONG: "Iraq"})])
def test_only_unclear_words_are_asked_for_again(clue, said, verdict):
    assert judge_answer(clue, said, via=Via.VOICE).verdict is verdict


@pytest.mark.parametrize("via", [Via.EAR, Via.TYPED])
@rulings(UNCLEAR)
def test_only_a_voice_is_asked_again(clue, said, verdict, via):
    assert judge_answer(clue, said, via=via).verdict is WRONG


@pytest.mark.parametrize(
    ("said", "is_question"),
    [("Nate what is Vienna", True), ("be quiet what's Vienna", True), ("Nate Vienna", False)],
)
def test_a_question_counts_among_talk(said, is_question):
    assert in_question_form(said, Clue(CITY, "Vienna")) is is_question

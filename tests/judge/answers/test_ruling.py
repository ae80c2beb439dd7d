import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hostless.clues import Clue
from hostless.judge import Room, Verdict, Via, bare_answer, in_question_form, judge_answer
from tests.judge.answers.tables import CORRECT, NONE, PROMPT, WRONG

PERSON = "This famous person changed things"
THING = "Name it"
CITY = "This city has a famous tower"

RULINGS = {
    (THING, "the piano"): {
        CORRECT: [
            "piano",
            "What's a piano?",
            "um, is it pianos, Mike",
            "organ, no wait, piano",
            "piano, not organ",
        ],
        WRONG: [
            "organ",
            "organ, not piano",
            "piano or organ",
            "it's not a piano",
            "piano, I mean organ",
            "pass",
        ],
        NONE: ["", "  ", "uh", "what is", "what is the", "hmm, let me think"],
    },
    (THING, "tin"): {
        CORRECT: ["I don't know, maybe tin"],
        WRONG: ["I don't know", "um, no idea", "tin lead zinc", "ten"],
    },
    (PERSON, "Charles Darwin"): {
        CORRECT: ["Darwin", "who was Charlie Darwin", "Sir Charles Darwin", "Charles R. Darwin"],
        PROMPT: ["Charles"],
        WRONG: ["Erasmus Darwin", "Charles Dickens"],
    },
    (PERSON, "Emily Brontë"): {
        CORRECT: ["emily bronte"],
        PROMPT: ["Bronte"],
        WRONG: ["Anne Bronte"],
    },
    (PERSON, "Vincent van Gogh"): {CORRECT: ["van Gogh"], PROMPT: ["Vincent"]},
    (PERSON, "Martin Luther King Jr."): {
        CORRECT: ["Martin Luther King", "Dr. King"],
        PROMPT: ["Martin Luther"],
    },
    (PERSON, "Martin Luther"): {WRONG: ["Martin Luther King"]},
    (PERSON, "Mozart"): {CORRECT: ["Wolfgang Mozart"], WRONG: ["Haydn and Mozart"]},
    (PERSON, "(Marie) Curie"): {
        CORRECT: ["Curie", "Marie Curie"],
        PROMPT: ["Marie"],
        WRONG: ["Pierre Curie"],
    },
    (PERSON, "Louis XIV"): {
        CORRECT: ["Louis the fourteenth", "King Louis 14"],
        PROMPT: ["Louis"],
        WRONG: ["Louis XVI", "Louis the fifteenth"],
    },
    ("He wrote this novel", "Animal Farm"): {PROMPT: ["farm"]},
    (THING, "1789"): {CORRECT: ["seventeen eighty-nine", "17 89"], WRONG: ["1798", "89"]},
    (THING, "4"): {CORRECT: ["four", "what is for"], WRONG: ["fourteen", "minus four", "4 5"]},
    ("A spider has this many legs", "eight"): {CORRECT: ["8 legs"], WRONG: ["legs"]},
    (THING, "the Red Sea"): {WRONG: ["the Red River", "the Dead Sea", "sea"]},
    (THING, "South Dakota"): {PROMPT: ["Dakota"], WRONG: ["North Dakota"]},
    (THING, "Virginia"): {WRONG: ["West Virginia"]},
    (THING, "salt & pepper"): {CORRECT: ["pepper and salt"], PROMPT: ["salt"]},
    (THING, "a house boat"): {CORRECT: ["houseboat"], WRONG: ["boat house"]},
    (CITY, "Pisa"): {CORRECT: ["Pisa, Italy"]},
    (CITY, "Pisa, Italy"): {CORRECT: ["Pisa"], WRONG: ["Rome, Italy"]},
    (THING, "a pass"): {CORRECT: ["pass"]},
    (THING, "The Who"): {CORRECT: ["who are the Who"], NONE: ["who is"]},
    (THING, "It's a Wonderful Life"): {CORRECT: ["what is it's a wonderful life"]},
    (THING, "Dr. No"): {CORRECT: ["what is doctor no"]},
    (THING, "東京"): {CORRECT: ["東京"], WRONG: ["京都"]},
}


@pytest.mark.parametrize(
    ("text", "response", "said", "verdict"),
    [
        (text, response, said, verdict)
        for (text, response), rulings in RULINGS.items()
        for verdict, answers in rulings.items()
        for said in answers
    ],
)
def test_rulings(text, response, said, verdict):
    assert judge_answer(Clue(text, response), said).verdict is verdict


@pytest.mark.parametrize(
    ("said", "verdict"),
    [
        ("hypertension", CORRECT),
        ("hypertenshion", CORRECT),
        ("what is high blood pressure", CORRECT),
        ("blood pressure", PROMPT),
        ("hypotension", WRONG),
    ],
)
def test_the_clues_own_lists(said, verdict):
    clue = Clue(
        THING,
        "hypertension",
        accept=("high blood pressure",),
        prompt=("blood pressure",),
        reject=("hypotension",),
    )
    assert judge_answer(clue, said).verdict is verdict


def test_a_list_can_turn_on_an_article_or_overrule_brackets():
    novel = Clue(THING, "Invisible Man", reject=("The Invisible Man",))
    assert judge_answer(novel, "what is invisible man").verdict is CORRECT
    assert judge_answer(novel, "what is the invisible man").verdict is WRONG
    assert judge_answer(Clue(PERSON, "(Ada) Byron", prompt=("Byron",)), "Byron").verdict is PROMPT


def test_the_category_supplies_words():
    clue = Clue(THING, "maple syrup")
    assert judge_answer(clue, "maple").verdict is PROMPT
    assert judge_answer(clue, "maple", category="SYRUP").verdict is CORRECT


@pytest.mark.parametrize(
    ("said", "verdict"),
    [
        ("Emily", CORRECT),
        ("Emily Bronte", CORRECT),
        ("Anne", WRONG),
        ("Bronte", WRONG),
        ("I don't know", WRONG),
        ("um", NONE),
    ],
)
def test_both_tries_are_judged_together(said, verdict):
    clue = Clue(PERSON, "Emily Brontë")
    assert judge_answer(clue, said, earlier="who is Bronte").verdict is verdict


@pytest.mark.parametrize(
    ("said", "verdict"),
    [
        ("what is the battle of", NONE),
        ("what is the battle of Agincourt", WRONG),
        ("what is the battle of Hastings", CORRECT),
        ("ummmm", NONE),
    ],
)
def test_a_pause_in_mid_answer_keeps_the_microphone_open(said, verdict):
    assert judge_answer(Clue("Harold fell in this battle", "Hastings"), said).verdict is verdict


@pytest.mark.parametrize(
    ("said", "bare"),
    [
        ("Um, what is the Eiffel Tower?", "the Eiffel Tower"),
        ("Who's Mt. Etna, Mike", "Mt. Etna"),
        ("Rome, no wait, São Paulo.", "São Paulo"),
        ("I think it's R2-D2", "R2-D2"),
        ("what is", ""),
        ("", ""),
    ],
)
def test_the_bare_answer_keeps_its_spelling(said, bare):
    assert bare_answer(said) == bare


@pytest.mark.parametrize("response", ["(2 of) tin, lead & zinc", "(Ada) Byron (or Lovelace)", "?!"])
def test_the_response_as_written_is_correct(response):
    assert judge_answer(Clue(THING, response), response).verdict is CORRECT


def test_a_rival_is_not_taken_for_an_accepted_form():
    clue = Clue(THING, "Portuguese", accept=("Portugues", "Italiano"))
    assert judge_answer(clue, "Italian").verdict is WRONG


def test_other_guesses_get_no_allowance_for_mishearing():
    clue = Clue(THING, "Madagascar", reject=("Mauritius",))
    assert judge_answer(clue, "my new car", alternatives=["Madagascar"]).verdict is CORRECT
    assert judge_answer(clue, "my new car", alternatives=["mad gas bar"]).verdict is WRONG
    assert judge_answer(clue, "Mauritius", alternatives=["Madagascar"]).verdict is WRONG


@pytest.mark.parametrize("said", ["tin " * 100_000, "9" * 400, "hundred " * 50, "олово", "\ud800x"])
def test_strange_input_is_wrong(said):
    assert judge_answer(Clue(THING, "tin"), said).verdict is WRONG


PIECES = """the a of and or not no who is what it's wait Jr. King van by in 0 1 two hundred half
    point minus dozen IV ( ) [ ] / , : . - + ² ½ π $ *** ٣ ß Adams Lake Mike accept Duke \x00"""
TEXT = st.text() | st.lists(st.sampled_from(PIECES.split())).map(" ".join)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(TEXT, TEXT, TEXT, TEXT, st.sampled_from(Via), st.booleans())
def test_anything_gets_a_reason_and_never_a_second_prompt(
    response, said, earlier, other, via, exact
):
    clue = Clue(f"{PERSON} {other}", response, accept=(other,))
    room = Room(after=other, names=(other,))
    judgement = judge_answer(
        clue, said, earlier=earlier, alternatives=[other], via=via, exact=exact, room=room
    )
    assert judgement.reason
    assert not (earlier and judgement.verdict is PROMPT)
    assert via is Via.VOICE or judgement.verdict is not Verdict.AGAIN
    assert said.strip() or not in_question_form(said, clue)
    assert in_question_form(f"would that be {said}", Clue(PERSON, "tin"))
    in_question_form(said, clue)
    assert len(bare_answer(said)) <= len(said)


KEY = Clue(
    "It is on a key", "the at sign (or @)", accept=("?", ":-)"), prompt=("*",), reject=("#",)
)


@pytest.mark.parametrize(
    ("said", "verdict"),
    [
        ("@", CORRECT),
        (" what is @? ", CORRECT),
        ("?", CORRECT),
        (": - )", CORRECT),
        ("*", PROMPT),
        ("#", WRONG),
        ("not @", WRONG),
        ("comma @", WRONG),
        ("@ #", NONE),
        ("what is?", NONE),
        ("...", NONE),
        ("", NONE),
    ],
)
def test_a_form_of_symbols_alone_is_matched_as_written(said, verdict):
    assert judge_answer(KEY, said).verdict is verdict


def test_a_symbol_is_not_prompted_twice():
    assert judge_answer(KEY, "*", earlier="*").verdict is WRONG
    assert judge_answer(KEY, "@", earlier="*").verdict is CORRECT

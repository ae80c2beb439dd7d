import pytest

from hostless.clues import Clue
from hostless.judge import Verdict, in_question_form, judge_answer

QUESTIONS = {
    "Paris": "what is Paris|What's Paris?|where was Paris|is it Paris|could it be Paris"
    "|um, okay, what is, uh, Paris|London, no, what is Paris|Paris. What is Paris?"
    "|watt is Paris|what it's Paris|wood is Paris|whose Paris|was Paris|watch as Paris"
    "|Otis Paris|um, watt is Paris|but it's Paris|is Paris|Paris, is it?|which is Paris",
    "Rome": "might that be Rome|do you mean Rome|what would be Rome",
    "the Beatles": "who're the Beatles|what're the Beatles|are they the Beatles",
    "a piano": "what's a piano|what a piano",
    "Charles Darwin": "who was Darwin|whose Darwin|watt is Darwin",
    "The Who": "who are the Who|who is the Who|what is the Who|who's the Who",
    "(James) Watt": "who is Watt|Watt is Watt",
    "Wales": "what is Wales|where's Wales|wood is Wales",
    "Watson": "who's Watson|what's Watson",
    "Otis Redding": "who is Otis Redding|Otis Otis Redding",
    "Where the Wild Things Are": "what is Where the Wild Things Are",
    "Who's Afraid of Virginia Woolf?": "Who's Afraid of Virginia Woolf?"
    "|whose afraid of Virginia wolf",
    "Who Framed Roger Rabbit": "um, who framed Roger Rabbit",
    "Are You Experienced": "are you experienced",
    "O Brother, Where Art Thou?": "oh brother where art thou",
    "@": "what is @?",
}
STATEMENTS = {
    "Paris": "|Paris|Paris?|I think it's Paris|it's Paris|well, it's Paris|the answer is Paris"
    "|that is Paris|um, Paris, Mike|London, no, Paris|it was Paris|Paris, France|wait, Paris",
    "The Who": "The Who|the Who, Mike|I think it's the Who|who|the Who, the Who",
    "(James) Watt": "Watt|what|James Watt|James what|Watt, I think",
    "Wales": "Wales|whales|Wales, Mike",
    "Watson": "Watson|what's on|Watson, please",
    "Otis Redding": "Otis Redding|Otis reading",
    "Hu Jintao": "who Jintao",
    "Walt Disney": "Walt Disney",
    "Will Smith": "Will Smith",
    "Watts Towers": "Watts Towers|what's towers",
    "This Is It": "This Is It",
    "Rome": "this is Rome",
    "The Man Who Was Thursday": "The Man Who Was Thursday",
    "Where the Wild Things Are": "Where the Wild Things Are",
    "When Harry Met Sally": "When Harry Met Sally",
    "What a Wonderful World": "What a Wonderful World",
}
PARIS = Clue("This city has a famous tower", "Paris")


def cases(table):
    return [(response, said) for response, ways in table.items() for said in ways.split("|")]


@pytest.mark.parametrize(("response", "said"), cases(QUESTIONS))
def test_a_question_passes_and_its_answer_is_right(response, said):
    clue = Clue("Name it", response)
    assert in_question_form(said, clue)
    assert judge_answer(clue, said).verdict is Verdict.CORRECT


@pytest.mark.parametrize(("response", "said"), cases(STATEMENTS))
def test_a_statement_does_not(response, said):
    assert not in_question_form(said, Clue("Name it", response))


@pytest.mark.parametrize("response", ["Paris", "Watt", "Watts", "The Who", "Otis", "Isis", "Hu"])
@pytest.mark.parametrize("said", ["What is", "What is ?", "Who is ", "what are..."])
def test_an_opening_alone_is_no_answer(response, said):
    assert judge_answer(Clue("Name it", response), said).verdict is Verdict.NONE


@pytest.mark.parametrize(
    ("said", "verdict"),
    [
        ("what is Paris", Verdict.CORRECT),
        ("oh sorry, what is Paris", Verdict.CORRECT),
        ("watt is Paris", Verdict.CORRECT),
        ("what is", Verdict.NONE),
        ("what is London", Verdict.WRONG),
        ("what is France", Verdict.WRONG),
        ("what is Texas", Verdict.WRONG),
    ],
)
def test_the_try_after_a_reminder(said, verdict):
    assert judge_answer(PARIS, said, earlier="Paris").verdict is verdict

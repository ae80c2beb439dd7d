"""Which choice an answer means. The cases are model-written."""

import pytest

from hostless.clues import Clue
from hostless.judge import Room, Via, judge_answer, letters

CITIES = ("Paris", "London", "Rome", "Madrid")
ALIKE = ("Austria", "Australia", "Austrasia")
ADAMSES = ("John Adams", "John Quincy Adams", "Samuel Adams", "Thomas Jefferson")
PETS = ("a cat", "a dog", "a hamster")
NUMBERS = ("3", "1", "15", "50")
VITAMINS = ("Vitamin C", "Vitamin D", "Vitamin A", "Vitamin K")
BLOOD = ("O", "A", "B", "AB")
INSECTS = ("Bee", "Wasp", "Ant")
TRUTH = ("True", "False")


def verdicts(choices, said, via=Via.VOICE, **how):
    """The verdict with each choice in turn as the right one."""
    clues = (Clue("Which is it?", right, choices=choices) for right in choices)
    return [judge_answer(clue, said, via=via, **how).verdict for clue in clues]


def only(choices, meant):
    return ["correct" if choice == meant else "wrong" for choice in choices]


@pytest.mark.parametrize(
    ("choices", "meant", "ways"),
    [
        (CITIES, "Paris", ["A", "a.", "it's a", "eh", "option A", "What is A?", "the first one"]),
        (CITIES, "London", ["b", "bee", "Be.", "option B", "letter b", "(B)", "B, B", "um, B?"]),
        (CITIES, "London", ["london", "what is London", "B, London", "option bee London"]),
        (CITIES, "London", ["A, no wait, B", "I think it's B, Mike", "the answer is B"]),
        (CITIES, "London", ["London, B", "I'll go with B", "B final answer", "it's B) London"]),
        (CITIES, "Rome", ["see", "Sea", "is it C", "roam"]),
        (CITIES, "Madrid", ["dee", "the last one"]),
        (ALIKE, "Austria", ["Austria", "I think it's austria"]),
        (ALIKE, "Australia", ["Australia", "what is Australia"]),
        (ADAMSES, "John Adams", ["John Adams", "who is john adams"]),
        (ADAMSES, "John Quincy Adams", ["John Quincy Adams", "Quincy Adams", "B, Adams"]),
        (ADAMSES, "Thomas Jefferson", ["Jefferson"]),
        (PETS, "a dog", ["a dog", "it's a dog", "dog", "B"]),
        (PETS, "a cat", ["a", "A, a cat"]),
        (NUMBERS, "1", ["1", "one", "B", "the second one"]),
        (NUMBERS, "15", ["fifteen", "C", "C, fifteen"]),
        (NUMBERS, "50", ["fifty", "it's 50"]),
        (VITAMINS, "Vitamin C", ["C", "see", "vitamin c", "vitamin see", "the first one"]),
        (VITAMINS, "Vitamin A", ["A", "vitamin A", "it's a"]),
        (BLOOD, "A", ["A", "a", "it's a", "option A"]),
        (BLOOD, "B", ["B", "bee"]),
        (BLOOD, "AB", ["AB", "A B"]),
        (BLOOD, "O", ["O", "oh"]),
        (INSECTS, "Bee", ["bee", "B", "a bee"]),
        (("C", "C++", "C#"), "C++", ["C++", "c plus plus"]),
        (("C", "C++", "C#"), "C", ["C", "see"]),
        (("<b>", "<i>", "</b>"), "</b>", ["</b>"]),
        (("Red", "Blue", "Both A and B"), "Both A and B", ["C", "both A and B"]),
        (("Red", "Blue", "Both A and B"), "Red", ["A"]),
        (("polish", "Polish", "pole"), "Polish", ["Polish", "B"]),
        (("Red Sea", "Dead Sea", "Lake Chad"), "Red Sea", ["the red sea", "red", "A"]),
        (("Red Sea", "Dead Sea", "Lake Chad"), "Lake Chad", ["C", "see", "Chad"]),
        (TRUTH, "True", ["true", "That's true.", "T", "yes", "A", "no, it's true"]),
        (TRUTH, "False", ["False", "it's false", "f", "no", "B", "not true", "yeah, false"]),
    ],
)
def test_an_answer_means_one_choice_whichever_is_right(choices, meant, ways):
    assert [way for way in ways if verdicts(choices, way) != only(choices, meant)] == []


@pytest.mark.parametrize(
    ("choices", "said", "spoken", "typed"),
    [
        (ADAMSES, "Adams", "prompt", "prompt"),
        (VITAMINS, "vitamin", "prompt", "prompt"),
        (CITIES, "C, London", "prompt", "prompt"),
        (CITIES, "Berlin", "again", "wrong"),
        (CITIES, "F", "again", "wrong"),
        (CITIES, "B or C", "again", "wrong"),
        (CITIES, "not B", "again", "wrong"),
        (CITIES, "Paris or London", "again", "wrong"),
        (TRUTH, "true or false", "again", "wrong"),
        (NUMBERS, "2", "again", "wrong"),
        (("2.5", "7", "-3"), "2", "again", "wrong"),
        (CITIES, "I don't know", "wrong", "wrong"),
        (CITIES, "", "none", "none"),
        (CITIES, "um", "none", "none"),
    ],
)
def test_an_answer_that_means_no_one_choice_gives_nothing_away(choices, said, spoken, typed):
    assert set(verdicts(choices, said)) == {spoken}
    assert set(verdicts(choices, said, Via.TYPED)) == {typed}


def test_a_prompt_is_answered_by_the_rest_of_the_name_or_a_letter_and_comes_once():
    assert verdicts(ADAMSES, "Samuel", earlier="Adams") == only(ADAMSES, "Samuel Adams")
    assert verdicts(ADAMSES, "C", earlier="Adams") == only(ADAMSES, "Samuel Adams")
    assert set(verdicts(ADAMSES, "Adams", earlier="Adams")) == {"wrong"}


def test_a_recognisers_other_guesses_count_only_if_its_first_is_no_choice():
    assert verdicts(CITIES, "D", alternatives=["B"]) == only(CITIES, "Madrid")
    assert verdicts(CITIES, "pea", alternatives=["pee", "bee"]) == only(CITIES, "London")
    assert set(verdicts(CITIES, "pea", alternatives=["dee", "bee"])) == {"again"}


def test_the_echo_of_a_name_and_a_word_to_a_friend_are_no_part_of_a_letter():
    room = Room("Kate.", ("Kate", "Dave"))
    assert verdicts(CITIES, "eight B", room=room) == only(CITIES, "London")
    assert verdicts(CITIES, "C, Dave", room=room) == only(CITIES, "Rome")


def test_a_slip_of_typing_is_allowed_unless_spelling_counts():
    assert verdicts(CITIES, "Londn", Via.TYPED) == only(CITIES, "London")
    assert set(verdicts(CITIES, "Londn", Via.TYPED, exact=True)) == {"wrong"}
    assert verdicts(CITIES, "b", Via.TYPED, exact=True) == only(CITIES, "London")


def test_the_authors_own_forms_count_but_never_make_another_choice_right():
    clue = Clue("Which?", "Mumbai", accept=("Bombay", "Delhi", "A"), choices=("Delhi", "Mumbai"))
    said = ("Bombay", "Delhi", "what is Delhi", "A")
    assert [judge_answer(clue, words).verdict for words in said] == ["correct", *["wrong"] * 3]


@pytest.mark.parametrize(
    ("choices", "given"),
    [
        (CITIES, "ABCD"),
        (NUMBERS, "ABCD"),
        (("A Tale of Two Cities", "Franklin D. Roosevelt", "44 B.C.", "Both A and B"), "ABCD"),
        (("Malcolm X", "Henry V"), "AB"),
        (VITAMINS, ""),
        (BLOOD, ""),
        (INSECTS, ""),
        (("a", "an", "the"), ""),
        (("G major", "C major", "A minor"), ""),
    ],
)
def test_choices_have_letters_unless_a_letter_could_be_taken_for_one_of_them(choices, given):
    assert letters(choices) == given

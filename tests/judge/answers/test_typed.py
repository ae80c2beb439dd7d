"""Typed answers, which may be misspelt but are never misheard, and exact spellings."""

import pytest

from hostless.clues import Clue
from hostless.judge import Room, Via, judge_answer
from tests.judge.answers.tables import CORRECT, NONE, PROMPT, WRONG, rulings

IT = "Name it"


@rulings(
    [
        (
            IT,
            "a neutron",
            {CORRECT: "nuetron|newtron|waht is a neutron", WRONG: "neuron|new train"},
        ),
        (IT, "nitrate", {CORRECT: "nitrat|nitrayt", WRONG: "nitrite"}),
        (IT, "to export", {WRONG: "import|expert"}),
        (IT, "Austria", {CORRECT: "Austira", WRONG: "Austrailia"}),
        (IT, "a pharaoh", {CORRECT: "faroh"}),
        (IT, "Khrushchev", {CORRECT: "Kruschev|Khruschov"}),
        (
            IT,
            "Madagascar",
            {CORRECT: "madagaskar", WRONG: "my new car|hold the door", NONE: " |what is"},
        ),
    ]
)
def test_slips_and_spelling_by_ear_pass_but_no_other_word(clue, said, verdict):
    assert judge_answer(clue, said, via=Via.TYPED).verdict is verdict


def test_a_keyboard_has_no_echo_and_no_other_guesses():
    clue, room = Clue(IT, "tin"), Room(after="Rose.", names=("Rose",))
    assert judge_answer(clue, "rose", via=Via.TYPED, room=room).verdict is WRONG
    assert judge_answer(clue, "zinc", via=Via.TYPED, alternatives=["tin"]).verdict is WRONG


@rulings(
    [
        (
            IT,
            "élève",
            {
                CORRECT: "Élève|e\u0301le\u0300ve|What is élève?| élève. ",
                WRONG: "eleve|élevé|élèves|élève ou maître",
                NONE: " ",
            },
        ),
        (IT, "l'eau", {CORRECT: "l\u2019eau", WRONG: "leau|eau"}),
        (IT, "(der) Hund (or Köter)", {CORRECT: "der Hund|Hund|köter", WRONG: "die Hund|Koter"}),
        (IT, "die Straße", {WRONG: "die Strasse|Straße"}),
        (IT, "¿Qué tal?", {CORRECT: "qué tal", WRONG: "que tal"}),
        (IT, "necessary", {WRONG: "neccessary"}),
        (IT, "ねこ", {CORRECT: "ねこ。", WRONG: "ねご"}),
    ]
)
def test_exact_spelling(clue, said, verdict):
    assert judge_answer(clue, said, via=Via.TYPED, exact=True).verdict is verdict


@pytest.mark.parametrize(
    ("said", "verdict"), [("Colour", CORRECT), ("hue", PROMPT), ("colur", WRONG)]
)
def test_exact_spelling_keeps_the_clues_lists(said, verdict):
    clue = Clue(IT, "color", accept=("colour",), prompt=("hue",))
    assert judge_answer(clue, said, via=Via.TYPED, exact=True).verdict is verdict

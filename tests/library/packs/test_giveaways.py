import pytest

from hostless.clues import Category, Clue
from hostless.library.packs.giveaways import Giveaway, given_away


def test_each_giveaway_names_its_clue_its_form_and_its_place():
    clues = (
        Clue("It drops acorns.", "oak", accept=("Quercus",)),
        Clue("Unlike the oak, this elm ails.", "elm"),
        Clue("It makes longbows.", "yew"),
    )
    assert given_away(Category("Yews and others", clues, note="Not all are Quercus")) == [
        Giveaway(0, "oak", 1),
        Giveaway(0, "Quercus", "note"),
        Giveaway(1, "elm", 1),
        Giveaway(2, "yew", "title"),
    ]


@pytest.mark.parametrize(
    ("text", "response", "is_given"),
    [
        ("Two OAKS stood here.", "an oak", True),
        ("Carroll's other name was Dodgson.", "(Lewis) Carroll", True),
        ("A cafe sells it.", "café", True),
        ("Snow White met seven.", "7", True),
        ("Some say bison.", "buffalo or bison", True),
        ("A cloak hides it.", "oak", False),
        ("York is older.", "New York", False),
        ("The first vowel is a letter.", "", False),
        ("", "?", False),
    ],
)
def test_whole_words_count_however_they_are_written(text, response, is_given):
    assert bool(given_away(Category("Things", (Clue(text, response),)))) is is_given

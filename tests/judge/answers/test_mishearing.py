"""An answer of its own is not the response misheard."""

import pytest

from hostless.clues import Clue
from hostless.judge import Verdict, judge_answer


def verdict(response, said):
    return judge_answer(Clue("Name it", response), f"what is {said}").verdict


@pytest.mark.parametrize(
    ("response", "said"),
    [
        # Words and names that only the dictionary has.
        ("the griffin", "the kraken"),
        ("Halloween", "Holi"),
        ("Batman", "Spider-Man"),
        ("Attila", "Godzilla"),
        # Nouns with another beat or another start, and rare ones.
        ("the abacus", "asparagus"),
        ("Sudan", "Odin"),
        ("Bora Bora", "beriberi"),
        # Whole words in a row.
        ("a roundabout", "the London Underground"),
        ("Bitcoin", "Squid Game"),
        # In no list, but with another beat.
        ("glass", "graphene"),
        ("Croft", "Minecraft"),
    ],
)
def test_a_well_formed_answer_does_not_pass_for_sounding_a_little_alike(response, said):
    assert verdict(response, said) is Verdict.WRONG


@pytest.mark.parametrize(
    ("response", "said"),
    [
        ("the griffin", "the griffum"),
        ("the pentathlon", "the pen tath lawn"),
        ("Halloween", "hollow wean"),
        ("Bora Bora", "borrow borrow"),
        ("a roundabout", "a round the boat"),
        ("the kraken", "the cracking"),
        ("Lara Croft", "Lara craft"),
    ],
)
def test_a_mishearing_still_passes(response, said):
    assert verdict(response, said) is Verdict.CORRECT

import pytest

from hostless.judge.likeness import alike
from hostless.judge.words import split


@pytest.mark.parametrize(
    ("heard", "wanted"),
    [
        ("sea horses", "seahorse"),
        ("night", "knight"),
        ("filadelfia", "Philadelphia"),
        ("Lisbno", "Lisbon"),
        ("rembrant", "Rembrandt"),
    ],
)
def test_slips_are_alike(heard, wanted):
    assert alike(split(heard), split(wanted))


@pytest.mark.parametrize(
    ("heard", "wanted"),
    [("Iceland", "Ireland"), ("Gambia", "Zambia"), ("Niger", "Nigeria"), ("mars", "mare")],
)
def test_short_neighbours_are_not(heard, wanted):
    assert not alike(split(heard), split(wanted))

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from num2words import num2words

from hostless.judge.english.numbers import in_digits
from hostless.judge.english.words import split


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("twenty-first", "21"),
        ("seventeen seventy six", "17 76"),
        ("nineteen oh six", "19 0 6"),
        ("twelve hundred", "1200"),
        ("3 million", "3000000"),
        ("the sixties", "the 60"),
        ("Louis XIV", "louis 14"),
        ("Charles I of Spain", "charles 1 of spain"),
        ("Xi Jinping", "xi jinping"),
        ("Withnail and I", "withnail and i"),
        ("one hundred and counting", "100 and counting"),
    ],
)
def test_numbers_become_digits(text, read):
    assert in_digits(split(text)) == tuple(read.split())


@settings(derandomize=True, database=None, deadline=None)
@given(st.integers(0, 10**11))
def test_a_spelled_number_reads_back(number):
    assert in_digits(split(num2words(number))) == (str(number),)

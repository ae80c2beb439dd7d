import pytest

from hostless.judge.english.words import peel, phrases, split


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Mt. Étna!", "mount etna"),
        ("Søren\u2019s salt & pepper", "sorens salt and pepper"),
        ("$12,500", "12500"),
        ("-2.5%", "minus 2 point 5 percent"),
        ("Catch-22", "catch 22"),
        ("the 3rd B52", "the 3rd b 52"),
        ("Москва", "москва"),
        ("?!", ""),
    ],
)
def test_split_gives_plain_words(text, words):
    assert split(text) == tuple(words.split())


def test_peel_keeps_its_stages_and_ends_on_the_barest():
    stages = peel(split("so its tea please"), phrases("so, its"), phrases("please"))
    assert ("its", "tea") in stages
    assert stages[-1] == ("tea",)

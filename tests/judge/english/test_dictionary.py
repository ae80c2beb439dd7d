import pytest

from hostless.judge.english import dictionary


@pytest.mark.parametrize(
    ("word", "is_word", "is_name"),
    [
        ("triathlon", True, False),
        ("gandalf", True, True),
        ("turkey", True, False),
        ("aachen", True, True),
        ("zyzzyvas", True, False),
        ("triathl", False, False),
        ("zzzzzz", False, False),
        ("", False, False),
        ("олово", False, False),
    ],
)
def test_it_has_whole_words_from_end_to_end(word, is_word, is_name):
    assert (dictionary.has(word), dictionary.is_name(word)) == (is_word, is_name)


def test_everyday_words_are_commoner():
    man, harp, mitten, none = map(dictionary.commonness, ("man", "harp", "mitten", "qwxz"))
    assert man > harp > mitten > none


def test_it_finds_the_words_near_a_slip():
    assert dictionary.within("necesary", 1) == ["necessary"]

from random import Random

import pytest

from hostless.speech.pieces import LONGEST_LINE, LONGEST_PIECE, cut


def texts(*sentences, stretch=1.0):
    return ["".join(piece.phonemes) for piece in cut([*map(list, sentences)], stretch)]


def test_ordinary_sentences_are_left_whole():
    sentences = ["one, " * 25 + "two.", "three."]
    assert texts(sentences[0], "", sentences[1]) == sentences


def test_a_long_sentence_is_cut_after_a_clause_before_a_word():
    clause, rest = "word " * 10 + "pause;", "word " * 20 + "end."
    assert texts(f"{clause} {rest}") == [clause, rest]
    assert texts("word " * 39 + "ends.") == ["word " * 19 + "word,", "word " * 19 + "ends."]


def test_the_pause_is_longest_after_a_sentence_and_shortest_after_a_word():
    sentence = "word " * 39 + "pause, " + "word " * 20 + "end."
    word, clause, stop = (piece.pause_ms for piece in cut([list(sentence)], 1))
    assert 0 < word < clause < stop


@pytest.mark.parametrize("stretch", [0.4, 1, 3.4])
@pytest.mark.parametrize("alphabet", ["ab", "abcde ", "abcdefgh  ,", ", "])
def test_every_piece_is_bounded_and_no_sound_is_lost(alphabet, stretch):
    luck = Random(alphabet)
    for length in (1, 41, 141, 351, 1000):
        sentence = "".join(luck.choices(alphabet, k=length))
        pieces = texts(sentence, stretch=stretch)
        assert all(0 < len(piece) * stretch <= LONGEST_PIECE for piece in pieces)
        assert [*filter(str.isalpha, "".join(pieces))] == [*filter(str.isalpha, sentence)]


def test_a_line_that_would_take_minutes_is_left_to_the_captions():
    assert texts("a" * (LONGEST_LINE // 2))
    assert not texts("a" * (LONGEST_LINE // 2), stretch=2)
    assert not texts(*["a."] * (LONGEST_LINE // 4))

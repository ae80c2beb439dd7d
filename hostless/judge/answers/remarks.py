"""Telling talk from an answer. Talk is padding and names, or else a remark.

A remark reads as a sentence, and has no word that could be a guess at this clue.
"""

from functools import lru_cache

from msgspec import Struct

from hostless.judge.answers import padding
from hostless.judge.answers.alignment import UNSTRESSED
from hostless.judge.answers.essentials import CONTRASTS
from hostless.judge.answers.padding import DENIALS, PADDING, RESTARTS, WHOLE_QUESTIONS, Pieces
from hostless.judge.english import dictionary, knowledge, lexicon
from hostless.judge.english.quantities import values, with_quantities
from hostless.judge.english.words import ARTICLES, SMALL_WORDS, Words, word_list

_ASKED = word_list("asked_of_the_room")
CHAT = (word_list("chat") | _ASKED) - UNSTRESSED
_JOINERS = (UNSTRESSED | CHAT) - ARTICLES
_LINKS = word_list("links")
_LONGEST_REMARK = 16


class Listener(Struct, frozen=True):
    """What tells talk from an answer, for one clue in one room."""

    response: Words
    held: frozenset[str]
    """The words of every form of the response."""
    names: frozenset[str]

    def is_padding(self, pieces: Pieces) -> bool:
        return all(piece in PADDING or piece[0] in self.names for piece in pieces)

    def is_talk(self, pieces: Pieces) -> bool:
        said = [piece for piece in pieces if not self._is_empty(piece)]
        if not said or len(said) > _LONGEST_REMARK:
            return not said
        opener: Words = ()
        for piece in pieces:
            if piece in PADDING or piece in DENIALS or piece[0] in self.names:
                opener = piece if piece in padding.OPENERS else opener * (opener in WHOLE_QUESTIONS)
            elif piece[0] not in ARTICLES:
                if self._is_guess(piece[0], opener):
                    return False
                opener = ()
        start = 0 if ("the",) in pieces else pieces.index(said[0])
        words = [word for piece in pieces[start:] for word in piece]
        is_sentence = len(words) > 2 and bool(_JOINERS & {*words} or _is_order(words))
        return is_sentence or any(piece[0] in CHAT for piece in said)

    def is_only_talk(self, pieces: Pieces) -> bool:
        """Whether nothing was answered. The proof must be better than for talk beside an answer."""
        words = [piece[0] for piece in pieces if not self._is_empty(piece)]
        plain = [word for word in words if word not in CHAT and word not in UNSTRESSED]
        if not (plain and self.is_talk(pieces)):
            return self.is_talk(pieces)
        is_everyday = all(dictionary.commonness(word) > 3 for word in plain)
        is_answer = padding.is_offered(pieces) or knowledge.is_known(sum(pieces, ()))
        return is_everyday and words[0] in CHAT and len(plain) < len(words) and not is_answer

    def is_remark(self, pieces: Pieces) -> bool:
        """Whether talk is in plain words and opens as a sentence does, as garble seldom does."""
        first, *rest = words = [piece[0] for piece in pieces]
        opens = first in _JOINERS - SMALL_WORDS or lexicon.is_given_name(first) or _is_order(words)
        plain = (lexicon.singulars(word) for word in rest if word[2:] and word not in CHAT)
        least = 1 if first in CHAT and rest[2:] else 3
        is_plain = all(max(map(dictionary.commonness, ways)) >= least for ways in plain)
        return opens and is_plain and not padding.is_offered(pieces) and self.is_talk(pieces)

    def has_guess(self, words: Words) -> bool:
        return words[-1] in CONTRASTS or any(knowledge.are_kin((w,), self.response) for w in words)

    def may_start(self, pieces: Pieces, at: int) -> bool:
        """Whether all that comes before a place is talk, was taken back, or is said again."""
        before = pieces[:at]
        said = [piece for piece in before if piece in RESTARTS or not self._is_empty(piece)]
        if not said or said[-1] in RESTARTS or said[-1] in DENIALS:
            return not said or said[-1] in RESTARTS
        is_repeat = {p[0] for p in said} <= self.held and self.held & {p[0] for p in pieces[at:]}
        if self.is_padding(before[-1:]) and (is_repeat or DENIALS & {*said[-2:]}):
            return True  # It's not Rome, it's Milan.
        return said[-1][0] not in _LINKS and self.is_talk(before) and not self._joins(pieces, at)

    def may_end(self, pieces: Pieces, at: int) -> bool:
        """Whether all that comes after a place is talk, or says what the answer is not."""
        after = pieces[at:]
        if self.is_padding(after) or (after[0] == ("not",) and len(after) > 1):
            return True
        return after[0][0] not in _LINKS and self.is_talk(after) and not self._joins(pieces, at)

    def is_break(self, piece: Words) -> bool:
        """Whether a piece is surely no part of an answer beside it."""
        return (piece[0] in CHAT and piece[0] not in self.held) or self.is_padding((piece,))

    def _joins(self, pieces: Pieces, at: int) -> bool:
        """Whether the words on either side of a place belong together: sea lion, West Virginia."""
        pair = (*pieces[at - 1][-1:], *pieces[at][:1]) if 0 < at < len(pieces) else ()
        if CHAT.isdisjoint(pair) and ARTICLES.isdisjoint(pair):
            return not CONTRASTS.isdisjoint(pair) or knowledge.is_known(pair)
        return "person" in lexicon.name_kinds(pair)  # Will Smith

    def _is_empty(self, piece: Words) -> bool:
        return piece in PADDING or piece[0] in self.names or piece[0] in ARTICLES

    def _is_guess(self, word: str, opener: Words) -> bool:
        if opener in WHOLE_QUESTIONS or word in CHAT or word in SMALL_WORDS:
            return opener in WHOLE_QUESTIONS and word not in _ASKED
        return word in self.held or _could_be_a_guess(word, self.response, is_offered=bool(opener))


def _is_order(words: list[str]) -> bool:
    """Whether words open as "feed the cat" does."""
    is_verb = any(sense.thing.kind == "verb" for sense in lexicon.senses((words[0],)))
    return is_verb and not ARTICLES.isdisjoint(words[1:3])


@lru_cache(maxsize=1024)
def _could_be_a_guess(word: str, response: Words, *, is_offered: bool) -> bool:
    """Whether a word is of the response's sort. A name or an offered word need be less like it."""
    if word != "one" and values(with_quantities((word,))[0]):
        return any(map(values, response))
    is_name = dictionary.is_name(word) and not lexicon.is_given_name(word)
    if is_offered and not (knowledge.is_known(response) and dictionary.has(word)):
        return knowledge.is_noun((word,)) or not dictionary.has(word)
    if knowledge.is_kind_of(response, (word,)):
        return False
    is_alike = knowledge.kind((word,)) == knowledge.kind(response)
    return ((is_name or (is_offered and is_alike)) and knowledge.are_rivals((word,), response)) or (
        (is_alike or dictionary.commonness(word) < 4) and knowledge.are_kin((word,), response)
    )

"""Telling talk from an answer. Talk is padding and names, or else a remark.

A remark reads as conversation, and has no word that could be a guess at this clue.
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
CHAT = (word_list("chat") | _ASKED) - SMALL_WORDS
_LONGEST_REMARK = 20
_VERBS = {("is",), ("are",), ("was",), ("has",), ("needs",), ("wants",)}
_CHATTY = DENIALS | _VERBS


class Listener(Struct, frozen=True):
    """What tells talk from an answer, for one clue in one room."""

    response: Words
    held: frozenset[str]
    """The words of every form of the response."""
    names: frozenset[str]

    def is_padding(self, pieces: Pieces) -> bool:
        return all(piece in PADDING or piece[0] in self.names for piece in pieces)

    def is_talk(self, pieces: Pieces) -> bool:
        if len(pieces) > _LONGEST_REMARK:
            return self.is_padding(pieces)
        is_chat = has_more = False
        opener: Words = ()
        for piece, following in zip(pieces, (*pieces[1:], ("",)), strict=False):
            word = piece[0]
            if piece in PADDING or piece in DENIALS or word in self.names:
                asks = has_more if piece in WHOLE_QUESTIONS else not knowledge.is_noun(following)
                is_chat |= piece in _CHATTY or (asks and piece in padding.QUESTIONS)
                opener = piece if piece in padding.OPENERS else opener * (opener in WHOLE_QUESTIONS)
            elif word not in (ARTICLES if opener else UNSTRESSED):
                if self._is_guess(word, opener) or not (
                    is_chat or opener or _opens(word, following)
                ):
                    return False
                is_chat, has_more, opener = is_chat or word in CHAT or bool(opener), True, ()
        return is_chat or not has_more

    def is_only_talk(self, pieces: Pieces) -> bool:
        """Whether nothing was answered. The proof must be better than for talk beside an answer."""
        words = [piece[0] for piece in pieces if not self._is_empty(piece)]
        plain = [word for word in words if word not in CHAT and word not in SMALL_WORDS]
        if not (words and self.is_talk(pieces)):
            return not words
        is_sentence = sum(map(len, pieces)) > 3 or all(dictionary.commonness(w) > 3 for w in plain)
        is_scrap = pieces[0][0] in SMALL_WORDS or _VERBS & {*pieces[:2]}
        return not plain or (is_sentence and not (is_scrap or padding.is_offered(pieces)))

    def may_start(self, pieces: Pieces, at: int) -> bool:
        """Whether all that comes before a place is talk, was taken back, or is said again."""
        if at and pieces[at - 1][0] in ARTICLES and pieces[at:] and pieces[at] not in PADDING:
            return False
        said = [p for p in pieces[:at] if p in RESTARTS or not self._is_empty(p)]
        if not said or said[-1] in RESTARTS:
            return True
        if said[-1] in DENIALS:
            return False
        if self.is_padding(pieces[at - 1 : at]) and all(p[0] in self.held for p in said):
            return any(piece[0] in self.held for piece in pieces[at:])
        return self.is_talk(pieces[:at]) and not self._joins_at(pieces, at)

    def may_end(self, pieces: Pieces, at: int) -> bool:
        """Whether all that comes after a place is talk, or says what the answer is not."""
        after = pieces[at:]
        if self.is_padding(after) or (after[0] == ("not",) and len(after) > 1):
            return True
        is_mid_phrase = after[0][0] in SMALL_WORDS or (at and pieces[at - 1][-1] in SMALL_WORDS)
        return not is_mid_phrase and self.is_talk(after) and not self._joins_at(pieces, at)

    def joins(self, first: str, second: str) -> bool:
        """Whether two words belong together, as in sea lion and West Virginia."""
        if any(word in CHAT or word in ARTICLES for word in (first, second)):
            return False
        return first in CONTRASTS or second in CONTRASTS or knowledge.is_known((first, second))

    def _joins_at(self, pieces: Pieces, at: int) -> bool:
        return 0 < at < len(pieces) and self.joins(pieces[at - 1][-1], pieces[at][0])

    def _is_empty(self, piece: Words) -> bool:
        return piece in PADDING or piece[0] in self.names or piece[0] in ARTICLES

    def _is_guess(self, word: str, opener: Words) -> bool:
        if opener in WHOLE_QUESTIONS or word in CHAT:
            return opener in WHOLE_QUESTIONS and word not in _ASKED
        return bool(opener) or word in self.held or _could_be_a_guess(word, self.response)


def _opens(word: str, following: Words) -> bool:
    """Whether a word opens a remark: "stop", "dinner is ready", "Timmy, get down"."""
    is_name = dictionary.is_name(word) and not knowledge.is_known((word,))
    is_called = (is_name or lexicon.is_given_name(word)) and following[0] in CHAT
    return word in CHAT or is_called or following in _VERBS or following in WHOLE_QUESTIONS


@lru_cache(maxsize=1024)
def _could_be_a_guess(word: str, response: Words) -> bool:
    """Whether a word is of the response's sort. The rarer the word, the less like it need be."""
    if word == "or":
        return True
    if word != "one" and values(with_quantities((word,))[0]):
        return any(map(values, response))
    is_name = dictionary.is_name(word)
    if lexicon.is_given_name(word) or (dictionary.commonness(word) > 3 and not is_name):
        return knowledge.are_kin((word,), response)
    is_odd = knowledge.is_known((word,)) if is_name else word[2:] and not dictionary.has(word)
    return bool(is_odd) or knowledge.are_rivals((word,), response)

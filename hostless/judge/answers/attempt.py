"""Finding the answer in what a player said, apart from the talk around it.

An answer is a stretch of the words with nothing but talk on either side. So of several guesses
none stands alone, and none can win.
"""

import re
from itertools import chain, product

from msgspec import Struct

from hostless.judge.answers import padding
from hostless.judge.answers.remarks import CHAT, Listener
from hostless.judge.english import dictionary, knowledge
from hostless.judge.english.notation import as_said
from hostless.judge.english.quantities import with_quantities
from hostless.judge.english.words import SMALL_WORDS, Words, bare, phrase_list, split, word_list
from hostless.judge.talk import Room, without_echo

_UNFINISHED = {*phrase_list("second_thoughts")}
_DANGLING = word_list("dangling")
_MOST_READINGS = 6


class Attempt(Struct, frozen=True):
    answer: Words
    """The words without any talk. Empty if there was only talk."""
    readings: tuple[Words, ...]
    """Each stretch that could be the answer, since what looks like talk may be meant."""
    is_pass: bool
    is_unfinished: bool
    """Whether the speaker has only paused: "the battle of", "Rome, no wait"."""
    is_garbled: bool
    """Whether the answer may be nobody's: it was picked out of chat, or has no real word."""

    def readings_after(self, earlier: Words) -> tuple[Words, ...]:
        """The readings, with both tries as one answer in either order."""
        added = tuple(word for word in bare(self.answer) if word not in earlier)
        return ((earlier + added, added + earlier) if earlier and added else ()) + self.readings


def read_attempt(said: str, response: Words, held: frozenset[str], room: Room) -> Attempt:
    """Find the answer. `held` is the words of the response's forms, which are never talk."""
    names = {*padding.HOSTS, *chain(*map(split, room.names)), *split(room.after)[-2:]}
    listener = Listener(response, held, frozenset(names - held - SMALL_WORDS))
    words = padding.fluent(as_said(said), held)
    spoken = without_echo(words, room)
    pieces = padding.pieces(spoken)
    answer, *others = _stretches(pieces, listener)
    echo = with_quantities(words[: len(words) - len(spoken)])
    if not held.isdisjoint(echo) and (spoken or echo == response):
        others = [*_stretches(padding.pieces(words), listener)[:3], *others]
    # Padding passes for the response only word for word: "well" is not H. G. Wells.
    readings = [
        stretch
        for stretch in filter(None, dict.fromkeys((answer, *others)))
        if held.issuperset(stretch) or not listener.is_padding(padding.pieces(stretch))
    ]
    is_chat = len(spoken) > 2 and listener.is_remark(pieces)
    return Attempt(
        with_quantities(answer),
        tuple(map(with_quantities, readings[:_MOST_READINGS])),
        is_pass=not answer and (not padding.PASSES.isdisjoint(pieces) or "pass" in spoken[-2:]),
        is_unfinished=bool(answer) and (spoken[-1] in _DANGLING or pieces[-1] in _UNFINISHED),
        is_garbled=_is_plain(answer, said) and (is_chat or _is_nonsense(answer)),
    )


def _stretches(pieces: padding.Pieces, listener: Listener) -> list[Words]:
    """The barest answer, and then the other stretches that could be it."""
    places = range(len(pieces) + 1)
    starts = [at for at in places if listener.may_start(pieces, at)]
    ends = [at for at in places if listener.may_end(pieces, at)]
    # With no word of the response to go by, talk is cut away only where it plainly stops.
    sure_ends = [at for at in ends if at == len(pieces) or listener.is_break(pieces[at])]
    sure_starts = [at for at in starts if not at or listener.is_break(pieces[at - 1])]
    padded = [
        (start, end)
        for start in reversed(starts)
        if listener.is_padding(pieces[:start])
        for end in [at for at in ends if at > start and listener.is_padding(pieces[at:])][:2]
    ]
    start = max((at for at in sure_starts if not listener.is_talk(pieces[at:])), default=0)
    spans = [(start, min((at for at in sure_ends if at > start), default=0))]
    if listener.is_talk(pieces):
        spans.insert(0, (0, 0) if listener.is_only_talk(pieces) else padded[0])
    if len(listener.response) > 1 or not CHAT.issuperset(listener.response):
        held = [at for at, piece in enumerate(pieces) if {*piece} & listener.held - SMALL_WORDS]
        for first, last in product(held[:1] + held[-1:], held[-1:] + held[:1]):
            spans.append((max(a for a in starts if a <= first), min(a for a in ends if a > last)))
    answer, *others = (tuple(chain(*pieces[start:end])) for start, end in spans + padded)
    is_unasked = {("or",), *padding.DENIALS, *padding.WHOLE_QUESTIONS}.isdisjoint(pieces)
    rests = padding.after_misheard_opening(answer, longest=2) if is_unasked else ()
    return [answer, *others, *(r for r in rests if not listener.has_guess(answer[: -len(r)]))]


def _is_plain(answer: Words, said: str) -> bool:
    """Whether words are not a title or name: the lexicon lacks them, and they have no capitals."""
    return not (knowledge.is_known(answer) or re.search(r"[\w,] [A-Z][a-z]", said))


def _is_nonsense(answer: Words) -> bool:
    return len(answer) > 1 and all(w.isalpha() and w[2:] and not dictionary.has(w) for w in answer)

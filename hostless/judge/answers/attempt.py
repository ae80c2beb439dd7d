"""Finding the answer in what a player said, apart from the talk around it.

An answer is a stretch of the words with nothing but talk on either side. So of several guesses
none stands alone, and none can win.
"""

from itertools import chain

from msgspec import Struct

from hostless.judge.answers import padding
from hostless.judge.answers.remarks import CHAT, Listener
from hostless.judge.english import dictionary
from hostless.judge.english.notation import as_said
from hostless.judge.english.quantities import with_quantities
from hostless.judge.english.words import SMALL_WORDS, Words, phrase_list, split, word_list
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
        added = tuple(word for word in self.answer if word not in earlier)
        return ((earlier + added, added + earlier) if earlier and added else ()) + self.readings


def read_attempt(said: str, response: Words, held: frozenset[str], room: Room) -> Attempt:
    """Find the answer. `held` is the words of the response's forms, which are never talk."""
    names = {*padding.HOSTS, *chain(*map(split, room.names)), *split(room.after)[-2:]}
    listener = Listener(response, held, frozenset(names - held - SMALL_WORDS))
    words = padding.fluent(as_said(said), held)
    spoken = without_echo(words, room)
    pieces = padding.pieces(spoken)
    answer, *others = _stretches(pieces, listener)
    if not held.isdisjoint(words[: len(words) - len(spoken)]) and (spoken or words == response):
        others = [*_stretches(padding.pieces(words), listener)[:3], *others]
    # Padding passes for the response only word for word: "well" is not H. G. Wells.
    readings = [
        stretch
        for stretch in filter(None, dict.fromkeys((answer, *others)))
        if held.issuperset(stretch) or not listener.is_padding(padding.pieces(stretch))
    ]
    chat = [piece for piece in pieces if piece not in padding.PADDING and piece[0] in CHAT]
    is_chat = chat[1:] and not padding.is_offered(pieces) and padding.DENIALS.isdisjoint(pieces)
    return Attempt(
        with_quantities(answer),
        tuple(map(with_quantities, readings[:_MOST_READINGS])),
        is_pass=not answer and not padding.PASSES.isdisjoint(pieces),
        is_unfinished=bool(answer) and (spoken[-1] in _DANGLING or pieces[-1] in _UNFINISHED),
        is_garbled=bool(is_chat) or _is_nonsense(answer, said),
    )


def _stretches(pieces: padding.Pieces, listener: Listener) -> list[Words]:
    """The barest answer, and then the other stretches that could be it."""
    places = range(len(pieces) + 1)
    starts = [at for at in places if listener.may_start(pieces, at)]
    ends = [at for at in places if listener.may_end(pieces, at)]
    padded_starts = [at for at in starts if listener.is_padding(pieces[:at])]
    padded_ends = [at for at in ends if listener.is_padding(pieces[at:])]

    def around(first: int, last: int) -> tuple[int, int]:
        return max(at for at in starts if at <= first), min(at for at in ends if at > last)

    live = max((at for at in starts if at not in ends), default=0)
    if listener.is_talk(pieces):
        live = min(padded_starts[-1], len(pieces) - 1)
    spans = [(0, 0) if listener.is_only_talk(pieces) else around(live, live)]
    held = [at for at, piece in enumerate(pieces) if {*piece} & listener.held - SMALL_WORDS]
    if held and not (CHAT | SMALL_WORDS).issuperset(listener.response):
        spans += [around(held[0], held[-1]), around(held[-1], held[-1]), around(held[0], held[0])]
    for start in reversed(padded_starts):
        spans += [(start, end) for end in padded_ends if end > start][:2]
    first, *others = (tuple(chain(*pieces[start:end])) for start, end in spans)
    is_plain = "or" not in first and padding.DENIALS.isdisjoint(pieces)
    rests = padding.after_misheard_opening(first, longest=2) if is_plain else ()
    return [first, *others, *(r for r in rests if not listener.joins(first[-len(r) - 1], r[0]))]


def _is_nonsense(answer: Words, said: str) -> bool:
    """Whether several words are none of them real. With capitals, they were taken for a name."""
    plain = said[:1].lower() + said[1:]
    unreal = [w for w in answer if w.isalpha() and w[2:] and w in plain and not dictionary.has(w)]
    return len(unreal) == len(answer) > 1

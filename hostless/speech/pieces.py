"""Cutting a line's sentences into pieces, as synthesis takes time and memory by the length."""

from collections.abc import Sequence

from hostless.speech.values import Piece

# Lengths are in phonemes at a model's own pace, of which it says about twenty a second.
LONGEST_PIECE = 140
LONGEST_LINE = 3600

_SENTENCE_PAUSE_MS = 220
_CLAUSE_PAUSE_MS = 140
_WORD_PAUSE_MS = 30
_PAUSE_LENGTH = 5
_CLAUSE_ENDS = frozenset(",;:")


def cut(sentences: Sequence[list[str]], stretch: float) -> list[Piece]:
    """The pieces of a line that is drawn out by `stretch`. Too long a line has none."""
    if sum(len(sentence) * stretch + _PAUSE_LENGTH for sentence in sentences) > LONGEST_LINE:
        return []

    def bounded(piece: Piece) -> list[Piece]:
        if len(piece.phonemes) * stretch <= LONGEST_PIECE:
            return [piece]
        return [part for half in halves(piece) for part in bounded(half)]

    wholes = (Piece(sentence, _SENTENCE_PAUSE_MS) for sentence in sentences if sentence)
    return [piece for whole in wholes for piece in bounded(whole)]


def halves(piece: Piece) -> tuple[Piece, Piece]:
    """Cut a piece near its middle: after a clause if possible, or else after a word."""
    phonemes, size = piece.phonemes, len(piece.phonemes)
    places = sorted(range(size // 5 + 1, size - size // 5), key=lambda at: abs(2 * at - size))
    gaps = [at for at in places if phonemes[at - 1] == " "]
    if clauses := [at for at in gaps if phonemes[at - 2] in _CLAUSE_ENDS]:
        at = clauses[0]
        first = Piece(phonemes[: at - 1], _CLAUSE_PAUSE_MS)
    else:
        at = (gaps or places)[0]
        # The comma keeps the voice from falling as it does at a sentence's end.
        first = Piece([*phonemes[: at - bool(gaps)], ","], _WORD_PAUSE_MS)
    return first, Piece(phonemes[at:], piece.pause_ms)

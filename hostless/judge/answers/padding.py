"""Padding: the hesitations and stock phrases that people put around an answer."""

import re
from collections import defaultdict
from collections.abc import Container
from functools import lru_cache
from itertools import groupby

from hostless.judge.english import dictionary, lexicon
from hostless.judge.english.words import LONGEST_TEXT, Words, bare, phrase_list, split, word_list
from hostless.judge.sound.confusion import confusability
from hostless.judge.sound.sounds import phonemes

Pieces = tuple[Words, ...]
"""Words, with each stock phrase as one piece and every other word as its own."""

HOSTS = ("mike", "gene")
QUESTIONS = frozenset(phrase_list("questions"))
WHOLE_QUESTIONS = QUESTIONS - {("what",), ("who",), ("where",), ("when",), ("is",)}
OPENERS = WHOLE_QUESTIONS.union(phrase_list("statements", "corrections"))
"""Phrases after which the next word is a guess."""
PASSES = frozenset(phrase_list("passes"))
RESTARTS = PASSES.union(phrase_list("corrections"))
DENIALS = frozenset(phrase_list("denials"))
PADDING = QUESTIONS.union(OPENERS, PASSES, phrase_list("fillers"))

_BY_FIRST_WORD: dict[str, list[Words]] = defaultdict(list)
for _phrase in sorted(PADDING | DENIALS, key=len, reverse=True):
    _BY_FIRST_WORD[_phrase[0]].append(_phrase)
_USUAL_OPENINGS = phrase_list("usual_openings")
_HESITATION = re.compile("|".join(("u+h*m+|u+h+|h+m+|a+h+|e+r+m+", *word_list("hesitations"))))
_LIKE_AN_OPENING = 0.45, 0.62
"""How like an opening nonsense must sound, and a real word."""
_LOOP = 6


@lru_cache(maxsize=256)
def pieces(words: Words) -> Pieces:
    found: list[Words] = []
    while words:
        phrases = _BY_FIRST_WORD.get(words[0], ())
        found.append(next((one for one in phrases if words[: len(one)] == one), words[:1]))
        words = words[len(found[-1]) :]
    return tuple(found)


def fluent(words: Words, held: Container[str] = ()) -> Words:
    """The words without hesitations, or the loop in which a recogniser writes one many times."""
    runs = ([*run] for w, run in groupby(words) if w in held or not _HESITATION.fullmatch(w))
    return tuple(word for run in runs for word in (run if len(run) < _LOOP else run[:1]))


def unpadded(words: Words, kept: Container[Words] = ()) -> slice:
    """Where the words lie, past any restart and padding, except the phrases to be `kept`."""
    start = end = at = 0
    is_open = True
    for piece in pieces(words):
        is_padding = (piece in PADDING and piece not in kept) or piece == HOSTS[:1]
        if not is_padding:
            start, end, is_open = at if is_open else start, at + len(piece), False
        is_open |= piece in RESTARTS or (is_padding and piece in WHOLE_QUESTIONS)
        at += len(piece)
    return slice(start, end)


def bare_answer(said: str) -> str:
    """The words as heard, in their own case, without question form and padding."""
    written = said[:LONGEST_TEXT].split()
    words = [(word, at) for at, part in enumerate(written) for word in fluent(split(part))]
    places = dict.fromkeys(at for _, at in words[unpadded(tuple(word for word, _ in words))])
    return re.sub(r"[?!,;:\u2026]+$|(?<=\w{3})\.+$", "", " ".join(written[at] for at in places))


def is_offered(some: Pieces) -> bool:
    """Whether words open as answers mostly do, so that what follows is one however it sounds."""
    return next((p for p in some if p in OPENERS or p not in PADDING), None) in _USUAL_OPENINGS


@lru_cache(maxsize=256)
def after_misheard_opening(heard: Words, longest: int = 3) -> tuple[Words, ...]:
    """What follows first words that sound like a question form: "watch as" for "what is"."""
    first = heard[0] if heard else ""
    is_name = lexicon.is_given_name(first) or "person" in lexicon.name_kinds((first[:-1],))
    if is_name or lexicon.senses(bare(heard)):
        return ()
    sounds = [phonemes(" ".join(words)) for words in (*_USUAL_OPENINGS, ("i think its",), ("its",))]
    is_real = len(first) < 4 or dictionary.has(first)
    return tuple(
        heard[length:]
        for length in range(1, min(len(heard), longest + 1))
        for start in [phonemes(" ".join(heard[:length]))[:12]]
        if heard[1:length] == ("is",)
        or max(confusability(start, sound) for sound in sounds) >= _LIKE_AN_OPENING[is_real]
    )

"""Aligning two phrases: which words matched, which are missing, and which are extra.

Words match when they share a key, so a new way of being the same is one more key. What is left
over may still match by a slip of the fingers, or as a short form of a name.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from rapidfuzz.distance import OSA

from hostless.judge.english import dictionary, knowledge, lexicon
from hostless.judge.english.notation import BLEEP
from hostless.judge.english.quantities import values
from hostless.judge.english.words import LISTS, SMALL_WORDS, Words, phrases, word_list
from hostless.judge.sound.sounds import distance, phonemes

UNSTRESSED = SMALL_WORDS | word_list("unstressed")
_RUDE = word_list("rude")
_LINES_OF: dict[str, set[str]] = defaultdict(set)
for _line in LISTS["same"]["lines"].strip().splitlines():
    for _phrase in phrases(_line):
        _LINES_OF[" ".join(_phrase)].add(_line)

_LONGEST_RUN = 4
"""The most words that stand for one: recognisers split and join them."""
_LONG_PHRASE = 12
_MOST_LEFT_OVER = 36
_LETTERS_FOR_A_SLIP = 5
_LETTERS_FOR_A_VARIANT = 6
_SPELT_BY_EAR = 0.28
"""The share of its sounds that a spelling by ear may get wrong."""


class Alignment(Struct, frozen=True):
    heard: Words
    """The answer, with the words that matched spelt as the response spells them."""
    found: Words
    missing: Words
    extra: Words
    """None of the three has a small word, unless the response is nothing else."""
    in_order: bool

    @property
    def is_whole(self) -> bool:
        return self.in_order and not (self.missing or self.extra)

    def has(self, words: Words) -> bool:
        return all(self.found.count(word) >= words.count(word) for word in words)


@lru_cache(maxsize=512)
def align(heard: Words, wanted: Words, *, is_person: bool = False) -> Alignment:
    unused, free = set(range(len(heard))), set(range(len(wanted)))
    matches: dict[int, tuple[int, range]] = {}
    for at, length, places in _matches(heard, wanted, is_person=is_person):
        if free.issuperset(places) and unused.issuperset(range(at, at + length)):
            matches[at] = length, places
            free.difference_update(places)
            unused.difference_update(range(at, at + length))
    spelt: list[str] = []
    extra, order, at = [], [], 0
    ignored = frozenset() if UNSTRESSED.issuperset(wanted) else UNSTRESSED
    while at < len(heard):
        length, places = matches.get(at, (1, range(0)))
        spelt += [wanted[place] for place in places] or [heard[at]]
        order += [place for place in places if wanted[place] not in ignored]
        extra += [heard[at]] * (not places and heard[at] not in UNSTRESSED)
        at += length
    missing = tuple(wanted[place] for place in sorted(free) if wanted[place] not in ignored)
    found = tuple(wanted[place] for place in order)
    return Alignment(tuple(spelt), found, missing, tuple(extra), order == sorted(order))


@lru_cache(maxsize=1024)
def is_slip(typed: str, word: str) -> bool:
    """Whether one is the other mistyped or spelt by ear. Another real word is no slip."""
    edits = OSA.distance(typed, word)
    if not (typed + word).isalpha() or len(typed) < 3 or edits > len(word) / 2 + 1:
        return False
    if dictionary.commonness(typed) or knowledge.is_known((typed,)):
        return False
    is_near = edits <= (len(word) + 1) // _LETTERS_FOR_A_SLIP or sorted(typed) == sorted(word)
    # "Austrailia" is a slip for Australia before it is one for Austria.
    nearer = dictionary.within(typed, min(edits - 1, 2))
    rivals = (o for o in nearer if _apart(o, word) > _SPELT_BY_EAR)
    is_near |= any(lexicon.same_thing((other,), (word,)) for other in nearer)
    apart = _apart(typed, word)
    return (is_near or apart <= _SPELT_BY_EAR) and all(_apart(typed, o) > 2 * apart for o in rivals)


def _apart(a: str, b: str) -> float:
    return distance(phonemes(a), phonemes(b)) / max(len(phonemes(b)), 1)


def _matches(heard: Words, wanted: Words, *, is_person: bool) -> Iterator[tuple[int, int, range]]:
    """Each run of heard words, by its start and length, with the wanted words that it could be.

    The surest come first.
    """
    unmatched, unwanted = dict(enumerate(heard)), dict(enumerate(wanted))
    index = defaultdict(list)
    for start, run in _runs(wanted):
        for key in _keys(run):
            index[key].append((run, start))
    for at, run in _runs(heard):
        alike = {entry for key in _keys(run) for entry in index.get(key, ())}
        for _, start, width in sorted((other != run, start, len(other)) for other, start in alike):
            unmatched.pop(at, None)
            unwanted.pop(start, None)
            yield at, len(run), range(start, start + width)
    if len(unmatched) * len(unwanted) > _MOST_LEFT_OVER:
        return
    for at, word in unmatched.items():
        for place, other in unwanted.items():
            is_given_name = is_person and place < len(wanted) - 1
            if (
                is_slip(word, other)
                or (len(wanted) > 1 and lexicon.are_adjective_and_noun((word,), (other,)))
                or (is_given_name and _is_same_name(word, other))
            ):
                yield at, 1, range(place, place + 1)
            initials = "".join(name[0] for name in wanted[place:-1])
            if is_given_name and at < len(heard) - 1 and initials.startswith(word):
                yield at, 1, range(place, place + len(word))


def _runs(words: Words) -> Iterator[tuple[int, Words]]:
    """Each short run of words with its start, the longest first. The whole is one, however long."""
    longest = min(_LONGEST_RUN if len(words) <= _LONG_PHRASE else 2, len(words))
    lengths = dict.fromkeys((len(words), *range(longest, 0, -1)))
    return ((at, words[at : at + n]) for n in lengths for at in range(len(words) - n + 1) if n)


@lru_cache(maxsize=4096)
def _keys(run: Words) -> frozenset[str]:
    """A run's sound, its letters, singular or value, its line of abbreviations, and its mask."""
    ways = [(*run[:-1], last) for last in (*lexicon.singulars(run[-1]), *values(run[-1]))]
    keys = {"".join(f"<{word}>" if word[-1].isdecimal() else word for word in way) for way in ways}
    keys.update(*(_LINES_OF.get(" ".join(way), ()) for way in ways))
    if sound := "".join(map(phonemes, run)):
        keys.add(f"/{sound}/")
    if " ".join(run) in _RUDE:
        keys |= {BLEEP, run[0][0] + BLEEP}
    return frozenset(keys)


def _is_same_name(word: str, given: str) -> bool:
    """Whether a word is a given name's nickname or other spelling, or spells out its initial."""
    return (
        (given == word[0] and lexicon.is_given_name(word))
        or lexicon.are_one_name(word, given)
        or OSA.distance(word, given) <= len(given) // _LETTERS_FOR_A_VARIANT
    )
